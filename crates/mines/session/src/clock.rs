//! A stopwatch that is told the time. Its value changes only when it starts or stops.

use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Clock {
    /// What it read when it last started or stopped.
    pub millis: u32,
    /// While it runs: when it started, by [`Environment::now`](crate::Environment::now).
    pub running_since: Option<f64>,
}

impl Clock {
    pub(crate) fn stopped_at(millis: u32) -> Self {
        Self { millis, running_since: None }
    }

    pub fn read(&self, now: f64) -> u32 {
        match self.running_since {
            Some(since) => self.millis.saturating_add((now - since) as u32),
            None => self.millis,
        }
    }

    pub(crate) fn set_running(&mut self, running: bool, now: f64) {
        if running != self.running_since.is_some() {
            self.millis = self.read(now);
            self.running_since = running.then_some(now);
        }
    }
}
