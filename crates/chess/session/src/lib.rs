//! Everything that the chess page would otherwise have to decide: what its URL means, what a press
//! on a square does, when the engine is wanted, and what is stored.
//!
//! A [`Session`] owns one *table*: a score, the place in it that is shown, and an activity that
//! gives moves their meaning. The page calls it, and then shows its [`Report`].

mod activity;
mod address;
mod clock;
mod collection;
mod command;
mod environment;
mod hint;
mod line;
mod listing;
mod news;
mod report;
mod review;
mod save;
mod selection;
mod session;
mod table;
mod terms;

pub use activity::{ActivityKind, Ending};
pub use address::{Address, BadParameter, Kind};
pub use clock::TimeControl;
pub use collection::{Heading, OpenError};
pub use command::Command;
pub use environment::Environment;
pub use listing::{ListedMove, Listing};
pub use news::{Denial, News, StorageTask};
pub use report::{Report, Snapshot, Standing};
pub use review::Verdict;
pub use save::{Save, SavedGame, ShelvedGame};
pub use session::{Link, Session, Start};
pub use terms::{Opponent, Terms};
