//! All that a session needs from the world. Tests supply their own.

pub trait Environment {
    /// Milliseconds on a clock that never goes back.
    fn now(&self) -> u64;
    /// Milliseconds since 1970.
    fn timestamp(&self) -> u64;
    /// Today where the player is, as year, month and day.
    fn date(&self) -> [u32; 3];
    fn random(&self) -> u32;
}
