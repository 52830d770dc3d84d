//! Hints, odds and marks: the solver, applied to what the player can see.

use rules::{Cell, Game, Move, Position, Status, TileKey};
use solver::{Impossible, Odds, Verdict};

use super::Playfield;
use crate::activity::{Activity, Puzzle};
use crate::advice::Advice;
use crate::{ActivityKind, AdviceReport, Cue, HintStep, Mark, News, NoAdvice, Outbox};

/// The mine total can decide thousands of tiles at once. Further hints take the rest.
const MOST_TILES_FOLLOWED: usize = 99;

impl Playfield {
    /// Each call takes the hint one step further.
    pub(crate) fn hint(&mut self, now: f64, outbox: &mut Outbox) {
        if self.is_paused() || self.is_working() || !self.allows_hints() {
            return;
        }
        match self.advice.take() {
            Some(advice) if advice.explained => self.follow(&advice, now, outbox),
            Some(mut advice) => {
                advice.go_on();
                self.advise(advice, outbox);
            }
            None => match self.find_advice() {
                Ok(Some(advice)) => self.advise(advice, outbox),
                Ok(None) => outbox.news.push(News::NoAdvice { cause: NoAdvice::NothingLeft }),
                Err(Impossible) => outbox.news.push(News::NoAdvice { cause: NoAdvice::Impossible }),
            },
        }
    }

    pub(crate) fn allows_hints(&self) -> bool {
        let is_withheld = self.activity.puzzle().is_some_and(|puzzle| !puzzle.allows_hints);
        !self.is_game_over() && self.activity.shared().is_none() && !is_withheld
    }

    fn find_advice(&self) -> Result<Option<Advice>, Impossible> {
        if let Some(tile) = self.activity.game().and_then(safe_first_click) {
            return Ok(Some(Advice::first_click(tile)));
        }
        let position = self.undecided_position();
        let hint = match self.activity.puzzle() {
            Some(puzzle) => puzzle.hint(&position),
            None => solver::hint(&position)?,
        };
        Ok(hint.map(|hint| Advice::new(hint, &position, &self.proved_safe())))
    }

    fn proved_safe(&self) -> Vec<TileKey> {
        self.activity.puzzle().map(Puzzle::proved_safe).unwrap_or_default()
    }

    /// A puzzle's proofs build on its right answers.
    fn undecided_position(&self) -> Position {
        match &self.proved_safe()[..] {
            [] => self.position.clone(),
            safe => tutor::without(&self.position, safe),
        }
    }

    /// It marks that one tile, so that the rest are still there to be found.
    pub(super) fn explain_wrong_answer(&mut self, tile: TileKey, outbox: &mut Outbox) {
        if let Some(advice) = self.proof_of(tile) {
            self.advise(advice.of_one_tile(), outbox);
        }
    }

    pub(super) fn proof_of(&self, tile: TileKey) -> Option<Advice> {
        let position = self.undecided_position();
        let hint = solver::explain(&position, tile).ok()??;
        let mut advice = Advice::new(hint, &position, &self.proved_safe());
        advice.explained = true;
        Some(advice)
    }

    pub(super) fn advise(&mut self, advice: Advice, outbox: &mut Outbox) {
        if advice.is_help() {
            self.mark_assisted();
        }
        let mut subjects = advice.subjects();
        subjects.extend(self.mistaken_tiles(&advice));
        outbox.cues.push(Cue::Frame(subjects));
        // In a replay, the cursor marks the move.
        if self.activity.replay().is_none() {
            outbox.cues.push(Cue::MoveCursor(advice.focus()));
        }
        outbox.news.push(News::Advised);
        self.advice = Some(advice);
    }

    fn follow(&mut self, advice: &Advice, now: f64, outbox: &mut Outbox) {
        for tile in advice.tiles().take(MOST_TILES_FOLLOWED) {
            let moves: &[Move] = match (advice.verdict(), self.position.cell(tile)) {
                (Verdict::Mine, Some(Cell::Closed)) => &[Move::Flag(tile)],
                (Verdict::Mine, _) => &[],
                (_, Some(Cell::Closed)) => &[Move::Open(tile)],
                (_, Some(Cell::Flag)) => &[Move::Flag(tile), Move::Open(tile)],
                _ => &[],
            };
            for &action in moves {
                self.make_move(action, now, outbox);
            }
        }
    }

