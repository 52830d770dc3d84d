//! The animations of one game. The game has changed already; they only catch up with it.

use macroquad::math::Vec2;
use stage::ease_out;
use territory_rules::{Arena, Event, Game, STRIDE_TICKS, Status};

use crate::terrain::Terrain;
use crate::view::{units_of, units_of_fine};

const STEP_MILLIS: f64 = 90.0;
/// A step starts part-way, so that the very next frame shows it.
const HEAD_START_MILLIS: f64 = 15.0;

#[derive(Clone, Copy)]
pub enum EffectKind {
    Points {
        points: u32,
        is_daring: bool,
    },
    /// An enemy was trapped, or a gift taken.
    Sparkle,
    Hit,
    Confetti,
}

impl EffectKind {
    fn millis(self) -> f64 {
        match self {
            Self::Points { .. } => 1200.0,
            Self::Sparkle | Self::Hit => 700.0,
            Self::Confetti => 1700.0,
        }
    }
}

struct Effect {
    kind: EffectKind,
    /// In units.
    at: Vec2,
    since: f64,
}

pub struct Scene {
    pub terrain: Terrain,
    effects: Vec<Effect>,
    stepped_at: f64,
}

impl Scene {
    pub fn new(arena: &Arena, game: &Game) -> Self {
        let terrain = Terrain::new(arena, game.land().boundary());
        Self { terrain, effects: Vec::new(), stepped_at: f64::MIN }
    }

    pub fn show(&mut self, event: &Event, game: &Game, now: f64) {
        self.effects.retain(|effect| now < effect.since + effect.kind.millis());
        let mut add = |kind, at| self.effects.push(Effect { kind, at, since: now });
        match event {
            Event::Captured(capture) => {
                self.terrain.sweep(capture, now);
                let trapped = capture.trapped.iter().map(|critter| critter.body.centre);
                for centre in trapped.chain(capture.gifts.iter().map(|gift| gift.centre)) {
                    add(EffectKind::Sparkle, units_of_fine(centre));
                }
                let corners = capture.land.corners();
                let middle =
                    corners.iter().copied().map(units_of).sum::<Vec2>() / corners.len() as f32;
                if capture.points > 0 {
                    add(
                        EffectKind::Points { points: capture.points, is_daring: capture.is_daring },
                        middle,
                    );
                }
            }
            Event::Hit { at, .. } => add(EffectKind::Hit, units_of_fine(*at)),
            Event::Ended if game.status() == Status::Cleared => {
                add(EffectKind::Confetti, Vec2::ZERO)
            }
            _ => {}
        }
    }

    pub fn show_step(&mut self, now: f64) {
        self.stepped_at = now - HEAD_START_MILLIS;
    }

    /// Step by step: how many ticks the picture is behind the game.
    pub fn lag(&self, now: f64) -> f32 {
        let share = ((now - self.stepped_at) / STEP_MILLIS).min(1.0) as f32;
        (1.0 - ease_out(share)) * STRIDE_TICKS as f32
    }

    /// Each that is playing, with its place, and how far it has come, from 0 to 1.
    pub fn effects(&self, now: f64) -> impl Iterator<Item = (EffectKind, Vec2, f32)> {
        let effects = self.effects.iter();
        effects
            .map(move |&Effect { kind, at, since }| {
                (kind, at, ((now - since) / kind.millis()) as f32)
            })
            .filter(|&(_, _, share)| share < 1.0)
    }

    pub fn is_moving(&self, now: f64) -> bool {
        now < self.terrain.rests_at || self.lag(now) > 0.0 || self.effects(now).next().is_some()
    }

    /// Brings every animation to its end.
    pub fn finish(&mut self) {
        self.terrain.rests_at = f64::MIN;
        self.effects.clear();
        self.stepped_at = f64::MIN;
    }
}
