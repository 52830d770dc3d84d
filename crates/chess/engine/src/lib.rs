//! A chess engine with eight levels, which can say what a move is for. It has no clock and no
//! source of chance, so the same [`Job`] always gets the same [`Answer`].
//!
//! ```
//! use chess_engine::{Idea, Job, Task};
//! use chess_notation::{fen, uci};
//!
//! let position = fen::read("r3k3/8/8/3N4/8/8/6P1/4K3 w - - 0 1").unwrap();
//! let job = Job { start: *position.setup(), moves: vec![], task: Task::Advise { given: None } };
//! let answer = chess_engine::answer(&job).unwrap();
//!
//! assert_eq!(uci::write(&position, answer.chosen), "d5c7");
//! assert_eq!(answer.point.unwrap().idea, Idea::Fork);
//! ```
//!
//! A program that has a clock, or plays many moves, keeps an [`Engine`] instead.

mod eval;
mod explain;
mod hash;
mod job;
mod levels;
mod point;
mod search;
mod style;
mod tasks;

#[cfg(feature = "tuning")]
pub use eval::tuning;
pub use explain::explain;
pub use job::{Answer, Job, LEVELS, MATE, Task};
pub use point::{Idea, Point};
pub use search::{Engine, Limits, Report, Watcher};
pub use tasks::answer;
