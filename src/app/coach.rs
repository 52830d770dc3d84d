//! Hints, odds and puzzle answers: the solver, applied to what the player can see.

use rules::{Cell, Event, Game, Move, TileKey, tag};
use solver::{Impossible, Verdict};

use super::App;
use crate::activity::{Activity, Answer};
use crate::advice::Advice;
use crate::report::News;
use crate::scene::{Mark, Marks};

/// In pixels. A hint zooms to this when tiles are much narrower.
const READABLE_WIDTH: f32 = 38.0;
/// The mine total can settle thousands of tiles at once. Further hints take the rest.
const MOST_MOVES: usize = 99;

impl App {
    /// Each call takes the hint one step further.
    pub(super) fn hint(&mut self) {
        if self.is_paused() || self.progress().is_some() || self.is_over() {
            return;
        }
        match self.advice.take() {
            Some(advice) if advice.explained => self.follow(&advice),
            Some(advice) => self.advise(Advice { explained: true, ..advice }),
            None => match self.find_advice() {
                Ok(Some(advice)) => self.advise(advice),
                other => self.news.push(News::NoAdvice { impossible: other.is_err() }),
            },
        }
    }

    fn is_over(&self) -> bool {
        self.activity.game().is_some_and(|game| game.status().is_over())
    }

    fn find_advice(&self) -> Result<Option<Advice>, Impossible> {
        let first = self.activity.game().and_then(|game| match &game.record().board {
            board if board.is_laid() => game.unused_start(),
            board => Some(board.shape().centre()),
        });
        let hint = match (&self.activity, first) {
            (_, Some(tile)) => return Ok(Some(Advice::first_click(tile))),
            (Activity::Puzzle(puzzle), _) => puzzle.hint(),
            _ => solver::hint(&self.scene.position)?,
        };
        Ok(hint.map(|hint| Advice::new(hint, false, &self.scene.position)))
    }

    fn advise(&mut self, advice: Advice) {
        if advice.hint.is_some() {
            self.note_assistance();
        }
        let factor = READABLE_WIDTH / self.viewpoint.goal().tile_width();
        if factor > 1.4 {
            let about = self.locate(advice.focus());
            self.viewpoint.gliding(self.now).zoom(factor, about);
        }
        self.viewpoint.show(advice.focus(), self.now);
        if !matches!(self.activity, Activity::Replay(_)) {
            self.cursor = advice.focus();
        }
        self.advice = Some(advice);
        self.news.push(News::Advised);
    }

    fn follow(&mut self, advice: &Advice) {
        let mine = advice.verdict() == Verdict::Mine;
        // The odds are worked out once at the end, not after each tile.
        let wants_odds = std::mem::take(&mut self.wants_odds);
        for tile in advice.tiles().take(MOST_MOVES) {
            let is = |app: &Self, cell| app.scene.position.cell(tile) == Some(cell);
            if is(self, if mine { Cell::Closed } else { Cell::Flag }) {
                self.act(Move::Flag(tile));
            }
            if !mine && is(self, Cell::Closed) {
                self.act(Move::Open(tile));
            }
        }
        self.wants_odds = wants_odds;
        self.refresh_odds();
    }

    pub(super) fn note_assistance(&mut self) {
        if let Activity::Play(play) = &mut self.activity {
            play.game.set_tag(tag::ASSISTED, "yes");
            self.news.push(News::Noted);
        }
    }

    pub(super) fn toggle_odds(&mut self) {
        if matches!(self.activity, Activity::Puzzle(_)) || self.is_paused() {
            return;
        }
        self.wants_odds = self.scene.odds.is_none() && !self.is_over();
        self.refresh_odds();
        match (self.wants_odds, &self.scene.odds) {
            (true, Some(_)) => self.note_assistance(),
            (true, None) => self.news.push(News::NoAdvice { impossible: true }),
            (false, _) => {}
        }
    }

    pub(super) fn refresh_odds(&mut self) {
        let wanted = self.wants_odds && !self.is_over();
        self.scene.odds = wanted.then(|| solver::odds(&self.scene.position).ok()).flatten();
    }

    /// A puzzle's move: the claim that `tile` is a mine, or is safe.
    pub fn answer(&mut self, tile: TileKey, mine: bool) {
        let Activity::Puzzle(puzzle) = &mut self.activity else { return };
        let Some(answer) = puzzle.answer(tile, mine) else { return };
        let mut events = Vec::new();
        events.extend((answer == Answer::Right { mine: true }).then_some(Event::Flagged(tile)));
        events.extend(puzzle.is_solved().then_some(Event::Won));
        self.show_events(Some(tile), &events);
        if answer == Answer::Wrong {
            self.explain(tile);
        }
        self.news.push(News::Answered { tile, answer });
    }

    /// Shows a replay just before a move, with the safe move that there was instead.
    pub fn show_mistake(&mut self, index: usize) {
        self.seek(index);
        let Activity::Replay(replay) = &self.activity else { return };
        self.cursor = replay
            .record
            .moves
            .get(index)
            .and_then(|played| played.action.tile())
            .unwrap_or(self.cursor);
        if let Some(tile) = replay.judgements.get(index).and_then(|judgement| judgement.safe_tile) {
            self.explain(tile);
        }
    }

    fn explain(&mut self, tile: TileKey) {
        if let Ok(Some(hint)) = solver::explain(&self.scene.position, tile) {
            self.advise(Advice::new(hint, true, &self.scene.position));
        }
    }

    pub(super) fn marks(&self) -> Marks {
        let mut marks = Marks::new();
        let start = self.activity.game().and_then(Game::unused_start);
        marks.extend(start.filter(|_| self.advice.is_none()).map(|tile| (tile, Mark::Start)));
        let missed = self.summary.as_ref().and_then(|summary| summary.fatal.as_ref()?.safe_tile);
        marks.extend(missed.map(|tile| (tile, Mark::Safe)));
        if let Activity::Puzzle(puzzle) = &self.activity {
            // A hint's ticks must be the only ones, or its sentence would point at others too.
            let shown = self.advice.as_ref().is_none_or(|advice| !advice.explained);
            let safe = puzzle.found.iter().filter(|&&tile| shown && !puzzle.is_mine(tile));
            marks.extend(safe.map(|&tile| (tile, Mark::Proved)));
        }
        if let Some(advice) = &self.advice {
            advice.mark(&mut marks);
        }
        marks
    }
}
