//! A live game: its clock, and the dealing of its mines.

use notation::RecordWriter;
use rules::{Board, Cell, Game, Level, Mode, Move, Record, Status, TileKey, tag};
use solver::{Generator, Progress};

use super::Outcome;
use crate::{Change, Clock, Day};

pub struct Play {
    game: Game,
    clock: Clock,
    paused: bool,
    /// Whether the player can see the page.
    visible: bool,
    seed: u64,
    deal: Option<Deal>,
    /// The first click for which no no-guess layout was found.
    gave_up_at: Option<TileKey>,
    writer: RecordWriter,
    /// Whether it has changed since it was last saved.
    needs_saving: bool,
}

/// The search for a layout. It takes many steps on a hard board.
struct Deal {
    generator: Generator,
    first: TileKey,
    progress: f32,
}

pub enum DealOutcome {
    Working,
    /// The mines are laid. `waiting` is the click that asked for them, unless the board did.
    Done {
        waiting: Option<TileKey>,
    },
    GaveUp,
}

impl Play {
    fn of_game(game: Game, seed: u64) -> Self {
        let mut play = Self {
            game,
            clock: Clock::default(),
            paused: false,
            visible: false,
            seed,
            deal: None,
            gave_up_at: None,
            writer: RecordWriter::default(),
            needs_saving: false,
        };
        let board = &play.game.record().board;
        if !board.is_laid()
            && let Some(start) = board.start()
        {
            play.begin_deal(start);
        }
        play
    }

    /// A game on any board. `mode` and `seed` matter only if its mines are still to be laid.
    pub fn new(board: Board, mode: Mode, seed: Option<u64>, random_seed: u64) -> Self {
        let mut game = Game::new(board);
        if !game.record().board.is_laid() {
            game.set_tag(tag::MODE, mode.name());
            if let Some(seed) = seed {
                game.set_tag(tag::SEED, &seed.to_string());
            }
        }
        Self::of_game(game, seed.unwrap_or(random_seed))
    }

    pub fn daily(level: Level, day: &Day) -> Self {
        let (seed, start) = solver::daily_seed(day.number, level);
        let board = level.board().with_start(start).unwrap_or_else(|_| level.board());
        let mut play = Self::new(board, Mode::NoGuess, Some(seed), seed);
        play.game.set_tag(tag::DAILY, &day.date);
        play
    }

    /// A saved game, with `millis` on its clock. None if one of its moves is illegal.
    pub fn resume(record: &Record, millis: u32, paused: bool, random_seed: u64) -> Option<Self> {
        let game = Game::replay(record, usize::MAX).ok()?;
        let seed = record.tag(tag::SEED).and_then(|seed| seed.parse().ok());
        let mut play = Self::of_game(game, seed.unwrap_or(random_seed));
        play.clock = Clock::stopped_at(millis.max(record.millis()));
        play.paused = paused;
        Some(play)
    }

    /// The same board from its beginning.
    pub fn retry(&self) -> Self {
        let mut game = Game::new(self.game.record().board.clone());
        game.set_tag(tag::RETRIED, "yes");
        if let Some(mode) = self.mode() {
            game.set_tag(tag::MODE, mode.name());
        }
        Self::of_game(game, self.seed)
    }

