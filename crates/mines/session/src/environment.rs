//! All that a session needs from the world. Tests supply their own.

use crate::LayoutFacts;

pub trait Environment {
    /// Milliseconds on a clock that never goes back.
    fn now(&self) -> f64;
    fn today(&self) -> Day;
    /// Milliseconds since 1970.
    fn timestamp(&self) -> u64;
    fn random_seed(&self) -> u64;
    /// What any page of this browser has learnt of a layout. One with no storage knows nothing.
    fn layout_facts(&self, _layout: &str) -> Option<LayoutFacts> {
        None
    }
    fn set_layout_facts(&self, _layout: &str, _facts: &LayoutFacts) {}
}

/// A day in UTC.
pub struct Day {
    /// As `2027-03-04`.
    pub date: String,
    /// Counted from 1970-01-01.
    pub number: u32,
}
