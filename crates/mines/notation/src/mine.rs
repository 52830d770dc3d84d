//! JSMinesweeper's `.mine` text: `WxHxMINES`, then rows. It holds a layout or only a position.

use rules::{Board, Cell, Game, Position, Shape, TileKey};

use crate::grid::{self, Grid};
use crate::losses::Losses;
use crate::text::{self, Line};
use crate::{Content, Loss, Problem, ReadError, WriteError};

/// `M` and `?` are covered mines. Analysis links add `I`, which is covered, and `O`, a flag.
const ALPHABET: &str = "012345678HFM?IO";
const OPEN: &str = "012345678";

/// Width, height and mines, if this is the line that starts a position.
pub fn header(line: Line) -> Option<[usize; 3]> {
    let mut numbers = line.text.split(['x', 'X']).map(text::count);
    let size = [numbers.next()??, numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some(size)
}

pub fn read(size: [usize; 3], rows: &[Line]) -> Result<Content, ReadError> {
    let [width, height, total] = size;
    Shape::rectangle(width, height)?;
    let rows = text::without_closing(rows, &|_| false);
    if rows.len() != height {
        return Err(Problem::RowCount { found: rows.len(), expected: height }.into());
    }
    let mut grid = Grid::read(rows, width, ALPHABET)?;
    let other_flags = grid.find("O");
    if grid.find("FM?").len() == total && !other_flags.is_empty() {
        // The mines add up without them, so these flags are wrong.
        if let Ok(board) = grid.board("FM?", OPEN) {
            return Ok(Content::Board(board.with_progress(&grid.find(OPEN), &grid.find("FO"))?));
        }
    }
    grid.replace(b'O', b'F');
    if grid.find("FM?").len() == total {
        let board = grid.board("FM?", OPEN);
        // Flags alone may add up to the total and still be wrong, and then this is a position.
        if board.is_ok() || !grid.find("M?").is_empty() {
            return board.map(Content::Board);
        }
    }
    Ok(Content::Position(grid.position(total)))
}

pub fn write_position(position: &Position, losses: &mut Losses) -> Result<String, WriteError> {
    let shows_mines = position.cells.values().any(|cell| matches!(cell, Cell::Hit | Cell::Mine));
    losses.note(Loss::ShownMines, shows_mines);
    write(position, &|_, cell| if cell.is_flag() { 'F' } else { 'H' })
}

pub fn write_board(board: &Board, losses: &mut Losses) -> Result<String, WriteError> {
    losses.note(Loss::Start, board.start().is_some());
    // Here a flag is a mine, so a flag on any other tile has to go.
    let flags = board.flagged();
    losses.note(Loss::Flags, flags.iter().any(|&tile| !board.is_mine(tile)));
    let flags = grid::TileSet::of(&flags);
    let position = Game::new(board.clone()).position();
    write(&position, &|tile, _| {
        if !board.is_mine(tile) {
            'H'
        } else if flags.has(tile) {
            'F'
        } else {
            'M'
        }
    })
}

fn write(
    position: &Position,
    closed_symbol: &dyn Fn(TileKey, Cell) -> char,
) -> Result<String, WriteError> {
    let shape = &position.shape;
    if shape.has_holes() {
        return Err(WriteError::Holes);
    }
    let mut out = format!("{}x{}x{}\n", shape.width(), shape.height(), position.mine_count);
    grid::write(&mut out, shape, &|tile| match position.cell(tile).unwrap_or(Cell::Closed) {
        open @ Cell::Open(_) => open.symbol(),
        closed => closed_symbol(tile, closed),
    });
    Ok(out)
}
