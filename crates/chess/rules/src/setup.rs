//! An arrangement of pieces that has not been checked yet.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Bitboard, Board, Color, Piece, Role, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub board: Board,
    pub turn: Color,
    /// The rooks that may still castle.
    pub castling_rooks: Bitboard,
    /// The square that a pawn has just passed over.
    pub en_passant: Option<Square>,
    /// Plies since the last capture or pawn move.
    pub quiet_plies: u16,
    pub move_number: u16,
    /// Whether a king and rook may castle from any squares of their back rank.
    pub is_chess960: bool,
}

/// Why a setup cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum SetupError {
    Kings,
    TooManyPieces,
    PawnOnBackRank,
    WrongSideInCheck,
}

impl Setup {
    /// The number of the ordinary starting position among Chess960's.
    pub const STANDARD_NUMBER: u16 = 518;

    pub fn standard() -> Self {
        Self { is_chess960: false, ..Self::chess960(Self::STANDARD_NUMBER) }
    }

    /// A starting position by Scharnagl's numbering. It begins again after 959.
    pub fn chess960(number: u16) -> Self {
        let mut board = Board::default();
        for (file, role) in (0..).zip(back_rank(usize::from(number % 960))) {
            for color in Color::ALL {
                board.toggle(color, role, Square::new(file, color.rank(0)));
                board.toggle(color, Role::Pawn, Square::new(file, color.rank(1)));
            }
        }
        Self {
            board,
            turn: Color::White,
            castling_rooks: board.by_role(Role::Rook),
            en_passant: None,
            quiet_plies: 0,
            move_number: 1,
            is_chess960: true,
        }
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
        let board = &self.board;
        for color in Color::ALL {
            if board.pieces(color, Role::King).len() != 1 {
                return Err(SetupError::Kings);
            }
            if board.by_color(color).len() > 16 {
                return Err(SetupError::TooManyPieces);
            }
        }
        if board.by_role(Role::Pawn).meets(Bitboard::BACK_RANKS) {
            return Err(SetupError::PawnOnBackRank);
        }
        for king in board.pieces(!self.turn, Role::King) {
            if !board.attackers(king, self.turn, board.occupied()).is_empty() {
                return Err(SetupError::WrongSideInCheck);
            }
        }
        Ok(())
    }

    /// Whether an enemy pawn can just have passed over the square.
    pub(crate) fn could_have_passed(&self, square: Square) -> bool {
        let on_rank = |rank| self.board.piece_at(Square::new(square.file(), self.turn.rank(rank)));
        square.rank() == self.turn.rank(5)
            && on_rank(4) == Some(Piece { color: !self.turn, role: Role::Pawn })
            && on_rank(5).is_none()
            && on_rank(6).is_none()
    }
}

/// The number's digits, in mixed bases, place the bishops, the queen and the knights.
fn back_rank(number: usize) -> [Role; 8] {
    // Among the five files that are free by then.
    const KNIGHTS: [(u8, u8); 10] =
        [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];
    const FREE: Role = Role::Pawn;
    let mut rank = [FREE; 8];
    rank[number % 4 * 2 + 1] = Role::Bishop;
    rank[number / 4 % 4 * 2] = Role::Bishop;
    let (left_knight, right_knight) = KNIGHTS[number / 96];
    for (role, free_files_before) in [
        (Role::Queen, number / 16 % 6),
        (Role::Knight, usize::from(right_knight)),
        (Role::Knight, usize::from(left_knight)),
        (Role::Rook, 0),
        (Role::King, 0),
        (Role::Rook, 0),
    ] {
        if let Some(place) = rank.iter_mut().filter(|place| **place == FREE).nth(free_files_before)
        {
            *place = role;
        }
    }
    rank
}

impl fmt::Display for SetupError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Kings => "each side needs exactly one king",
            Self::TooManyPieces => "a side has more than 16 pieces",
            Self::PawnOnBackRank => "a pawn is on the first or last rank",
            Self::WrongSideInCheck => "the side that is not to move is in check",
        })
    }
}

impl std::error::Error for SetupError {}
