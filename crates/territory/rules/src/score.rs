//! Points.

const FOR_A_GEM: u32 = 1500;
const FOR_A_LIFE_LEFT: u32 = 1000;
const FOR_THE_FIRST_TRAPPED: u32 = 500;

/// `share` is in thousandths of the arena. The square makes one big cut worth more than its parts.
pub fn for_land(share: u32, is_daring: bool) -> u32 {
    let points = 10 * share + share * share / 20;
    if is_daring { points * 3 / 2 } else { points }
}

/// Each enemy in one capture is worth more than the one before.
pub fn for_trapped(count: u32) -> u32 {
    FOR_THE_FIRST_TRAPPED * count * (count + 1) / 2
}

pub fn for_gems(count: u32) -> u32 {
    FOR_A_GEM * count
}

pub fn for_clearing(lives: u8) -> u32 {
    FOR_A_LIFE_LEFT * u32::from(lives)
}
