//! What an annotator has added to a move.

use chess_rules::Square;
use serde::Serialize;

use crate::text::words;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// A comment that stands before the move, as at the start of a variation.
    pub preface: String,
    pub comment: String,
    /// By their numbers in PGN: 1 is `!`, 2 is `?`, and so on.
    pub glyphs: Vec<u8>,
    pub marks: Vec<Mark>,
    /// Commands such as `[%eval 0.3]`, which are only kept to be written again.
    pub commands: String,
}

/// An arrow, or a circle if its ends are one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Mark {
    pub from: Square,
    pub to: Square,
    pub tint: Tint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Tint {
    Green,
    Red,
    Yellow,
    Blue,
}

impl Mark {
    /// From a list such as `Ge2e4,Rd5`. A mark without a colour is green. None if one is no mark.
    pub fn read_list(text: &str) -> Option<Vec<Self>> {
        let mut marks = Vec::new();
        for word in words(text) {
            for item in word.split(',').filter(|item| !item.is_empty()) {
                marks.push(Self::read(item)?);
            }
        }
        Some(marks)
    }

    fn read(text: &str) -> Option<Self> {
        let (letter, squares) = text.split_at_checked(text.len() % 2)?;
        let tint = match letter {
            "R" | "r" => Tint::Red,
            "Y" | "y" | "O" | "o" => Tint::Yellow,
            "B" | "b" | "C" | "c" => Tint::Blue,
            _ => Tint::Green,
        };
        let (first, second) = squares.split_at_checked(2)?;
        let from = Square::named(first)?;
        let to = if second.is_empty() { from } else { Square::named(second)? };
        Some(Self { from, to, tint })
    }

    pub fn is_circle(self) -> bool {
        self.from == self.to
    }

    pub(crate) fn write(self, text: &mut String) {
        text.push(b"GRYB"[self.tint as usize].into());
        self.from.push_name(text);
        if !self.is_circle() {
            self.to.push_name(text);
        }
    }
}
