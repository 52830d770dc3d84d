//! Turns presses and releases into moves, the way the ranking programs do.

use rules::{Board, Cell, Move, Record, Status, TileKey, first_opening};

use crate::Problem;
use crate::checked_game::CheckedGame;
use crate::grid::TileSet;

#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    LeftDown,
    ShiftLeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    ToggleMarks,
    /// A flag that was planted before the recording began.
    EarlyFlag,
}

pub struct Settings {
    /// A right click turns a flag into a question mark.
    pub marks: bool,
    /// A left click on an open number chords.
    pub super_click: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Button {
    Up,
    Down,
    /// Down with Shift, so that its release chords.
    Shifted,
    /// Still down after doing its work, so that its release alone does nothing.
    Spent,
}

pub struct Mouse {
    checked: CheckedGame,
    settings: Settings,
    left: Button,
    right: Button,
    question_marks: TileSet,
    /// The file's time at the first opening, where our clock starts.
    origin: Option<i64>,
    wasted_clicks: u32,
}

impl Mouse {
    pub fn new(board: Board, settings: Settings) -> Self {
        Self {
            checked: CheckedGame::new(board),
            settings,
            left: Button::Up,
            right: Button::Up,
            question_marks: TileSet::of(&[]),
            origin: None,
            wasted_clicks: 0,
        }
    }

    pub fn handle(
        &mut self,
        input: Input,
        tile: Option<TileKey>,
        time: i64,
    ) -> Result<(), Problem> {
        let game = self.checked.game();
        if game.status().is_over() {
            return Ok(());
        }
        let cell = tile.and_then(|tile| game.cell(tile));
        let tile = if cell.is_some() { tile } else { None };
        let is_open = cell.is_some_and(Cell::is_open);
        let mut action = None;
        match input {
            Input::LeftDown => self.left = Button::Down,
            Input::ShiftLeftDown => self.left = Button::Shifted,
            Input::RightDown if self.left != Button::Up || is_open => self.right = Button::Down,
            Input::RightDown => {
                self.right = Button::Spent;
                action = tile.and_then(|tile| self.change_mark(tile, cell == Some(Cell::Flag)));
            }
            Input::LeftUp => action = self.release_left(tile, is_open),
            Input::RightUp => action = self.release_right(tile),
            Input::MiddleUp => action = tile.map(Move::Chord),
            Input::ToggleMarks => self.settings.marks = !self.settings.marks,
            Input::EarlyFlag => action = tile.map(Move::Flag),
            Input::MiddleDown => {}
        }
        match action {
            Some(action) => self.play(action, time),
            None => Ok(()),
        }
    }

    pub fn status(&self) -> Status {
        self.checked.game().status()
    }

    pub fn changes(&self) -> usize {
        self.checked.changes()
    }

    fn release_left(&mut self, tile: Option<TileKey>, is_open: bool) -> Option<Move> {
        let before = self.left;
        self.left = Button::Up;
        if self.right != Button::Up {
            self.right = Button::Spent;
            return tile.map(Move::Chord);
        }
        match before {
            Button::Spent => None,
            // The rankings count a release off the board as a click.
            Button::Down if tile.is_none() && self.origin.is_some() => {
                self.wasted_clicks += 1;
                None
            }
            Button::Shifted => tile.map(Move::Chord),
            _ if is_open && self.settings.super_click => tile.map(Move::Chord),
            _ => tile.map(Move::Open),
        }
    }

    fn release_right(&mut self, tile: Option<TileKey>) -> Option<Move> {
        let before = self.right;
        self.right = Button::Up;
        if self.left != Button::Up {
            self.left = Button::Spent;
            return tile.map(Move::Chord);
        }
        if before == Button::Down {
            self.wasted_clicks += 1;
        }
        None
    }

    /// Steps through none, flag and question mark. Our rules have no question marks, so clearing
    /// one is no move.
    fn change_mark(&mut self, tile: TileKey, is_flagged: bool) -> Option<Move> {
        let was_question = self.question_marks.has(tile);
        self.question_marks.set(tile, is_flagged && self.settings.marks);
        if was_question {
            self.wasted_clicks += 1;
            return None;
        }
        Some(Move::Flag(tile))
    }

    fn play(&mut self, action: Move, time: i64) -> Result<(), Problem> {
        let elapsed = self.origin.map_or(0, |origin| time - origin);
        let earliest = self.checked.game().record().millis();
        let millis = elapsed.clamp(earliest.into(), u32::MAX.into()) as u32;
        match self.checked.play(action, millis) {
            Ok(()) => {
                if self.origin.is_none() && matches!(action, Move::Open(_)) {
                    self.origin = Some(time);
                }
            }
            Err(Problem::IllegalMove { .. }) => self.wasted_clicks += 1,
            Err(problem) => return Err(problem),
        }
        Ok(())
    }

    /// The game so far. These programs make the first click safe, so it becomes the start.
    pub fn finish(self) -> Result<Record, Problem> {
        let mut record = self.checked.game().record().clone();
        record.wasted_clicks = self.wasted_clicks;
        let first = first_opening(&record.moves);
        if let Some(start) = first.filter(|&tile| !record.board.is_mine(tile)) {
            record.board = record.board.with_start(start)?;
        }
        Ok(record)
    }
}
