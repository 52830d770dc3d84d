//! The rules of chess and Chess960. It knows no notation, no clock and no screen.
//!
//! ```
//! use chess_rules::{Move, Position, Reason, Square};
//!
//! let mut position = Position::standard();
//! assert_eq!(position.legal_moves().len(), 20);
//!
//! let square = |name| Square::named(name).unwrap();
//! position.play(Move::new(square("e2"), square("e4"))).unwrap();
//!
//! let refusal = position.play(Move::new(square("d8"), square("h4"))).unwrap_err();
//! assert_eq!(refusal.reason, Reason::Blocked);
//! assert_eq!(refusal.to_string(), "the piece on e7 is in the queen's way");
//! ```
//!
//! A [`Setup`] is any arrangement of pieces, and a [`Position`] one that can be played. A
//! [`Game`] adds the history that the draws by repetition need.

pub mod attacks;
mod bitboard;
mod board;
mod castling;
mod free_pawns;
mod game;
mod legal;
mod mate;
mod material;
mod moves;
mod perft;
mod piece;
mod position;
mod refusal;
mod setup;
mod square;

pub use bitboard::Bitboard;
pub use board::Board;
pub use castling::Wing;
pub use game::{Game, Status};
pub use legal::LegalMoves;
pub use moves::Move;
pub use perft::perft;
pub use piece::{Color, Piece, Role};
pub use position::Position;
pub use refusal::{Reason, Refusal};
pub use setup::{Setup, SetupError};
pub use square::Square;
