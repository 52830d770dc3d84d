//! The small enemies of the free land. A capture traps those on its side.

use crate::{Body, Fine, Path, Polygon, Threat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    /// Goes straight, and bounces.
    Crab,
    /// Makes for the cut, while there is one.
    Wasp,
    /// The boss's. It ends at the first wall.
    Shot,
}

impl Species {
    /// In units a second.
    fn speed(self) -> i32 {
        match self {
            Self::Crab => 5,
            Self::Wasp => 4,
            Self::Shot => 9,
        }
    }

    fn radius(self) -> i32 {
        match self {
            Self::Crab | Self::Wasp => 900,
            Self::Shot => 500,
        }
    }

    pub fn threat(self) -> Threat {
        match self {
            Self::Crab => Threat::Crab,
            Self::Wasp => Threat::Wasp,
            Self::Shot => Threat::Shot,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Critter {
    pub species: Species,
    pub body: Body,
}

impl Critter {
    pub fn new(species: Species, centre: Fine, heading: Fine) -> Self {
        let velocity = heading.at_speed(species.speed());
        Self { species, body: Body::new(centre, species.radius(), velocity) }
    }

    /// False when it has ended.
    pub(crate) fn tick(&mut self, boundary: &Polygon, path: &Path) -> bool {
        if self.species == Species::Wasp
            && let Some(prey) = self.body.nearest_on(path)
            && prey != self.body.centre
        {
            self.body.wish = (prey - self.body.centre).at_speed(self.species.speed());
        }
        let has_bounced = self.body.advance(boundary);
        !(has_bounced && self.species == Species::Shot)
    }
}
