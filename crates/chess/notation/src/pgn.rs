//! PGN: whole games, with tags, variations and notes.

mod comment;
mod fault;
mod game_tokens;
mod heading;
mod lexer;
mod movetext;
mod reader;
mod tag;
mod writer;

pub use fault::{Fault, Problem};
pub use reader::{Entry, Reader};
pub use writer::write;
