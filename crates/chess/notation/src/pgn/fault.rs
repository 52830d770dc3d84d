//! Where a game stops making sense, and why.

use std::fmt;

use chess_rules::{Color, Refusal};
use serde::Serialize;

use crate::Score;
use crate::fen::FenError;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Fault {
    pub problem: Problem,
    /// The game's place in its file, from 1.
    pub game: usize,
    /// The number of the move that was due, and whose it was.
    pub move_number: u16,
    pub turn: Color,
    /// The start of what was written there.
    pub text: String,
    /// Where that is in the file, in bytes.
    pub offset: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Problem {
    Illegal {
        refusal: Refusal,
    },
    Unreadable,
    /// The game's piece letters are those of no one known language.
    UnknownLetters,
    /// They fit several languages, which read them differently.
    AmbiguousLetters,
    BadFen {
        error: FenError,
    },
    /// A game other than chess and Chess960.
    Variant,
    UnclosedComment,
    /// A variation that is not closed, not opened, or has no move to replace.
    Brackets,
    TooDeep,
    TooManyMoves,
    TooManyTags,
    /// It has zero bytes, as UTF-16 has.
    NotText,
}

impl Problem {
    /// Whether the moves before it are worth showing.
    pub fn leaves_a_game(self) -> bool {
        matches!(
            self,
            Self::Illegal { .. }
                | Self::Unreadable
                | Self::UnknownLetters
                | Self::AmbiguousLetters
                | Self::UnclosedComment
                | Self::Brackets
        )
    }
}

pub(super) const MOST_TAGS: usize = 200;

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { problem, game, move_number, turn, text, .. } = self;
        write!(out, "game {game}")?;
        if problem.leaves_a_game() {
            let dots = if *turn == Color::White { "." } else { "..." };
            write!(out, ", move {move_number}{dots} {text}")?;
        }
        write!(out, ": ")?;
        match problem {
            Problem::Illegal { refusal } => write!(out, "illegal move: {refusal}"),
            Problem::Unreadable => write!(out, "that is not a move"),
            Problem::UnknownLetters => {
                write!(out, "the piece letters are of no one known language; use K, Q, R, B and N")
            }
            Problem::AmbiguousLetters => write!(
                out,
                "the piece letters could be another language's (R is the king in French and \
                 Spanish); use K, Q, R, B and N"
            ),
            Problem::BadFen { error } => write!(out, "bad FEN: {error}"),
            Problem::Variant => write!(out, "the variant \"{text}\" is not chess or Chess960"),
            Problem::UnclosedComment => write!(out, "a comment has no closing brace"),
            Problem::Brackets => write!(out, "the brackets of a variation do not match"),
            Problem::TooDeep => write!(out, "variations nest more than {} deep", Score::MOST_DEPTH),
            Problem::TooManyMoves => write!(out, "it has more than {} moves", Score::MOST_MOVES),
            Problem::TooManyTags => write!(out, "it has more than {MOST_TAGS} tags"),
            Problem::NotText => write!(out, "this is not text, or is UTF-16; save it as UTF-8"),
        }
    }
}

impl std::error::Error for Fault {}
