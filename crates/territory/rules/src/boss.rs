//! The boss: it roams the free land, and gives warning before each attack.

use serde::Serialize;

use crate::random::Random;
use crate::{Body, Fine, Land, Path, Stage};

const RADIUS: i32 = 1900;
/// It stands still, and shows its aim, for this long before it attacks.
const WARNING_TICKS: u32 = 50;
/// The least time between two attacks.
const CALM_TICKS: u32 = 200;
const CHARGE_TICKS: u32 = 45;
/// In units a second.
const CHARGE_SPEED: i32 = 28;
/// What an angry boss would gain if all the land were claimed.
const ANGER_SPEED: u32 = 6;

/// The directions of a volley's shots.
pub const VOLLEY: [Fine; 6] = [
    Fine::new(26, 15),
    Fine::new(0, 30),
    Fine::new(-26, 15),
    Fine::new(-26, -15),
    Fine::new(0, -30),
    Fine::new(26, -15),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Attack {
    /// A dash at the cut, in a straight line.
    Charge,
    /// A ring of shots.
    Volley,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Doing {
    Roaming,
    Warning(Attack),
    Charging,
}

/// What the rest of the game must know of the boss's tick.
pub(crate) enum Deed {
    Warned(Attack),
    Fired,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Boss {
    pub body: Body,
    doing: Doing,
    /// Until it is done with that. While it roams, until it turns.
    ticks_left: u32,
    calm: u32,
    attacks_made: usize,
}

impl Boss {
    pub(crate) fn new(centre: Fine, velocity: Fine) -> Self {
        Self {
            body: Body::new(centre, RADIUS, velocity),
            doing: Doing::Roaming,
            ticks_left: 60,
            calm: 0,
            attacks_made: 0,
        }
    }

    /// The attack that it is about to make, and the ticks until it does.
    pub fn warning(&self) -> Option<(Attack, u32)> {
        match self.doing {
            Doing::Warning(attack) => Some((attack, self.ticks_left)),
            _ => None,
        }
    }

    /// The rest of the charge that it is making or warns of, as its body will move, and its ticks.
    pub fn charge(&self) -> Option<(Body, u32)> {
        match self.doing {
            Doing::Warning(Attack::Charge) => Some((self.body, CHARGE_TICKS)),
            Doing::Charging => Some((self.body, self.ticks_left)),
            _ => None,
        }
    }

    pub(crate) fn tick(
        &mut self,
        stage: &Stage,
        land: &Land,
        path: &Path,
        random: &mut Random,
    ) -> Option<Deed> {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        let anger = if stage.boss_angers { ANGER_SPEED * land.share() / 1000 } else { 0 };
        let speed = stage.boss_speed + anger as i32;
        match self.doing {
            Doing::Roaming => {
                self.roam(stage, speed, path, random);
                self.body.advance(land.boundary());
                self.consider_attack(stage, path).map(Deed::Warned)
            }
            Doing::Warning(_) if self.ticks_left > 0 => None,
            Doing::Warning(Attack::Charge) => {
                self.doing = Doing::Charging;
                self.ticks_left = CHARGE_TICKS;
                None
            }
            Doing::Warning(Attack::Volley) => {
                self.calm_down(speed, random);
                Some(Deed::Fired)
            }
            Doing::Charging => {
                if self.body.advance(land.boundary()) || self.ticks_left == 0 {
                    self.calm_down(speed, random);
                }
                None
            }
        }
    }

    fn roam(&mut self, stage: &Stage, speed: i32, path: &Path, random: &mut Random) {
        self.calm = self.calm.saturating_sub(1);
        if self.ticks_left > 0 {
            return;
        }
        self.ticks_left = random.within(60..150);
        let is_hunting = random.within(0..100) < stage.boss_hunger;
        let heading = match self.body.nearest_on(path) {
            Some(prey) if is_hunting => prey - self.body.centre,
            _ => random.slant(),
        };
        self.body.wish = heading.at_speed(speed);
    }

    /// It attacks only a cut, and only one that is worth it.
    fn consider_attack(&mut self, stage: &Stage, path: &Path) -> Option<Attack> {
        if self.calm > 0 || stage.attacks.is_empty() || path.length() < 5 {
            return None;
        }
        let aim = self.body.nearest_on(path)? - self.body.centre;
        let attack = stage.attacks[self.attacks_made % stage.attacks.len()];
        self.attacks_made += 1;
        self.doing = Doing::Warning(attack);
        self.ticks_left = WARNING_TICKS;
        self.body = Body::new(self.body.centre, RADIUS, aim.at_speed(CHARGE_SPEED));
        Some(attack)
    }

    fn calm_down(&mut self, speed: i32, random: &mut Random) {
        self.doing = Doing::Roaming;
        self.ticks_left = 60;
        self.calm = CALM_TICKS;
        self.body.velocity = Fine::default();
        self.body.wish = random.slant().at_speed(speed);
    }
}
