//! What the bot expects to happen. Like a person, it takes each enemy to go on as it seems to be
//! going. It knows nothing of the game's random stream.

use fastrand::Rng;
use territory_rules::{Body, Direction, FINE, Fine, Game, Phase, Point, STRIDE_TICKS};

/// It misjudges each part of a velocity by up to this percentage.
const MISJUDGEMENT: i32 = 25;

/// Where the enemies will be, after each of the player's steps.
pub struct Foresight {
    roamers: Vec<Vec<Body>>,
    walkers: Vec<Vec<Point>>,
}

impl Foresight {
    /// From what is on the screen.
    pub fn of(game: &Game, steps: usize, random: &mut Rng) -> Self {
        let boundary = game.land().boundary();
        let mut misjudged =
            |part: i32| part * (100 + random.i32(-MISJUDGEMENT..=MISJUDGEMENT)) / 100;
        let mut bodies: Vec<Body> = Vec::new();
        for (_, body) in game.roamers() {
            let velocity = Fine::new(misjudged(body.velocity.x), misjudged(body.velocity.y));
            bodies.push(Body::new(body.centre, body.radius, velocity));
        }
        let mut walkers = game.walkers().to_vec();
        let mut foresight = Self { roamers: Vec::new(), walkers: Vec::new() };
        let boss_waits = game.boss().warning().map_or(0, |(_, ticks)| ticks);
        for tick in 0..steps as u32 * STRIDE_TICKS {
            if tick >= game.frost() {
                let waiting = usize::from(tick < boss_waits);
                for body in &mut bodies[waiting..] {
                    body.advance(boundary);
                }
                for walker in &mut walkers {
                    walker.walk_on(boundary);
                }
            }
            if (tick + 1) % STRIDE_TICKS == 0 {
                foresight.roamers.push(bodies.clone());
                foresight.walkers.push(walkers.iter().map(|walker| walker.at()).collect());
            }
        }
        foresight
    }

    /// How near any enemy would come during these steps, in units. Below zero is a hit. It looks
    /// no further ahead than it was made to.
    pub fn clearance(&self, game: &Game, steps: &[Direction]) -> f64 {
        let mut player = game.player().clone();
        let mut least = i32::MAX;
        for ((&direction, roamers), walkers) in steps.iter().zip(&self.roamers).zip(&self.walkers) {
            player.step(game.land().boundary(), direction);
            let gaps = roamers.iter().filter_map(|body| body.gap_to(player.path()));
            least = gaps.fold(least, i32::min);
            if player.phase() == Phase::OnPath {
                let gaps = walkers.iter().map(|walker| (walker.steps_to(player.at()) - 2) * FINE);
                least = gaps.fold(least, i32::min);
            }
        }
        f64::from(least) / f64::from(FINE)
    }
}
