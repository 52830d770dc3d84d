//! The shown position, with all that is drawn on it.

use chess_notation::Mark;
use chess_rules::{Bitboard, Board, Color, Move, Position, Square};
use serde::Serialize;

use crate::selection::Selection;
use crate::table::Table;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BoardReport {
    /// A letter for each square from a1 to h8, as in FEN, and `.` for an empty one.
    pub pieces: String,
    pub bottom: Color,
    pub turn: Color,
    /// Whether the player may move that side's pieces now.
    pub can_move: bool,
    /// The king that is in check.
    pub check: Option<Square>,
    /// The two ends of the last move.
    pub trail: Vec<Square>,
    pub picked: Option<Square>,
    pub targets: Vec<Square>,
    /// Where a pawn waits to be told what it becomes.
    pub promotion: Option<Square>,
    pub marks: Vec<Mark>,
}

impl BoardReport {
    pub(crate) fn of(table: &Table) -> Self {
        let position = table.position();
        let last = table.shown().history().next_back().filter(|&(_, played)| played != Move::NULL);
        let (picked, promotion) = match table.selection {
            Selection::None => (None, None),
            Selection::Picked(square) => (Some(square), None),
            Selection::Promoting(pawn) => (Some(pawn.from()), Some(pawn.to())),
        };
        let notes = table.score.node(table.at()).notes();
        Self {
            pieces: placement(position.board()),
            bottom: table.bottom,
            turn: position.turn(),
            can_move: table.at() == table.live() && table.check_turn().is_ok(),
            check: position.is_check().then(|| position.king(position.turn())),
            trail: last.map_or(Vec::new(), |(before, played)| ends_of(before, played).into()),
            picked,
            targets: table.selection.targets(position),
            promotion,
            marks: notes.map_or(Vec::new(), |notes| notes.marks.clone()),
        }
    }
}

/// In Chess960 a king can castle without moving. Then the second is its rook's square.
pub(super) fn ends_of(position: &Position, legal: Move) -> [Square; 2] {
    let destination = position.destination(legal);
    [legal.from(), if destination == legal.from() { legal.to() } else { destination }]
}

pub(crate) fn placement(board: &Board) -> String {
    let letter = |square| board.piece_at(square).map_or('.', |piece| piece.letter());
    Bitboard::FULL.into_iter().map(letter).collect()
}
