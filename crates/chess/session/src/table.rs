//! The game on the board: its score, the place in it that is shown, and what the player is doing.

mod following;

use chess_notation::{NodeId, Score};
use chess_rules::{Color, Game, Move, Position};

use crate::activity::Activity;
use crate::hint::Hint;
use crate::review::{Finding, Review};
use crate::selection::Selection;
use crate::{Denial, Standing, line};

pub(crate) struct Table {
    /// A puzzle's has only what has been played, so nothing that is shown can give it away.
    pub score: Score,
    pub activity: Activity,
    pub bottom: Color,
    /// How much of the main line was there when the game began. It cannot be taken back.
    pub given_plies: usize,
    pub selection: Selection,
    pub hint: Option<Hint>,
    pub review: Option<Review>,
    at: NodeId,
    /// The game as far as `at`.
    shown: Game,
}

impl Table {
    /// It shows the end of the main line.
    pub fn new(score: Score, activity: Activity, bottom: Color) -> Self {
        let at = score.end();
        let shown = score.game_at(at);
        let (given_plies, selection) = (shown.moves().len(), Selection::None);
        Self {
            score,
            activity,
            bottom,
            given_plies,
            selection,
            hint: None,
            review: None,
            at,
            shown,
        }
    }

    pub fn at(&self) -> NodeId {
        self.at
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn position(&self) -> &Position {
        self.shown.position()
    }

    pub fn go_to(&mut self, node: NodeId) {
        self.at = node;
        self.shown = self.score.game_at(node);
        self.selection = Selection::None;
        self.hint = None;
    }

    /// Where the next move is made. In a contest or a puzzle, earlier positions are only to look at.
    pub fn live(&self) -> NodeId {
        match self.activity {
            Activity::Contest(_) | Activity::Puzzle(_) | Activity::Room(_) => self.score.end(),
            Activity::Analysis | Activity::Figure => self.at,
        }
    }

    pub fn live_game(&self) -> Game {
        self.score.game_at(self.live())
    }

    pub fn standing(&self) -> Standing {
        let ending = self.activity.ending();
        ending.map_or_else(|| Standing::Rules(self.live_game().status()), Standing::Ended)
    }

    pub fn is_solved(&self) -> bool {
        self.activity.puzzle().is_some_and(|puzzle| puzzle.is_solved(self.live_game().position()))
    }

    /// Whether a person may move now, in the live position.
    pub fn check_turn(&self) -> Result<(), Denial> {
        let turn = self.live_game().position().turn();
        match &self.activity {
            Activity::Figure => Err(Denial::Figure),
            Activity::Room(remote) => remote.check_turn(),
            // A solution may go on past an automatic draw.
            Activity::Puzzle(_) if self.is_solved() => Err(Denial::Over),
            Activity::Puzzle(puzzle) if puzzle.solver != turn => Err(Denial::Waiting),
            Activity::Puzzle(_) => Ok(()),
            _ if self.standing().is_over() => Err(Denial::Over),
            Activity::Contest(contest) if contest.terms.computer() == Some(turn) => {
                Err(Denial::Waiting)
            }
            _ => Ok(()),
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.check_turn() == Err(Denial::Waiting)
    }

    /// Makes a legal move in the live position, and shows it.
    pub fn add_move(&mut self, legal: Move, now: u64) -> Result<(), Denial> {
        let (from, end) = (self.live(), self.score.end());
        let position = *self.live_game().position();
        let score = &mut self.score;
        match &mut self.activity {
            Activity::Analysis if score.child_by(from, legal).is_some() => {}
            _ if is_full(score, from) => return Err(Denial::Full),
            Activity::Contest(contest) => contest.add_move(score, legal, now),
            Activity::Puzzle(puzzle) => {
                puzzle.accept(&position, legal)?;
                match puzzle.followed() {
                    // With its variations, now that they give nothing away.
                    Some(node) if node == puzzle.solution.end() => *score = puzzle.solution.clone(),
                    Some(node) => *score = puzzle.solution.up_to(node),
                    None => _ = score.add(from, legal),
                }
            }
            _ => _ = score.add(from, legal),
        }
        let is_analysis = matches!(self.activity, Activity::Analysis);
        if is_analysis && from == end {
            self.forget_ending();
        }
        let added = is_analysis.then(|| self.score.child_by(from, legal)).flatten();
        self.go_to(added.unwrap_or(self.score.end()));
        Ok(())
    }

    pub fn can_take_back(&self) -> bool {
        match &self.activity {
            Activity::Contest(contest) => contest
                .plies_after_take_back(&self.score)
                .is_some_and(|left| left >= self.given_plies),
            // Not a move that others follow, which would take them along unseen.
            Activity::Analysis => {
                let is_given =
                    self.shown.moves().len() <= self.given_plies && self.score.depth(self.at) == 0;
                !is_given && self.score.next(self.at).is_none()
            }
            _ => false,
        }
    }

    pub fn take_back(&mut self) {
        if self.activity.contest().is_some() || self.at == self.score.end() {
            self.forget_ending();
        }
        if let Activity::Contest(contest) = &mut self.activity {
            contest.take_back(&mut self.score);
            self.go_to(self.score.end());
        } else if let Some(parent) = self.score.parent(self.at) {
            self.score.remove_leaf(self.at);
            self.go_to(parent);
        }
    }

    /// The result and the review are of a main line that now ends otherwise.
    fn forget_ending(&mut self) {
        self.score.tags.set("Result", "*".into());
        self.review = None;
    }

    /// The next of the moves that have the same parent as the shown one, round and round.
    pub fn next_variation(&self) -> Option<NodeId> {
        let parent = self.score.parent(self.at)?;
        let later = self.score.children(parent).skip_while(|&child| child != self.at).nth(1);
        later.or(self.score.next(parent)).filter(|&other| other != self.at)
    }

    /// What the review has against the shown move.
    pub fn finding(&self) -> Option<&Finding> {
        let ply = self.shown.moves().len();
        self.review.as_ref()?.finding_at(ply).filter(|_| self.score.depth(self.at) == 0)
    }

    /// The first after the shown move, or else the first of all.
    pub fn next_mistake(&self) -> Option<NodeId> {
        let findings = &self.review.as_ref()?.findings;
        let later = findings.iter().find(|finding| finding.ply > self.shown.moves().len());
        let node = line::node_at_ply(&self.score, later.or(findings.first())?.ply);
        (node != self.at).then_some(node)
    }
}

/// Whether one more move there would pass a limit of the PGN reader, which has to read the save.
fn is_full(score: &Score, parent: NodeId) -> bool {
    let branches_off = score.next(parent).is_some();
    score.move_count() >= Score::MOST_MOVES
        || (branches_off && score.depth(parent) >= Score::MOST_DEPTH)
}
