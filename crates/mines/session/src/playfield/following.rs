//! Keeping the board in step with a room's.

use room::Seat;
use rules::{Cell, Status, TileKey};

use super::Playfield;
use crate::activity::{Activity, Shared};
use crate::{Change, Cue, Ending, MoveKind, News, Outbox};

impl Playfield {
    pub(crate) fn of_shared(shared: Shared) -> Self {
        let position = shared.game().position();
        Self::new(Activity::Room(Box::new(shared)), position)
    }

    /// Who opened or flagged a tile of a board that several play on.
    pub fn owner(&self, tile: TileKey) -> Option<Seat> {
        let shared = self.activity.shared().filter(|shared| shared.is_common)?;
        shared.field.owners()[self.position.shape.entity(tile)?]
    }

    /// Shows the same board as it is now. That may be several moves on, or with one undone, so it
    /// goes by what differs. `last` is the latest move's tile.
    pub(crate) fn follow_room(
        &mut self,
        shared: Shared,
        last: Option<TileKey>,
        outbox: &mut Outbox,
    ) {
        let was_over = self.is_game_over();
        let now = shared.game().position();
        let is_changed = |&(tile, cell): &(TileKey, Cell)| self.position.cell(tile) != Some(cell);
        let tiles: Vec<_> = now.tiles().filter(is_changed).collect();
        let ending = match shared.game().status() {
            Status::Won if !was_over => Some(Ending::Won),
            Status::Lost if !was_over => Some(Ending::Lost),
            _ => None,
        };
        self.activity = Activity::Room(Box::new(shared));
        let find = |is_wanted: &dyn Fn(TileKey, Cell) -> bool| {
            tiles.iter().find(|&&(tile, cell)| is_wanted(tile, cell)).map(|&(tile, _)| tile)
        };
        let blast = find(&|_, cell| cell == Cell::Hit);
        let played = find(&|tile, _| Some(tile) == last);
        let Some(origin) = blast.or(played).or_else(|| find(&|_, _| true)) else { return };

        let opened = tiles.iter().filter(|(_, cell)| cell.is_open()).count();
        let action = if opened > 0 || blast.is_some() { MoveKind::Open } else { MoveKind::Flag };
        self.apply(Change { origin: Some(origin), tiles, ending }, outbox);
        outbox.news.push(News::Moved { action, tile: Some(self.describe(origin)), opened });
        if ending.is_some() {
            outbox.cues.push(Cue::Ended);
            outbox.news.push(News::Ended);
        }
    }
}
