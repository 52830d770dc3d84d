//! All that the territory page decides: what its address means, how held keys and a clock become
//! one input for each tick, and what is saved. It is told the time, so its tests need no browser.
//!
//! ```
//! use territory_rules::{Direction, Phase};
//! use territory_session::{Address, Environment, Pace, Session};
//!
//! struct Still;
//! impl Environment for Still {
//!     fn now(&self) -> f64 { 0.0 }
//!     fn timestamp(&self) -> u64 { 0 }
//!     fn random(&self) -> u32 { 4 }
//! }
//!
//! let mut session = Session::start(Address::default(), None, Box::new(Still));
//! session.set_pace(Pace::Step);
//! session.press(Direction::Up);
//! assert_eq!(session.game().player().phase(), Phase::Pushing);
//! ```

mod address;
mod choices;
mod command;
mod contest;
mod environment;
mod link;
mod metronome;
mod outbox;
mod outlook;
mod reading;
mod replay;
mod report;
mod run;
mod save;
mod session;
mod snapshot;
mod steering;

pub use address::{Address, BadParameter, Pace, View};
pub use choices::Choice;
pub use command::Command;
pub use environment::Environment;
pub use link::Link;
pub use outbox::{Cue, News, StorageTask};
pub use outlook::{Opening, Outlook};
pub use reading::OpenError;
pub use report::{Lesson, Report, Title};
pub use save::{Save, SavedRun, ShelvedRun};
pub use session::Session;
pub use snapshot::Snapshot;
