//! The engine through its public interface, as one program so that it links once.

mod claims;
mod ideas;
mod jobs;
mod judging;
mod levels;
mod search;
mod support;
