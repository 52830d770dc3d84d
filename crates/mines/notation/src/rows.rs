//! Rows typed by hand: a layout, a position or a bare shape.
//!
//! [`plain`] and [`loose`] each find the rows and their fields in a text. This file says what
//! those mean, and writes them.

mod blanks;
mod block;
mod fields;
mod glyphs;
mod labels;
mod loose;
mod plain;
mod prose;
mod unfolding;

pub use loose::read as read_loose;
pub use plain::read as read_plain;

use rules::{Board, Cell, Position, TileKey};

use crate::grid::{self, Grid, TileSet};
use crate::losses::Losses;
use crate::text::{self, Line, put};
use crate::{Content, Fault, Loss, Problem, ReadError};

const ALPHABET: &str = ".*-012345678FOSX";
const OPEN: &str = "012345678O";

/// Reads rows that a program has already taken apart. Every one of them is a row.
///
/// # Errors
/// As [`read_with_remedy`](crate::read_with_remedy). Lines count the rows from 1, and the total
/// and the start are on line 0.
pub fn read_rows(
    rows: &[String],
    total: Option<usize>,
    start: Option<TileKey>,
) -> Result<Content, Fault> {
    let lines = rows.iter().zip(1..).map(|(row, number)| Line::new(number, row)).collect();
    let (total, start) = (total.map(|total| (total, 0)), start.map(|tile| (tile, 0)));
    Rows { total, start, lines, is_layout: false }.content().map_err(loose::with_remedy)
}

#[derive(Default)]
struct Rows<'a> {
    /// The total and the start each come with the number of their line.
    total: Option<(usize, usize)>,
    start: Option<(TileKey, usize)>,
    lines: Vec<Line<'a>>,
    /// Whether they are a layout even with no `*` or `o`.
    is_layout: bool,
}

impl Rows<'_> {
    fn content(&self) -> Result<Content, ReadError> {
        let Self { total, mut start, ref lines, is_layout } = *self;
        let width = lines.first().ok_or(Problem::Unrecognised)?.symbols().count();
        let grid = Grid::read(lines, width, ALPHABET)?;
        for tile in grid.find("S") {
            if start.is_some_and(|(other, _)| other != tile) {
                return Err(grid.bad_character(tile));
            }
            start = Some((tile, lines[usize::from(tile.y)].number));
        }

        let hits = grid.find("X");
        let unnumbered = grid.find("O");
        // Only one mine is ever hit, and only in a position. Whoever typed another `X` meant `*`.
        if let Some(&stray) = hits.get(usize::from(unnumbered.is_empty())) {
            return Err(grid.bad_character(stray));
        }
        let board = if hits.is_empty() && (is_layout || !grid.find("*O").is_empty()) {
            let board = grid.board("*F", OPEN)?;
            if let Some((total, line)) = total {
                grid::check_total(&board, total).map_err(|problem| problem.at(line))?;
            }
            board
        } else {
            let (total, line) = total.ok_or(Problem::Missing { field: "mines" })?;
            if !hits.is_empty() || !grid.find(OPEN).is_empty() {
                return Ok(Content::Position(grid.position(total)));
            }
            shape_only(&grid, total).map_err(|problem| problem.at(line))?
        };
        Ok(Content::Board(match start {
            Some((tile, line)) => board.with_start(tile).map_err(|e| Problem::from(e).at(line))?,
            None => board,
        }))
    }
}

fn shape_only(grid: &Grid, total: usize) -> Result<Board, Problem> {
    let board = match total {
        0 => Board::laid(grid.shape.clone(), &[])?,
        _ => Board::unlaid(grid.shape.clone(), total)?,
    };
    Ok(board.with_progress(&[], &grid.find("F"))?)
}

pub fn write_position(position: &Position, losses: &mut Losses) -> String {
    let count = |wanted| position.cells.values().filter(|&&cell| cell == wanted).count();
    // Without its one `X`, a lost position would be read as a layout.
    let hides_mines = count(Cell::Hit) != 1 && count(Cell::Hit) + count(Cell::Mine) > 0;
    losses.note(Loss::ShownMines, hides_mines);
    let mut out = format!("mines: {}\n", position.mine_count);
    grid::write(&mut out, &position.shape, &|tile| match position.cell(tile) {
        Some(Cell::Hit | Cell::Mine) if hides_mines => '.',
        cell => cell.map_or('-', Cell::symbol),
    });
    out
}

pub fn write_board(board: &Board, losses: &mut Losses) -> String {
    let mut out = format!("mines: {}\n", board.mine_count());
    if let Some(TileKey { x, y }) = board.start() {
        put!(out, "start: {x},{y}\n");
    }
    let mut flags = board.flagged();
    let flag_count = flags.len();
    let has_mines = board.is_laid() && board.mine_count() > 0;
    if board.is_laid() {
        flags.retain(|&tile| board.is_mine(tile));
    }
    let opened = board.opened();
    // Only a `*` or an `o` tells a layout from a position.
    let has_star = has_mines && flags.len() < board.mine_count();
    if has_mines && !has_star && opened.is_empty() {
        flags.clear();
    }
    losses.note(Loss::Flags, flags.len() < flag_count);
    let opened = TileSet::of(&opened);
    let flags = TileSet::of(&flags);
    grid::write(&mut out, board.shape(), &|tile| {
        if opened.has(tile) && has_star {
            text::digit(grid::mines_around(board, tile).into())
        } else if opened.has(tile) {
            'o'
        } else if flags.has(tile) {
            'F'
        } else if board.is_mine(tile) {
            '*'
        } else {
            '.'
        }
    });
    out
}
