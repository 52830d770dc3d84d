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
        let (picked, others): Split = tiles.iter().partition(|&&tile| is_picked(tile));
        self.bit(!picked.is_empty());
        if picked.is_empty() {
            return (picked, others);
        }
        let pick_gaps = gaps(tiles, is_picked, false);
        let run_gaps = gaps(tiles, is_picked, true);
        let (pick_length, pick_order) = best_rice_order(&pick_gaps);
        let (run_length, run_order) = best_rice_order(&run_gaps);
        let runs = run_length < pick_length;
        let (gaps, order) = if runs { (run_gaps, run_order) } else { (pick_gaps, pick_order) };
        self.bit(runs);
        self.fixed(order, ORDER_BITS);
        for gap in gaps {
            self.rice(gap, order);
        }
        (picked, others)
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

/// The fewest bits that `values` take as Rice codes, and the lowest order that achieves it.
fn best_rice_order(values: &[u32]) -> (u32, u32) {
    let mut best_length = u32::MAX;
    let mut best_order = 0;
    for order in 0..1 << ORDER_BITS {
        let length = values.iter().map(|value| (value >> order) + 1 + order).sum();
        if length < best_length {
            best_length = length;
            best_order = order;
        }
    }
    (best_length, best_order)
}

/// How many tiles are skipped before each pick (or each change, for runs), and after the last.
fn gaps(tiles: &[TileKey], is_picked: &dyn Fn(TileKey) -> bool, runs: bool) -> Vec<u32> {
    let mut gaps = Vec::new();
    let mut gap = 0;
    let mut gap_is_picked = false;
    for &tile in tiles {
        if is_picked(tile) == gap_is_picked {
            gap += 1;
        } else {
            gaps.push(gap);
            gap = 0;
            if runs {
                gap_is_picked = !gap_is_picked;
            }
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
    bits_read: usize,
}

impl<'a> Reader<'a> {
    /// Checks the whole `code`, whose last part is `body`.
    pub fn new(code: &str, body: &'a str) -> Result<Self, Problem> {
        let length = body.len().checked_sub(CHECK_DIGITS).ok_or(Problem::Damaged)?;
        match code.split_at_checked(code.len() - CHECK_DIGITS) {
            Some((checked, check)) if checksum(checked).eq_ignore_ascii_case(check) => {
                Ok(Self { digits: &body.as_bytes()[..length], bits_read: 0 })
            }
            _ => Err(Problem::Damaged),
        }
    }

    pub fn bit(&mut self) -> Result<bool, Problem> {
        let symbol = self.digits.get(self.bits_read / DIGIT_BITS);
        let digit = symbol.and_then(|&symbol| char::from(symbol).to_digit(32));
        let shift = DIGIT_BITS - 1 - self.bits_read % DIGIT_BITS;
        self.bits_read += 1;
        Ok(digit.ok_or(Problem::Damaged)? >> shift & 1 == 1)
    }

    pub fn fixed(&mut self, width: u32) -> Result<u32, Problem> {
        let mut value = 0;
        for _ in 0..width {
            value = value << 1 | u32::from(self.bit()?);
        }
        Ok(value)
    }

    /// A Rice code for a value up to `most`.
    pub fn rice(&mut self, order: u32, most: u32) -> Result<u32, Problem> {
        let mut value = 0;
        while value <= most && self.bit()? {
            value += 1 << order;
        }
        value += self.fixed(order)?;
        if value <= most { Ok(value) } else { Err(Problem::Damaged) }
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
        let runs = self.bit()?;
        let order = self.fixed(ORDER_BITS)?;
        let mut picked = Vec::new();
        let mut others = Vec::new();
        let mut gap_is_picked = false;
        loop {
            let length = self.rice(order, tiles.len() as u32)?;
            let (gap, rest) = tiles.split_at(length as usize);
            let (like_gap, unlike_gap) =
                if gap_is_picked { (&mut picked, &mut others) } else { (&mut others, &mut picked) };
            like_gap.extend_from_slice(gap);
            let Some((&tile, rest)) = rest.split_first() else { return Ok((picked, others)) };
            unlike_gap.push(tile);
            tiles = rest;
            if runs {
                gap_is_picked = !gap_is_picked;
            }
        }
    }

    /// Only the padding of the last digit may be left.
    pub fn finish(self) -> Result<(), Problem> {
        let digits_read = self.bits_read.div_ceil(DIGIT_BITS);
        if digits_read == self.digits.len() { Ok(()) } else { Err(Problem::Damaged) }
    }
}
