//! Where everything is when a game begins.

use crate::random::Random;
use crate::{Arena, Boss, Critter, FINE, Fine, Gift, Point, Polygon, Species, Stage, TILE};

/// The middle of the nearest edge, so that Up leads inland.
pub fn player(boundary: &Polygon) -> Point {
    let level = boundary.edges().filter(|(from, to)| from.y == to.y);
    let nearest = level.max_by_key(|(from, to)| (from.y, from.steps_to(*to)));
    let (from, to) = nearest.unwrap_or_default();
    Point::new((from.x + to.x) / 2, from.y)
}

/// Where there is most room, and of those places, furthest from the player.
pub fn boss(stage: &Stage, arena: &Arena, player: Point, random: &mut Random) -> Boss {
    let room = |tile: Point| {
        let around =
            (0..25).map(|index| Point::new(tile.x + index % 5 - 2, tile.y + index / 5 - 2));
        around.filter(|&near| arena.has_tile(near)).count()
    };
    let distance = |tile: Point| centre_of(tile).cell().steps_to(player);
    let tile = arena.tiles().max_by_key(|&tile| (room(tile), distance(tile))).unwrap_or_default();
    Boss::new(centre_of(tile), random.slant().at_speed(stage.boss_speed))
}

pub fn critters(stage: &Stage, arena: &Arena, player: Point, random: &mut Random) -> Vec<Critter> {
    let mut critters = Vec::new();
    for index in 0..stage.crabs + stage.wasps {
        let species = if index < stage.crabs { Species::Crab } else { Species::Wasp };
        let [one, other] = [(); 2].map(|()| centre_of(any_tile(arena, random)));
        let is_further = one.cell().steps_to(player) > other.cell().steps_to(player);
        critters.push(Critter::new(species, if is_further { one } else { other }, random.slant()));
    }
    critters
}

pub fn gifts(stage: &Stage, arena: &Arena, random: &mut Random) -> Vec<Gift> {
    let mut gifts: Vec<Gift> = Vec::new();
    // An arena has more tiles than a stage has gifts.
    while let Some(&kind) = stage.gifts.get(gifts.len()) {
        let centre = centre_of(any_tile(arena, random));
        if gifts.iter().all(|gift| gift.centre != centre) {
            gifts.push(Gift { kind, centre });
        }
    }
    gifts
}

fn any_tile(arena: &Arena, random: &mut Random) -> Point {
    let index = random.within(0..arena.tiles().count() as u32);
    arena.tiles().nth(index as usize).unwrap_or_default()
}

fn centre_of(tile: Point) -> Fine {
    let side = TILE * FINE;
    Fine::new(tile.x * side + side / 2, tile.y * side + side / 2)
}
