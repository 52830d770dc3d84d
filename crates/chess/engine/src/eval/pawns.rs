//! The terms for one side's pawns.

use chess_rules::{Bitboard, Board, Color, Position, Role, Square, attacks};

use super::distance;
use super::terms::*;

pub fn count_terms(position: &Position, side: Color, tally: &mut impl Tally) {
    let board = position.board();
    let pawns = board.pieces(side, Role::Pawn);
    let supported = attacks::pawns(side, pawns);
    tally.add(MATERIAL, Role::Pawn as usize, pawns.len() as i32);
    for pawn in pawns {
        let rank = usize::from(side.rank(pawn.rank()));
        let file = Bitboard::file(pawn.file());
        let is_doubled = pawns.meets(file & ranks_ahead(side, pawn));
        tally.add(PLACEMENT, placement(side, Role::Pawn, pawn), 1);
        tally.add(DOUBLED_PAWN, 0, is_doubled.into());
        tally.add(ISOLATED_PAWN, 0, (!pawns.meets(file.sideways())).into());
        tally.add(SUPPORTED_PAWN, rank, supported.has(pawn).into());
        tally.add(ABREAST_PAWN, rank, pawns.sideways().has(pawn).into());
        if !is_doubled && is_passed(board, side, pawn) {
            count_passed_pawn(position, side, pawn, tally);
        }
    }

    let king = position.king(side);
    let ahead = Bitboard::of(king).forward(side);
    let shelter = ahead | ahead.sideways();
    tally.add(SHELTER, 0, (pawns & shelter).len() as i32);
    tally.add(SHELTER, 1, (pawns & shelter.forward(side)).len() as i32);
    tally.add(KING_ON_OPEN_FILE, 0, (!pawns.meets(Bitboard::file(king.file()))).into());
}

/// Whether no enemy pawn can stop a pawn of that side on that square.
pub fn is_passed(board: &Board, side: Color, pawn: Square) -> bool {
    let file = Bitboard::file(pawn.file());
    !board.pieces(!side, Role::Pawn).meets((file | file.sideways()) & ranks_ahead(side, pawn))
}

pub fn ranks_ahead(side: Color, square: Square) -> Bitboard {
    match side {
        Color::White => Bitboard(!0xff << (8 * square.rank())),
        Color::Black => Bitboard(!(!0 << (8 * square.rank()))),
    }
}

fn count_passed_pawn(position: &Position, side: Color, pawn: Square, tally: &mut impl Tally) {
    let board = position.board();
    let rank = side.rank(pawn.rank());
    let ahead = Square::new(pawn.file(), side.rank(rank + 1));
    let enemy_king = position.king(!side);
    tally.add(PASSED_PAWN, rank.into(), 1);
    tally.add(BLOCKED_PASSED_PAWN, rank.into(), board.occupied().has(ahead).into());
    tally.add(PASSED_PAWN_TO_OWN_KING, rank.into(), distance(position.king(side), ahead));
    tally.add(PASSED_PAWN_TO_ENEMY_KING, rank.into(), distance(enemy_king, ahead));

    let has_only_king = !(board.by_color(!side) & !board.by_role(Role::Pawn)).has_several();
    let goal = Square::new(pawn.file(), side.rank(7));
    let chase = distance(enemy_king, goal) - i32::from(position.turn() != side);
    tally.add(RUNAWAY_PAWN, 0, (has_only_king && chase > distance(pawn, goal)).into());
}
