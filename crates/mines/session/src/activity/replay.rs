//! A recorded game at one of its moves, and its review.

use rules::{Game, Measures, Record};
use solver::{Judgement, MoveVerdict, Reviewer};

use crate::{Change, LayoutFacts};

pub struct Replay {
    record: Record,
    /// The game after the moves that are shown.
    game: Game,
    review: Review,
    /// Of the whole game, once a review has begun.
    pub measures: Option<Measures>,
    /// Whether a hint, the odds or a review was asked for.
    helped: bool,
    /// Of the player's own finished game, which has nothing left to give away.
    is_spent: bool,
}

enum Review {
    None,
    Running(Box<Reviewer>, Vec<Judgement>),
    /// One judgement for each move, and the indices of the needless guesses.
    Done {
        judgements: Vec<Judgement>,
        mistakes: Vec<usize>,
    },
}

impl Replay {
    pub fn new(record: Record, is_spent: bool) -> Self {
        let game = Game::new(record.board.clone());
        Self { game, record, review: Review::None, measures: None, helped: false, is_spent }
    }

    pub fn mark_assisted(&mut self) {
        self.helped = true;
    }

    /// What watching it has given away of its layout, if anything.
    pub fn facts(&self) -> Option<LayoutFacts> {
        if self.is_spent || (self.shown() == 0 && !self.helped) {
            return None;
        }
        let shown = self.game.status().is_over();
        Some(LayoutFacts { game: String::new(), repeated: true, helped: self.helped, shown })
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many moves are shown.
    pub fn shown(&self) -> usize {
        self.game.record().moves.len()
    }

    /// Shows one more move, if there is one.
    pub fn step_forward(&mut self) -> Option<Change> {
        let next = self.record.moves.get(self.shown())?;
        let events = self.game.play(next.action, next.millis).ok()?;
        Some(Change::of_events(next.action.tile(), &events))
    }

    /// Shows the first `count` moves, or all if there are fewer.
    pub fn jump_to(&mut self, count: usize) {
        if let Ok(game) = Game::replay(&self.record, count) {
            self.game = game;
        }
    }

    /// How many moves were made by `millis` on the game's clock.
    pub fn count_at(&self, millis: u32) -> usize {
        self.record.moves.partition_point(|timed| timed.millis <= millis)
    }

    /// With every move shown.
    pub fn begin_review(&mut self) {
        self.measures = Some(self.game.measures());
        self.mark_assisted();
        self.review = Review::Running(Box::new(Reviewer::new(&self.record)), Vec::new());
    }

    /// From 0 to 1, while the review runs.
    pub fn review_progress(&self) -> Option<f32> {
        let Review::Running(_, judgements) = &self.review else { return None };
        Some(judgements.len() as f32 / self.record.moves.len().max(1) as f32)
    }

    pub fn cancel_review(&mut self) {
        if matches!(self.review, Review::Running(..)) {
            self.review = Review::None;
        }
    }

    /// Judges one more move. True when that ends the review.
    pub fn advance_review(&mut self) -> bool {
        let Review::Running(reviewer, judgements) = &mut self.review else { return false };
        if let Some(judgement) = reviewer.next() {
            judgements.push(judgement);
            return false;
        }
        let is_mistake = |&index: &usize| judgements[index].verdict == MoveVerdict::NeedlessGuess;
        let mistakes = (0..judgements.len()).filter(is_mistake).collect();
        self.review = Review::Done { judgements: std::mem::take(judgements), mistakes };
        true
    }

    /// One for each move. Empty until the review is done.
    pub fn judgements(&self) -> &[Judgement] {
        match &self.review {
            Review::Done { judgements, .. } => judgements,
            Review::None | Review::Running(..) => &[],
        }
    }

    /// The indices of the moves that were needless guesses. Empty until the review is done.
    pub fn mistakes(&self) -> &[usize] {
        match &self.review {
            Review::Done { mistakes, .. } => mistakes,
            Review::None | Review::Running(..) => &[],
        }
    }
}
