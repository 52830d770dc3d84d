//! A live game: its clock, the dealing of its mines, and its result.

use rules::{Board, Event, Game, Level, Mode, Move, Record, Refusal, Status, TileKey, tag};
use serde::Serialize;
use solver::{Generator, Judgement, Progress, Reviewer};

use crate::clock::Clock;

pub struct Play {
    pub game: Game,
    pub clock: Clock,
    pub paused: bool,
    seed: u64,
    deal: Option<Deal>,
}

/// The search for a layout. It takes many steps on a hard board.
struct Deal {
    generator: Generator,
    first: TileKey,
    progress: f32,
}

pub enum Dealt {
    /// The mines are laid. This is the click that waited for them, if one did.
    Done(Option<TileKey>),
    /// No no-guess layout was found for this first click.
    GaveUp(TileKey),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    bv3: u32,
    solved_bv3: u32,
    bv3_per_second: Option<f64>,
    efficiency: Option<f64>,
    assisted: bool,
    /// Whether it belongs in the statistics, which are by size: a rectangle that we dealt.
    counts: bool,
    /// Whether the time may stand as a best: no help, on a board that nobody could know.
    ranked: bool,
    /// After a loss: what the position said about the last move.
    pub fatal: Option<Judgement>,
}

impl Play {
    fn of(game: Game, seed: u64) -> Self {
        Self { game, clock: Clock::default(), paused: false, seed, deal: None }
    }

    /// A game on any board. `mode` and `seed` matter only if its mines are still to be laid.
    pub fn new(board: Board, mode: Mode, seed: Option<u64>, fresh_seed: u64) -> Self {
        let mut game = Game::new(board);
        if !game.record().board.is_laid() {
            game.set_tag(tag::MODE, mode.name());
            if let Some(seed) = seed {
                game.set_tag(tag::SEED, &seed.to_string());
            }
        }
        let mut play = Self::of(game, seed.unwrap_or(fresh_seed));
        play.deal_if_start_is_given();
        play
    }

    pub fn daily(level: Level, day: u32, date: &str) -> Self {
        let (seed, start) = solver::daily_seed(day, level);
        let board = level.board().with_start(start).unwrap_or_else(|_| level.board());
        let mut play = Self::new(board, Mode::NoGuess, Some(seed), seed);
        play.game.set_tag(tag::DAILY, date);
        play
    }

    /// A saved game, with `millis` on its clock.
    pub fn resume(record: &Record, millis: u32, fresh_seed: u64) -> Option<Self> {
        let seed = record.tag(tag::SEED).and_then(|seed| seed.parse().ok());
        let mut play = Self::of(Game::replay(record, usize::MAX).ok()?, seed.unwrap_or(fresh_seed));
        play.clock = Clock::stopped_at(millis.max(record.millis()));
        play.deal_if_start_is_given();
        Some(play)
    }

    /// The same board from its beginning.
    pub fn retry(&self) -> Self {
        let mut play = Self::of(Game::new(self.game.record().board.clone()), self.seed);
        play.game.set_tag(tag::RETRIED, "yes");
        if let Some(mode) = self.mode() {
            play.game.set_tag(tag::MODE, mode.name());
        }
        play
    }

    /// Takes over a recorded game after `count` moves. Its tags stay behind: we cannot vouch
    /// for what they claim, and the game is no longer that player's.
    pub fn take_over(record: &Record, count: usize, fresh_seed: u64) -> Option<Self> {
        let mut own = Record::new(record.board.clone());
        own.moves.extend(record.moves.iter().take(count));
        own.set_tag(tag::RETRIED, "yes");
        Self::resume(&own, 0, fresh_seed)
    }

    /// None for a board that came from elsewhere.
    pub fn mode(&self) -> Option<Mode> {
        Mode::from_name(self.game.record().tag(tag::MODE)?)
    }

    pub fn play(&mut self, action: Move, now: f64) -> Result<Vec<Event>, Refusal> {
        let outcome = self.game.play(action, self.clock.millis(now));
        match (outcome.as_ref(), action) {
            (Err(Refusal::NoMinefield), Move::Open(first)) => self.begin_deal(first),
            // A right click on a number is how a two-button chord begins.
            (Err(_), Move::Open(_) | Move::Chord(_)) if self.game.status() == Status::Playing => {
                self.game.waste_click();
            }
            _ => {}
        }
        outcome
    }

