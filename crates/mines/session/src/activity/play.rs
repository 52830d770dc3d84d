//! A live game: its clock, and the dealing of its mines.

use notation::RecordWriter;
use rules::{Board, Cell, Game, Level, Logic, Mode, Move, Record, Status, TileKey, tag};
use solver::{Generator, Progress};

use super::Outcome;
use crate::{Change, Clock, Day, LayoutFacts};

/// A tag: `yes` when the mines had been shown before the game's own ending.
const SEEN: &str = "Seen";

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
    /// Whether it has changed since it was last saved, and whether by a move.
    needs_saving: bool,
    was_played: bool,
}

/// The search for a layout. It takes many steps on a hard board.
struct Deal {
    generator: Generator,
    first: TileKey,
    /// Whether the player has clicked `first`, and waits for it to open.
    was_clicked: bool,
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
            was_played: false,
        };
        let board = &play.game.record().board;
        if !board.is_laid()
            && let Some(start) = board.start()
        {
            play.begin_deal(start, false);
        }
        play
    }

    /// A game on any board. `mode`, `logic` and `seed` matter only if its mines are still to be laid.
    pub fn new(
        board: Board,
        mode: Mode,
        logic: Logic,
        seed: Option<u64>,
        random_seed: u64,
    ) -> Self {
        let mut game = Game::new(board);
        if !game.record().board.is_laid() {
            game.set_tag(tag::MODE, mode.name());
            if mode == Mode::NoGuess && logic != Logic::Any {
                game.set_tag(tag::LOGIC, logic.name());
            }
            if let Some(seed) = seed {
                game.set_tag(tag::SEED, &seed.to_string());
            }
        }
        Self::of_game(game, seed.unwrap_or(random_seed))
    }

    pub fn daily(level: Level, day: &Day) -> Self {
        let (seed, start) = solver::daily_seed(day.number, level);
        let board = level.board().with_start(start).unwrap_or_else(|_| level.board());
        let mut play = Self::new(board, Mode::NoGuess, Logic::Any, Some(seed), seed);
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

    /// The same board from its beginning. `has_ended` says whether this game ever showed its mines.
    pub fn retry(&self, has_ended: bool) -> Self {
        let record = self.game.record();
        let mut game = Game::new(record.board.clone());
        for name in [tag::MODE, tag::LOGIC, tag::SEED, tag::DAILY] {
            if let Some(value) = record.tag(name) {
                game.set_tag(name, value);
            }
        }
        let mut play = Self::of_game(game, self.seed);
        if record.board.is_laid() {
            let facts = self.facts();
            play.learn(&LayoutFacts { repeated: true, shown: facts.shown || has_ended, ..facts });
        }
        play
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

    /// `Any` unless it is a no-guess board of a chosen depth.
    pub fn logic(&self) -> Logic {
        let chosen = self.game.record().tag(tag::LOGIC).and_then(Logic::from_name);
        chosen.filter(|_| self.mode() == Some(Mode::NoGuess)).unwrap_or_default()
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
            self.begin_deal(first, true);
            return Outcome::Dealing;
        }
        self.needs_saving = true;
        match self.game.play(action, self.clock.read(now)) {
            Ok(events) => {
                self.was_played = true;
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

    /// What this game alone says of its layout.
    pub fn facts(&self) -> LayoutFacts {
        let record = self.game.record();
        LayoutFacts {
            game: String::new(),
            repeated: record.tag(tag::RETRIED).is_some(),
            helped: record.is_assisted(),
            shown: self.was_seen() || self.game.status().is_over(),
        }
    }

    /// Takes on facts as tags, which go wherever its record goes. False if none was new.
    pub fn learn(&mut self, facts: &LayoutFacts) -> bool {
        let tags_before = self.game.record().tags.len();
        let tags =
            [(tag::RETRIED, facts.repeated), (tag::ASSISTED, facts.helped), (SEEN, facts.shown)];
        for (name, is_so) in tags {
            if is_so {
                self.game.set_tag(name, "yes");
            }
        }
        self.game.record().tags.len() > tags_before
    }

    /// Whether the mines had been shown before this game's own ending.
    pub fn was_seen(&self) -> bool {
        self.game.record().tag(SEEN).is_some()
    }

    /// Whether we dealt it from a seed that nobody chose.
    pub fn is_by_chance(&self) -> bool {
        self.mode().is_some() && self.game.record().tag(tag::SEED).is_none()
    }

    /// True once after each change.
    pub fn take_needs_saving(&mut self) -> bool {
        std::mem::take(&mut self.needs_saving)
    }

    /// True once after each move.
    pub fn take_was_played(&mut self) -> bool {
        std::mem::take(&mut self.was_played)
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

    /// Takes on another window's pause, and its time if that is further on.
    pub fn follow_clock(&mut self, millis: u32, paused: bool, now: f64) {
        self.clock = Clock::stopped_at(millis.max(self.clock.read(now)));
        self.paused = paused;
        self.update_clock(now);
    }

    /// It runs from the first opening to the end, while the player can see the board.
    fn update_clock(&mut self, now: f64) {
        let status = self.game.status();
        // A position that came with open tiles is playing before its reader has moved.
        let has_moved = status != Status::Ready && self.game.can_undo();
        let running = has_moved && !status.is_over() && self.visible && !self.paused;
        self.clock.set_running(running, now);
    }

    // The deal.

    /// Lays the mines with no click, around a marked start, so that others can have the same board.
    pub fn lay_mines(&mut self) {
        let board = &self.game.record().board;
        if !board.is_laid() && self.deal.is_none() {
            self.begin_deal(board.shape().centre(), false);
        }
    }

    fn begin_deal(&mut self, first: TileKey, was_clicked: bool) {
        let mode = self.mode().unwrap_or_default();
        let generator =
            Generator::with_logic(&self.game.record().board, first, mode, self.logic(), self.seed);
        self.deal = Some(Deal { generator, first, was_clicked, progress: 0.0 });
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
        let was_clicked = deal.was_clicked;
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

    /// After the deal gave up: changes its mode or its logic, and returns the click to make again.
    pub fn ask_for_less(&mut self, tag: &str, value: &str) -> Option<TileKey> {
        if self.game.record().board.is_laid() {
            return None;
        }
        let first = self.gave_up_at.take()?;
        self.game.set_tag(tag, value);
        Some(first)
    }
}
