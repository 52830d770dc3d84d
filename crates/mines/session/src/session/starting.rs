//! Every way to put something else on the board. None of them loses an unfinished game.

use notation::Content;
use rules::{Board, BoardError, Level, Mode, Shape};
use serde::Serialize;

use super::Session;
use super::opening::read_content;
use crate::activity::Play;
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
    /// `mode` holds for the new games after this one too.
    ///
    /// # Errors
    /// When no board has that size. Nothing has changed then.
    pub fn begin_sized(&mut self, size: Size, mode: Mode) -> Result<(), BoardError> {
        let board = size.board()?;
        self.save.mode = mode;
        self.begin_play(self.play_for(board, Source::Player), Source::Player);
        Ok(())
    }

    pub fn begin_daily(&mut self, level: Level) {
        let play = self.daily(level);
        self.begin_play(play, Source::Player);
    }

    /// # Errors
    /// When it is no puzzle on a page of puzzles. Nothing has changed then.
    pub(super) fn open_content(&mut self, content: Content) -> Result<(), OpenError> {
        let playfield = self.playfield_for(content, Source::Player)?;
        self.begin(playfield, Source::Player);
        Ok(())
    }

    /// What is wrong with the address is reported, and its level begins instead.
    pub(super) fn begin_address_board(&mut self) {
        match self.address_board() {
            Ok(playfield) => self.begin(playfield, Source::Address),
            Err(problem) => {
                self.outbox.problems.push(problem);
                let play = self.play_for(self.address.level().board(), Source::Player);
                self.begin_play(play, Source::Address);
            }
        }
    }

    /// `#game=` wins over `daily`, and that over a size.
    fn address_board(&mut self) -> Result<Playfield, AddressProblem> {
        if let Some(text) = &self.address.game {
            let read = read_content(text.as_bytes())
                .and_then(|content| self.playfield_for(content, Source::Address));
            return read.map_err(|error| AddressProblem::BadGame { error });
        }
        if self.address.kind != Kind::Play {
            return Err(AddressProblem::NeedsGame);
        }
        if self.address.daily {
            return Ok(Playfield::of_play(self.daily(self.address.level())));
        }
        match self.address.size().board() {
            Ok(board) => Ok(Playfield::of_play(self.play_for(board, Source::Address))),
            Err(error) => Err(AddressProblem::BadSize { error }),
        }
    }

    pub(super) fn new_game(&mut self) {
        if self.address.kind != Kind::Play {
            self.save.answers = None;
            self.request_save();
            self.begin_address_board();
            return;
        }
        let position = self.playfield.position();
        // A typed board can be too small or too full to generate another.
        let board = Board::unlaid(position.shape.clone(), position.mine_count)
            .unwrap_or_else(|_| Level::default().board());
        self.begin_play(self.play_for(board, Source::Player), Source::Player);
    }

    pub(super) fn retry(&mut self) {
        let Some(play) = self.playfield.activity.play() else { return };
        let source = if self.game_is_from_address() { Source::Address } else { Source::Player };
        self.begin_play(play.retry(), source);
    }

    pub(super) fn play_on(&mut self) {
        if let Some(replay) = self.playfield.activity.replay()
            && let Some(play) = Play::take_over(replay.game(), self.environment.random_seed())
        {
            self.begin_play(play, Source::Player);
        }
    }

    /// A finished game first becomes a replay of itself.
    pub(super) fn review(&mut self) {
        if let Some(play) = self.playfield.activity.play()
            && play.game().status().is_over()
        {
            self.begin(Playfield::of_record(play.game().record().clone()), Source::Player);
        }
        self.playfield.begin_review(&mut self.outbox);
    }

    pub(super) fn game_is_from_address(&self) -> bool {
        self.save.game.as_ref().is_some_and(|game| game.from_address)
    }

    fn playfield_for(&self, content: Content, source: Source) -> Result<Playfield, OpenError> {
        Playfield::of_content(content, self.address.kind, &|board| self.play_for(board, source))
    }

    /// The address's seed is for its own board alone.
    fn play_for(&self, board: Board, source: Source) -> Play {
        let random_seed = self.environment.random_seed();
        match source {
            Source::Address => Play::new(board, self.address_mode, self.address.seed, random_seed),
            Source::Player => Play::new(board, self.save.mode, None, random_seed),
        }
    }

    fn daily(&mut self, level: Level) -> Play {
        let today = self.environment.today();
        let play = Play::daily(level, &today);
        if self.address.daily {
            self.save.day = Some(today.date);
        }
        play
    }

    fn begin_play(&mut self, play: Play, source: Source) {
        self.begin(Playfield::of_play(play), source);
    }

    /// An unfinished game stays saved behind a replay or a position, and becomes the previous
    /// game when a new one takes its place.
    fn begin(&mut self, playfield: Playfield, source: Source) {
        self.update_saved_game();
        // For the time since its last move.
        if self.has_unfinished_play() {
            self.request_save();
        }
        self.show(playfield);
        self.shows_address = source == Source::Address;

        if self.playfield.activity.play().is_none() {
            return;
        }
        let game = SavedGame { from_address: self.shows_address, ..SavedGame::default() };
        if let Some(replaced) = self.save.game.replace(game)
            && replaced.unfinished
        {
            self.save.previous = Some(replaced);
        }
        // A reader who only looks at a page leaves nothing in storage.
        if source == Source::Player || self.is_stored {
            self.request_save();
        }
    }

    pub(super) fn show(&mut self, playfield: Playfield) {
        self.outbox.cues.push(Cue::Began { cursor: playfield.first_cursor() });
        self.outbox.news.push(News::Began);
        self.playfield = playfield;
        self.set_page_visible(self.page_visible);
    }
}
