//! Every point of many games, checked against the meaning of its idea in the plainest way.

use chess_engine::{Idea, Point};
use chess_notation::{fen, uci};
use chess_rules::{Bitboard, Move, Position, Role, Square, attacks};

use crate::support::wild_game;

const GAMES: u32 = 20;
const IDEAS: usize = 21;

#[test]
fn every_claim_is_true() {
    let mut seen = Vec::new();
    for seed in 0..GAMES {
        let game = wild_game(seed);
        for (ply, (position, played)) in game.history().enumerate() {
            // Every other move as well, in some of the positions.
            let others = if ply % 3 == 0 { position.legal_moves().to_vec() } else { vec![] };
            for legal in others.into_iter().chain([played]) {
                let point = chess_engine::explain(position, legal).unwrap();
                let (text, fen) = (uci::write(position, legal), fen::write(position));
                assert!(holds(position, legal, point), "{point:?} for {text} in {fen}");
                if !seen.contains(&point.idea) {
                    seen.push(point.idea);
                }
            }
        }
    }
    assert_eq!(seen.len(), IDEAS, "only {seen:?} came up");
}

fn holds(before: &Position, legal: Move, point: Point) -> bool {
    let after = &before.after(legal);
    let (from, to, us) = (legal.from(), legal.to(), before.turn());
    let role = before.board().role_at(from).unwrap();
    let takes_first = || {
        let (role, square) = point.first.unwrap();
        let lost = before.board().pieces(!us, role) & !after.board().by_color(!us);
        lost == Bitboard::of(square)
    };
    match point.idea {
        Idea::MateInOne => is_mated_within(after, 0),
        Idea::MateInTwo => is_mated_within(after, 1) && !is_mated_within(after, 0),
        Idea::MateInThree => is_mated_within(after, 2) && !is_mated_within(after, 1),
        Idea::OnlyMove => moves(before) == [legal],
        Idea::TakesUndefended => takes_first() && moves(after).iter().all(|reply| reply.to() != to),
        Idea::TakesBigger => takes_first() && point.first.unwrap().0.worth() > role.worth(),
        Idea::Fork | Idea::Pin | Idea::Skewer => {
            profit(after, to) == 0 && is_tactic(after, to, point).unwrap()
        }
        Idea::StopsMate => can_mate_within(&pass(before), 1) && !can_mate_within(after, 1),
        Idea::Saves => {
            let (role, square) = point.first.unwrap();
            before.board().pieces(us, role).has(square)
                && profit(&pass(before), square) > 0
                && profit(after, if square == from { to } else { square }) == 0
        }
        Idea::ThreatensMate => can_mate_within(&pass(after), 1),
        Idea::Promotes => role == Role::Pawn && Bitboard::BACK_RANKS.has(to),
        Idea::EscapesCheck => before.is_check(),
        Idea::Takes => takes_first(),
        Idea::Checks => after.is_check(),
        Idea::Castles => role == Role::King && before.board().pieces(us, Role::Rook).has(to),
        Idea::Develops => role.worth() == 3 && from.rank() == us.rank(0) && to.rank() != us.rank(0),
        Idea::TakesCentre => {
            role == Role::Pawn && ["d4", "e4", "d5", "e5"].contains(&&*to.to_string())
        }
        Idea::PushesPassedPawn => {
            let can_stop = |enemy: Square| {
                enemy.file().abs_diff(to.file()) <= 1
                    && us.rank(enemy.rank()) > us.rank(from.rank())
            };
            role == Role::Pawn && !after.board().pieces(!us, Role::Pawn).into_iter().any(can_stop)
        }
        Idea::Quiet => point.first.is_none(),
        other => panic!("{other:?} has no check"),
    }
}

fn is_tactic(after: &Position, from: Square, point: Point) -> Option<bool> {
    let (board, them) = (after.board(), after.turn());
    let piece = board.piece_at(from)?;
    let (first, second) = (point.first?, point.second?);
    let stands = |(role, square)| board.pieces(them, role).has(square);
    let attacked = attacks::of(piece, from, board.occupied());
    let is_prey = |(role, square): (Role, Square)| {
        attacked.has(square)
            && (role == Role::King
                || board.attackers(square, them, board.occupied()).is_empty()
                || role.worth() > piece.role.worth())
    };
    let is_lined_up = attacked.has(first.1)
        && attacks::between(from, second.1) & board.occupied() == Bitboard::of(first.1);
    let outranks = |a: Role, b: Role| a == Role::King || b != Role::King && a.worth() > b.worth();
    let fits = match point.idea {
        Idea::Fork => first != second && is_prey(first) && is_prey(second),
        Idea::Pin => is_lined_up && outranks(second.0, first.0),
        _ => is_lined_up && outranks(first.0, second.0),
    };
    Some(fits && stands(first) && stands(second))
}

fn moves(position: &Position) -> Vec<Move> {
    position.legal_moves().to_vec()
}

fn pass(position: &Position) -> Position {
    assert!(!position.is_check(), "a side in check cannot pass");
    position.after(Move::NULL)
}

pub fn can_mate_within(position: &Position, count: u8) -> bool {
    count > 0 && moves(position).iter().any(|&own| is_mated_within(&position.after(own), count - 1))
}

fn is_mated_within(position: &Position, count: u8) -> bool {
    let defences = moves(position);
    if defences.is_empty() {
        return position.is_check();
    }
    defences.iter().all(|&defence| can_mate_within(&position.after(defence), count))
}

/// The material that the side to move can win by captures on one square, trying every order.
fn profit(position: &Position, square: Square) -> i32 {
    let us = position.turn();
    let lead = |at: &Position| at.board().material(us) as i32 - at.board().material(!us) as i32;
    let gain = |legal: Move| {
        let after = position.after(legal);
        let takes = (position.board().by_color(!us) & !after.board().by_color(!us)).has(square);
        takes.then(|| lead(&after) - lead(position) - profit(&after, legal.to()))
    };
    moves(position).into_iter().filter_map(gain).fold(0, i32::max)
}
