//! Games for the trends and the calendar.

use isomines_results::{GameResult, Merit, PlayedGame};
use rules::Level;

pub const CATEGORY: &str = "expert:no-guess";

/// Its id is its `number`, and so is the time at which it was played.
pub fn game(number: u64, won: bool, merit: Merit, millis: u32) -> PlayedGame {
    let category = CATEGORY.into();
    let result =
        GameResult { category, merit, won, millis, solved_bv3: 150, clicks: 200, flagged: true };
    PlayedGame {
        id: number.to_string(),
        played_at: number,
        level: Some(Level::Expert),
        day: None,
        cleared: won,
        result: Some(result),
    }
}
