//! What a member of the room can send.

use room::{Line, Text, Words};
use town_rules::{Action, Seat};

/// `number` counts that seat's earlier actions. So of two copies of a move only the first counts,
/// and a late one cannot fit a later turn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Move {
    Act {
        seat: Seat,
        number: u32,
        action: Action,
    },
    /// Hands another player's seat to a computer. It lapses if they have moved meanwhile.
    Cover {
        seat: Seat,
        number: u32,
    },
    /// Takes the own seat back.
    Return,
}

impl Text for Move {
    fn read(mut words: Words) -> Option<Self> {
        match words.word() {
            "act" => Some(Self::Act {
                seat: words.number()?,
                number: words.number()?,
                action: Action::read(words.0)?,
            }),
            "cover" => Some(Self::Cover { seat: words.number()?, number: words.number()? }),
            "return" => Some(Self::Return),
            _ => None,
        }
    }

    fn write(&self) -> Line {
        match *self {
            Self::Act { seat, number, action } => {
                Line::new("act").number(seat).number(number).word(&action.write())
            }
            Self::Cover { seat, number } => Line::new("cover").number(seat).number(number),
            Self::Return => Line::new("return"),
        }
    }
}
