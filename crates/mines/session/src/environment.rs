//! All that a session needs from the world. Tests supply their own.

pub trait Environment {
    /// Milliseconds on a clock that never goes back.
    fn now(&self) -> f64;
    fn today(&self) -> Day;
    fn random_seed(&self) -> u64;
}

/// A day in UTC.
pub struct Day {
    /// As `2027-03-04`.
    pub date: String,
    /// Counted from 1970-01-01.
    pub number: u32,
}
