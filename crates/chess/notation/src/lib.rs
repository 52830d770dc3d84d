//! Chess as text.

pub mod fen;
pub mod uci;
