//! The stage of the day, which everyone derives alike from the date.

use crate::Arena;
use crate::random::Random;

const WIDTH: u32 = 13;
const HEIGHT: u32 = 11;

/// It borrows a stage's enemies: the third's on Monday, up to the ninth's on Sunday.
pub fn stage_number(day: u32) -> u8 {
    // Day 0 was a Thursday.
    3 + ((day % 7 + 3) % 7) as u8
}

/// A rectangle with a bite out of some corners, and a bay in its far side. They never meet.
pub fn arena(day: u32) -> Arena {
    // A stream of its own, apart from the enemies'.
    let mut random = Random::from_seed(!day);
    let bites = [(); 4].map(|()| (random.within(0..5), random.within(2..5)));
    let bay_depth = random.within(0..4);
    let is_land = |x: u32, y: u32| {
        let corner = usize::from(x > WIDTH / 2) + 2 * usize::from(y > HEIGHT / 2);
        let (width, height) = bites[corner];
        let is_bitten = x.min(WIDTH - 1 - x) < width && y.min(HEIGHT - 1 - y) < height;
        let has_room_for_bay = bites[0].0 < 3 && bites[1].0 < 3;
        let is_bay = has_room_for_bay && x.abs_diff(WIDTH / 2) <= 1 && y < bay_depth;
        !is_bitten && !is_bay
    };
    let rows = (0..HEIGHT).map(|y| (0..WIDTH).map(|x| is_land(x, y)).collect()).collect();
    Arena::new(rows).expect("the bites leave one piece")
}
