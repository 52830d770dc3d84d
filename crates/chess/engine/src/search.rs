//! Iterative deepening: the moves at the root are searched one ply deeper each round, until a limit
//! is reached. What earlier rounds learned puts good moves first, which more than pays for them.

mod alpha_beta;
mod exchange;
mod limits;
mod ordering;
mod path;
mod quiescence;
mod score;
mod table;

use chess_rules::{Game, Move, Position};

pub use limits::{Limits, Report, Watcher};

use crate::style::Style;
use ordering::Ordering;
use path::Path;
use score::{INFINITY, is_mate, plies_to_mate};
use table::Table;

/// No line is followed further than this.
const MAX_PLY: usize = 100;
const NODES_BETWEEN_POLLS: u64 = 1024;

/// The search at full strength, with what it remembers from move to move.
pub struct Engine {
    table: Table,
}

#[derive(Clone, Copy)]
pub(crate) struct Request {
    pub limits: Limits,
    pub style: Style,
    /// A legal move whose exact score is wanted, even if it is not the best.
    pub judged: Option<Move>,
}

impl Request {
    pub fn new(limits: Limits) -> Self {
        Self { limits, style: Style::default(), judged: None }
    }
}

impl Engine {
    /// Its hash table takes at most that much memory.
    pub fn new(table_bytes: usize) -> Self {
        Self { table: Table::new(table_bytes) }
    }

    /// None if there is no legal move. The first ply is searched whatever the limits.
    pub fn search(
        &mut self,
        game: &Game,
        limits: Limits,
        watcher: &mut dyn Watcher,
    ) -> Option<Report> {
        self.run(game, Request::new(limits), watcher)
    }

    /// The report's move and the play that is expected after it.
    pub fn expected_line(&self, position: &Position, report: &Report) -> Vec<Move> {
        self.table.line(position, report.best, report.depth.into())
    }

    pub(crate) fn run(
        &mut self,
        game: &Game,
        request: Request,
        watcher: &mut dyn Watcher,
    ) -> Option<Report> {
        let mut search = Search {
            table: &mut self.table,
            watcher,
            request,
            ordering: Ordering::new(),
            path: Path::new(game),
            nodes: 0,
            may_stop: false,
            is_stopped: false,
        };
        search.deepen(game.position())
    }
}

/// One search in progress.
struct Search<'a> {
    table: &'a mut Table,
    watcher: &'a mut dyn Watcher,
    request: Request,
    ordering: Ordering,
    path: Path,
    nodes: u64,
    /// Not until there is a move to answer with.
    may_stop: bool,
    /// Once this is set, the scores that come back mean nothing.
    is_stopped: bool,
}

impl Search<'_> {
    fn deepen(&mut self, root: &Position) -> Option<Report> {
        let mut moves = self.ordering.sorted(root);
        let mut latest = None;
        for depth in 1..=self.request.limits.depth.clamp(1, Limits::MAX_DEPTH) {
            // Only the first move is sure of an exact score.
            if let Some(judged) = self.request.judged {
                move_to_front(&mut moves, judged);
            }
            let Some(report) = self.search_root(root, &moves, depth) else { break };
            // Two scores compare only if both come from one round.
            if self.is_stopped && self.request.judged.is_some() {
                break;
            }
            move_to_front(&mut moves, report.best);
            latest = Some(report);
            self.may_stop = true;
            // A mate that twice its depth has not shortened will do.
            let is_settled = 2 * plies_to_mate(report.score.into()) + 2 < depth.into();
            let line = self.table.line(root, report.best, depth.into());
            if self.is_stopped || !self.watcher.should_deepen(&report, &line) || is_settled {
                break;
            }
        }
        latest.map(|report| Report { nodes: self.nodes, ..report })
    }

    /// The best of the moves that there was time for.
    fn search_root(&mut self, root: &Position, moves: &[Move], depth: u8) -> Option<Report> {
        let mut best = None;
        let mut best_opinion = -INFINITY;
        let mut judged_score = None;
        for &legal in moves {
            let liking = self.request.style.liking(root, legal);
            let alpha = shifted(best_opinion, -liking);
            let (next, below) = (root.after(legal), i32::from(depth) - 1);
            let is_promising =
                best.is_none() || -self.alpha_beta(&next, below, 1, -alpha - 1, -alpha) > alpha;
            if !is_promising {
                continue;
            }
            let score = -self.alpha_beta(&next, below, 1, -INFINITY, -alpha);
            if self.is_stopped {
                break;
            }
            if self.request.judged == Some(legal) {
                judged_score = Some(score as i16);
            }
            if score > alpha {
                best = Some((legal, score as i16));
                best_opinion = shifted(score, liking);
            }
        }
        best.map(|(best, score)| Report { best, score, depth, nodes: self.nodes, judged_score })
    }

    /// Counts a node, unless the search is to stop.
    fn enter_node(&mut self) -> bool {
        if self.may_stop && !self.is_stopped {
            self.is_stopped = self.nodes >= self.request.limits.nodes
                || self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && self.watcher.should_stop();
        }
        self.nodes += u64::from(!self.is_stopped);
        !self.is_stopped
    }
}

/// Taste has no say between mates.
fn shifted(score: i32, liking: i32) -> i32 {
    if is_mate(score) { score } else { score + liking }
}

/// The others keep their order.
fn move_to_front(moves: &mut [Move], wanted: Move) {
    for place in (1..moves.len()).rev() {
        if moves[place] == wanted {
            moves.swap(place, place - 1);
        }
    }
}
