//! The search below the root: principal variation search, with the usual ways to spend less on
//! lines that look hopeless. Depths are in plies, and margins in hundredths of a pawn.

use chess_rules::{Bitboard, Move, Position, Role};

use super::ordering::{HISTORY_LIMIT, is_quiet};
use super::path::Step;
use super::score::{DRAW, INFINITY, is_mate, mated_at};
use super::table::Bound;
use super::{MAX_PLY, Search, exchange};
use crate::eval::evaluate;
use crate::hash;

/// Moves and nodes are given up on a guess only this near the horizon.
const PRUNING_DEPTH: i32 = 6;
/// For each ply left: a lead that the opponent is not expected to make up.
const SAFE_LEAD: i32 = 85;
/// For each ply left, and one more: the most that a quiet move is expected to gain.
const QUIET_GAIN: i32 = 90;
/// For each ply left: the most that a move may lose in an exchange, and still be searched.
const SACRIFICE: i32 = 80;
const NULL_MOVE_DEPTH: i32 = 3;
const NULL_MOVE_REDUCTION: i32 = 3;
/// From this depth, a node that the table has no move for is searched one ply less deep.
const UNKNOWN_NODE_DEPTH: i32 = 4;
const REDUCTION_DEPTH: i32 = 3;
/// So many moves of a node are never reduced.
const UNREDUCED_MOVES: i32 = 2;
/// So many of the quiet moves that fail are marked down for it.
const BLAMED_MOVES: usize = 24;

/// What is known of a position before its moves are tried.
struct Node<'a> {
    position: &'a Position,
    depth: i32,
    ply: usize,
    beta: i32,
    /// Whether an exact score is wanted, and not only a bound.
    is_principal: bool,
    /// None in check.
    estimate: Option<i32>,
    /// Whether the estimate is better than it was a move ago.
    is_improving: bool,
}

