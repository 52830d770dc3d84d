//! Town as a room plays it. A computer has no page of its own, so any player's page may move for
//! it, and likewise for a player whose seat the others have handed over.
//!
//! A *member* is a seat of the room, and a *seat* is one at the table.
//!
//! ```
//! use room::{Deal, Rules};
//! use town_room::{Table, Terms};
//! use town_rules::{Action, Level, VERSION};
//!
//! let terms = Terms { version: VERSION, players: 3, bots: 2, level: Level::Easy };
//! let deal = Deal { round: 0, seed: 7, players: vec![0, 1] };
//! let mut table = Table::start(&Table::terms(terms.write()), &deal).unwrap();
//! assert_eq!(table.game().setup().bots, 1, "a friend takes a computer's place");
//!
//! let first = table.act(0, Action::read("send library").unwrap());
//! assert!(!table.play(1, &first), "it is not the friend's to make");
//! assert!(table.play(0, &first));
//! ```

mod action;
mod branch;
mod table;
mod terms;

pub use action::{Act, Move};
pub use table::Table;
pub use terms::Terms;
