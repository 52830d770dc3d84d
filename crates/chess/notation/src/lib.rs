//! Chess as text: FEN, SAN and PGN, read as people write them and written by the standard.
//!
//! ```
//! use chess_notation::{fen, pgn};
//!
//! let entry = pgn::Reader::new("1. f3 e5 2. g4?? {Oh dear.} Qh4# 0-1").next().unwrap();
//! assert!(entry.fault.is_none());
//! let score = entry.score;
//! assert_eq!(score.main_line_sans(), ["f3", "e5", "g4", "Qh4#"]);
//!
//! let game = score.game_at(score.end());
//! assert!(fen::write(game.position()).starts_with("rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/"));
//! assert!(pgn::write(&score).ends_with("1. f3 e5 2. g4 $4 {Oh dear.} 2... Qh4# 0-1\n"));
//! ```
//!
//! `docs/chess-formats.md` lists the dialects and the limits.

mod alphabet;
pub mod fen;
mod notes;
pub mod pgn;
pub mod san;
mod score;
mod tags;
mod text;
pub mod uci;

pub use notes::{Mark, Notes, Tint};
pub use score::{Node, NodeId, Score};
pub use tags::Tags;
pub use text::decode;
