//! All that a session needs from the world. Tests supply their own.

pub trait Environment {
    /// Milliseconds since 1970.
    fn timestamp(&self) -> u64;
    fn random(&self) -> u32;
}
