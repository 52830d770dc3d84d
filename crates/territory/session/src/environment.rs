//! All that a session needs from the world. Tests supply their own.

const MILLIS_IN_A_DAY: u64 = 86_400_000;

pub trait Environment {
    /// Milliseconds on a clock that never goes back.
    fn now(&self) -> f64;
    /// Milliseconds since 1970.
    fn timestamp(&self) -> u64;
    fn random(&self) -> u32;

    /// Counted from 1970-01-01 UTC.
    fn today(&self) -> u32 {
        (self.timestamp() / MILLIS_IN_A_DAY) as u32
    }
}
