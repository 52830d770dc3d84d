//! Turns presses and releases into moves, the way the ranking programs do.

use rules::{Board, Cell, Move, Record, TileKey};

use crate::Problem;
use crate::checked_game::CheckedGame;
use crate::grid::Marks;

/// Left, Shift-left, right and middle press (`c`) and release (`r`), and the marks toggle.
pub const CODES: [&[u8; 2]; 8] = [b"lc", b"sc", b"lr", b"rc", b"rr", b"mc", b"mr", b"mt"];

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
    question_marks: Marks,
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
            question_marks: Marks::of(&[]),
            origin: None,
            wasted_clicks: 0,
        }
    }

    pub fn handle(
        &mut self,
        code: &[u8; 2],
        tile: Option<TileKey>,
        time: i64,
    ) -> Result<(), Problem> {
        let game = self.checked.game();
        if game.status().is_over() {
            return Ok(());
        }
        let cell = tile.and_then(|tile| game.cell(tile));
        let tile = tile.filter(|_| cell.is_some());
        let is_open = cell.is_some_and(Cell::is_open);
        let mut action = None;
        match code {
            b"lc" => self.left = Button::Down,
            b"sc" => self.left = Button::Shifted,
            b"rc" if self.left != Button::Up || is_open => self.right = Button::Down,
            b"rc" => {
                self.right = Button::Spent;
                action = tile.and_then(|tile| self.change_mark(tile, cell == Some(Cell::Flag)));
            }
            b"lr" => match std::mem::replace(&mut self.left, Button::Up) {
                _ if self.right != Button::Up => {
                    self.right = Button::Spent;
                    action = tile.map(Move::Chord);
                }
                Button::Spent => {}
                Button::Shifted => action = tile.map(Move::Chord),
                _ if is_open && self.settings.super_click => action = tile.map(Move::Chord),
                _ => action = tile.map(Move::Open),
            },
            b"rr" => match std::mem::replace(&mut self.right, Button::Up) {
                _ if self.left != Button::Up => {
                    self.left = Button::Spent;
                    action = tile.map(Move::Chord);
                }
                Button::Down => self.wasted_clicks += 1,
                _ => {}
            },
            b"mr" => action = tile.map(Move::Chord),
            b"mt" => self.settings.marks ^= true,
            _ => {}
        }
        action.map_or(Ok(()), |action| self.play(action, time))
    }

    /// Steps through none, flag and question mark. Our rules have no question marks, so clearing
    /// one is no move.
    fn change_mark(&mut self, tile: TileKey, is_flagged: bool) -> Option<Move> {
        let was_question = self.question_marks.has(tile);
        self.question_marks.set(tile, is_flagged && self.settings.marks);
        self.wasted_clicks += u32::from(was_question);
        (!was_question).then_some(Move::Flag(tile))
    }

    fn play(&mut self, action: Move, time: i64) -> Result<(), Problem> {
        let elapsed = self.origin.map_or(0, |origin| time - origin);
        let earliest = self.checked.game().record().millis();
        match self.checked.play(action, elapsed.clamp(earliest.into(), u32::MAX.into()) as u32) {
            Ok(()) if matches!(action, Move::Open(_)) => _ = self.origin.get_or_insert(time),
            Err(Problem::IllegalMove { .. }) => self.wasted_clicks += 1,
            other => return other,
        }
        Ok(())
    }

    /// The game so far. These programs make the first click safe, so it becomes the start.
    pub fn finish(self) -> Result<Record, Problem> {
        let mut record = self.checked.game().record().clone();
        record.wasted_clicks = self.wasted_clicks;
        let first = super::first_opening(&record.moves);
        if let Some(start) = first.filter(|&tile| !record.board.is_mine(tile)) {
            record.board = record.board.with_start(start)?;
        }
        Ok(record)
    }
}
