//! A move as it is written, before a position and a language say which move that is.

use chess_rules::{Bitboard, Role, Square, Wing};

use crate::text::is_dash;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    Step(Step),
    Castling(Wing),
    Null,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub piece: Option<Sign>,
    pub from_file: Option<u8>,
    pub from_rank: Option<u8>,
    pub to: Square,
    pub promotion: Option<Sign>,
    /// Whether a small `b` at its start may be a hurried `B`, if no pawn fits.
    pub may_be_bishop: bool,
}

/// What names a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    /// A capital, whose meaning depends on the language.
    Letter(u8),
    Figurine(Role),
}

const B_FILE: u8 = 1;
const NULL_MOVES: [&str; 4] = ["--", "Z0", "0000", "@@@@"];

/// Russian letters are nobody else's, so they count as figurines.
const RUSSIAN: [(&str, Role); 6] = [
    ("Кр", Role::King),
    ("Кp", Role::King),
    ("Ф", Role::Queen),
    ("Л", Role::Rook),
    ("С", Role::Bishop),
    ("К", Role::Knight),
];

impl Written {
    /// With the text that follows it, from any check mark on.
    pub fn at_start_of(text: &str) -> Option<(Self, &str)> {
        if let Some((step, length)) = Step::plain(text.as_bytes()) {
            return Some((Self::Step(step), text.split_at(length).1));
        }
        let mut cursor = Cursor(text);
        let written = match cursor.step() {
            Some(step) => Self::Step(step),
            None => {
                cursor = Cursor(text);
                cursor.null_move().or_else(|| cursor.castling())?
            }
        };
        let rest = cursor.0;
        let runs_on = rest.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric);
        (!runs_on || is_en_passant_mark(rest)).then_some((written, rest))
    }

    /// Those of its signs whose meaning depends on the language.
    pub fn letters(self) -> impl Iterator<Item = u8> {
        let signs = match self {
            Self::Step(step) => [step.piece, step.promotion],
            Self::Castling(_) | Self::Null => [None, None],
        };
        signs.into_iter().filter_map(|sign| match sign {
            Some(Sign::Letter(letter)) => Some(letter),
            _ => None,
        })
    }
}

impl Step {
    /// A short cut for most moves of most files, such as `e4`, `Nf3` and `Bxc6`, with its length.
    fn plain(bytes: &[u8]) -> Option<(Self, usize)> {
        let (piece, start) = match *bytes {
            [letter @ (b'K' | b'Q' | b'R' | b'B' | b'N'), second, ..] => {
                (Some(Sign::Letter(letter)), if second == b'x' { 2 } else { 1 })
            }
            _ => (None, 0),
        };
        let [file @ b'a'..=b'h', rank @ b'1'..=b'8', b' ' | b'\n', ..] = bytes[start..] else {
            return None;
        };
        let to = Square::new(file - b'a', rank - b'1');
        let step = Self {
            piece,
            from_file: None,
            from_rank: None,
            to,
            promotion: None,
            may_be_bishop: false,
        };
        Some((step, start + 2))
    }
}

fn is_en_passant_mark(text: &str) -> bool {
    text.starts_with("ep") || text.starts_with("e.p")
}

/// The text that is left. Each method moves past what it reads.
#[derive(Clone, Copy)]
struct Cursor<'a>(&'a str);

