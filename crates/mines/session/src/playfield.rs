//! What is on the board now. It lasts until another game, replay or position takes its place.

mod fairness;
mod following;
mod hints;
mod replaying;

use std::cell::OnceCell;

use notation::{Content, ReadError};
use rules::{Board, Cell, Game, Level, Move, Position, Record, Status, TileKey};
use serde::Serialize;
use solver::Odds;

use crate::activity::{Activity, DealOutcome, Outcome, Play, Puzzle, Replay};
use crate::advice::Advice;
use crate::{
    ActivityKind, Answer, Change, Cue, Kind, LayoutFacts, News, Outbox, PuzzleError, Summary,
    TileReport,
};

pub struct Playfield {
    pub(crate) activity: Activity,
    /// All that the player can see. Only `apply` and `set_position` change it.
    position: Position,
    flags: usize,
    is_figure: bool,
    advice: Option<Advice>,
    wants_odds: bool,
    /// Worked out when first asked for. None inside for an impossible position.
    odds: OnceCell<Option<Odds>>,
    /// Worked out when first asked for, and again after an undo.
    needs_no_guess: OnceCell<bool>,
    summary: Option<Summary>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum OpenError {
    Read(ReadError),
    Puzzle(PuzzleError),
}

impl Playfield {
    fn new(activity: Activity, position: Position) -> Self {
        Self {
            summary: activity.play().and_then(Summary::of),
            activity,
            flags: count_flags(&position),
            position,
            is_figure: false,
            advice: None,
            wants_odds: false,
            odds: OnceCell::new(),
            needs_no_guess: OnceCell::new(),
        }
    }

    pub(crate) fn of_play(play: Play) -> Self {
        let position = play.game().position();
        Self::new(Activity::Play(Box::new(play)), position)
    }

    /// Stands in where there is nothing to show. It takes no moves.
    pub(crate) fn blank() -> Self {
        let position = Game::new(Level::default().board()).position();
        Self { is_figure: true, ..Self::new(Activity::Analysis, position) }
    }

    pub(crate) fn of_replay(replay: Replay) -> Self {
        let position = replay.game().position();
        Self::new(Activity::Replay(Box::new(replay)), position)
    }

    pub(crate) fn of_puzzle(puzzle: Puzzle, position: Position) -> Self {
        Self::new(Activity::Puzzle(puzzle), position)
    }

    /// `play_on` makes a game of a board. A record opens after `move_count` of its moves.
    pub(crate) fn of_content(
        content: Content,
        kind: Kind,
        move_count: usize,
        play_on: &dyn Fn(Board) -> Play,
    ) -> Result<Self, OpenError> {
        let mut playfield = match content {
            Content::Record(record) if !record.moves.is_empty() => {
                let mut replay = Replay::new(record, false);
                replay.jump_to(move_count);
                Self::of_replay(replay)
            }
            Content::Record(Record { board, .. }) | Content::Board(board) => match kind {
                Kind::Play => Self::of_play(play_on(board)),
                Kind::Puzzle | Kind::Figure => {
                    Self::new(Activity::Analysis, Game::new(board).position())
                }
            },
            Content::Position(position) => Self::new(Activity::Analysis, position),
        };
        if kind == Kind::Puzzle {
            let puzzle = Puzzle::new(&playfield.position).map_err(OpenError::Puzzle)?;
            playfield.activity = Activity::Puzzle(puzzle);
        }
        playfield.is_figure = kind == Kind::Figure;
        Ok(playfield)
    }

    /// A puzzle or a figure from its beginning.
    pub(crate) fn afresh(&self) -> Self {
        let mut position = self.position.clone();
        let activity = match &self.activity {
            Activity::Puzzle(puzzle) => {
                for &tile in puzzle.found() {
                    position.set(tile, Cell::Closed);
                }
                Activity::Puzzle(puzzle.afresh())
            }
            Activity::Replay(replay) => {
                let replay = Replay::new(replay.record().clone(), false);
                position = replay.game().position();
                Activity::Replay(Box::new(replay))
            }
            Activity::Play(_) | Activity::Analysis | Activity::Room(_) => Activity::Analysis,
        };
        Self { is_figure: self.is_figure, ..Self::new(activity, position) }
    }

    pub fn kind(&self) -> ActivityKind {
        self.activity.kind()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Negative when there are more flags than mines.
    pub(crate) fn mines_left(&self) -> i32 {
        self.position.mine_count as i32 - self.flags as i32
    }

    /// None until a live game is over.
    pub(crate) fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()
    }

    pub(crate) fn learn(&mut self, facts: &LayoutFacts) {
        if self.activity.play_mut().is_some_and(|play| play.learn(facts)) {
            self.summary = self.activity.play().and_then(Summary::of);
        }
    }

    /// Whether a game that we did not deal is known to need no guess from here.
    pub(crate) fn needs_no_guess(&self) -> bool {
        let Some(play) = self.activity.play() else { return false };
        if play.mode().is_some() || play.game().status() != Status::Playing {
            return false;
        }
        *self.needs_no_guess.get_or_init(|| fairness::needs_no_guess(play.game()))
    }

    /// Only a typed position can be: every other has a layout, or was checked as a puzzle.
    pub(crate) fn is_impossible(&self) -> bool {
        self.activity.kind() == ActivityKind::Analysis && self.counted_odds().is_none()
    }

