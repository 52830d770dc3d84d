//! What all text formats share: lines, fields, numbers, times and tiles.

use std::borrow::Cow;
use std::fmt;

use percent_encoding::percent_decode_str;
use rules::TileKey;

use crate::{Problem, ReadError};

/// A line without the spaces around it.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// The width of the spaces before it.
    pub indent: usize,
    pub text: &'a str,
}

/// Splits at LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let pieces = text.split('\n').flat_map(|piece| piece.trim_end_matches('\r').split('\r'));
    pieces.enumerate().map(|(index, piece)| Line::new(index + 1, piece))
}

/// White space, and the invisible marks that editors and web pages leave in text.
pub fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// A letter of any script. The standard test would bring Unicode's tables along.
pub fn is_letter(symbol: char) -> bool {
    let is_sign = matches!(symbol, '\u{2000}'..='\u{303f}' | '\u{fe00}'..);
    symbol.is_ascii_alphabetic() || (symbol >= 'À' && !is_sign)
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: &'a str) -> Self {
        // A tab is as wide as a spreadsheet's cell, and a byte order mark has no width.
        let width = |symbol| match symbol {
            '\t' => 2,
            '\u{feff}' => 0,
            _ => 1,
        };
        let indent = text.chars().take_while(|&symbol| is_blank(symbol)).map(width).sum();
        Self { number, indent, text: trim(text) }
    }

    /// Whether it is words, and so no part of a board or of a list of moves.
    pub fn is_sentence(self) -> bool {
        let start = || self.text.chars().take(80);
        let is_plain_letter =
            |&c: &char| is_letter(c) && !"ABCDEFHIMOX".contains(c.to_ascii_uppercase());
        start().next().is_some_and(is_letter) && start().filter(is_plain_letter).count() >= 2
    }

    /// The value, if this line is `name: value`.
    pub fn field(self, name: &str) -> Option<&'a str> {
        let rest = strip_prefix(self.text, name)?;
        Some(trim(trim(rest).strip_prefix(':')?))
    }

    /// Reads `piece` of this line, or reports it as a bad value.
    pub fn value<T>(self, piece: &str, parse: fn(&str) -> Option<T>) -> Result<T, ReadError> {
        parse(piece).ok_or_else(|| bad_value(piece).at(self.number))
    }

    pub fn not_understood(self) -> ReadError {
        Problem::BadLine { found: quote(self.text) }.at(self.number)
    }

    /// Its characters without the spaces between them.
    pub fn symbols(self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|&symbol| !is_blank(symbol))
    }
}

/// The lines without the sentences that close them, other than any that `belongs`.
pub fn without_closing<'a, 'b>(
    lines: &'b [Line<'a>],
    belongs: &dyn Fn(Line) -> bool,
) -> &'b [Line<'a>] {
    const MOST_CLOSING_LINES: usize = 100;
    let last = lines.iter().rev().take(MOST_CLOSING_LINES);
    let closing = last.take_while(|&&line| line.is_sentence() && !belongs(line)).count();
    &lines[..lines.len() - closing]
}

pub fn bad_value(piece: &str) -> Problem {
    Problem::BadValue { found: quote(piece) }
}

/// Enough of the input for a message to point at.
fn quote(text: &str) -> String {
    text.chars().filter(|symbol| !symbol.is_control()).take(40).collect()
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|word| !word.is_empty())
}

/// Like `str::strip_prefix`, in any letter case.
pub fn strip_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Splits after the leading digits.
pub fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

pub fn unescape(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}

pub fn number(text: &str) -> Option<u32> {
    trim(text).parse().ok()
}

/// A number with the same range on 32-bit and 64-bit machines.
pub fn count(text: &str) -> Option<usize> {
    number(text).map(|number| number as usize)
}

/// `X,Y`.
pub fn tile(text: &str) -> Option<TileKey> {
    let (x, y) = text.split_once(',')?;
    Some(TileKey::new(number(x)?.try_into().ok()?, number(y)?.try_into().ok()?))
}

/// Decimal seconds as milliseconds, with no float to round them. Some locales write a comma.
pub fn millis(text: &str) -> Option<u32> {
    let (whole, rest) = split_digits(text);
    let decimals = if rest.is_empty() { rest } else { rest.strip_prefix(['.', ','])? };
    let mut millis = number(whole)?.checked_mul(1000)?;
    let mut weight = 100;
    for digit in decimals.chars() {
        millis = millis.checked_add(digit.to_digit(10)? * weight)?;
        weight /= 10;
    }
    Some(millis)
}

/// Shows milliseconds as seconds.
pub struct Seconds(pub u32);

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{:03}", self.0 / 1000, self.0 % 1000)
    }
}

/// The digit for a value under 36.
pub fn digit(value: u32) -> char {
    char::from_digit(value, 36).unwrap_or('?')
}

/// Pairs of hex digits as bytes. An odd digit at the end is the high half of one.
pub fn hex_bytes(symbols: &mut dyn Iterator<Item = char>) -> Result<Vec<u8>, Problem> {
    let half = |found: char| found.to_digit(16).ok_or(Problem::BadCharacter { found });
    let mut bytes = Vec::new();
    while let Some(high) = symbols.next() {
        let low = symbols.next().unwrap_or('0');
        bytes.push((half(high)? << 4 | half(low)?) as u8);
    }
    Ok(bytes)
}

/// Appends formatted text, which cannot fail on a `String`.
macro_rules! put {
    ($text:expr, $($format:tt)*) => {{
        let _ = std::fmt::Write::write_fmt(&mut $text, format_args!($($format)*));
    }};
}
pub(crate) use put;
