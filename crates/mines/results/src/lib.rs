//! What finished minesweeper games add up to: trends, the daily board's calendar, and challenges.
//! It knows no clock and no storage. `docs/results.md` says what each figure means.
//!
//! ```
//! use isomines_results::{Challenge, Verdict};
//!
//! let record = "Isomines record 1\nBoard: mines1-5x5-4-642lko0kivb\n\n\
//!               0.000 open 4,4\n1.000 open 4,0\n1.500 open 1,0\n2.000 open 2,0\n2.500 open 0,1\n\
//!               3.000 open 0,3\n3.500 open 0,4";
//! let link = Challenge::of_record(record, "Ada", None).unwrap().link();
//!
//! let challenge = Challenge::read(&link.challenge, &link.game)?;
//! assert_eq!(challenge.name(), "Ada");
//! assert_eq!(challenge.judge(3000), Verdict::Faster { by: 500 });
//! # Ok::<(), isomines_results::ChallengeError>(())
//! ```

mod axis;
mod best_times;
mod challenge;
mod chart;
mod daily;
mod played;
mod trends;

pub use best_times::BestTime;
pub use challenge::{Challenge, ChallengeError, ChallengeLink, Verdict};
pub use chart::{Chart, Point, Recent};
pub use daily::{Dailies, DailyDay, DayMark};
pub use played::{GameResult, Merit, PlayedGame};
pub use trends::{Selection, Style, Trends, categories};
