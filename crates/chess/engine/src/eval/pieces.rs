//! The terms for one side's pieces: where they stand, and what they attack.

use chess_rules::{Bitboard, Board, Color, Piece, Position, Role, Square, attacks};

use super::pawns::ranks_ahead;
use super::terms::*;

pub fn count_terms(position: &Position, side: Color, tally: &mut impl Tally) {
    let board = position.board();
    let (own, occupied) = (board.by_color(side), board.occupied());
    let enemy_king = position.king(!side);
    let king_zone = attacks::king(enemy_king);
    let open = !own & !attacks::pawns(!side, board.pieces(!side, Role::Pawn));
    let threat_case = if position.turn() == side { 6 } else { 0 };

    let by_pawns = attacks::pawns(side, board.pieces(side, Role::Pawn));
    let threatened = by_pawns & worth_more(board, !side, Role::Pawn);
    tally.add(THREAT, threat_case, threatened.len() as i32);
    tally.add(PLACEMENT, placement(side, Role::King, position.king(side)), 1);
    tally.add(BISHOP_PAIR, 0, board.pieces(side, Role::Bishop).has_several().into());

    let mut king_attackers = 0;
    for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
        let (piece, case) = (Piece { color: side, role }, role as usize);
        let squares = board.pieces(side, role);
        if squares.is_empty() {
            continue;
        }
        let checks = attacks::of(piece, enemy_king, occupied) & open & !king_zone;
        let prey = worth_more(board, !side, role);
        for square in squares {
            let attacked = attacks::of(piece, square, occupied);
            let mobility = (attacked & open).len() as i32;
            tally.add(MATERIAL, case, 1);
            tally.add(PLACEMENT, placement(side, role, square), 1);
            tally.add(MOBILITY, case, mobility);
            tally.add(CRAMPED, case, (mobility <= 2).into());
            tally.add(KING_ATTACK, case, (attacked & king_zone).len() as i32);
            tally.add(CHECK_IN_HAND, case, attacked.meets(checks).into());
            tally.add(THREAT, threat_case + case, (attacked & prey).len() as i32);
            if by_pawns.has(square) {
                tally.add(OUTPOST, case, is_beyond_pawns(board, side, square).into());
            }
            count_among_pawns(board, piece, square, tally);
            king_attackers += usize::from(attacked.meets(king_zone));
        }
    }
    if own.meets(board.by_role(Role::Queen)) {
        tally.add(KING_ATTACKERS, king_attackers.min(KING_ATTACKERS.cases - 1), 1);
    }
}

/// How well the pawns suit a bishop or a rook.
fn count_among_pawns(board: &Board, piece: Piece, square: Square, tally: &mut impl Tally) {
    let own_pawns = board.pieces(piece.color, Role::Pawn);
    let file = Bitboard::file(square.file());
    if piece.role == Role::Bishop {
        let light = Bitboard::LIGHT_SQUARES;
        let same_color = if light.has(square) { light } else { !light };
        tally.add(BISHOP_PAWNS, 0, (own_pawns & same_color).len() as i32);
    } else if piece.role == Role::Rook && !own_pawns.meets(file) {
        tally.add(ROOK_ON_OPEN_FILE, board.by_role(Role::Pawn).meets(file).into(), 1);
    }
}

/// Whether no enemy pawn can come to attack the square.
fn is_beyond_pawns(board: &Board, side: Color, square: Square) -> bool {
    let approaches = Bitboard::file(square.file()).sideways() & ranks_ahead(side, square);
    !board.pieces(!side, Role::Pawn).meets(approaches)
}

/// That side's pieces that are worth more than the role.
fn worth_more(board: &Board, side: Color, role: Role) -> Bitboard {
    let pieces = match role {
        Role::Pawn => !board.by_role(Role::Pawn) & !board.by_role(Role::King),
        Role::Knight | Role::Bishop => board.straight_sliders(),
        Role::Rook => board.by_role(Role::Queen),
        Role::Queen | Role::King => Bitboard::EMPTY,
    };
    pieces & board.by_color(side)
}
