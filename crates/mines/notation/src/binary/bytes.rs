//! Takes a file apart from the front. Numbers are big-endian.

use rules::{Board, Shape, TileKey};

use crate::Flaw;

pub struct Bytes<'a> {
    rest: &'a [u8],
    /// Of `rest`, in the whole file.
    offset: usize,
    /// Whether the file goes on after `rest`, so that running out is damage and not a cut.
    is_section: bool,
}

impl<'a> Bytes<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        Self { rest: file, offset: 0, is_section: false }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    /// The flaw of a value that began `back` bytes ago.
    pub fn bad(&self, back: usize) -> Flaw {
        Flaw::BadByte { offset: self.offset - back }
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Flaw> {
        let lack = if self.is_section { self.bad(0) } else { Flaw::CutShort };
        let (taken, rest) = self.rest.split_at_checked(count).ok_or(lack)?;
        self.rest = rest;
        self.offset += count;
        Ok(taken)
    }

    /// The next `length` bytes, to be read by themselves.
    pub fn section(&mut self, length: usize) -> Result<Self, Flaw> {
        let offset = self.offset;
        Ok(Self { rest: self.take(length)?, offset, is_section: true })
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Flaw> {
        let taken = self.take(N)?;
        Ok(std::array::from_fn(|index| taken[index]))
    }

    pub fn byte(&mut self) -> Result<u8, Flaw> {
        Ok(self.take(1)?[0])
    }

    /// An unsigned number of up to seven bytes.
    pub fn number(&mut self, length: usize) -> Result<i64, Flaw> {
        Ok(self.take(length)?.iter().fold(0, |number, &byte| number << 8 | i64::from(byte)))
    }

    /// An unsigned number of up to four bytes.
    pub fn count(&mut self, length: usize) -> Result<usize, Flaw> {
        Ok(self.number(length)? as usize)
    }

    pub fn signed(&mut self) -> Result<i64, Flaw> {
        Ok(i16::from_be_bytes(self.array()?).into())
    }

    /// What follows a length of `size` bytes.
    pub fn counted(&mut self, size: usize) -> Result<&'a [u8], Flaw> {
        let length = self.count(size)?;
        self.take(length)
    }

    /// What comes before `end`, which is taken too.
    pub fn until(&mut self, end: &[u8]) -> Result<&'a [u8], Flaw> {
        let length = self.rest.windows(end.len()).position(|piece| piece == end);
        let before = self.take(length.ok_or(Flaw::CutShort)?)?;
        self.take(end.len())?;
        Ok(before)
    }

    /// A count of two bytes, then the column and row of each, which are numbered from `first`.
    pub fn tiles(&mut self, first: u8) -> Result<Vec<TileKey>, Flaw> {
        let count = self.count(2)?;
        // No board has a column or a row 255, which is where a number that is too low goes.
        let tile = |xy: &[u8]| TileKey::new(xy[0].wrapping_sub(first), xy[1].wrapping_sub(first));
        Ok(self.take(2 * count)?.chunks_exact(2).map(tile).collect())
    }

    /// A width and a height, then the mines as [`tiles`](Self::tiles).
    pub fn board(&mut self, first: u8) -> Result<Board, Flaw> {
        let shape = Shape::rectangle(self.count(1)?, self.count(1)?)?;
        Ok(Board::laid(shape, &self.tiles(first)?)?)
    }
}
