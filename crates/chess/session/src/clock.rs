//! A game's time. What each player has left is written in the score after every move, so only the
//! turn in progress needs timing, and taking a move back takes its time back too.

use serde::{Deserialize, Serialize};

const SECOND: u32 = 1000;
const MOST_MINUTES: u32 = 600;
const MOST_INCREMENT_SECONDS: u32 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TimeControl {
    pub initial_millis: u32,
    pub increment_millis: u32,
}

impl TimeControl {
    /// Minutes, and seconds for each move: `5+3`, `0.5+0` or `10`. A URL makes a space of the plus.
    pub fn read(text: &str) -> Option<Self> {
        let mut parts = text.split(['+', ' ']).filter(|part| !part.is_empty());
        let minutes = thousandths(parts.next()?)?;
        let increment = parts.next().map_or(Some(0), thousandths)?;
        let is_in_range = (1..=MOST_MINUTES * 1000).contains(&minutes)
            && increment <= MOST_INCREMENT_SECONDS * SECOND;
        (is_in_range && parts.next().is_none())
            .then(|| Self { initial_millis: minutes * 60, increment_millis: increment })
    }

    /// As PGN's `TimeControl` tag, in whole seconds.
    pub(crate) fn tag(self) -> String {
        [self.initial_millis, self.increment_millis]
            .map(|millis| (millis / SECOND).to_string())
            .join("+")
    }
}

impl From<chess_room::Clock> for TimeControl {
    fn from(chess_room::Clock { initial_millis, increment_millis }: chess_room::Clock) -> Self {
        Self { initial_millis, increment_millis }
    }
}

impl From<TimeControl> for chess_room::Clock {
    fn from(TimeControl { initial_millis, increment_millis }: TimeControl) -> Self {
        Self { initial_millis, increment_millis }
    }
}

/// A decimal number, times 1000. Parsing floats would add 10 kB to the download.
fn thousandths(text: &str) -> Option<u32> {
    let mut parts = text.splitn(2, ['.', ',']);
    let mut digits = String::from(parts.next()?);
    digits.extend(parts.next().unwrap_or_default().chars().chain(['0'; 3]).take(3));
    digits.parse().ok()
}

/// Times the turn in progress.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stopwatch {
    /// Before it last started.
    spent: u32,
    started_at: Option<u64>,
}

impl Stopwatch {
    pub fn stopped_at(spent: u32) -> Self {
        Self { spent, started_at: None }
    }

    pub fn is_running(self) -> bool {
        self.started_at.is_some()
    }

    pub fn read(self, now: u64) -> u32 {
        let running = self.started_at.map_or(0, |start| now.saturating_sub(start));
        self.spent.saturating_add(running.try_into().unwrap_or(u32::MAX))
    }

    pub fn set_running(&mut self, is_running: bool, now: u64) {
        *self = Self { spent: self.read(now), started_at: is_running.then_some(now) };
    }
}