    pub(crate) fn mark_assisted(&mut self) {
        match &mut self.activity {
            Activity::Play(play) => play.mark_assisted(),
            Activity::Replay(replay) => replay.mark_assisted(),
            Activity::Analysis | Activity::Puzzle(_) | Activity::Room(_) => {}
        }
    }

    pub fn has_advice(&self) -> bool {
        self.advice.is_some()
    }

    pub(crate) fn report_advice(&self) -> Option<AdviceReport> {
        let advice = self.advice.as_ref()?;
        let can_follow = match self.activity.kind() {
            ActivityKind::Play | ActivityKind::Puzzle => true,
            ActivityKind::Analysis => advice.verdict() == Verdict::Mine,
            ActivityKind::Replay | ActivityKind::Room => false,
        };
        let next_step = if advice.step().is_some() {
            HintStep::Next
        } else if !advice.explained {
            HintStep::Explain
        } else if can_follow {
            HintStep::Follow
        } else {
            HintStep::Dismiss
        };
        Some(advice.report(next_step))
    }

    /// In a puzzle, they would be the answers.
    pub(crate) fn allows_odds(&self) -> bool {
        self.activity.puzzle().is_none() && self.activity.shared().is_none() && !self.is_paused()
    }

    pub(crate) fn toggle_odds(&mut self, outbox: &mut Outbox) {
        if !self.allows_odds() {
            return;
        }
        if self.awaits_safe_click() {
            outbox.news.push(News::NoAdvice { cause: NoAdvice::TooEarly });
            return;
        }
        // A hint hides the odds, so asking for them puts it away.
        self.wants_odds = self.odds().is_none() && !self.is_game_over();
        self.advice = None;
        if self.odds().is_some() {
            self.mark_assisted();
        } else if self.wants_odds {
            outbox.news.push(News::NoAdvice { cause: NoAdvice::Impossible });
        }
    }

    fn awaits_safe_click(&self) -> bool {
        let Some(game) = self.activity.game() else { return false };
        game.status() == Status::Ready && safe_first_click(game).is_some()
    }

    /// None unless they are to be shown. They give way to a hint, whose marks look like theirs.
    pub fn odds(&self) -> Option<&Odds> {
        if !self.wants_odds || self.is_game_over() || self.has_advice() || self.awaits_safe_click()
        {
            return None;
        }
        self.counted_odds()
    }

    /// While there are any, only these tiles and their neighbours matter.
    pub fn spotlights(&self) -> &[TileKey] {
        self.advice.as_ref().map_or(&[], Advice::spotlights)
    }

    pub fn marks(&self) -> Vec<(TileKey, Mark)> {
        let mut marks = Vec::new();
        if self.advice.is_none()
            && let Some(start) = self.activity.game().and_then(Game::unused_start)
        {
            marks.push((start, Mark::Start));
        }
        if let Some(summary) = &self.summary
            && let Some(fatal_move) = &summary.fatal_move
            && let Some(missed) = fatal_move.safe_tile
        {
            marks.push((missed, Mark::Safe));
        }
        // A hint's ticks must be the only ones, or its sentence would point at others too.
        let hint_has_ticks = self.advice.as_ref().is_some_and(|advice| advice.explained);
        let mark = if hint_has_ticks { Mark::LeftOut } else { Mark::Proved };
        marks.extend(self.proved_safe().into_iter().map(|tile| (tile, mark)));
        if let Some(advice) = &self.advice {
            advice.add_marks(&mut marks);
        }
        marks
    }
}

/// A tile that is safe whatever the numbers say: the start, or any before the mines are laid.
fn safe_first_click(game: &Game) -> Option<TileKey> {
    let board = &game.record().board;
    if board.is_laid() { game.unused_start() } else { Some(board.shape().centre()) }
}
