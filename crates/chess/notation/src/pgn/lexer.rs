//! Cuts PGN into tokens. It knows nothing of positions, or of where a game ends.

use super::tag::Tag;
use crate::san::Written;
use crate::text::{after_first_byte, count_bytes, is_dash, is_space};

#[derive(Clone, Copy, Debug)]
pub(super) enum Token<'a> {
    Tag(Tag<'a>),
    /// A move number. `1.` may begin another game, which no other does.
    Number {
        is_first: bool,
    },
    Move(Written),
    Glyph(u8),
    Comment(&'a str),
    UnclosedComment,
    Open,
    Close,
    Result(&'static str),
    /// A word that is none of these.
    Unknown,
}

/// Where one spelling begins another, the longer comes first. A `-` stands for any dash.
const RESULTS: [(&str, &str); 9] = [
    ("1-0", "1-0"),
    ("1:0", "1-0"),
    ("0-1", "0-1"),
    ("0:1", "0-1"),
    ("1/2-1/2", DRAW),
    ("1/2", DRAW),
    ("½-½", DRAW),
    ("0.5-0.5", DRAW),
    ("*", "*"),
];
const DRAW: &str = "1/2-1/2";

/// Likewise, each with its number in PGN.
#[rustfmt::skip]
const GLYPHS: [(&str, u8); 34] = [
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2),
    ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6), ("□", 7),
    ("+/=", 14), ("+=", 14), ("⩲", 14), ("=/+", 15), ("=+", 15), ("⩱", 15),
    ("+/-", 16), ("±", 16), ("-/+", 17), ("∓", 17), ("+-", 18), ("-+", 19),
    ("=/∞", 44), ("=∞", 44), ("=", 10), ("∞", 13),
    ("⨀", 22), ("⟳", 32), ("↑", 36), ("→", 40), ("⇆", 132), ("∆", 140), ("N", 146),
];

/// These add nothing to the moves.
const NOISE: [&str; 16] = [
    "+",
    "#",
    "†",
    "‡",
    ",",
    ".",
    "…",
    "e.p.",
    "e.p",
    "ep",
    "(ep)",
    "(e.p.)",
    "checkmate",
    "check",
    "mate",
    "resigns",
];

