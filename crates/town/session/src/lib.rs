//! Everything that Town's page would otherwise have to decide: what its URL means, whose hand may
//! be shown, what a press on a card does, when a computer moves, and what is stored.
//!
//! The page calls a [`Session`], and then shows its [`Report`].

mod address;
mod chooser;
mod command;
mod environment;
mod guide;
mod log;
mod news;
mod remote;
mod replay;
mod report;
mod save;
mod selection;
mod session;
mod snapshot;

pub use address::{Address, BadParameter};
pub use command::Command;
pub use environment::Environment;
pub use guide::Lesson;
pub use news::{Denial, News, StorageTask};
pub use report::{
    Ending, Focus, Mark, Pause, Piece, PlayerReport, Report, RoomStanding, TableReport, Task,
};
pub use save::{Save, SavedGame, ShelvedGame};
pub use selection::{Spot, Zone};
pub use session::Session;
