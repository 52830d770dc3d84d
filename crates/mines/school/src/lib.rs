//! The school chooses exercises, and keeps track of how they went. It is told the time, and is
//! given its seeds. The game's own session puts each exercise on the board and judges the answers.
//!
//! ```
//! use isomines_school::{Progress, Run, Track};
//!
//! let mut progress = Progress::default();
//! let before = progress.rating;
//! let mut run = Run::begin(Track::Puzzles, &progress, 0, 7).ok_or("nothing to do")?;
//! assert!(isomines_school::Exercise::read(&run.text()).is_some());
//!
//! run.solve(&mut progress, 9_000);
//! assert!(progress.rating > before);
//! # Ok::<(), &str>(())
//! ```

mod cut;
mod drill;
mod exercise;
mod lessons;
mod obvious;
mod overview;
mod progress;
mod run;
mod stream;
mod study;
mod topic;

pub use drill::{Cause, Drill};
pub use exercise::Exercise;
pub use lessons::lesson;
pub use overview::{Overview, Standing};
pub use progress::{Progress, ending_name};
pub use run::{Run, RunReport, Track};
pub use stream::{puzzle_at, puzzle_on};
pub use study::study;
pub use topic::Topic;
