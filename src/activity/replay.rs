//! A recorded game at one of its moves, and its review.

use rules::{Event, Game, Record};
use solver::{Judgement, Reviewer};

pub struct Replay {
    pub record: Record,
    /// The game after the moves that are shown.
    pub game: Game,
    /// One for each move that is reviewed so far.
    pub judgements: Vec<Judgement>,
    reviewer: Option<Reviewer>,
}

impl Replay {
    pub fn new(record: Record) -> Self {
        let game = Game::new(record.board.clone());
        Self { record, game, judgements: Vec::new(), reviewer: None }
    }

    /// How many moves are shown.
    pub fn index(&self) -> usize {
        self.game.record().moves.len()
    }

    /// Shows the first `count` moves. One step forward has events; any other seek is a jump.
    pub fn seek(&mut self, count: usize) -> Option<Vec<Event>> {
        if count == self.index() + 1 {
            let next = self.record.moves.get(self.index())?;
            return self.game.play(next.action, next.millis).ok();
        }
        self.game = Game::replay(&self.record, count).ok()?;
        None
    }

    pub fn begin_review(&mut self) {
        self.judgements.clear();
        self.reviewer = Some(Reviewer::new(&self.record));
    }

    /// How far the review has come, from 0 to 1, while it runs.
    pub fn reviewing(&self) -> Option<f32> {
        let share = self.judgements.len() as f32 / self.record.moves.len().max(1) as f32;
        self.reviewer.as_ref().map(|_| share)
    }

    pub fn cancel_review(&mut self) {
        self.reviewer = None;
    }

    /// Judges one more move. True when that ends the review.
    pub fn advance_review(&mut self) -> bool {
        let Some(reviewer) = &mut self.reviewer else { return false };
        match reviewer.next() {
            Some(judgement) => self.judgements.push(judgement),
            None => self.reviewer = None,
        }
        self.reviewer.is_none()
    }
}
