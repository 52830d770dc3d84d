//! The session, as a page would drive it.

mod address;
mod advice;
mod analysis;
mod clocks;
mod contests;
mod page;
mod puzzles;
mod random;
mod rooms;
mod saving;
