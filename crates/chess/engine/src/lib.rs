//! A chess engine.

mod job;
mod point;

pub use job::{Answer, Job, LEVELS, MATE, Task};
pub use point::{Idea, Point};
