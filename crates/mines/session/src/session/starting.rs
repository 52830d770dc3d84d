//! Every way to put something else on the board. None of them loses a game.

use notation::Content;
use rules::{Board, BoardError, Level, Logic, Mode, Shape};
use serde::Serialize;

use super::Session;
use super::opening::read_content;
use crate::activity::{Play, Replay};
use crate::{AddressProblem, Cue, Kind, News, OpenError, Playfield, SavedGame};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Size {
    pub width: usize,
    pub height: usize,
    pub mines: usize,
}

impl Size {
    pub fn of(level: Level) -> Self {
        let (width, height, mines) = level.size();
        Self { width, height, mines }
    }

    fn board(self) -> Result<Board, BoardError> {
        Board::unlaid(Shape::rectangle(self.width, self.height)?, self.mines)
    }
}

/// Who asked for a board.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Address,
    Player,
}

impl Session {
    /// `mode` and `logic` hold for the new games after this one too.
    ///
    /// # Errors
    /// When no board has that size. Nothing has changed then.
    pub fn begin_sized(&mut self, size: Size, mode: Mode, logic: Logic) -> Result<(), BoardError> {
        let board = size.board()?;
        self.save.mode = mode;
        self.save.logic = Some(logic);
        self.begin_play(self.play_for(board, Source::Player), Source::Player);
        Ok(())
    }

    pub fn begin_daily(&mut self, level: Level) {
        self.note_day();
        self.begin_play(Play::daily(level, &self.environment.today()), Source::Player);
    }

    /// # Errors
    /// When it is no puzzle on a page of puzzles. Nothing has changed then.
    pub(super) fn open_content(&mut self, content: Content) -> Result<(), OpenError> {
        let playfield = self.playfield_for(content, Source::Player)?;
        self.begin(playfield, Source::Player);
        Ok(())
    }

    pub(super) fn begin_address_board(&mut self) {
        self.begin_from_address(self.address_board());
    }

    /// What is wrong with the address is reported, and its level begins instead.
    pub(super) fn begin_from_address(&mut self, board: Result<Playfield, AddressProblem>) {
        self.note_day();
        match board {
            Ok(playfield) => self.begin(playfield, Source::Address),
            Err(problem) if self.breaks_page(&problem) => {
                self.begin(Playfield::blank(), Source::Address);
                self.broken = Some(problem);
            }
            Err(problem) => {
                self.outbox.problems.push(problem);
                let play = self.play_for(self.address.level().board(), Source::Player);
                self.begin_play(play, Source::Address);
            }
        }
    }

    /// A post speaks of its own board, so no other may stand in for it.
    pub(super) fn breaks_page(&self, problem: &AddressProblem) -> bool {
        let lacks_game =
            matches!(problem, AddressProblem::BadGame { .. } | AddressProblem::NeedsGame);
        self.address.is_embed && lacks_game
    }

    /// `#game=` wins over `daily`, and that over a size.
    pub(super) fn address_board(&self) -> Result<Playfield, AddressProblem> {
        if let Some(text) = &self.address.game {
            let read = read_content(text.as_bytes())
                .and_then(|content| self.playfield_for(content, Source::Address));
            return read.map_err(|error| AddressProblem::BadGame { error });
        }
        if self.address.kind != Kind::Play {
            return Err(AddressProblem::NeedsGame);
        }
        if self.address.daily {
            let play = Play::daily(self.address.level(), &self.environment.today());
            return Ok(Playfield::of_play(play));
        }
        match self.address.size().board() {
            Ok(board) => Ok(Playfield::of_play(self.play_for(board, Source::Address))),
            Err(error) => Err(AddressProblem::BadSize { error }),
        }
    }

    pub(super) fn new_game(&mut self) {
        if self.address.kind != Kind::Play {
            return self.start_over();
        }
        self.leave_exercise();
        let position = self.playfield.position();
        // A typed board can be too small or too full to generate another.
        let board = Board::unlaid(position.shape.clone(), position.mine_count)
            .unwrap_or_else(|_| Level::default().board());
        self.begin_play(self.play_for(board, Source::Player), Source::Player);
    }

