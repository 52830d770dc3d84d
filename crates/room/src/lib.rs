//! One game from events that arrive in any order. It knows no game, network or key.
//!
//! It has two halves, which meet in a [`Transcript`]:
//!
//! - A [`Room`] is one browser's copy of the log. It orders the entries, seats the players, draws
//!   the seed, and says what its own seat should write next.
//! - A [`Fold`] plays a transcript by a game's [`Rules`].
//!
//! Both are functions of the *set* of entries, so whoever has the same entries has the same game.
//!
//! ```
//! use room::{Identity, Room, Seating, RoomTerms};
//!
//! let seating = Seating { least: 2, most: 2, starts_when_full: true, has_chance: false };
//! let terms = RoomTerms { game: "nim".into(), version: 1, seating, setup: "21".into() };
//! let mut host = Room::new("host".into());
//! host.identify(Identity { key: "host".into(), secret: "…".into(), device: String::new() });
//! host.open(&terms.write(), "door".into(), 0);
//! host.rename("Ann", 0);
//!
//! // The page encrypts this, signs it, and gives it to the relays.
//! let outgoing = host.outgoing().unwrap();
//!
//! let mut spectator = Room::new("host".into());
//! spectator.add("the event's id", "host", &outgoing, 0);
//! assert_eq!(spectator.report().seats[0].name, "Ann");
//! ```

mod action;
mod chance;
mod entry;
mod fold;
mod line;
mod lobby;
mod log;
mod order;
mod report;
mod room;
#[cfg(feature = "simulation")]
pub mod simulation;
mod terms;
mod transcript;

pub use chance::sha256;
pub use fold::{Fold, Rules, Text, Unplayable};
pub use line::{Line, Words};
pub use report::{Phase, RoomReport, SeatReport};
pub use room::{Identity, Room};
pub use terms::{MOST_SEATS, RoomTerms, Seating};
pub use transcript::{Deal, Step, Transcript};

/// A player's place in a room. The host has 0.
#[cfg_attr(feature = "typescript", tsify::declare)]
pub type Seat = u8;
