//! The whole game as one value, with whatever it waits for.

use serde::{Deserialize, Serialize};

use crate::player::FIRST_CARDS;
use crate::{Board, Card, MOST_PLAYERS, Pile, Player, Seat, Step};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct State {
    pub players: Vec<Player>,
    pub board: Board,
    pub phase: Phase,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// That player is to send a worker.
    Sending {
        seat: Seat,
    },
    /// A step of that card needs their choice.
    Resolving {
        seat: Seat,
        card: Card,
        step: u8,
        revealed: Pile,
    },
    /// All act at once. There is a stage for each seat.
    RoundEnd {
        stages: Vec<Stage>,
    },
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Selling,
    Discarding,
    Confirming,
    Finished,
}

/// What the game waits for from one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "amount", rename_all = "camelCase")]
pub enum Due {
    Send,
    /// That many cards, for the workplace.
    Discard(u8),
    /// With that discount.
    Build(u8),
    Pick,
    /// To raise that many coins.
    Sell(u16),
    /// That many cards, to come down to the hand limit.
    Cut(u8),
    /// That bill.
    Wages(u16),
}

impl State {
    /// # Panics
    /// Unless there are one to four players.
    pub fn new(version: u32, players: u8, seed: u32) -> Self {
        assert!((1..=MOST_PLAYERS).contains(&players));
        let mut board = Board::new(version, players, seed);
        let players = (0..players).map(|seat| Player::new(seat, board.take(FIRST_CARDS))).collect();
        let mut state = Self { players, board, phase: Phase::Result };
        state.begin_round(&mut Vec::new());
        state
    }

    pub fn seats(&self) -> std::ops::Range<Seat> {
        0..self.players.len() as Seat
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[usize::from(seat)]
    }

    pub fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[usize::from(seat)]
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Result)
    }

    /// The wages that fall due at this round's end.
    pub fn bill(&self, seat: Seat) -> u16 {
        u16::from(self.player(seat).workers()) * u16::from(self.board.wage())
    }

    /// The cards that are being looked at.
    pub fn revealed(&self) -> Pile {
        match self.phase {
            Phase::Resolving { revealed, .. } => revealed,
            _ => Pile::EMPTY,
        }
    }

    /// None if the game does not wait for that seat.
    pub fn due(&self, asked: Seat) -> Option<Due> {
        match &self.phase {
            Phase::Sending { seat } if *seat == asked => Some(Due::Send),
            Phase::Resolving { seat, card, step, .. } if *seat == asked => {
                match card.row().steps.get(usize::from(*step))? {
                    Step::Discard(count) => Some(Due::Discard(*count)),
                    Step::Build(discount) => Some(Due::Build(*discount)),
                    _ => Some(Due::Pick),
                }
            }
            Phase::RoundEnd { stages } => match stages.get(usize::from(asked))? {
                Stage::Selling => Some(Due::Sell(self.shortfall(asked))),
                Stage::Discarding => Some(Due::Cut(self.excess_cards(asked))),
                Stage::Confirming => Some(Due::Wages(self.bill(asked))),
                Stage::Finished => None,
            },
            _ => None,
        }
    }

    /// One seat during a round, any number at its end, and none after the game.
    pub fn awaited(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.due(seat).is_some())
    }
}
