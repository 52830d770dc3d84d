//! The position line, `mines1-WxH-MINES-DIGITS`: a board or a position in one word.

use rules::{Board, Cell, Position, Shape, TileKey};

use crate::bits::{Reader, Writer};
use crate::grid::TileSet;
use crate::{Content, Problem, text};

pub const NAME: &str = "mines";
const VERSION: u32 = 1;

/// What a closed tile may show in a position, in the order in which they are written.
const CLOSED_CELLS: [Cell; 4] = [Cell::Flag, Cell::WrongFlag, Cell::Mine, Cell::Hit];

/// Whether `word` starts like a line or link called `name`, of any version.
pub fn is_code(word: &str, name: &str) -> bool {
    let parts = text::strip_prefix(word, name).map(text::split_digits);
    parts.is_some_and(|(version, rest)| !version.is_empty() && rest.starts_with('-'))
}

pub fn write_board(board: &Board) -> String {
    let mut code = Encoder::new(NAME, board.shape(), board.mine_count());
    code.bits.bit(false);
    code.board(board);
    code.finish()
}

pub fn write_position(position: &Position) -> String {
    let mut code = Encoder::new(NAME, &position.shape, position.mine_count);
    code.bits.bit(true);
    code.position(position);
    code.finish()
}

pub fn read(word: &str) -> Result<Content, Problem> {
    let mut code = Decoder::new(NAME, word)?;
    let is_position = code.bits.bit()?;
    let content = if is_position {
        Content::Position(code.position()?)
    } else {
        Content::Board(code.board()?)
    };
    code.bits.finish()?;
    Ok(content)
}

/// Writes the parts that a line and a link share.
pub struct Encoder {
    pub bits: Writer,
    header: String,
    tiles: Vec<TileKey>,
}

impl Encoder {
    pub fn new(name: &str, shape: &Shape, mine_count: usize) -> Self {
        let (width, height) = (shape.width(), shape.height());
        let mut bits = Writer::default();
        let (_, tiles) = bits.subset(&grid(width, height), &|tile| shape.entity(tile).is_none());
        Self { bits, header: format!("{name}{VERSION}-{width}x{height}-{mine_count}-"), tiles }
    }

    pub fn board(&mut self, board: &Board) {
        let Self { bits, tiles, .. } = self;
        let opened = TileSet::of(&board.opened());
        let flagged = TileSet::of(&board.flagged());
        bits.bit(board.is_laid());
        let (mines, others) = bits.subset(tiles, &|tile| board.is_mine(tile));
        bits.subset(&others, &|tile| board.start() == Some(tile));
        let (_, closed) = bits.subset(&others, &|tile| opened.has(tile));
        // Apart, since flags are common on mines and rare elsewhere.
        bits.subset(&mines, &|tile| flagged.has(tile));
        bits.subset(&closed, &|tile| flagged.has(tile));
    }

    fn position(&mut self, position: &Position) {
        let (_, mut closed) = self.bits.subset(&self.tiles, &|tile| position.is_open(tile));
        for (tile, cell) in position.tiles() {
            if let Cell::Open(number) = cell {
                let is_unusual = number != usual_number(position, tile);
                self.bits.bit(is_unusual);
                if is_unusual {
                    self.bits.rice(number.into(), 1);
                }
            }
        }
        for cell in CLOSED_CELLS {
            let (_, rest) = self.bits.subset(&closed, &|tile| position.cell(tile) == Some(cell));
            closed = rest;
        }
    }

    pub fn finish(self) -> String {
        self.bits.finish(self.header)
    }
}

/// Reads what [`Encoder`] wrote.
pub struct Decoder<'a> {
    pub bits: Reader<'a>,
    shape: Shape,
    mine_count: usize,
    tiles: Vec<TileKey>,
}

impl<'a> Decoder<'a> {
    pub fn new(name: &str, word: &'a str) -> Result<Self, Problem> {
        let mut rest = text::strip_prefix(word, name).ok_or(Problem::Damaged)?;
        let mut number_before = |separator| {
            let (digits, after) = text::split_digits(rest);
            rest = text::strip_prefix(after, separator).ok_or(Problem::Damaged)?;
            text::count(digits).ok_or(Problem::Damaged)
        };
        let found = number_before("-")? as u32;
        if found > VERSION {
            return Err(Problem::NewerVersion { found });
        }
        let (width, height) = (number_before("x")?, number_before("-")?);
        let mine_count = number_before("-")?;
        let rectangle = Shape::rectangle(width, height)?;
        let mut bits = Reader::new(word, rest)?;
        let (_, tiles) = bits.subset(&grid(rectangle.width(), rectangle.height()))?;
        let present = TileSet::of(&tiles);
        let shape = Shape::new(width, height, &|tile| present.has(tile))?;
        Ok(Self { bits, shape, mine_count, tiles })
    }

    pub fn board(&mut self) -> Result<Board, Problem> {
        let is_laid = self.bits.bit()?;
        let (mines, others) = self.bits.subset(&self.tiles)?;
        let (start, _) = self.bits.subset(&others)?;
        let (opened, closed) = self.bits.subset(&others)?;
        let (flagged_mines, _) = self.bits.subset(&mines)?;
        let (flagged_others, _) = self.bits.subset(&closed)?;
        let flagged = [flagged_mines, flagged_others].concat();
        let expected_mines = if is_laid { self.mine_count } else { 0 };
        if mines.len() != expected_mines {
            return Err(Problem::Damaged);
        }
        let mut board = if is_laid {
            Board::laid(self.shape.clone(), &mines)?
        } else {
            Board::unlaid(self.shape.clone(), self.mine_count)?
        };
        if let Some(&start) = start.first() {
            board = board.with_start(start)?;
        }
        Ok(board.with_progress(&opened, &flagged)?)
    }

    fn position(&mut self) -> Result<Position, Problem> {
        let mut position = Position::new(self.shape.clone(), self.mine_count, |_| Cell::Closed);
        let (open, mut closed) = self.bits.subset(&self.tiles)?;
        // `usual_number` needs to know every open tile first.
        for &tile in &open {
            position.set(tile, Cell::Open(0));
        }
        for tile in open {
            let is_unusual = self.bits.bit()?;
            let number = if is_unusual {
                self.bits.rice(1, 8)? as u8
            } else {
                usual_number(&position, tile)
            };
            position.set(tile, Cell::Open(number));
        }
        for cell in CLOSED_CELLS {
            let (matching, rest) = self.bits.subset(&closed)?;
            for tile in matching {
                position.set(tile, cell);
            }
            closed = rest;
        }
        Ok(position)
    }
}

/// Behind the edge of play only mines are still closed, so most numbers follow from that alone.
fn usual_number(position: &Position, tile: TileKey) -> u8 {
    position.around(tile).filter(|(_, cell)| !cell.is_open()).count() as u8
}

/// Every place of a rectangle, in reading order.
fn grid(width: u8, height: u8) -> Vec<TileKey> {
    (0..height).flat_map(|y| (0..width).map(move |x| TileKey { x, y })).collect()
}
