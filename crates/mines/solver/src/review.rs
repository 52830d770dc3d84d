//! Judges each move of a game by what the player could see before it.

use rules::{Game, Move, Record, TimedMove};

use crate::judge::{fixed_verdict, opened_by};
use crate::knowledge::Knowledge;
use crate::{Judgement, MoveVerdict};

/// Yields one judgement for each move of a record, up to its first illegal one.
///
/// The work for each is limited, so a caller can take as many at a time as suits it.
pub struct Reviewer {
    game: Game,
    moves: std::vec::IntoIter<TimedMove>,
    /// None until a move needs it, and again after an undo to before that move.
    knowledge: Option<Box<Knowledge>>,
}

impl Reviewer {
    pub fn new(record: &Record) -> Self {
        Self::from_game(Game::new(record.board.clone()), record.moves.clone())
    }

    /// Judges moves that follow on from a game as it stands.
    pub fn from_game(game: Game, moves: Vec<TimedMove>) -> Self {
        Self { game, moves: moves.into_iter(), knowledge: None }
    }

    fn judge_next(&mut self, action: Move) -> Judgement {
        if let Some(verdict) = fixed_verdict(action) {
            return Judgement::riskless(verdict);
        }
        let opened = opened_by(action, &|tile| self.game.cell(tile));
        let start = self.game.unused_start();
        if start.is_some_and(|start| opened == [start]) {
            return Judgement::riskless(MoveVerdict::Start);
        }
        let knowledge = self.knowledge.get_or_insert_with(|| Box::new(Knowledge::of(&self.game)));
        let (risk, exact) = knowledge.risk(&opened);
        if risk == 0.0 {
            return Judgement::riskless(MoveVerdict::Proven);
        }
        let mut judgement = Judgement::guess(risk, exact, knowledge.simplest_safe_tile(opened[0]));
        if judgement.verdict == MoveVerdict::ForcedGuess && start.is_some() {
            judgement.verdict = MoveVerdict::NeedlessGuess;
            judgement.safe_tile = start;
        }
        judgement
    }
}

impl Iterator for Reviewer {
    type Item = Judgement;

    fn next(&mut self) -> Option<Judgement> {
        let TimedMove { millis, action } = self.moves.next()?;
        let judgement = self.judge_next(action);
        let events = self.game.play(action, millis).ok()?;
        if let Some(knowledge) = &mut self.knowledge
            && !knowledge.follow(action, &events)
        {
            self.knowledge = None;
        }
        let board = &self.game.record().board;
        let safe_tiles = board.safe_count();
        let cleared = (safe_tiles - self.game.safe_left()) as f32 / safe_tiles as f32;
        Some(Judgement { cleared, ..judgement })
    }
}