impl Cursor<'_> {
    fn step(&mut self) -> Option<Step> {
        let piece = if self.starts_with_file() { None } else { self.sign() };
        let is_small_b = piece.is_none() && self.peek() == Some('b');
        let (mut from_file, mut from_rank) = (self.file(), self.rank());
        let mut ahead = *self;
        let is_joined =
            ahead.skip(|symbol| matches!(symbol, 'x' | 'X' | '×' | ':') || is_dash(symbol));
        let to = match (ahead.file(), ahead.rank()) {
            (Some(file), Some(rank)) => {
                *self = ahead;
                Square::new(file, rank)
            }
            _ => Square::new(from_file.take()?, from_rank.take()?),
        };
        // `bxc3` is a pawn's move by the standard, whether or not a pawn can make it.
        let is_pawn_capture = is_joined && to.file().abs_diff(B_FILE) == 1;
        let may_be_bishop = is_small_b && from_file.is_some() && !is_pawn_capture;
        let promotion = self.promotion(to);
        Some(Step { piece, from_file, from_rank, to, promotion, may_be_bishop })
    }

    /// A capital from A to H is a file where all is in capitals: `E4`, `EXD5`, `G1F3`.
    fn starts_with_file(&self) -> bool {
        match self.0.as_bytes() {
            [b'a'..=b'h', ..] => true,
            [b'A'..=b'H', b'1'..=b'8', rest @ ..] => !matches!(rest, [b'a'..=b'h' | b'x', ..]),
            [b'A' | b'C'..=b'H', b'X', ..] | [b'E', ..] => true,
            _ => false,
        }
    }

    fn sign(&mut self) -> Option<Sign> {
        let symbol = self.peek()?;
        let sign = match symbol {
            'A'..='Z' | 'a'..='z' => Sign::Letter(symbol.to_ascii_uppercase() as u8),
            '♔' | '♚' => Sign::Figurine(Role::King),
            '♕' | '♛' => Sign::Figurine(Role::Queen),
            '♖' | '♜' => Sign::Figurine(Role::Rook),
            '♗' | '♝' => Sign::Figurine(Role::Bishop),
            '♘' | '♞' => Sign::Figurine(Role::Knight),
            '♙' | '♟' => Sign::Figurine(Role::Pawn),
            _ if symbol.is_ascii() => return None,
            _ => {
                let (_, role) = RUSSIAN.iter().find(|(letters, _)| self.skip_text(letters))?;
                return Some(Sign::Figurine(*role));
            }
        };
        self.skip(|_| true);
        // These ask for a figurine as text, or as an emoji.
        self.skip(|symbol| matches!(symbol, '\u{fe0e}' | '\u{fe0f}'));
        Some(sign)
    }

    /// `=Q`, `Q`, `/Q` or `(Q)`.
    fn promotion(&mut self, to: Square) -> Option<Sign> {
        let is_marked = self.peek() == Some('=');
        if !is_marked && !Bitboard::BACK_RANKS.has(to) {
            return None;
        }
        let mut ahead = *self;
        let is_bracketed = ahead.skip_text("(");
        ahead.skip(|symbol| matches!(symbol, '=' | '/'));
        let sign = ahead.sign()?;
        if is_bracketed && !ahead.skip_text(")") {
            return None;
        }
        *self = ahead;
        Some(sign)
    }

    fn castling(&mut self) -> Option<Written> {
        let is_ring = |symbol| matches!(symbol, 'O' | 'o' | '0' | 'О');
        let mut rings = 0;
        let mut ahead = *self;
        while rings < 4 && ahead.skip(is_ring) {
            rings += 1;
            *self = ahead;
            ahead.skip(is_dash);
        }
        match rings {
            2 => Some(Written::Castling(Wing::King)),
            3 => Some(Written::Castling(Wing::Queen)),
            _ => None,
        }
    }

    fn null_move(&mut self) -> Option<Written> {
        NULL_MOVES.iter().any(|spelling| self.skip_text(spelling)).then_some(Written::Null)
    }

    fn file(&mut self) -> Option<u8> {
        self.one_of_eight(b'a')
    }

    fn rank(&mut self) -> Option<u8> {
        self.one_of_eight(b'1')
    }

    fn one_of_eight(&mut self, first: u8) -> Option<u8> {
        let index = self.0.as_bytes().first()?.to_ascii_lowercase().wrapping_sub(first);
        if index >= 8 {
            return None;
        }
        self.0 = self.0.get(1..)?;
        Some(index)
    }

    fn skip(&mut self, fits: impl Fn(char) -> bool) -> bool {
        let Some(symbol) = self.peek().filter(|&symbol| fits(symbol)) else { return false };
        self.0 = &self.0[symbol.len_utf8()..];
        true
    }

    #[inline(always)]
    fn peek(&self) -> Option<char> {
        match self.0.as_bytes() {
            &[byte @ ..0x80, ..] => Some(byte.into()),
            _ => self.0.chars().next(),
        }
    }

    fn skip_text(&mut self, text: &str) -> bool {
        let Some(rest) = self.0.strip_prefix(text) else { return false };
        self.0 = rest;
        true
    }
}
