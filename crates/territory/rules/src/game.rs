//! One stage in play, tick by tick.

mod capture;
mod danger;
mod placing;
#[cfg(test)]
mod tests;

pub use capture::Capture;

use serde::Serialize;

use crate::boss::Deed;
use crate::random::Random;
use crate::{
    Attack, Boss, Critter, Direction, Fine, Gift, Land, Player, Setup, Species, Stage,
    TICKS_PER_SECOND, VOLLEY, Walker, score,
};

const LIVES: u8 = 3;
/// A game is lost after twenty minutes, so that every record can be replayed in a moment.
pub const MOST_TICKS: u32 = 20 * 60 * TICKS_PER_SECOND;

/// What the player does in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Wait,
    /// It does nothing while a step is under way, or where there is no way.
    Go(Direction),
    /// Gives up the cut. It can still be hit while the player retraces it.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Status {
    Ready,
    Playing,
    Cleared,
    Lost,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Cleared | Self::Lost)
    }
}

/// What can cost a life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Threat {
    Boss,
    Crab,
    Wasp,
    Shot,
    Walker,
    Fuse,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    CutBegan,
    Cancelled,
    Captured(Capture),
    Warned(Attack),
    Hit {
        by: Threat,
        at: Fine,
    },
    /// The status says how.
    Ended,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    stage: &'static Stage,
    random: Random,
    status: Status,
    ticks: u32,
    lives: u8,
    score: u32,
    land: Land,
    player: Player,
    boss: Boss,
    critters: Vec<Critter>,
    walkers: Vec<Walker>,
    gifts: Vec<Gift>,
    /// The ticks for which the enemies still stand frozen.
    frost: u32,
    /// How long the cut has been under way.
    cut_ticks: u32,
    /// Whether an enemy has come close to it.
    is_daring: bool,
}

impl Game {
    pub fn new(setup: &Setup) -> Self {
        let stage = setup.stage();
        let arena = setup.arena();
        let mut random = Random::from_seed(setup.seed());
        let land = Land::new(arena.outline());
        let start = placing::player(land.boundary());
        let walker =
            |index: usize| Walker::new(land.boundary(), start, index % 2 == 1, stage.walker_ticks);
        Self {
            stage,
            status: Status::Ready,
            ticks: 0,
            lives: LIVES,
            score: 0,
            player: Player::new(start),
            boss: placing::boss(stage, &arena, start, &mut random),
            critters: placing::critters(stage, &arena, start, &mut random),
            walkers: (0..stage.walkers).map(walker).collect(),
            gifts: placing::gifts(stage, &arena, &mut random),
            frost: 0,
            cut_ticks: 0,
            is_daring: false,
            land,
            random,
        }
    }

    /// The player moves first. So a cut that closes in this tick is safe from what would touch it.
    pub fn tick(&mut self, input: Input) -> Vec<Event> {
        let mut events = Vec::new();
        if self.status.is_over() {
            return events;
        }
        self.status = Status::Playing;
        self.ticks += 1;
        self.move_player(input, &mut events);
        if self.land.share() >= self.stage.goal * 10 {
            self.score += score::for_clearing(self.lives);
            self.status = Status::Cleared;
        } else {
            // Before the walkers move too, or the player and one of them could swap places.
            self.meet_walkers(&mut events);
            self.move_enemies(&mut events);
            self.meet_walkers(&mut events);
            self.meet_dangers_of_the_cut(&mut events);
            if self.lives == 0 || self.ticks == MOST_TICKS {
                self.status = Status::Lost;
            }
        }
        if self.status.is_over() {
            events.push(Event::Ended);
        }
        events
    }

    fn move_player(&mut self, input: Input, events: &mut Vec<Event>) {
        let was_cutting = self.is_cutting();
        let direction = match input {
            Input::Go(direction) => Some(direction),
            Input::Wait | Input::Cancel => None,
        };
        if let Some(path) = self.player.tick(self.land.boundary(), direction) {
            events.extend(self.capture(path).map(Event::Captured));
        }
        if input == Input::Cancel && self.player.turn_back() {
            events.push(Event::Cancelled);
        }
        if !self.is_cutting() {
            self.cut_ticks = 0;
            self.is_daring = false;
        } else if !was_cutting {
            events.push(Event::CutBegan);
        }
    }

    fn is_cutting(&self) -> bool {
        !self.player.path().corners().is_empty()
    }

    fn move_enemies(&mut self, events: &mut Vec<Event>) {
        if self.frost > 0 {
            self.frost -= 1;
            return;
        }
        self.cut_ticks += u32::from(self.is_cutting());
        let (boundary, path) = (self.land.boundary(), self.player.path());
        match self.boss.tick(self.stage, &self.land, path, &mut self.random) {
            Some(Deed::Warned(attack)) => events.push(Event::Warned(attack)),
            Some(Deed::Fired) => {
                let shot = |heading| Critter::new(Species::Shot, self.boss.body.centre, heading);
                self.critters.extend(VOLLEY.map(shot));
            }
            None => {}
        }
        self.critters.retain_mut(|critter| critter.tick(boundary, path));
        for walker in &mut self.walkers {
            walker.tick(self.stage, boundary, self.player.at());
        }
    }

    pub fn stage(&self) -> &'static Stage {
        self.stage
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn lives(&self) -> u8 {
        self.lives
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    pub fn land(&self) -> &Land {
        &self.land
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn boss(&self) -> &Boss {
        &self.boss
    }

    pub fn critters(&self) -> &[Critter] {
        &self.critters
    }

    pub fn walkers(&self) -> &[Walker] {
        &self.walkers
    }

    pub fn gifts(&self) -> &[Gift] {
        &self.gifts
    }

    /// The ticks for which the enemies still stand frozen.
    pub fn frost(&self) -> u32 {
        self.frost
    }
}
