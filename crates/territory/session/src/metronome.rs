//! Turns time into ticks, at any frame rate.

use territory_rules::TICKS_PER_SECOND;

const TICK_MILLIS: f64 = 1000.0 / TICKS_PER_SECOND as f64;
/// After a longer stall the rest of the time is dropped, so that nobody is hit unseen.
const MOST_AT_ONCE: u32 = 15;

#[derive(Clone, Copy, Debug)]
pub struct Metronome {
    since: f64,
    ticks: u32,
}

impl Metronome {
    /// Its first tick is due at once.
    pub fn start(now: f64) -> Self {
        Self { since: now, ticks: 0 }
    }

    fn ticks_at(&self, now: f64) -> f64 {
        (now - self.since) / TICK_MILLIS + 1.0
    }

    /// The ticks that have come due since the last call.
    pub fn take_due(&mut self, now: f64) -> u32 {
        let due = (self.ticks_at(now) as u32).saturating_sub(self.ticks);
        self.ticks += due;
        due.min(MOST_AT_ONCE)
    }

    /// How much of the last tick has yet to be shown, from 1 down to 0.
    pub fn lag(&self, now: f64) -> f32 {
        (f64::from(self.ticks) + 1.0 - self.ticks_at(now)).clamp(0.0, 1.0) as f32
    }
}
