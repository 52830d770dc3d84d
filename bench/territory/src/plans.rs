//! The cuts that the bot thinks of: a short walk, and then a line, an L or a U.

use fastrand::Rng;
use territory_rules::{Direction, Game, Way};

const LONGEST_WALK: u32 = 14;
const LONGEST_LEG: u32 = 24;

pub struct Plan {
    /// One for each unit.
    pub steps: Vec<Direction>,
    /// What it would claim, in thousandths, if the boss stayed where it is.
    pub share: u32,
}

/// None where the steps that it drew make no cut.
pub fn any_cut(game: &Game, random: &mut Rng) -> Option<Plan> {
    let boundary = game.land().boundary();
    let mut steps = walk(game, random.bool(), random.u32(..=LONGEST_WALK));
    let mut player = game.player().clone();
    for &direction in &steps {
        player.step(boundary, direction);
    }

    let inward = Direction::ALL.into_iter().filter(|&way| player.way(boundary, way) == Way::Cut);
    let inward = random.choice(inward.collect::<Vec<_>>())?;
    let across =
        if random.bool() { inward.turned_right() } else { inward.turned_right().opposite() };
    let mut leg = || if random.u8(..4) == 0 { u32::MAX } else { random.u32(2..=LONGEST_LEG) };
    for (direction, units) in [(inward, leg()), (across, leg()), (inward.opposite(), u32::MAX)] {
        for _ in 0..units {
            steps.push(direction);
            if let Some(path) = player.step(boundary, direction) {
                let mut land = game.land().clone();
                land.capture(path.corners(), game.boss().body.centre.cell());
                return Some(Plan { steps, share: land.share() - game.land().share() });
            }
        }
    }
    None
}

/// Along the boundary.
pub fn walk(game: &Game, clockwise: bool, units: u32) -> Vec<Direction> {
    let mut at = game.player().at();
    let step = |next| std::mem::replace(&mut at, next).direction_to(next);
    game.land()
        .boundary()
        .walk(game.player().at(), clockwise)
        .take(units as usize)
        .map(step)
        .collect()
}
