//! A world, the record of how it got there, and the way back.

use crate::world::World;
use crate::{
    Board, BoardError, Cell, Event, Measures, Move, Position, Record, Refusal, Status, TileKey,
    TimedMove, systems,
};

#[derive(Clone, Debug)]
pub struct Game {
    world: World,
    record: Record,
    /// The moves that still stand, latest last.
    history: Vec<HistoryEntry>,
}

#[derive(Clone, Debug)]
struct HistoryEntry {
    played: TimedMove,
    status_before: Status,
    events: Vec<Event>,
}

impl Game {
    pub fn new(board: Board) -> Self {
        Self { world: World::new(&board), record: Record::new(board), history: Vec::new() }
    }

    /// The game after the first `count` moves of a record, with its tags.
    ///
    /// # Errors
    /// The index of the first move that is refused, and why.
    pub fn replay(record: &Record, count: usize) -> Result<Self, (usize, Refusal)> {
        let mut game = Self::new(record.board.clone());
        game.record.tags.clone_from(&record.tags);
        game.record.wasted_clicks = record.wasted_clicks;
        for (index, timed) in record.moves.iter().take(count).enumerate() {
            game.play(timed.action, timed.millis).map_err(|refusal| (index, refusal))?;
        }
        Ok(game)
    }

    /// Lays the mines of a board that has none yet, after a first click on `first`.
    ///
    /// # Errors
    /// When the mines make no legal board, or one lies on `first`.
    ///
    /// # Panics
    /// When the mines are laid already, or their number is not the board's.
    pub fn lay_mines(&mut self, mines: &[TileKey], first: TileKey) -> Result<(), BoardError> {
        let unlaid = &self.record.board;
        assert!(!unlaid.is_laid() && mines.len() == unlaid.mine_count());
        let board = Board::laid(unlaid.shape().clone(), mines)?;
        self.record.board = board.with_start(first)?.with_progress(&[], &unlaid.flagged())?;
        let marked = self.world.shape.mark(mines)?;
        systems::place_mines(&mut self.world, marked);
        Ok(())
    }

    /// Makes a move at `millis` on the game's clock, and returns what it caused.
    ///
    /// # Errors
    /// A refusal, which has changed nothing. On [`Refusal::NoMinefield`], call
    /// [`lay_mines`](Self::lay_mines) and play the move again.
    pub fn play(&mut self, action: Move, millis: u32) -> Result<Vec<Event>, Refusal> {
        let played = TimedMove { millis: millis.max(self.record.millis()), action };
        let events = match action {
            Move::Open(tile) => self.run(systems::reveal, tile, played),
            Move::Flag(tile) => self.run(systems::toggle_flag, tile, played),
            Move::Chord(tile) => self.run(systems::chord, tile, played),
            Move::Undo => self.undo(),
        }?;
        self.record.moves.push(played);
        Ok(events)
    }

    fn run(
        &mut self,
        system: fn(&mut World, crate::Entity) -> Result<Vec<Event>, Refusal>,
        tile: TileKey,
        played: TimedMove,
    ) -> Result<Vec<Event>, Refusal> {
        let status_before = self.world.status;
        if status_before.is_over() {
            return Err(Refusal::GameOver);
        }
        let entity = self.world.shape.entity(tile).ok_or(Refusal::NoSuchTile)?;
        let events = system(&mut self.world, entity)?;
        self.history.push(HistoryEntry { played, status_before, events: events.clone() });
        Ok(events)
    }

    fn undo(&mut self) -> Result<Vec<Event>, Refusal> {
        if self.world.status == Status::Won {
            return Err(Refusal::GameOver);
        }
        let entry = self.history.pop().ok_or(Refusal::NothingToUndo)?;
        Ok(systems::revert(&mut self.world, &entry.events, entry.status_before))
    }

    pub fn can_undo(&self) -> bool {
        self.world.status != Status::Won && !self.history.is_empty()
    }

    /// The moves that no undo took back.
    pub fn final_line(&self) -> impl Iterator<Item = TimedMove> {
        self.history.iter().map(|entry| entry.played)
    }

    pub fn status(&self) -> Status {
        self.world.status
    }

    /// The board's start, while it is still there to be opened.
    pub fn unused_start(&self) -> Option<TileKey> {
        let start = self.record.board.start()?;
        if self.status().is_over() || self.cell(start).is_some_and(Cell::is_open) {
            return None;
        }
        Some(start)
    }

    /// How many safe tiles are still closed.
    pub fn safe_left(&self) -> usize {
        self.world.safe_left
    }

    /// How one tile looks: none in a hole or off the board.
    pub fn cell(&self, tile: TileKey) -> Option<Cell> {
        self.world.shape.entity(tile).map(|entity| self.world.cell(entity))
    }

    /// All that the player can see.
    pub fn position(&self) -> Position {
        let total = self.record.board.mine_count();
        Position::new(self.world.shape.clone(), total, |entity| self.world.cell(entity))
    }

    /// A board that starts where this game stands. A finished game's mines are hidden again.
    pub fn snapshot(&self) -> Board {
        let World { shape, revealed, mines, flags, .. } = &self.world;
        let mut board = self.record.board.clone();
        board.opened = shape.components(|tile| revealed[tile] && !mines[tile]);
        board.flagged = flags.clone();
        board
    }

    pub fn measures(&self) -> Measures {
        Measures::of(&self.world, &self.record)
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.record.set_tag(name, value);
    }

    /// Counts a click that the rules refused.
    pub fn waste_click(&mut self) {
        self.record.wasted_clicks = self.record.wasted_clicks.saturating_add(1);
    }
}
