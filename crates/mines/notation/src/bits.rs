//! The bit stream inside position lines and links: five bits to a character, then a checksum.
//!
//! Base 32 needs only letters and digits, which no Markdown or template touches, in either case.

use rules::TileKey;

use crate::{Problem, text};

const DIGIT_BITS: usize = 5;
const CHECK_DIGITS: usize = 4;
const ORDER_BITS: u32 = 4;

/// The tiles that were picked, and the others.
pub type Split = (Vec<TileKey>, Vec<TileKey>);

#[derive(Default)]
pub struct Writer(Vec<bool>);

impl Writer {
    pub fn bit(&mut self, bit: bool) {
        self.0.push(bit);
    }

    /// The low `width` bits, highest first.
    pub fn fixed(&mut self, value: u32, width: u32) {
        self.0.extend((0..width).rev().map(|place| value >> place & 1 == 1));
    }

    /// A Rice code: the high part in unary, then `order` low bits. Best for values near 2^order.
    pub fn rice(&mut self, value: u32, order: u32) {
        self.0.resize(self.0.len() + (value >> order) as usize, true);
        self.bit(false);
        self.fixed(value, order);
    }

    /// An exponential Golomb code. Like a Rice code, but each unary step doubles the range.
    pub fn golomb(&mut self, mut value: u32, mut order: u32) {
        while order < 32 && value >> order > 0 {
            self.bit(true);
            value -= 1 << order;
            order += 1;
        }
        self.bit(false);
        self.fixed(value, order);
    }

    /// Which of `tiles` are picked, in the shortest way: mines are scattered, so the gaps between
    /// them are short to write; open tiles come in runs, so the gaps between changes are.
    pub fn subset(&mut self, tiles: &[TileKey], is_picked: &dyn Fn(TileKey) -> bool) -> Split {
        let split: Split = tiles.iter().partition(|&&tile| is_picked(tile));
        self.bit(!split.0.is_empty());
        if split.0.is_empty() {
            return split;
        }
        let ways = [false, true].map(|runs| gaps(tiles, is_picked, runs));
        let mut best = (u32::MAX, false, 0);
        for runs in [false, true] {
            for order in 0..1 << ORDER_BITS {
                let length = ways[usize::from(runs)].iter().map(|gap| (gap >> order) + 1 + order);
                best = best.min((length.sum(), runs, order));
            }
        }
        let (_, runs, order) = best;
        self.bit(runs);
        self.fixed(order, ORDER_BITS);
        ways[usize::from(runs)].iter().for_each(|&gap| self.rice(gap, order));
        split
    }

    /// Appends the digits and the checksum to `header`.
    pub fn finish(self, mut header: String) -> String {
        for chunk in self.0.chunks(DIGIT_BITS) {
            let value = chunk.iter().fold(0, |value, &bit| value << 1 | u32::from(bit));
            header.push(text::digit(value << (DIGIT_BITS - chunk.len())));
        }
        let check = checksum(&header);
        header + &check
    }
}

/// How many tiles are skipped before each pick (or each change, for runs), and after the last.
fn gaps(tiles: &[TileKey], is_picked: &dyn Fn(TileKey) -> bool, runs: bool) -> Vec<u32> {
    let mut gaps = Vec::new();
    let (mut gap, mut usual) = (0, false);
    for &tile in tiles {
        if is_picked(tile) == usual {
            gap += 1;
        } else {
            gaps.push(std::mem::take(&mut gap));
            usual ^= runs;
        }
    }
    gaps.push(gap);
    gaps
}

/// The top twenty bits of the 32-bit FNV-1a hash, mixed once more so the last digit reaches them.
fn checksum(code: &str) -> String {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = code.bytes().map(|byte| byte.to_ascii_lowercase()).chain([0]).fold(0x811c_9dc5, mix);
    (1..=CHECK_DIGITS).map(|place| text::digit(hash >> (32 - DIGIT_BITS * place) & 31)).collect()
}

pub struct Reader<'a> {
    digits: &'a [u8],
    /// In bits.
    place: usize,
}

impl<'a> Reader<'a> {
    /// Checks the whole `code`, whose last part is `body`.
    pub fn new(code: &str, body: &'a str) -> Result<Self, Problem> {
        let length = body.len().checked_sub(CHECK_DIGITS).ok_or(Problem::Damaged)?;
        match code.split_at_checked(code.len() - CHECK_DIGITS) {
            Some((checked, check)) if checksum(checked).eq_ignore_ascii_case(check) => {
                Ok(Self { digits: &body.as_bytes()[..length], place: 0 })
            }
            _ => Err(Problem::Damaged),
        }
    }

    pub fn bit(&mut self) -> Result<bool, Problem> {
        let symbol = self.digits.get(self.place / DIGIT_BITS);
        let digit = symbol.and_then(|&symbol| char::from(symbol).to_digit(32));
        let shift = DIGIT_BITS - 1 - self.place % DIGIT_BITS;
        self.place += 1;
        Ok(digit.ok_or(Problem::Damaged)? >> shift & 1 == 1)
    }

    pub fn fixed(&mut self, width: u32) -> Result<u32, Problem> {
        (0..width).try_fold(0, |value, _| Ok(value << 1 | u32::from(self.bit()?)))
    }

    /// A Rice code for a value up to `most`.
    pub fn rice(&mut self, order: u32, most: u32) -> Result<u32, Problem> {
        let mut value = 0;
        while value <= most && self.bit()? {
            value += 1 << order;
        }
        Some(value + self.fixed(order)?).filter(|&value| value <= most).ok_or(Problem::Damaged)
    }

    pub fn golomb(&mut self, mut order: u32) -> Result<u32, Problem> {
        let mut skipped = 0;
        while self.bit()? {
            skipped += 1u32.checked_shl(order).ok_or(Problem::Damaged)?;
            order += 1;
        }
        self.fixed(order)?.checked_add(skipped).ok_or(Problem::Damaged)
    }

    pub fn subset(&mut self, mut tiles: &[TileKey]) -> Result<Split, Problem> {
        if !self.bit()? {
            return Ok((Vec::new(), tiles.to_vec()));
        }
        let (runs, order) = (self.bit()?, self.fixed(ORDER_BITS)?);
        let (mut usual, mut unusual) = (Vec::new(), Vec::new());
        let mut picking = false;
        loop {
            let (gap, rest) = tiles.split_at(self.rice(order, tiles.len() as u32)? as usize);
            usual.extend_from_slice(gap);
            let Some((&tile, rest)) = rest.split_first() else {
                return Ok(if picking { (usual, unusual) } else { (unusual, usual) });
            };
            unusual.push(tile);
            tiles = rest;
            if runs {
                std::mem::swap(&mut usual, &mut unusual);
                picking = !picking;
            }
        }
    }

    /// Only the padding of the last digit may be left.
    pub fn finish(self) -> Result<(), Problem> {
        (self.place.div_ceil(DIGIT_BITS) == self.digits.len()).then_some(()).ok_or(Problem::Damaged)
    }
}
