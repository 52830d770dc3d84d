//! A stopwatch that is told the time.

#[derive(Clone, Copy, Default)]
pub struct Clock {
    banked: f64,
    running_since: Option<f64>,
}

impl Clock {
    pub fn stopped_at(millis: u32) -> Self {
        Self { banked: millis.into(), running_since: None }
    }

    pub fn millis(&self, now: f64) -> u32 {
        (self.banked + self.running_since.map_or(0.0, |since| now - since)) as u32
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn run(&mut self, running: bool, now: f64) {
        if running != self.is_running() {
            *self = Self { banked: self.millis(now).into(), running_since: running.then_some(now) };
        }
    }
}
