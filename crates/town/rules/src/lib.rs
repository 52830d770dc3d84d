//! Town: hire workers, put up buildings, meet a rising wage bill, and end the richest.
//!
//! The whole game is one [`State`], and that includes whatever it waits for. An [`Action`] gives a
//! new state and a log, or a [`Refusal`]. Cards are the rows of one table, in `deck.rs`.
//!
//! ```
//! use town_rules::{Action, Card, Refusal, State, VERSION};
//!
//! let state = State::new(VERSION, 2, 7);
//! let action = Action::read("send library").unwrap();
//! assert_eq!(state.play(1, &action), Err(Refusal::NotYourTurn));
//!
//! let (after, log) = state.play(0, &action).unwrap();
//! assert_eq!(after.players[0].hand.len(), state.players[0].hand.len() + 1);
//!
//! // The other player learns that a card was drawn, but not which.
//! assert_eq!(log[1].seen_by(Some(1)).cards.count(Card::HIDDEN), 1);
//! ```

mod action;
mod board;
mod card;
mod check;
mod choices;
mod deck;
mod event;
mod game;
mod pile;
mod play;
mod player;
mod record;
mod refusal;
mod round_end;
mod score;
mod setup;
mod state;
mod step;
mod view;

pub use action::Action;
pub use board::{Board, ROUNDS, Site};
pub use card::{Card, Counted, Perk, Row, Slots, Suit};
pub use event::{Event, EventKind};
pub use game::{Game, Turn};
pub use pile::Pile;
pub use player::Player;
pub use record::{Fault, LONGEST_RECORD, RecordError};
pub use refusal::Refusal;
pub use score::{POINTS_PER_TOKEN, POINTS_PER_UNPAID_COIN, Rank, Score};
pub use setup::{Level, MOST_PLAYERS, Setup};
pub use state::{Due, Phase, Stage, State};
pub use step::Step;
pub use view::View;

/// Of the newest deck and rules. A game keeps the one that it began with, and so do its records.
pub const VERSION: u32 = 1;

/// A player's place at the table, from 0. It gives their colour too.
#[cfg_attr(feature = "typescript", tsify::declare)]
pub type Seat = u8;
