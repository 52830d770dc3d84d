//! The session's state, as the page shows it.

use rules::{Level, Logic, Mode, Status, tag};
use serde::Serialize;

use crate::remote::Remote;
use crate::{
    ActivityKind, AddressProblem, AdviceReport, Clock, Offers, RemoteReport, Session, Summary,
};

/// Its size has a bound, whatever the board. It stays equal while only time passes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GameReport {
    pub activity: ActivityKind,
    pub status: Status,
    /// Whether it is what the address asks for, and not something opened since.
    pub shows_address: bool,
    pub width: u8,
    pub height: u8,
    pub mines: usize,
    pub mines_left: i32,
    pub level: Option<Level>,
    /// Of a live game that we dealt.
    pub mode: Option<Mode>,
    pub logic: Logic,
    /// For the next new game.
    pub next_mode: Mode,
    pub next_logic: Logic,
    /// The level whose daily board is on offer.
    pub daily_level: Level,
    /// The date of a daily board.
    pub daily: Option<String>,
    /// Whether the mines lie already, and whether a tile is known to be free of them.
    pub laid: bool,
    pub has_start: bool,
    /// Whether a game that we did not deal is known to need no guess from here.
    pub needs_no_guess: bool,
    /// Whether no layout fits a typed position.
    pub impossible: bool,
    /// Why an embed has nothing to show.
    pub broken: Option<AddressProblem>,
    pub clock: Clock,
    pub paused: bool,
    /// How far dealing or reviewing has come, from 0 to 1.
    pub progress: Option<f32>,
    /// While the odds are shown: whether they are exact.
    pub exact_odds: Option<bool>,
    pub advice: Option<AdviceReport>,
    pub summary: Option<Summary>,
    /// Moves shown of a replay, tiles found in a puzzle or safe tiles open in a game, and how many
    /// there are.
    pub done: usize,
    pub total: usize,
    /// Whether the puzzle is one of the school's, and whether it asks for the best guess.
    pub is_exercise: bool,
    pub seeks_safest: bool,
    pub room: Option<RemoteReport>,
    pub offers: Offers,
}

/// The whole board, for scripts. It grows with the board, so it is asked for and not reported.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Snapshot {
    pub status: Status,
    pub width: u8,
    pub height: u8,
    pub mines: usize,
    pub rows: Vec<String>,
    pub seconds: f64,
}

impl Session {
    pub fn report(&self) -> GameReport {
        let playfield = self.playfield();
        let activity = &playfield.activity;
        let position = playfield.position();
        let play = activity.play();
        let board = activity.game().map(|game| &game.record().board);
        let (done, total) = activity.done_of_total();
        let level = board.and_then(Level::of);
        GameReport {
            activity: activity.kind(),
            status: activity.status(),
            shows_address: self.shows_address,
            width: position.shape.width(),
            height: position.shape.height(),
            mines: position.mine_count,
            mines_left: playfield.mines_left(),
            level,
            daily_level: level.unwrap_or_default(),
            mode: play.and_then(|play| play.mode()),
            logic: play.map(|play| play.logic()).unwrap_or_default(),
            next_mode: self.save.mode,
            next_logic: self.save.logic.unwrap_or_default(),
            daily: play.and_then(|play| play.game().record().tag(tag::DAILY)).map(String::from),
            laid: board.is_some_and(|board| board.is_laid()),
            has_start: board.is_some_and(|board| board.start().is_some()),
            needs_no_guess: playfield.needs_no_guess(),
            impossible: playfield.is_impossible(),
            broken: self.broken.clone(),
            clock: activity.clock(),
            paused: playfield.is_paused(),
            progress: activity.progress(),
            exact_odds: playfield.odds().map(|odds| odds.exact),
            advice: playfield.report_advice(),
            summary: playfield.summary().cloned(),
            done,
            total,
            is_exercise: self.shows_exercise(),
            seeks_safest: activity.puzzle().is_some_and(|puzzle| puzzle.seeks_safest),
            room: self.room.as_ref().map(Remote::report),
            offers: Offers::of(self),
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let activity = &self.playfield().activity;
        let position = self.playfield().position();
        Snapshot {
            status: activity.status(),
            width: position.shape.width(),
            height: position.shape.height(),
            mines: position.mine_count,
            rows: position.rows(),
            seconds: f64::from(activity.clock().read(self.now())) / 1000.0,
        }
    }
}