#[derive(Clone, Copy)]
pub(super) struct Lexer<'a> {
    pub rest: &'a str,
    /// From the start of the last token to the end of the file.
    pub from_token: &'a str,
    /// How many line breaks came just before that token.
    pub breaks: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, from_token: text, breaks: 0 }
    }

    /// Goes back to the start of the last token, and takes the rest of its line.
    pub fn retake_line(&mut self) -> &'a str {
        self.rest = self.from_token;
        self.take_line()
    }

    /// Moves past the end of this line, and returns what it passed.
    fn take_line(&mut self) -> &'a str {
        self.take(count_bytes(self.rest, |byte| byte != b'\n' && byte != b'\r'))
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn take_spaces(&mut self) {
        // Nearly every token follows one space or one line break.
        if let [space @ (b' ' | b'\n'), b'!'..=b'~', ..] = self.rest.as_bytes() {
            self.breaks = usize::from(*space == b'\n');
            self.rest = after_first_byte(self.rest);
        } else {
            self.breaks = self.take_all(is_space).bytes().filter(|&byte| byte == b'\n').count();
        }
    }

    fn take_digits(&mut self) -> &'a str {
        self.take(count_bytes(self.rest, |byte| byte.is_ascii_digit()))
    }

    fn take_all(&mut self, fits: impl Fn(char) -> bool) -> &'a str {
        let length = self.rest.len() - self.rest.trim_start_matches(fits).len();
        self.take(length)
    }

    /// False, with nothing taken, unless the text starts with it and no word runs on from there.
    fn take_spelling(&mut self, spelling: &str) -> bool {
        let mut symbols = self.rest.chars();
        let is_next = |wanted| {
            symbols.next().is_some_and(|found| found == wanted || (wanted == '-' && is_dash(found)))
        };
        if !spelling.chars().all(is_next) {
            return false;
        }
        let is_in_word = |symbol: char| symbol.is_ascii_alphanumeric();
        let runs_on = spelling.ends_with(is_in_word) && symbols.as_str().starts_with(is_in_word);
        if !runs_on {
            self.rest = symbols.as_str();
        }
        !runs_on
    }

    /// None for what is only to be passed over.
    fn token(&mut self, first: u8) -> Option<Token<'a>> {
        match first {
            b'{' => return Some(self.comment()),
            b';' => return Some(Token::Comment(self.take_line().get(1..)?)),
            b'%' => {
                self.take_line();
                return None;
            }
            b'(' if !self.rest.starts_with("(ep)") && !self.rest.starts_with("(e.p.)") => {
                self.take(1);
                return Some(Token::Open);
            }
            b')' => {
                self.take(1);
                return Some(Token::Close);
            }
            b'1'..=b'9' => return Some(self.result_or_number()),
            _ => {}
        }
        if let Some((written, rest)) = Written::at_start_of(self.rest) {
            self.rest = rest;
            return Some(Token::Move(written));
        }
        self.rare_token()
    }

    fn rare_token(&mut self) -> Option<Token<'a>> {
        if let Some((tag, rest)) = self.rest.strip_prefix('[').and_then(Tag::at_start_of) {
            self.rest = rest;
            return Some(Token::Tag(tag));
        }
        // By far the most common of these, so it should not wait its turn in the tables.
        if self.take_spelling("+ ") {
            return None;
        }
        if self.take_spelling("$") {
            let number = self.take_digits().parse();
            return Some(number.map_or(Token::Unknown, Token::Glyph));
        }
        if let Some(result) = self.result() {
            return Some(result);
        }
        if let Some((_, number)) = GLYPHS.iter().find(|(spelling, _)| self.take_spelling(spelling))
        {
            return Some(Token::Glyph(*number));
        }
        if NOISE.iter().any(|spelling| self.take_spelling(spelling)) {
            return None;
        }
        self.take_all(|symbol| !is_space(symbol));
        Some(Token::Unknown)
    }

    fn result(&mut self) -> Option<Token<'a>> {
        let (_, result) = RESULTS.iter().find(|(spelling, _)| self.take_spelling(spelling))?;
        Some(Token::Result(result))
    }

    fn result_or_number(&mut self) -> Token<'a> {
        let text = self.rest;
        let digits = self.take_digits();
        let dots = match self.rest.as_bytes() {
            [b'.', b' ' | b'\n', ..] => self.take(1),
            [b'.', b'.', b'.', b' ' | b'\n', ..] => self.take(3),
            _ => self.take_all(|symbol| matches!(symbol, '.' | '…')),
        };
        if dots.is_empty() {
            let after_digits = std::mem::replace(&mut self.rest, text);
            if let Some(result) = self.result() {
                return result;
            }
            self.rest = after_digits;
        }
        let is_first = digits == "1" && dots == "." && !self.rest.starts_with(" ..");
        Token::Number { is_first }
    }

    /// One that is never closed would swallow the next game, so it ends where that begins.
    fn comment(&mut self) -> Token<'a> {
        const NEXT_GAME: &[u8] = b"\n[Event \"";
        let bytes = self.rest.as_bytes();
        let mut length = 0;
        while length < bytes.len() {
            match bytes[length] {
                b'}' => return Token::Comment(&self.take(length + 1)[1..length]),
                b'\n' if bytes[length..].starts_with(NEXT_GAME) => break,
                _ => length += 1,
            }
        }
        self.take(length);
        Token::UnclosedComment
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            self.take_spaces();
            self.from_token = self.rest;
            if let Some(token) = self.token(*self.rest.as_bytes().first()?) {
                return Some(token);
            }
        }
    }
}
