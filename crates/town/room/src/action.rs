//! What a member of the room can send.

use room::{Line, Text, Words};
use town_rules::{Action, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Move {
    Act(Act),
    /// Hands another player's seat to a computer.
    Cover(Seat),
    /// Takes the own seat back.
    Return,
}

/// An action, with the place in the game at which it was taken. [`Table::act`](crate::Table::act)
/// makes one. So of two copies only the first counts, and a late one cannot fit a later turn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Act {
    pub seat: Seat,
    /// How many actions that seat had taken.
    pub number: u32,
    /// It tells two branches apart.
    pub mark: u16,
    pub action: Action,
}

impl Text for Move {
    fn read(mut words: Words) -> Option<Self> {
        match words.word() {
            "act" => Some(Self::Act(Act {
                seat: words.number()?,
                number: words.number()?,
                mark: words.number()?,
                action: Action::read(words.0)?,
            })),
            "cover" => Some(Self::Cover(words.number()?)),
            "return" => Some(Self::Return),
            _ => None,
        }
    }

    fn write(&self) -> Line {
        match *self {
            Self::Act(Act { seat, number, mark, action }) => {
                Line::new("act").number(seat).number(number).number(mark).word(&action.write())
            }
            Self::Cover(seat) => Line::new("cover").number(seat),
            Self::Return => Line::new("return"),
        }
    }
}
