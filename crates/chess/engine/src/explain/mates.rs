//! Points about mate, each proved by trying every defence.

use chess_rules::{Move, Position};

use super::{Played, plain};
use crate::{Idea, Point};

const MATES: [Idea; 3] = [Idea::MateInOne, Idea::MateInTwo, Idea::MateInThree];
const LONGEST: u8 = MATES.len() as u8;

/// A move that mates soonest, and in how many moves, if that is at most three.
pub fn shortest_mate(position: &Position) -> Option<(Move, u8)> {
    (1..LONGEST + 1).find_map(|moves| Some((position.mate_within(moves)?, moves)))
}

/// In how many moves this one mates, if that is at most three.
pub fn moves_to_mate(position: &Position, legal: Move) -> Option<u8> {
    (1..LONGEST + 1).find(|&moves| position.forces_mate(legal, moves))
}

pub(super) fn mate(played: &Played) -> Option<Point> {
    let moves = moves_to_mate(played.before, played.legal)?;
    plain(MATES[usize::from(moves) - 1], true)
}

pub(super) fn stops_mate(played: &Played) -> Option<Point> {
    // A check only puts the mate off.
    let is_stopped = !played.after.is_check() && played.after.mate_within(1).is_none();
    plain(Idea::StopsMate, is_stopped && is_mated_on_passing(played.before))
}

pub(super) fn threatens_mate(played: &Played) -> Option<Point> {
    let is_stalemate = played.after.legal_moves().is_empty();
    plain(Idea::ThreatensMate, !is_stalemate && is_mated_on_passing(&played.after))
}

fn is_mated_on_passing(position: &Position) -> bool {
    !position.is_check() && position.after(Move::NULL).mate_within(1).is_some()
}