impl Search<'_> {
    /// The score for the side to move. Outside `alpha..beta` it is only a bound.
    pub(super) fn alpha_beta(
        &mut self,
        position: &Position,
        mut depth: i32,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let key = hash::key(position);
        if self.path.is_draw(position, key, ply) {
            self.enter_node();
            return DRAW;
        }
        let is_check = position.is_check();
        depth += i32::from(is_check);
        if depth <= 0 || ply >= MAX_PLY {
            return self.quiesce(position, ply, alpha, beta);
        }
        if !self.enter_node() {
            return DRAW;
        }
        // A shorter mate than any from here is already known.
        if alpha >= -mated_at(ply + 1) {
            return alpha;
        }

        let is_principal = beta - alpha > 1;
        let entry = self.table.get(key);
        if let Some(entry) = entry
            && !is_principal
            && i32::from(entry.depth) >= depth
            && entry.settles(ply, alpha, beta)
        {
            return entry.score(ply);
        }
        let moves = position.legal_moves();
        if moves.is_empty() {
            return if is_check { mated_at(ply) } else { DRAW };
        }
        let from_table = entry.map_or(Move::NULL, |entry| entry.best);
        if from_table == Move::NULL && depth >= UNKNOWN_NODE_DEPTH {
            depth -= 1;
        }

        let estimate = (!is_check).then(|| evaluate(position));
        *self.path.at(ply) = Step { key, estimate, is_passing: false };
        let is_improving = ply < 2 || estimate > self.path.at(ply - 2).estimate;
        let node = Node { position, depth, ply, beta, is_principal, estimate, is_improving };
        if let Some(score) = self.cut_early(&node) {
            return score;
        }

        self.ordering.prepare(position, &moves, Bitboard::FULL, from_table, ply);
        let (best, score) = self.try_moves(&node, alpha);
        if score <= alpha {
            self.remember(key, from_table, score, Bound::AtMost, &node);
        } else {
            let bound = if score >= beta { Bound::AtLeast } else { Bound::Exact };
            self.remember(key, best, score, bound, &node);
        }
        score
    }

    fn remember(&mut self, key: u64, best: Move, score: i32, bound: Bound, node: &Node) {
        if !self.is_stopped {
            self.table.put(key, best, score, bound, node.depth, node.ply);
        }
    }

    /// A score of at least beta, if the position is so good that no move need be tried.
    fn cut_early(&mut self, node: &Node) -> Option<i32> {
        let &Node { position, depth, ply, beta, .. } = node;
        let lead = node.estimate? - beta;
        if node.is_principal || lead < 0 || is_mate(beta) {
            return None;
        }
        if depth <= PRUNING_DEPTH && lead >= SAFE_LEAD * depth {
            return Some(beta + lead / 2);
        }
        // If even passing holds, a move would too. With only pawns, zugzwang makes that false.
        if depth < NULL_MOVE_DEPTH || self.path.at(ply - 1).is_passing || !has_piece(position) {
            return None;
        }
        let shallow = depth - 1 - NULL_MOVE_REDUCTION - depth / 4;
        self.path.at(ply).is_passing = true;
        let passed = position.after(Move::NULL);
        let score = -self.alpha_beta(&passed, shallow.max(0), ply + 1, -beta, 1 - beta);
        self.path.at(ply).is_passing = false;
        (score >= beta).then_some(if is_mate(score) { beta } else { score })
    }

    /// The best of the moves that are lined up, and its score.
    fn try_moves(&mut self, node: &Node, mut alpha: i32) -> (Move, i32) {
        let &Node { position, depth, ply, beta, .. } = node;
        let (mut best, mut best_score) = (Move::NULL, -INFINITY);
        let mut failed = [Move::NULL; BLAMED_MOVES];
        let mut failures = 0;
        let mut tried = 0;
        while let Some(candidate) = self.ordering.next(ply) {
            let legal = candidate.legal;
            let next = position.after(legal);
            let is_quiet = is_quiet(position, legal);
            let is_dull = (is_quiet || candidate.is_dubious()) && !next.is_check();
            // Nothing is skipped until some move is known to escape mate.
            let may_skip = node.estimate.is_some() && (best_score > 0 || !is_mate(best_score));
            if may_skip && self.request.style.overlooks(position, legal) {
                continue;
            }
            if may_skip && is_dull && is_hopeless(node, legal, tried, alpha) {
                continue;
            }

            let reduction = if is_dull { self.reduction(node, legal, tried) } else { 0 };
            // Later moves are expected to fail, which a null window shows more cheaply.
            let mut score = INFINITY;
            if reduction > 0 {
                let reduced = (depth - 1 - reduction).max(1);
                score = -self.alpha_beta(&next, reduced, ply + 1, -alpha - 1, -alpha);
            }
            if score > alpha && tried > 0 && node.is_principal {
                score = -self.alpha_beta(&next, depth - 1, ply + 1, -alpha - 1, -alpha);
            }
            if score > alpha {
                score = -self.alpha_beta(&next, depth - 1, ply + 1, -beta, -alpha);
            }
            tried += 1;

            if score > best_score {
                (best, best_score) = (legal, score);
                alpha = alpha.max(score);
            }
            if score >= beta || self.is_stopped {
                if is_quiet {
                    self.ordering.reward(position, legal, &failed[..failures], depth, ply);
                }
                break;
            }
            if is_quiet && failures < BLAMED_MOVES {
                failed[failures] = legal;
                failures += 1;
            }
        }
        (best, best_score)
    }

    /// How much less deep a dull move is searched at first. The later it comes, the more.
    fn reduction(&self, node: &Node, legal: Move, tried: i32) -> i32 {
        if node.depth < REDUCTION_DEPTH || tried < UNREDUCED_MOVES || node.estimate.is_none() {
            return 0;
        }
        let lateness = 1 + (node.depth.ilog2() * (tried + 1).ilog2() / 4) as i32;
        let merit = 2 * self.ordering.history(node.position, legal) / HISTORY_LIMIT;
        lateness - merit - i32::from(node.is_principal) + i32::from(!node.is_improving)
    }
}

/// Whether a dull move is too unlikely to reach alpha to be searched at all.
fn is_hopeless(node: &Node, legal: Move, tried: i32, alpha: i32) -> bool {
    let &Node { position, depth, .. } = node;
    if depth > PRUNING_DEPTH || node.is_principal {
        return false;
    }
    let moves_worth_trying = 3 + depth * depth / if node.is_improving { 1 } else { 2 };
    let falls_short = node.estimate.is_some_and(|now| now + QUIET_GAIN * (depth + 1) <= alpha);
    is_quiet(position, legal) && (tried >= moves_worth_trying || falls_short)
        || exchange::loses(position, legal, SACRIFICE * depth)
}

/// Whether the side to move has more than its king and pawns.
fn has_piece(position: &Position) -> bool {
    let board = position.board();
    (board.by_color(position.turn()) & !board.by_role(Role::Pawn)).has_several()
}
