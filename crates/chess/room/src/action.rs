//! What a player sends.

use room::{Line, Text, Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Draw,
    /// Of the last move of whoever asks.
    TakeBack,
}

/// A `turn` counts the moves and the takebacks, so unlike a ply it never comes round again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// `millis` is how long the player says that it took.
    Move {
        turn: u32,
        millis: u32,
        uci: String,
    },
    Offer {
        turn: u32,
        offer: Offer,
    },
    /// These two name the turn at which the offer was made.
    Accept {
        turn: u32,
        offer: Offer,
    },
    Decline {
        turn: u32,
        offer: Offer,
    },
    Resign,
    /// By repetition, or by the fifty-move rule.
    ClaimDraw {
        turn: u32,
    },
    /// The player's own time has run out.
    Flag {
        turn: u32,
    },
    /// The opponent has not moved for too long.
    ClaimWin {
        turn: u32,
    },
}

impl Offer {
    fn name(self) -> &'static str {
        match self {
            Self::Draw => "draw",
            Self::TakeBack => "takeback",
        }
    }
}

impl Text for Action {
    fn write(&self) -> Line {
        let (verb, turn, object) = match self {
            Self::Move { turn, millis, uci } => {
                return Line::new("move").number(*turn).word(uci).number(*millis);
            }
            Self::Resign => return Line::new("resign"),
            Self::Offer { turn, offer } => ("offer", turn, offer.name()),
            Self::Accept { turn, offer } => ("accept", turn, offer.name()),
            Self::Decline { turn, offer } => ("decline", turn, offer.name()),
            Self::ClaimDraw { turn } => ("claim", turn, "draw"),
            Self::ClaimWin { turn } => ("claim", turn, "win"),
            Self::Flag { turn } => ("lose", turn, "time"),
        };
        Line::new(verb).number(*turn).word(object)
    }

    fn read(mut words: Words) -> Option<Self> {
        let verb = words.word();
        if verb == "resign" {
            return Some(Self::Resign);
        }
        let (turn, object) = (words.number()?, words.word());
        let offer = [Offer::Draw, Offer::TakeBack].into_iter().find(|offer| offer.name() == object);
        Some(match (verb, object) {
            ("move", _) => Self::Move { turn, millis: words.number()?, uci: object.into() },
            ("offer", _) => Self::Offer { turn, offer: offer? },
            ("accept", _) => Self::Accept { turn, offer: offer? },
            ("decline", _) => Self::Decline { turn, offer: offer? },
            ("claim", "draw") => Self::ClaimDraw { turn },
            ("claim", "win") => Self::ClaimWin { turn },
            ("lose", "time") => Self::Flag { turn },
            _ => return None,
        })
    }
}
