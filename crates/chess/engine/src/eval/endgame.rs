//! What a sum of terms cannot say: that a lead is not enough to win, and how to mate a bare king.

use chess_rules::{Bitboard, Board, Color, Position, Role, Square};

/// Without pawns, a lead of fewer pawns' worth than this is usually a draw.
const WINNING_LEAD: u32 = 4;
/// A lead that is usually a draw counts for one part in so many.
const DRAWISH: i32 = 8;
/// A lead would fade to nothing after so many plies with no capture or pawn move.
const FADING_PLIES: i32 = 250;
/// In hundredths of a pawn: for having bared the king, for each step that it is driven towards a
/// corner, and for each step that the other king comes nearer.
const BARED: i32 = 400;
const CORNERED: i32 = 30;
const APPROACHED: i32 = 12;

/// The true worth of the `leader`'s lead.
pub fn adjust(position: &Position, leader: Color, lead: i32) -> i32 {
    let board = position.board();
    if board.pieces(leader, Role::Pawn).is_empty() {
        let material = board.material(leader);
        let pieces = board.by_color(leader) & !board.by_role(Role::King);
        let enemy_pieces = board.material(!leader) - board.pieces(!leader, Role::Pawn).len();
        let has_only_knights = !pieces.meets(!board.by_role(Role::Knight)) && pieces.len() <= 2;
        if material < enemy_pieces + WINNING_LEAD || has_only_knights {
            return lead / DRAWISH;
        }
        if board.by_color(!leader).len() == 1 {
            return 100 * material as i32 + BARED + mating_progress(position, leader);
        }
    }
    let lead = if has_only_opposite_bishops(board) { lead / 2 } else { lead };
    let quiet_plies = i32::from(position.setup().quiet_plies.min(100));
    lead * (FADING_PLIES - quiet_plies) / FADING_PLIES
}

fn mating_progress(position: &Position, leader: Color) -> i32 {
    let board = position.board();
    let king = position.king(!leader);
    let (file, rank) = (i32::from(king.file()), i32::from(king.rank()));
    let bishops = board.by_role(Role::Bishop);
    let cornered = if board.straight_sliders().is_empty() && bishops.len() == 1 {
        // A bishop and a knight mate only in a corner of the bishop's colour.
        let is_light = bishops.meets(Bitboard::LIGHT_SQUARES);
        2 * if is_light { (file - rank).abs() } else { (file + rank - 7).abs() }
    } else {
        ((2 * file - 7).abs() + (2 * rank - 7).abs()) / 2
    };
    CORNERED * cornered + APPROACHED * (14 - steps_between(king, position.king(leader)))
}

/// Along ranks and files.
fn steps_between(a: Square, b: Square) -> i32 {
    (a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank())).into()
}

fn has_only_opposite_bishops(board: &Board) -> bool {
    let bishops = board.by_role(Role::Bishop);
    (board.straight_sliders() | board.by_role(Role::Knight)).is_empty()
        && bishops.len() == 2
        && (bishops & Bitboard::LIGHT_SQUARES).len() == 1
        && (bishops & board.by_color(Color::White)).len() == 1
}
