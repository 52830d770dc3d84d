//! Town's computer players.

use town_rules::{Action, Level, View};

/// None if the game does not wait for the view's seat.
pub fn choose(view: &View, _level: Level) -> Option<Action> {
    view.choices(view.seat()?).pop()
}
