//! One page's minesweeper: what is on the board, what is saved, and what the player can do now.
//! It knows no screen and no storage. Its owner gives it moves and commands, then takes what came
//! of them from its [`Outbox`].
//!
//! ```
//! use isomines_session::{Address, Day, Environment, Session, StorageTask};
//! use rules::{Mode, Move, Status, TileKey};
//!
//! struct Frozen;
//! impl Environment for Frozen {
//!     fn now(&self) -> f64 { 0.0 }
//!     fn today(&self) -> Day { Day { date: "1970-01-01".into(), number: 0 } }
//!     fn timestamp(&self) -> u64 { 0 }
//!     fn random_seed(&self) -> u64 { 7 }
//! }
//!
//! let address = Address::read(&|_| None, Some("*..\n...\n..*".into()));
//! let mut session = Session::start(address, Mode::NoGuess, None, Box::new(Frozen));
//! session.make_move(Move::Open(TileKey::new(2, 0)));
//!
//! assert_eq!(session.report().status, Status::Playing);
//! assert_eq!(session.outbox().storage, [StorageTask::Save]);
//! ```

mod activity;
mod address;
mod advice;
mod change;
mod clock;
mod digest;
mod environment;
mod layout;
mod listing;
mod offers;
mod outbox;
mod playfield;
mod remote;
mod report;
mod save;
mod session;
mod shelf;
mod summary;
mod tile;

pub use activity::{ActivityKind, Answer, PuzzleError};
pub use address::{Address, BadParameter, Kind, View};
pub use advice::{AdviceReport, HintStep, Mark, MistakeKind};
pub use change::{Change, Ending};
pub use clock::Clock;
pub use environment::{Day, Environment};
pub use layout::LayoutFacts;
pub use listing::{Listing, MoveKind};
pub use offers::{Offers, Way};
pub use outbox::{AddressProblem, Counted, Cue, News, NoAdvice, Outbox, StorageTask};
pub use playfield::{OpenError, Playfield};
pub use remote::RemoteReport;
pub use report::{GameReport, Snapshot};
pub use save::{Save, SavedGame};
pub use session::{Command, Session, Size, Subject};
pub use shelf::ShelvedGame;
pub use summary::Summary;
pub use tile::{Appearance, TileReport};
