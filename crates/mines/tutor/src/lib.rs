//! Makes a hint teach. The solver says that a tile is certain, and from which numbers. This crate
//! says what players call that, and takes a long proof in steps.
//!
//! ```
//! use isomines_tutor::{Pattern, pattern};
//! use rules::{Cell, Position, Shape};
//!
//! // A row of three closed tiles over 1, 2, 1.
//! let shape = Shape::rectangle(3, 2)?;
//! let position = Position::new(shape.clone(), 2, |entity| match shape.key(entity) {
//!     tile if tile.y == 0 => Cell::Closed,
//!     tile => Cell::Open(1 + tile.x % 2),
//! });
//! let hint = solver::hint(&position)?.ok_or("nothing is left")?;
//! assert_eq!(pattern(&position, &hint).map(|named| named.pattern), Some(Pattern::OneTwoOne));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod pattern;
mod simplest;
mod walk;

pub use pattern::{Named, Pattern, pattern};
pub use simplest::{simplest_proof, without};
pub use walk::{Inference, Step, walk};
