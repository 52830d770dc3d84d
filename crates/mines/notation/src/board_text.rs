//! Metasweeper's `.board` text: fields, then the layout under `[real]`, what the player sees under
//! `[view]`, or both. The tiles are ASCII or emoji.

use rules::{Board, Cell, Shape};

use crate::grid::{self, Grid};
use crate::pace::Pace;
use crate::text::{self, Line};
use crate::{Content, Problem, ReadError};

const DIGITS: &str = "012345678";
const REAL: &str = "012345678*";

/// `U` is closed, `?` a question mark, `X` a mine that was hit, and `#` a wrong flag.
const VIEW: &str = "012345678*UF?X#";

pub async fn is_board_text(lines: &[Line<'_>], pace: &mut Pace) -> bool {
    pace.any(lines, &|line| version(line).is_some() || is_label(line)).await
}

/// What follows the signature, if this line has it.
fn version(line: Line<'_>) -> Option<&str> {
    let comment = text::trim(line.text.trim_start_matches('#'));
    let version =
        text::strip_prefix(text::trim(text::strip_prefix(comment, "minesweeper-board")?), "v")?;
    version.starts_with(|first: char| first.is_ascii_digit()).then_some(version)
}

fn is_label(line: Line) -> bool {
    ["[real]", "[view]"].iter().any(|label| line.text.eq_ignore_ascii_case(label))
}

pub async fn read(lines: &[Line<'_>], pace: &mut Pace) -> Result<Content, ReadError> {
    let lines = after_signature(lines, pace).await?;
    let (fields, mut rest) =
        lines.split_at(pace.position(lines, &is_label).await.unwrap_or(lines.len()));
    let height = read_number(fields, "rows", pace).await?;
    let width = read_number(fields, "columns", pace).await?;
    let total = read_number(fields, "mines", pace).await?;
    Shape::rectangle(width, height)?;

    let (mut real, mut view) = (None, None);
    while let [label, below @ ..] = rest {
        let length = pace.position(below, &is_label).await.unwrap_or(below.len());
        let section = if label.text.eq_ignore_ascii_case("[real]") { &mut real } else { &mut view };
        if section.is_some() {
            return Err(Problem::Several.at(label.number));
        }
        *section = Some(read_rows(*label, &below[..length], width, height, pace).await?);
        rest = &below[length..];
    }

    let (real, view) = (real.as_deref().map(as_lines), view.as_deref().map(as_lines));
    let real = real.as_deref().map(|rows| Grid::read(rows, width, REAL)).transpose()?;
    let view = view.as_deref().map(|rows| Grid::read(rows, width, VIEW)).transpose()?;
    match (real, view) {
        (Some(real), view) => read_layout(&real, view.as_ref(), total).map(Content::Board),
        (None, Some(view)) => read_view(&view, total),
        (None, None) => Err(Problem::RowCount { found: 0, expected: height }.into()),
    }
}

/// The signature may be missing, as where a chat took it for a heading.
async fn after_signature<'a, 'b>(
    lines: &'b [Line<'a>],
    pace: &mut Pace,
) -> Result<&'b [Line<'a>], ReadError> {
    let is_signature = |line: Line| version(line).is_some();
    let Some(index) = pace.position(lines, &is_signature).await else { return Ok(lines) };
    let (signature, rest) = (lines[index], &lines[index + 1..]);
    // Later versions 0.x may only add fields.
    let major = version(signature).and_then(|version| text::number(text::split_digits(version).0));
    if let Some(found @ 1..) = major {
        return Err(Problem::NewerVersion { found }.at(signature.number));
    }
    match pace.position(rest, &is_signature).await {
        Some(second) => Err(Problem::Several.at(rest[second].number)),
        None => Ok(rest),
    }
}

async fn read_number(
    fields: &[Line<'_>],
    name: &'static str,
    pace: &mut Pace,
) -> Result<usize, ReadError> {
    let index = pace.position(fields, &|line| line.field(name).is_some()).await;
    let line = fields[index.ok_or(Problem::Missing { field: name })?];
    line.value(line.field(name).unwrap_or_default(), text::count)
}

/// Each row's line number, and its tiles in ASCII.
async fn read_rows(
    label: Line<'_>,
    lines: &[Line<'_>],
    width: usize,
    height: usize,
    pace: &mut Pace,
) -> Result<Vec<(usize, String)>, ReadError> {
    let mut rows = Vec::new();
    for &line in lines {
        pace.read(line.text).await;
        let is_tiles = || symbols(line).all(|symbol| grid::is_in(VIEW, symbol));
        // A row too may start with `#`, or look like a word.
        let is_comment =
            line.text.starts_with('#') && !(is_tiles() && symbols(line).count() == width);
        let is_closing = rows.len() >= height && line.is_sentence() && !is_tiles();
        if !is_comment && !is_closing {
            rows.push(line);
        }
    }
    if rows.len() != height {
        return Err(Problem::RowCount { found: rows.len(), expected: height }.at(label.number));
    }
    Ok(rows.into_iter().map(|line| (line.number, symbols(line).collect())).collect())
}

fn symbols(line: Line<'_>) -> impl Iterator<Item = char> {
    line.symbols().filter_map(|symbol| match symbol {
        '⬜' => Some('U'),
        '🚩' => Some('F'),
        '❓' => Some('?'),
        '💥' => Some('X'),
        '💣' | '@' => Some('*'),
        '❌' => Some('#'),
        // The marks that make a digit a keycap.
        '\u{fe0f}' | '\u{20e3}' => None,
        _ => Some(symbol),
    })
}

fn as_lines(rows: &[(usize, String)]) -> Vec<Line<'_>> {
    rows.iter().map(|(number, text)| Line::new(*number, text)).collect()
}

/// A lost game comes back as it was before the mine was hit.
fn read_layout(real: &Grid, view: Option<&Grid>, total: usize) -> Result<Board, ReadError> {
    let board = real.board("*", DIGITS)?.with_progress(&[], &[])?;
    grid::check_total(&board, total)?;
    let Some(view) = view else { return Ok(board) };
    let false_mine = view.find("*X").into_iter().find(|&tile| !board.is_mine(tile));
    let true_flag = view.find("#").into_iter().find(|&tile| board.is_mine(tile));
    if let Some(tile) = false_mine.or(true_flag) {
        return Err(view.bad_character(tile));
    }
    let board = board.with_progress(&view.find(DIGITS), &view.find("F#"))?;
    view.check_numbers(&board, &board.opened())?;
    Ok(board)
}

fn read_view(view: &Grid, total: usize) -> Result<Content, ReadError> {
    let shape = &view.shape;
    // As in rows, a position with nothing open is a shape.
    if view.find("U?F").len() == shape.tile_count() {
        let board = Board::unlaid(shape.clone(), total)?;
        return Ok(Content::Board(board.with_progress(&[], &view.find("F"))?));
    }
    let mut position = view.position(total);
    for tile in view.find("#") {
        position.set(tile, Cell::WrongFlag);
    }
    Ok(Content::Position(position))
}
