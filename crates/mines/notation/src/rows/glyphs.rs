//! A line as the symbols that its author saw, however each was spelled.

use super::ALPHABET;
use crate::grid;
use crate::text::{self, Line};

/// What other boards use for a closed tile. Each counts as one only where nothing else does.
const STAND_INS: &str = "?#⬜⬛🟦🟩🟫◻◼◽◾□■▢🔲🔳❓❔";

/// The mine that was hit, or on some boards any mine.
pub const BLAST: char = '💥';

/// Discord's and Slack's names for emoji, without their colons.
const SHORTCODES: [(&str, char); 17] = [
    ("zero", '0'),
    ("one", '1'),
    ("two", '2'),
    ("three", '3'),
    ("four", '4'),
    ("five", '5'),
    ("six", '6'),
    ("seven", '7'),
    ("eight", '8'),
    ("bomb", '*'),
    ("boom", BLAST),
    ("collision", BLAST),
    ("triangular_flag_on_post", 'F'),
    ("white_large_square", '⬜'),
    ("black_large_square", '⬛'),
    ("blue_square", '🟦'),
    ("green_square", '🟩'),
];

#[derive(Clone, Copy)]
pub struct Glyph {
    pub symbol: char,
    /// Glyphs that touch have consecutive columns.
    pub column: u32,
    /// Whether it is under a spoiler.
    pub is_hidden: bool,
}

#[derive(Clone)]
pub struct Spelled<'a> {
    pub line: Line<'a>,
    pub glyphs: Vec<Glyph>,
}

impl<'a> Spelled<'a> {
    pub fn of(line: Line<'a>) -> Self {
        let mut speller = Speller { glyphs: Vec::new(), column: line.indent as u32, spoiler: None };
        let mut rest = line.text;
        while !rest.is_empty() {
            rest = speller.take(rest);
        }
        Self { line, glyphs: speller.glyphs }
    }

    pub fn len(&self) -> usize {
        self.glyphs.len()
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.glyphs.iter().map(|glyph| glyph.symbol)
    }

    /// The runs of glyphs that touch.
    pub fn words(&self) -> impl DoubleEndedIterator<Item = &[Glyph]> {
        self.glyphs.chunk_by(|left, right| left.column + 1 == right.column)
    }

    /// Whether every glyph stands apart.
    pub fn is_spaced(&self) -> bool {
        self.words().all(|word| word.len() == 1)
    }
}

pub fn is_tile(symbol: char) -> bool {
    grid::is_in(ALPHABET, symbol) || symbol == BLAST || is_stand_in(symbol)
}

pub fn are_tiles(glyphs: &[Glyph]) -> bool {
    glyphs.iter().all(|glyph| is_tile(glyph.symbol))
}

pub fn is_stand_in(symbol: char) -> bool {
    !symbol.is_ascii_alphanumeric() && STAND_INS.contains(symbol)
}

/// A full-width character as its ASCII twin.
pub fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        _ => symbol,
    }
}

struct Speller {
    glyphs: Vec<Glyph>,
    column: u32,
    /// Inside a spoiler: how many glyphs came before it.
    spoiler: Option<usize>,
}

impl Speller {
    /// Takes one symbol or mark from the front of `text`, and returns the rest.
    fn take<'a>(&mut self, text: &'a str) -> &'a str {
        let spoiler_mark = if self.spoiler.is_some() { "!<" } else { ">!" };
        if let Some(rest) = text.strip_prefix("||").or(text.strip_prefix(spoiler_mark)) {
            self.toggle_spoiler();
            return rest;
        }
        if let Some((symbol, rest)) = shortcode(text) {
            self.push(symbol);
            return rest;
        }
        if let Some(rest) = text.strip_prefix("<br>") {
            return rest;
        }
        let mut symbols = text.chars();
        match symbols.next().map_or(' ', narrow) {
            // Markdown's escape, and the marks that make a digit a keycap.
            '\\' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => {}
            // A spreadsheet's cells are two columns apart, full or empty.
            '\t' | ',' | ';' => self.column = (self.column / 2 + 1) * 2,
            '|' | '│' | '`' | '"' => self.column += 1,
            // What editors and input methods make of dots and hyphens.
            '…' => "...".chars().for_each(|dot| self.push(dot)),
            '。' | '・' | '·' => self.push('.'),
            'ー' | '−' => self.push('-'),
            '💣' => self.push('*'),
            '🚩' => self.push('F'),
            symbol if text::is_blank(symbol) => self.column += 1,
            symbol => self.push(symbol),
        }
        symbols.as_str()
    }

    fn toggle_spoiler(&mut self) {
        if self.spoiler == Some(self.glyphs.len()) {
            self.push('0');
        }
        self.spoiler = if self.spoiler.is_some() { None } else { Some(self.glyphs.len()) };
    }

    fn push(&mut self, symbol: char) {
        let is_hidden = self.spoiler.is_some();
        let symbol = match symbol {
            'X' | 'x' | 'B' | 'M' | BLAST if is_hidden => '*',
            _ => symbol,
        };
        self.glyphs.push(Glyph { symbol, column: self.column, is_hidden });
        self.column += 1;
    }
}

fn shortcode(text: &str) -> Option<(char, &str)> {
    let text = text.strip_prefix(':')?;
    SHORTCODES.iter().find_map(|&(name, symbol)| {
        Some((symbol, text::strip_prefix(text, name)?.strip_prefix(':')?))
    })
}
