//! Finding a move's point. Nothing here trusts the search: each idea is checked against the rules,
//! and the most useful one that holds is the answer.

mod mates;
mod safety;
mod tactics;

use chess_rules::{Bitboard, Move, Position, Role, Square};

pub use mates::{moves_to_mate, shortest_mate};

use crate::eval::is_passed;
use crate::{Idea, Point};

const CENTRE: Bitboard = Bitboard(0x0000_0018_1800_0000);

/// A piece, as a [`Point`] names it.
type Named = (Role, Square);

/// A legal move, with what is needed to talk about it.
struct Played<'a> {
    before: &'a Position,
    after: Position,
    legal: Move,
    role: Role,
    victim: Option<Named>,
}

/// The move's point, with no search. None if the move is illegal.
pub fn explain(position: &Position, legal: Move) -> Option<Point> {
    if !position.legal_moves().contains(legal) {
        return None;
    }
    let played = Played {
        before: position,
        after: position.after(legal),
        legal,
        role: position.board().role_at(legal.from())?,
        victim: safety::victim(position, legal),
    };
    let takes_piece = played.victim.is_some_and(|(role, _)| role != Role::Pawn);
    mates::mate(&played)
        .or_else(|| plain(Idea::OnlyMove, position.legal_moves().len() == 1))
        .or_else(|| wins_material(&played).filter(|_| takes_piece))
        .or_else(|| mates::stops_mate(&played))
        .or_else(|| tactics::fork(&played))
        .or_else(|| plain(Idea::Promotes, legal.promotion().is_some()))
        .or_else(|| tactics::pin_or_skewer(&played))
        .or_else(|| mates::threatens_mate(&played))
        .or_else(|| safety::saves(&played))
        .or_else(|| wins_material(&played))
        .or_else(|| Some(describe(&played)))
}

fn plain(idea: Idea, holds: bool) -> Option<Point> {
    holds.then_some(Point { idea, first: None, second: None })
}

fn about(idea: Idea, piece: Named) -> Point {
    Point { idea, first: Some(piece), second: None }
}

fn wins_material(played: &Played) -> Option<Point> {
    let victim = played.victim?;
    if safety::profit(&played.after, played.legal.to()).is_none() {
        Some(about(Idea::TakesUndefended, victim))
    } else {
        (victim.0.worth() > played.role.worth()).then(|| about(Idea::TakesBigger, victim))
    }
}

/// What can be said of a move that wins nothing and saves nothing.
fn describe(played: &Played) -> Point {
    let &Played { before, ref after, legal, role, victim } = played;
    let home = Bitboard::rank(before.turn().rank(0));
    let is_minor = matches!(role, Role::Knight | Role::Bishop);
    let idea = if before.is_check() {
        Idea::EscapesCheck
    } else if let Some(victim) = victim {
        return about(Idea::Takes, victim);
    } else if before.castling_wing(legal).is_some() {
        Idea::Castles
    } else if after.is_check() {
        Idea::Checks
    } else if is_minor && home.has(legal.from()) && !home.has(legal.to()) {
        Idea::Develops
    } else if role == Role::Pawn && is_passed(before.board(), before.turn(), legal.from()) {
        Idea::PushesPassedPawn
    } else if role == Role::Pawn && CENTRE.has(legal.to()) {
        Idea::TakesCentre
    } else {
        Idea::Quiet
    };
    Point { idea, first: None, second: None }
}
