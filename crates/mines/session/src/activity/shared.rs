//! A copy of one of a room's boards. Moves go to the room, and the copy follows it.

use mines_room::Field;
use rules::Game;

use crate::Clock;

pub struct Shared {
    pub field: Field,
    pub clock: Clock,
    /// Whether it is the player's own, and can be played now.
    pub takes_moves: bool,
    /// Whether several play on it, so that each tile shows whose work it is.
    pub is_common: bool,
}

impl Shared {
    pub fn game(&self) -> &Game {
        self.field.game()
    }
}
