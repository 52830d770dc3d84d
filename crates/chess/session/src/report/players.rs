//! A player's card.

use chess_rules::{Color, Role};
use serde::Serialize;

use crate::line;
use crate::table::Table;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PlayerReport {
    pub name: Option<String>,
    pub title: Option<String>,
    pub rating: Option<String>,
    /// What it has taken so far, the most valuable first.
    pub captured: Vec<Role>,
    /// In pawns, and 0 unless it is ahead.
    pub lead: u32,
    /// On its clock, at the time of this report.
    pub millis: Option<u32>,
    pub is_clock_running: bool,
}

impl PlayerReport {
    pub(crate) fn of(table: &Table, side: Color, now: u64) -> Self {
        let (score, board) = (&table.score, table.position().board());
        let tag = |ending| score.tags.known(&[side.name(), ending].concat()).map(String::from);
        let contest = table.activity.contest();
        let has_turn = table.live_game().position().turn() == side;
        Self {
            name: tag(""),
            title: tag("Title"),
            rating: tag("Elo"),
            captured: captured_by(table, side),
            lead: board.material(side).saturating_sub(board.material(!side)),
            millis: match contest {
                Some(contest) => contest.millis_left(score, side, now),
                None => line::last_clock(score, table.at(), side),
            },
            is_clock_running: has_turn && contest.is_some_and(|it| it.stopwatch.is_running()),
        }
    }
}

fn captured_by(table: &Table, side: Color) -> Vec<Role> {
    let mut captured = Vec::new();
    for (before, played) in table.shown().history().filter(|(before, _)| before.turn() == side) {
        if let Some(role) = before.captured_by(played) {
            captured.insert(captured.partition_point(|&earlier| earlier >= role), role);
        }
    }
    captured
}
