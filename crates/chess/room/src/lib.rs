//! Chess as a room plays it: the board's rules, with the clocks, offers and claims of two players
//! who cannot see each other.
//!
//! ```
//! use chess_room::{Action, Match, Setup};
//! use chess_rules::{Color, Position};
//! use room::{Deal, Rules};
//!
//! let setup = Setup { host: Color::White, clock: None, start: Position::standard() };
//! let deal = Deal { round: 0, seed: 0, players: vec![0, 1] };
//! let mut game = Match::start(&Match::terms(setup.write()), &deal).unwrap();
//!
//! let e4 = Action::Move { turn: 0, millis: 0, uci: "e2e4".into() };
//! assert!(!game.play(1, &e4), "it is not Black's to make");
//! assert!(game.play(0, &e4));
//! ```

mod action;
mod game;
mod setup;

pub use action::{Action, Offer};
pub use game::{End, Match};
pub use setup::{Clock, Setup};
