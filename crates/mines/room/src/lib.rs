//! The minesweeper as a room plays it: one no-guess board from the room's seed, cleared together
//! or as a race.
//!
//! ```
//! use mines_room::{Action, Sweep};
//! use room::{Deal, Rules, Text, Words};
//!
//! let deal = Deal { round: 0, seed: 7, players: vec![0, 1] };
//! let mut sweep = Sweep::start(&Sweep::terms("coop 9 9 10".into()), &deal).unwrap();
//!
//! let flag = Action::read(Words("flag 0 0 0")).unwrap();
//! assert!(sweep.play(0, &flag));
//! assert!(!sweep.play(1, &flag), "two flags at once do not cancel out");
//! ```

mod action;
mod field;
mod setup;
mod sweep;

pub use action::{Action, Deed};
pub use field::Field;
pub use setup::{Contest, Setup};
pub use sweep::{Sweep, View};
