//! Deduces from what a player can see: odds, hints, no-guess boards and reviews.
//! `docs/solver.md` explains the methods.
//!
//! ```
//! use isomines_solver::{Generator, Progress, Verdict, hint};
//! use rules::{Game, Level, Mode, Move, TileKey};
//!
//! let (board, first) = (Level::Expert.board(), TileKey::new(15, 8));
//! let mut generator = Generator::new(&board, first, Mode::NoGuess, 7);
//! let mines = loop {
//!     match generator.advance() {
//!         Progress::Working(_) => continue,
//!         Progress::Done(mines) => break mines,
//!         Progress::GaveUp => return Err("too many mines".into()),
//!     }
//! };
//!
//! let mut game = Game::new(board);
//! game.lay_mines(&mines, first)?;
//! game.play(Move::Open(first), 0)?;
//! let next = hint(&game.position())?.ok_or("nothing is left")?;
//! assert_ne!(next.verdict, Verdict::Guess);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The wasm builds this crate for some speed, which copies small functions into every caller. Those that
// are marked `#[inline(never)]` would add to the download that way, and gain nothing.

mod around;
mod budget;
mod clues;
mod count;
mod daily;
mod draft;
mod estimate;
mod field;
mod generator;
mod hint;
mod hint_context;
mod judge;
mod knowledge;
mod odds;
mod plan;
mod pocket;
mod proof;
mod reason;
mod review;
mod safe_tiles;
mod solve;
mod tally;
mod total;
mod weighing;
mod weight;

pub use daily::daily_seed;
pub use generator::{Generator, Progress};
pub use hint::{explain, hint};
pub use judge::{Judgement, MoveVerdict, judge};
pub use odds::{Chance, Impossible, Odds, odds, percent};
pub use reason::{Hint, Reason, Verdict};
pub use review::Reviewer;
