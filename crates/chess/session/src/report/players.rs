//! A player's card.

use chess_rules::{Color, Role};
use serde::Serialize;

use crate::activity::Activity;
use crate::table::Table;
use crate::{Environment, line};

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
    pub(crate) fn of(table: &Table, side: Color, environment: &dyn Environment) -> Self {
        let (score, board) = (&table.score, table.position().board());
        let tag = |ending| score.tags.known(&[side.name(), ending].concat()).map(String::from);
        let (millis, is_timed) = match &table.activity {
            Activity::Contest(contest) => (
                contest.millis_left(score, side, environment.now()),
                contest.stopwatch.is_running(),
            ),
            // A clock that has run out stands, until its player or the opponent says so.
            Activity::Room(remote) => {
                let now = environment.timestamp();
                let millis = remote.millis_left(side, now);
                (millis, millis != Some(0) && remote.turn_millis(now).is_some())
            }
            _ => (line::last_clock(score, table.at(), side), false),
        };
        let has_turn = table.live_game().position().turn() == side;
        Self {
            name: tag(""),
            title: tag("Title"),
            rating: tag("Elo"),
            captured: captured_by(table, side),
            lead: board.material(side).saturating_sub(board.material(!side)),
            millis,
            is_clock_running: has_turn && is_timed,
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
