//! The board of the day: a seed and a start that everyone derives alike.

use rules::{Level, Random, TileKey};

/// The seed and start tile for `day`, counted from 1970-01-01 UTC.
pub fn daily_seed(day: u32, level: Level) -> (u64, TileKey) {
    let (width, height, mines) = level.size();
    // The mine count tells the levels apart, and keeps daily boards clear of small typed seeds.
    let seed = (mines as u64) << 32 | u64::from(day);
    // A stream of its own, so that the start says nothing about the mines.
    let mut random = Random::from_seed(!seed);
    let mut in_middle_half = |side: usize| (side / 4 + random.below(side - side / 4 * 2)) as u8;
    (seed, TileKey::new(in_middle_half(width), in_middle_half(height)))
}
