//! Rows as people really type and paste them. This makes plain rows of them, or refuses them.

use rules::{BoardError, TileKey};

use super::block::{self, Block};
use super::fields::{Field, Form, Value};
use super::glyphs::{BLAST, Glyph, Spelled, is_stand_in, is_tile};
use super::{ALPHABET, OPEN, Rows, blanks, labels};
use crate::grid::Grid;
use crate::pace::Pace;
use crate::text::Line;
use crate::{Content, Fault, Problem, ReadError, Remedy};

pub async fn read(lines: &[Line<'_>], pace: &mut Pace) -> Result<Content, Fault> {
    let block = Block::find(lines, pace).await?;
    let Some(after_gap) = block.after_gap else { return read_block(block, pace).await };
    // A gap parts two boards, unless the total counts the mines on both sides of it.
    let has_total = block.total.is_some_and(|total| total.form != Form::Bare);
    let has_mines = |is_below: bool| {
        let mut side = block.rows.iter().filter(|row| (row.line.number >= after_gap) == is_below);
        side.any(|row| row.symbols().any(|symbol| symbol == '*'))
    };
    if has_total
        && has_mines(false)
        && has_mines(true)
        && let Ok(layout @ Content::Board(_)) = read_block(block, pace).await
    {
        return Ok(layout);
    }
    Err(Problem::Several.at(after_gap).advise(Remedy::Gap))
}

async fn read_block(block: Block<'_>, pace: &mut Pace) -> Result<Content, Fault> {
    let Block { total, start, mut rows, .. } = block;
    let size = rows.iter().map(Spelled::len).sum();
    labels::remove(&mut rows)?;
    pace.spend(size).await;
    check_rows(&rows, total)?;
    pace.spend(size).await;

    let legend = Legend::of(&rows);
    let texts = rows.iter().map(|row| legend.plain_row(row)).collect::<Result<Vec<_>, _>>()?;
    pace.spend(size).await;
    let mut typed = Rows { is_layout: legend.has_spoilers, ..Rows::default() };
    typed.lines = rows.iter().zip(&texts).map(|(row, text)| Line { text, ..row.line }).collect();
    let is_layout = legend.hits == 0 && (legend.has_mines || legend.has_spoilers);
    for Field { value, form, line } in total.into_iter().chain(start) {
        match value {
            Value::Total(_) if form == Form::Bare && is_layout => {}
            Value::Total(count) => typed.total = Some((count, line.number)),
            Value::Start(tile) => typed.start = Some((tile, line.number)),
        }
    }
    if typed.total.is_none() && legend.blasts == 1 && legend.has_mines {
        typed.total = shown_total(&typed.lines).map(|count| (count, rows[0].line.number));
    }
    if let Some(hit) = legend.doubtful_hit(&rows, typed.total.is_some()) {
        return Err(hit);
    }
    let content = typed.content().map_err(with_remedy)?;
    pace.spend(size).await;
    Ok(close_spoilers(content, &rows)?)
}

/// Refuses foreign characters, blanks for tiles and ragged rows, in that order.
fn check_rows(rows: &[Spelled], total: Option<Field>) -> Result<(), Fault> {
    for row in rows {
        if let Some(found) = row.symbols().find(|&symbol| !is_tile(symbol)) {
            return Err(Problem::BadCharacter { found }.at(row.line.number).advise(Remedy::Tiles));
        }
    }
    let expected = block::usual(&rows.iter().map(Spelled::len).collect::<Vec<_>>()).unwrap_or(0);
    if let Some(row) = rows.iter().find(|row| row.len() != expected) {
        let problem = Problem::RowLength { found: row.len(), expected };
        return Err(problem.at(row.line.number).advise(Remedy::SameLength));
    }
    match blanks::find(rows, total.map(|total| total.line.indent as u32)) {
        Some(row) => Err(row.line.not_understood().advise(Remedy::Blanks)),
        None => Ok(()),
    }
}

/// What the symbols of one board mean.
#[derive(Default)]
struct Legend {
    /// What stands for a closed tile in place of `.`.
    closed: Option<char>,
    has_spoilers: bool,
    has_mines: bool,
    /// Whether there is an `o`, whose number only a layout can give.
    has_unnumbered: bool,
    blasts: usize,
    hits: usize,
}

impl Legend {
    fn of(rows: &[Spelled]) -> Self {
        let symbols = || rows.iter().flat_map(Spelled::symbols);
        let count = |wanted: &[char]| symbols().filter(|symbol| wanted.contains(symbol)).count();
        let blasts = count(&[BLAST]);
        let has_mines = count(&['*']) > 0;
        let has_unnumbered = count(&['o', 'O']) > 0;
        // Beside `.`, a `#` may be closed with `.` empty, or a mine with `.` closed. Beside `o`
        // it may be a mine too. And in a layout no tile is unknown.
        let is_clear = |&closed: &char| {
            count(&['.']) == 0 && if has_mines { closed != '?' } else { !has_unnumbered }
        };
        Self {
            closed: symbols().find(|&symbol| is_stand_in(symbol)).filter(is_clear),
            has_spoilers: rows.iter().flat_map(|row| &row.glyphs).any(|glyph| glyph.is_hidden),
            has_mines,
            has_unnumbered,
            blasts,
            hits: count(&['x', 'X']) + usize::from(blasts == 1),
        }
    }

    fn plain_row(&self, row: &Spelled) -> Result<String, Fault> {
        let plain = |&Glyph { symbol, is_hidden, .. }: &Glyph| match symbol {
            BLAST if self.blasts > 1 || self.has_spoilers => Ok('*'),
            BLAST => Ok('X'),
            _ if !is_stand_in(symbol) => Ok(symbol),
            // Where spoilers do the covering, a square is an empty tile.
            _ if self.has_spoilers => Ok(if is_hidden { '.' } else { 'o' }),
            _ if self.closed == Some(symbol) => Ok('.'),
            found => Err(Problem::BadCharacter { found }.at(row.line.number).advise(Remedy::Tiles)),
        };
        row.glyphs.iter().map(plain).collect()
    }

    /// The error for an `x` where the rows cannot be a lost position, so that it must mean
    /// something else.
    fn doubtful_hit(&self, rows: &[Spelled], has_total: bool) -> Option<Fault> {
        if self.hits == 1 && has_total && !self.has_unnumbered && !self.has_spoilers {
            return None;
        }
        rows.iter().find_map(|row| {
            let found = row.symbols().find(|symbol| matches!(symbol, 'x' | 'X'))?;
            Some(Problem::BadCharacter { found }.at(row.line.number).advise(Remedy::Hit))
        })
    }
}

/// A lost game shows all its mines, and its numbers can confirm that.
fn shown_total(rows: &[Line]) -> Option<usize> {
    let grid = Grid::read(rows, rows[0].text.len(), ALPHABET).ok()?;
    Some(grid.board("*FX", OPEN).ok()?.mine_count())
}

/// The numbers under spoilers were read as open, so that they were checked.
fn close_spoilers(content: Content, rows: &[Spelled]) -> Result<Content, Problem> {
    let Content::Board(board) = content else { return Ok(content) };
    let is_shown =
        |tile: &TileKey| !rows[usize::from(tile.y)].glyphs[usize::from(tile.x)].is_hidden;
    let opened: Vec<TileKey> = board.opened().into_iter().filter(is_shown).collect();
    let flagged = board.flagged();
    Ok(Content::Board(board.with_progress(&opened, &flagged)?))
}

pub fn with_remedy(error: ReadError) -> Fault {
    let remedy = match error.problem {
        Problem::Missing { .. } => Some(Remedy::Total),
        Problem::WrongNumber { .. } | Problem::MineCount { .. } => Some(Remedy::Layout),
        Problem::BadCharacter { found: 'X' } => Some(Remedy::Hit),
        Problem::BadCharacter { found: 'S' }
        | Problem::Board { error: BoardError::NoSuchTile { .. } | BoardError::NotSafe { .. } } => {
            Some(Remedy::Start)
        }
        Problem::BadCharacter { .. } => Some(Remedy::Tiles),
        Problem::RowLength { .. } => Some(Remedy::SameLength),
        _ => None,
    };
    Fault { remedy, ..error.into() }
}
