//! Rows typed by hand: a layout, a position or a bare shape.

use rules::{Board, Cell, Position, TileKey};

use crate::grid::{self, Grid, TileSet};
use crate::losses::Losses;
use crate::text::{self, Line, put};
use crate::{Content, Loss, Problem, ReadError};

const ALPHABET: &str = ".*-012345678FOSX";
const OPEN: &str = "012345678O";

pub fn read(lines: &[Line]) -> Result<Content, ReadError> {
    // The total and the start each come with the number of their line.
    let mut total = None;
    let mut start = None;
    let mut rows = Vec::new();
    for &line in lines {
        if let Some(value) = line.field("mines") {
            let count = line.value(value, text::count)?;
            if total.is_some() {
                return Err(Problem::Several.at(line.number));
            }
            total = Some((count, line.number));
        } else if let Some(value) = line.field("start") {
            let tile = line.value(value, text::tile)?;
            if start.is_some() {
                return Err(Problem::Several.at(line.number));
            }
            start = Some((tile, line.number));
        } else if !line.text.starts_with("# ") {
            rows.push(line);
        }
    }
    let rows = without_title(&rows);
    let width = rows.first().ok_or(Problem::Unrecognised)?.symbols().count();
    let grid = Grid::read(rows, width, ALPHABET)?;
    for tile in grid.find("S") {
        if start.is_some_and(|(other, _)| other != tile) {
            return Err(grid.bad_character(tile));
        }
        start = Some((tile, rows[usize::from(tile.y)].number));
    }

    let hits = grid.find("X");
    if let Some(&second) = hits.get(1) {
        // Only one mine is ever hit. Whoever typed more meant `*`.
        return Err(grid.bad_character(second));
    }
    let board = if hits.is_empty() && !grid.find("*O").is_empty() {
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

fn shape_only(grid: &Grid, total: usize) -> Result<Board, Problem> {
    let board = match total {
        0 => Board::laid(grid.shape.clone(), &[])?,
        _ => Board::unlaid(grid.shape.clone(), total)?,
    };
    Ok(board.with_progress(&[], &grid.find("F"))?)
}

/// Drops the prose above the rows, but keeps a first row with a typo, so that it is reported.
fn without_title<'a>(rows: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let width = rows.last().map_or(0, |last| last.symbols().count());
    let is_title = |line: &&Line| {
        let length = line.symbols().count();
        let foreign = line.symbols().filter(|&symbol| !grid::is_in(ALPHABET, symbol)).count();
        let has_dots = line.symbols().filter(|&symbol| symbol == '.').count() * 3 >= length;
        foreign >= 2 && !(length == width && (has_dots || foreign * 2 <= length))
    };
    &rows[rows.iter().take_while(is_title).count()..]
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