    /// Takes over a recorded game where `shown` stands. Its tags stay behind: we cannot check
    /// what they claim, and the game is no longer that player's.
    pub fn take_over(shown: &Game, random_seed: u64) -> Option<Self> {
        let mut own = Record::new(shown.record().board.clone());
        own.moves.clone_from(&shown.record().moves);
        own.set_tag(tag::RETRIED, "yes");
        Self::resume(&own, 0, false, random_seed)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// None for a board that came from elsewhere.
    pub fn mode(&self) -> Option<Mode> {
        Mode::from_name(self.game.record().tag(tag::MODE)?)
    }

    /// Whether the player has moved in it, and it has not ended.
    pub fn is_unfinished(&self) -> bool {
        self.game.status() == Status::Playing && self.game.can_undo()
    }

    pub fn make_move(&mut self, action: Move, now: f64) -> Outcome {
        if let Move::Open(first) = action
            && !self.game.record().board.is_laid()
            && self.game.cell(first) == Some(Cell::Closed)
        {
            self.begin_deal(first);
            return Outcome::Dealing;
        }
        self.needs_saving = true;
        match self.game.play(action, self.clock.read(now)) {
            Ok(events) => {
                self.update_clock(now);
                Outcome::Moved(Change::of_events(action.tile(), &events))
            }
            Err(refusal) => {
                // Not a refused flag: a right click on a number is how a two-button chord begins.
                let is_wasted = matches!(action, Move::Open(_) | Move::Chord(_));
                if is_wasted && self.game.status() == Status::Playing {
                    self.game.waste_click();
                }
                Outcome::Refused(refusal)
            }
        }
    }

    pub fn mark_assisted(&mut self) {
        self.game.set_tag(tag::ASSISTED, "yes");
        self.needs_saving = true;
    }

    /// True once after each change.
    pub fn take_needs_saving(&mut self) -> bool {
        std::mem::take(&mut self.needs_saving)
    }

    /// The game in the record format.
    pub fn write_record(&mut self) -> String {
        self.writer.write(self.game.record())
    }

    // The clock.

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn toggle_pause(&mut self, now: f64) {
        self.paused = !self.paused && self.game.status() == Status::Playing;
        self.needs_saving = true;
        self.update_clock(now);
    }

    pub fn set_visible(&mut self, visible: bool, now: f64) {
        self.visible = visible;
        self.update_clock(now);
    }

    /// It runs from the first opening to the end, while the player can see the board.
    fn update_clock(&mut self, now: f64) {
        let status = self.game.status();
        // A position that came with open tiles is playing before its reader has moved.
        let has_moved = status != Status::Ready && self.game.can_undo();
        let has_begun = has_moved || self.clock.read(now) > 0;
        let running = has_begun && !status.is_over() && self.visible && !self.paused;
        self.clock.set_running(running, now);
    }

    // The deal.

    fn begin_deal(&mut self, first: TileKey) {
        let mode = self.mode().unwrap_or_default();
        let generator = Generator::new(&self.game.record().board, first, mode, self.seed);
        self.deal = Some(Deal { generator, first, progress: 0.0 });
    }

    /// From 0 to 1, while there is a deal.
    pub fn deal_progress(&self) -> Option<f32> {
        self.deal.as_ref().map(|deal| deal.progress)
    }

    pub fn cancel_deal(&mut self) {
        self.deal = None;
    }

    /// One short step of the deal, if there is one.
    pub fn advance_deal(&mut self) -> Option<DealOutcome> {
        let deal = self.deal.as_mut()?;
        let first = deal.first;
        let was_clicked = self.game.record().board.start() != Some(first);
        let is_laid = match deal.generator.advance() {
            Progress::Working(progress) => {
                deal.progress = progress;
                return Some(DealOutcome::Working);
            }
            Progress::Done(mines) => self.game.lay_mines(&mines, first).is_ok(),
            Progress::GaveUp => false,
        };
        self.deal = None;
        if is_laid {
            self.needs_saving = true;
            Some(DealOutcome::Done { waiting: was_clicked.then_some(first) })
        } else {
            self.gave_up_at = Some(first);
            Some(DealOutcome::GaveUp)
        }
    }

    /// After the deal gave up: makes this a classic game, and returns the click to make again.
    pub fn switch_to_classic(&mut self) -> Option<TileKey> {
        if self.game.record().board.is_laid() {
            return None;
        }
        let first = self.gave_up_at.take()?;
        self.game.set_tag(tag::MODE, Mode::Classic.name());
        Some(first)
    }
}
