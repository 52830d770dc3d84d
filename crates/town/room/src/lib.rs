//! Town as a room plays it. A computer has no page of its own, so any player's page may move for
//! it, and likewise for a player whose seat the others have handed over.
//!
//! A *member* is a seat of the room, and a *seat* is one at the table.
//!
//! ```
//! use room::{Deal, Rules};
//! use town_room::{Move, Table, Terms};
//! use town_rules::{Action, Level};
//!
//! let terms = Terms { players: 3, bots: 2, level: Level::Easy };
//! let deal = Deal { round: 0, seed: 7, players: vec![0, 1] };
//! let mut table = Table::start(&Table::terms(terms.write()), &deal).unwrap();
//! assert_eq!(table.game().setup().bots, 1, "a friend takes a computer's place");
//!
//! let action = Action::read("send library").unwrap();
//! assert!(!table.play(1, &Move::Act { seat: 0, number: 0, action }));
//! assert!(table.play(0, &Move::Act { seat: 0, number: 0, action }));
//! ```

mod action;
mod table;
mod terms;

pub use action::Move;
pub use table::Table;
pub use terms::Terms;