    pub(super) fn retry(&mut self) {
        let Some(play) = self.playfield.activity.play() else { return };
        let Some(game) = &self.save.game else { return };
        let has_ended = game.counted;
        let source = if game.from_address { Source::Address } else { Source::Player };
        self.begin_play(play.retry(has_ended), source);
    }

    pub(super) fn play_on(&mut self) {
        let Some(shown) = self.playfield.activity.replay().map(Replay::game) else { return };
        let own_game = self.save.game.as_ref().and_then(|saved| saved.resume(0).ok());
        let is_as_shown = |own: Play| {
            let [own, shown] = [own.game().record(), shown.record()];
            own.board == shown.board && own.moves == shown.moves
        };
        // From where the game in play stands, it is that game, and no copy that would not count.
        if own_game.is_some_and(is_as_shown) {
            self.back_to_game();
        } else if let Some(play) = Play::take_over(shown, self.environment.random_seed()) {
            self.begin_play(play, Source::Player);
        }
    }

    /// A finished game first becomes a replay of itself.
    pub(super) fn review(&mut self) {
        if let Some(play) = self.playfield.activity.play()
            && play.game().status().is_over()
        {
            self.begin_replay(Replay::new(play.game().record().clone(), true));
        }
        self.replay_room();
        self.playfield.begin_review(&mut self.outbox);
    }

    /// Whether the address names a board, and the saved game is on another.
    pub(crate) fn has_left_address(&self) -> bool {
        let is_elsewhere = self.save.game.as_ref().is_some_and(|game| !game.from_address);
        is_elsewhere && self.address.names_a_board()
    }

    fn playfield_for(&self, content: Content, source: Source) -> Result<Playfield, OpenError> {
        let move_count = if source == Source::Address { self.address.move_count } else { 0 };
        let play_on = |board| self.play_for(board, source);
        Playfield::of_content(content, self.address.kind, move_count, &play_on)
    }

    /// The address's seed is for its own board alone.
    fn play_for(&self, board: Board, source: Source) -> Play {
        let random_seed = self.environment.random_seed();
        let (mode, logic, seed) = match source {
            Source::Address => (self.address_mode, self.address.logic, self.address.seed),
            Source::Player => (self.save.mode, self.save.logic.unwrap_or_default(), None),
        };
        Play::new(board, mode, logic, seed, random_seed)
    }

    /// A daily page deals afresh when it is next opened on another day.
    fn note_day(&mut self) {
        if self.address.daily && self.address.game.is_none() {
            self.save.day = Some(self.environment.today().date);
        }
    }

    pub(super) fn begin_other(&mut self, playfield: Playfield) {
        self.begin(playfield, Source::Player);
    }

    pub(super) fn begin_replay(&mut self, replay: Replay) {
        self.begin(Playfield::of_replay(replay), Source::Player);
    }

    fn begin_play(&mut self, play: Play, source: Source) {
        self.begin(Playfield::of_play(play), source);
    }

    /// A game stays saved behind a replay or a position, and goes to the shelf when another game
    /// takes its place.
    fn begin(&mut self, playfield: Playfield, source: Source) {
        self.leave_playfield();
        self.room = None;
        self.show(playfield);
        self.shows_address = source == Source::Address;
        self.cleared_answers.clear();

        if self.playfield.activity.play().is_none() {
            return;
        }
        let id = self.environment.random_seed().to_string();
        self.replace_game(SavedGame {
            id,
            from_address: self.shows_address,
            ..SavedGame::default()
        });
        // A reader who only looks at a page leaves nothing in storage.
        if source == Source::Player || self.is_stored {
            self.request_save();
        }
    }

    pub(super) fn leave_playfield(&mut self) {
        self.exchange_facts();
        self.update_saved_game();
        // For the time since its last move.
        if self.has_unfinished_play() {
            self.request_save();
        }
    }

    pub(super) fn show(&mut self, playfield: Playfield) {
        self.outbox.cues.push(Cue::Began { cursor: playfield.first_cursor() });
        self.outbox.news.push(News::Began);
        self.playfield = playfield;
        self.broken = None;
        self.exchanged_facts = None;
        self.set_page_visible(self.page_visible);
    }
}