    fn counted_odds(&self) -> Option<&Odds> {
        self.odds.get_or_init(|| solver::odds(&self.position).ok()).as_ref()
    }

    pub fn is_paused(&self) -> bool {
        self.activity.play().is_some_and(Play::is_paused)
    }

    /// Whether there is long work to do.
    pub fn is_working(&self) -> bool {
        self.activity.progress().is_some()
    }

    /// Whether a closed tile should give way under a press.
    pub fn takes_openings(&self) -> bool {
        let is_live_game = self.activity.play().is_some() && self.summary.is_none();
        let is_own_in_room = self.activity.shared().is_some_and(|shared| shared.takes_moves);
        (is_live_game && !self.is_paused()) || is_own_in_room || self.activity.puzzle().is_some()
    }

    /// Whether a flag would be a mark of the player's. In a puzzle, it is an answer.
    pub fn takes_marks(&self) -> bool {
        let is_marked_freely = !matches!(self.kind(), ActivityKind::Puzzle | ActivityKind::Replay);
        is_marked_freely && !self.is_paused() && !self.is_game_over()
    }

    fn is_game_over(&self) -> bool {
        self.activity.game().is_some_and(|game| game.status().is_over())
    }

    /// The latest move, or else the start, or else the middle.
    pub(crate) fn first_cursor(&self) -> TileKey {
        let Some(game) = self.activity.game() else { return self.position.shape.centre() };
        let latest = game.final_line().last().and_then(|timed| timed.action.tile());
        latest.or(game.record().board.start()).unwrap_or_else(|| self.position.shape.centre())
    }

    pub fn describe(&self, at: TileKey) -> TileReport {
        let cell = self.position.cell(at);
        let percent = if self.position.is_open(at) {
            None
        } else if let Some(puzzle) = self.activity.puzzle().filter(|_| !self.wants_odds) {
            puzzle.proved_safe().contains(&at).then_some(0)
        } else {
            let chance = self.odds().and_then(|odds| odds.chance(at));
            chance.map(|chance| solver::percent(chance.risk()))
        };
        TileReport { at, appearance: cell.into(), percent }
    }

    /// Makes a move, in whatever sense the activity has for it.
    pub(crate) fn make_move(&mut self, action: Move, now: f64, outbox: &mut Outbox) {
        if self.is_figure || self.is_paused() || self.is_working() {
            return;
        }
        match self.activity.make_move(action, &self.position, now) {
            Outcome::Moved(change) => {
                if action == Move::Undo {
                    self.needs_no_guess = OnceCell::new();
                }
                let opened = change.tiles.iter().filter(|(_, cell)| cell.is_open()).count();
                self.apply(change, outbox);
                let tile = action.tile().map(|tile| self.describe(tile));
                outbox.news.push(News::Moved { action: action.into(), tile, opened });
                if self.summary.is_some() {
                    outbox.cues.push(Cue::Ended);
                    outbox.news.push(News::Ended);
                }
            }
            Outcome::Answered(tile, answer, change) => {
                self.apply(change, outbox);
                outbox.news.push(News::Answered { tile, answer });
                if answer == Answer::Wrong {
                    self.explain_wrong_answer(tile, outbox);
                }
                // They are the reason for the best guess.
                self.wants_odds = self.activity.puzzle().is_some_and(Puzzle::has_found_safest);
            }
            Outcome::Dealing => self.advice = None,
            Outcome::Refused(refusal) => outbox.news.push(News::Refused { refusal }),
            Outcome::Ignored => {}
        }
    }

    /// Brings the position, and all that depends on it, up to date with a move.
    fn apply(&mut self, change: Change, outbox: &mut Outbox) {
        let mut earlier = Vec::new();
        for &(tile, cell) in &change.tiles {
            let before = self.position.cell(tile).unwrap_or(Cell::Closed);
            self.position.set(tile, cell);
            self.flags = self.flags + usize::from(cell.is_flag()) - usize::from(before.is_flag());
            // The odds trust no flag, so only the numbers change them.
            if before.is_open() != cell.is_open() {
                self.odds = OnceCell::new();
            }
            earlier.push(before);
        }
        self.advice = None;
        self.summary = self.activity.play().and_then(Summary::of);
        outbox.cues.push(Cue::Changed { change, earlier });
    }

    fn set_position(&mut self, position: Position, outbox: &mut Outbox) {
        self.flags = count_flags(&position);
        self.position = position;
        self.odds = OnceCell::new();
        self.advice = None;
        outbox.cues.push(Cue::Jumped);
    }

    /// One short step of long work.
    pub(crate) fn work(&mut self, now: f64, outbox: &mut Outbox) {
        if self.activity.replay_mut().is_some_and(Replay::advance_review) {
            outbox.news.push(News::Reviewed);
        }
        match self.activity.play_mut().and_then(Play::advance_deal) {
            Some(DealOutcome::Done { waiting: Some(first) }) => {
                self.make_move(Move::Open(first), now, outbox);
            }
            Some(DealOutcome::GaveUp) => outbox.news.push(News::GaveUp),
            Some(DealOutcome::Done { waiting: None } | DealOutcome::Working) | None => {}
        }
    }

    /// Stops long work, and puts a hint away.
    pub(crate) fn cancel(&mut self) {
        self.advice = None;
        self.activity.cancel_work();
    }
}

fn count_flags(position: &Position) -> usize {
    position.cells.values().filter(|cell| cell.is_flag()).count()
}
