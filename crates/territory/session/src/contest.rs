//! Which runs compete for one best score. Released bests are stored under these names.

use territory_rules::{Place, Setup};

/// A run with time to think never competes with one without.
pub fn contest_of(setup: &Setup, is_stepped: bool) -> String {
    let pace = if is_stepped { "step" } else { "live" };
    match setup.place() {
        Place::Stage => format!("{pace}:stage:{}", setup.number()),
        Place::Daily(day) => format!("{pace}:daily:{day}"),
        Place::Typed(arena) => format!("{pace}:arena:{}:{}", setup.number(), arena.to_text('_')),
    }
}
