//! One board in play, and whose work each of its tiles is.

use room::Seat;
use rules::{Board, Cell, Components, Event, Game, Move, Refusal, TileKey};

use crate::{Action, Deed};

#[derive(Clone, Debug)]
pub struct Field {
    game: Game,
    /// Who opened the tile, or planted its flag.
    owners: Components<Option<Seat>>,
}

impl Field {
    pub fn new(board: Board) -> Self {
        Self { owners: board.shape().components(|_| None), game: Game::new(board) }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn owners(&self) -> &Components<Option<Seat>> {
        &self.owners
    }

    /// What a press means on the board as it is now.
    ///
    /// # Errors
    /// When it would change nothing. A room has no undo.
    pub fn action_for(&self, press: Move, millis: u32) -> Result<Action, Refusal> {
        let tile = press.tile().ok_or(Refusal::NothingToUndo)?;
        let events = self.game.clone().play(press, millis)?;
        let (deed, tiles) = match (press, events.first()) {
            (Move::Flag(_), Some(Event::Unflagged(_))) => (Deed::Unflag, vec![tile]),
            (Move::Flag(_), _) => (Deed::Flag, vec![tile]),
            (Move::Chord(_), _) => {
                let position = self.game.position();
                let closed = position.around(tile).filter(|(_, cell)| *cell == Cell::Closed);
                (Deed::Open, closed.map(|(near, _)| near).collect())
            }
            _ => (Deed::Open, vec![tile]),
        };
        Ok(Action { deed, millis, tiles })
    }

    /// False if it changed nothing.
    pub(crate) fn play(&mut self, seat: Seat, action: &Action) -> bool {
        let before = self.game.record().moves.len();
        for &tile in &action.tiles {
            let moves: &[Move] = match (action.deed, self.game.cell(tile)) {
                (Deed::Open, Some(Cell::Closed)) => &[Move::Open(tile)],
                // Whoever dug had not seen that flag, and the result must not depend on the order.
                (Deed::Open, Some(Cell::Flag)) => &[Move::Flag(tile), Move::Open(tile)],
                (Deed::Flag, Some(Cell::Closed)) | (Deed::Unflag, Some(Cell::Flag)) => {
                    &[Move::Flag(tile)]
                }
                _ => &[],
            };
            for &next in moves {
                for event in self.game.play(next, action.millis).unwrap_or_default() {
                    self.credit(event, seat);
                }
            }
        }
        self.game.record().moves.len() > before
    }

    fn credit(&mut self, event: Event, seat: Seat) {
        let (tile, owner): (TileKey, _) = match event {
            Event::Opened(tile, _) | Event::Flagged(tile) | Event::Exploded(tile) => {
                (tile, Some(seat))
            }
            Event::Unflagged(tile) => (tile, None),
            _ => return,
        };
        if let Some(entity) = self.game.record().board.shape().entity(tile) {
            self.owners[entity] = owner;
        }
    }
}