    /// The clock runs from the first opening to the end, while the player can see the board.
    pub fn wind_clock(&mut self, visible: bool, now: f64) {
        // A position that came with open tiles is playing before its reader has moved.
        let moved = self.game.status() != Status::Ready && self.game.can_undo();
        let begun = moved || self.clock.millis(now) > 0;
        self.clock.run(begun && !self.game.status().is_over() && visible && !self.paused, now);
    }

    fn deal_if_start_is_given(&mut self) {
        let board = &self.game.record().board;
        if let Some(start) = board.start().filter(|_| !board.is_laid()) {
            self.begin_deal(start);
        }
    }

    fn begin_deal(&mut self, first: TileKey) {
        let mode = self.mode().unwrap_or_default();
        let generator = Generator::new(&self.game.record().board, first, mode, self.seed);
        self.deal = Some(Deal { generator, first, progress: 0.0 });
    }

    /// How far the deal has come, from 0 to 1, while there is one.
    pub fn dealing(&self) -> Option<f32> {
        self.deal.as_ref().map(|deal| deal.progress)
    }

    pub fn cancel_deal(&mut self) {
        self.deal = None;
    }

    /// One short step of the deal.
    pub fn advance_deal(&mut self) -> Option<Dealt> {
        let deal = self.deal.as_mut()?;
        let first = deal.first;
        let clicked = self.game.record().board.start() != Some(first);
        let dealt = match deal.generator.advance() {
            Progress::Working(progress) => {
                deal.progress = progress;
                return None;
            }
            Progress::Done(mines) if self.game.lay_mines(&mines, first).is_ok() => {
                Dealt::Done(clicked.then_some(first))
            }
            _ => Dealt::GaveUp(first),
        };
        self.deal = None;
        Some(dealt)
    }

    /// None until the game is over.
    pub fn summary(&self) -> Option<Summary> {
        let (record, status) = (self.game.record(), self.game.status());
        status.is_over().then(|| {
            let measures = self.game.measures();
            let known = [tag::SEED, tag::RETRIED].iter().any(|name| record.tag(name).is_some());
            let counts = self.mode().is_some() && !record.board.shape().has_holes();
            Summary {
                bv3: measures.bv3,
                solved_bv3: measures.solved_bv3,
                bv3_per_second: measures.bv3_per_second(),
                efficiency: measures.efficiency(),
                assisted: record.is_assisted(),
                counts,
                ranked: counts && !record.is_assisted() && !known,
                fatal: if status == Status::Lost { self.judge_last_move() } else { None },
            }
        })
    }

    fn judge_last_move(&self) -> Option<Judgement> {
        let record = self.game.record();
        let (last, earlier) = record.moves.split_last()?;
        let before = Game::replay(record, earlier.len()).ok()?;
        Reviewer::from_game(before, vec![*last]).next()
    }
}

#[cfg(test)]
mod tests {
    use rules::Shape;

    use super::*;

    fn strip(start: u8, opened: &[TileKey]) -> Play {
        let board = Board::laid(Shape::rectangle(5, 1).unwrap(), &[TileKey::new(1, 0)]).unwrap();
        let board = board.with_start(TileKey::new(start, 0)).unwrap();
        Play::new(board.with_progress(opened, &[]).unwrap(), Mode::Classic, None, 0)
    }

    #[test]
    fn a_loss_points_at_the_start_that_was_left_closed() {
        let mut play = strip(4, &[]);
        play.play(Move::Open(TileKey::new(1, 0)), 0.0).unwrap();
        assert_eq!(play.summary().unwrap().fatal.unwrap().safe_tile, Some(TileKey::new(4, 0)));
    }

    #[test]
    fn the_clock_of_a_shared_position_waits_for_the_first_move() {
        let mut play = strip(0, &[TileKey::new(0, 0)]);
        play.wind_clock(true, 0.0);
        assert!(!play.clock.is_running());
        play.play(Move::Flag(TileKey::new(1, 0)), 500.0).unwrap();
        play.wind_clock(true, 500.0);
        assert_eq!(play.clock.millis(700.0), 200);
    }
}
