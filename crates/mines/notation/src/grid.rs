//! Rows of one character for each tile, which typed boards, `.mine` and RAWVF all use.

use rules::{Board, BoardError, Cell, MAX_SIDE, Position, Shape, TileKey};

use crate::text::Line;
use crate::{Problem, ReadError};

/// In the formats that have holes, the character for one.
const HOLE: u8 = b'-';

/// A rectangle of upper-case ASCII, and the lines that it came from.
pub struct Grid<'a> {
    pub shape: Shape,
    rows: &'a [Line<'a>],
    symbols: Vec<u8>,
}

impl<'a> Grid<'a> {
    /// Reads rows of `width` characters from `alphabet`, in either case.
    pub fn read(rows: &'a [Line], width: usize, alphabet: &str) -> Result<Self, ReadError> {
        if width > MAX_SIDE {
            return Err(BoardError::Width { found: width }.into());
        }
        if rows.len() > MAX_SIDE {
            return Err(BoardError::Height { found: rows.len() }.into());
        }
        let mut symbols = Vec::new();
        for row in rows {
            if let Some(found) = row.symbols().find(|&symbol| !is_in(alphabet, symbol)) {
                return Err(Problem::BadCharacter { found }.at(row.number));
            }
            let found = row.symbols().count();
            if found != width {
                return Err(Problem::RowLength { found, expected: width }.at(row.number));
            }
            symbols.extend(row.symbols().map(|symbol| symbol.to_ascii_uppercase() as u8));
        }
        let has_tile = |tile| symbols[index(tile, width)] != HOLE;
        Ok(Self { shape: Shape::new(width, rows.len(), &has_tile)?, rows, symbols })
    }

    pub fn replace(&mut self, old: u8, new: u8) {
        self.symbols.iter_mut().filter(|symbol| **symbol == old).for_each(|symbol| *symbol = new);
    }

    fn symbol(&self, tile: TileKey) -> u8 {
        self.symbols[index(tile, self.shape.width().into())]
    }

    /// The tiles that show one of `symbols`.
    pub fn find(&self, symbols: &str) -> Vec<TileKey> {
        self.shape.keys().filter(|&tile| symbols.as_bytes().contains(&self.symbol(tile))).collect()
    }

    /// The error for a character that may not stand on this tile.
    pub fn bad_character(&self, tile: TileKey) -> ReadError {
        self.error_at(tile, Problem::BadCharacter { found: self.symbol(tile).into() })
    }

    fn error_at(&self, tile: TileKey, problem: Problem) -> ReadError {
        problem.at(self.rows[usize::from(tile.y)].number)
    }

    /// The rows as a position. Letters that mean nothing in one are closed tiles.
    pub fn position(&self, mine_count: usize) -> Position {
        let cell = |entity| match self.symbol(self.shape.key(entity)) {
            digit @ b'0'..=b'8' => Cell::Open(digit - b'0'),
            b'F' => Cell::Flag,
            b'X' => Cell::Hit,
            b'*' => Cell::Mine,
            _ => Cell::Closed,
        };
        Position::new(self.shape.clone(), mine_count, cell)
    }

    /// The rows as a layout, in which `F` is a flagged mine and each digit must be true.
    pub fn board(&self, mines: &str, open: &str) -> Result<Board, ReadError> {
        let board = Board::laid(self.shape.clone(), &self.find(mines))?;
        let opened = self.find(open);
        self.check_numbers(&board, &opened)?;
        Ok(board.with_progress(&opened, &self.find("F"))?)
    }

    /// Each of `tiles` that shows a digit must touch that many of the board's mines.
    pub fn check_numbers(&self, board: &Board, tiles: &[TileKey]) -> Result<(), ReadError> {
        for &tile in tiles.iter().filter(|&&tile| self.symbol(tile).is_ascii_digit()) {
            let found = self.symbol(tile) - b'0';
            let expected = mines_around(board, tile);
            if found != expected {
                return Err(self.error_at(tile, Problem::WrongNumber { tile, found, expected }));
            }
        }
        Ok(())
    }
}

pub fn is_in(alphabet: &str, symbol: char) -> bool {
    symbol.is_ascii() && alphabet.as_bytes().contains(&(symbol.to_ascii_uppercase() as u8))
}

pub fn index(tile: TileKey, width: usize) -> usize {
    usize::from(tile.y) * width + usize::from(tile.x)
}

pub fn mines_around(board: &Board, tile: TileKey) -> u8 {
    let shape = board.shape();
    let Some(entity) = shape.entity(tile) else { return 0 };
    shape.neighbours(entity).filter(|&near| board.is_mine(shape.key(near))).count() as u8
}

/// Checks a layout against the total that its header gives.
pub fn check_total(board: &Board, expected: usize) -> Result<(), Problem> {
    let found = board.mine_count();
    if found == expected { Ok(()) } else { Err(Problem::MineCount { found, expected }) }
}

/// Appends one line for each row.
pub fn write(out: &mut String, shape: &Shape, symbol: &dyn Fn(TileKey) -> char) {
    for y in 0..shape.height() {
        for tile in (0..shape.width()).map(|x| TileKey { x, y }) {
            out.push(if shape.entity(tile).is_some() { symbol(tile) } else { HOLE.into() });
        }
        out.push('\n');
    }
}

/// A set of tiles.
pub struct TileSet(Vec<bool>);

impl TileSet {
    /// Wide enough for any key.
    const STRIDE: usize = MAX_SIDE + 1;

    pub fn of(tiles: &[TileKey]) -> Self {
        let mut set = Self(vec![false; Self::STRIDE * Self::STRIDE]);
        for &tile in tiles {
            set.set(tile, true);
        }
        set
    }

    pub fn has(&self, tile: TileKey) -> bool {
        self.0[index(tile, Self::STRIDE)]
    }

    pub fn set(&mut self, tile: TileKey, is_member: bool) {
        self.0[index(tile, Self::STRIDE)] = is_member;
    }
}
