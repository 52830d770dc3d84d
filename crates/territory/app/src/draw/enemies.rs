//! The enemies. Each has a shape of its own, so that colour is never the only sign.

use std::f32::consts::TAU;

use macroquad::math::{Vec2, vec2};
use stage::paint::{GOLD, INK, RED, WHITE};
use stage::{Glyph, Paint};
use territory_rules::{Critter, Species, WAKING_TICKS, Walker};

use super::Canvas;
use super::palette::{BOSS, CRAB, CREAM, ICE, WALKER};

const SPINES: u8 = 10;

impl Canvas<'_> {
    pub(super) fn enemies(&mut self) {
        let game = self.frame.game;
        for walker in game.walkers() {
            self.walker(walker);
        }
        for critter in game.critters() {
            self.critter(critter);
        }
        self.boss();
    }

    /// Frozen enemies are icy, and thaw during the last second.
    fn coat(&self, paint: Paint) -> Paint {
        paint.mix(ICE, 0.8 * (self.frame.game.frost() as f32 / 60.0).min(1.0))
    }

    /// A sea urchin. It looks where it is turning to, and bristles before it attacks.
    fn boss(&mut self) {
        let game = self.frame.game;
        let body = &game.boss().body;
        let place = self.moving(body.centre, body.last_move);
        let unit = self.unit();
        let is_attacking = game.boss().warning().is_some() || game.boss().charge().is_some();
        let anger =
            if game.stage().boss_angers { game.land().share() as f32 / 1000.0 } else { 0.0 };
        let coat = self.coat(BOSS.mix(RED, if is_attacking { 0.85 } else { anger }));
        let reach = if is_attacking { 2.6 } else { 2.25 };

        self.shadow(place, 4.6);
        for (growth, paint) in [(0.14, self.frame.palette.rim), (0.0, coat)] {
            for spine in 0..SPINES {
                let outward =
                    Vec2::from_angle(TAU * f32::from(spine) / f32::from(SPINES) + self.beat());
                let length = outward * unit * (reach - 1.4 + growth * 2.2);
                let width = outward.perp() * unit * (0.42 + growth);
                self.painter.face(
                    place + outward * unit * 1.4,
                    length + width,
                    length - width,
                    paint,
                );
            }
            self.disc(place, 3.5 + growth * 2.0, paint);
        }
        self.disc(place - vec2(0.45, 0.6) * unit, 1.5, WHITE.faded(0.14));
        let forward = self.towards(body.wish);
        let face = place + forward * 0.35;
        self.eyes(face, forward, 1.15);
        for side in [-1.0, 1.0] {
            let (outer, inner) = (vec2(side * 1.15, -0.75), vec2(side * 0.12, -0.36));
            self.line(face + outer * unit, face + inner * unit, 0.28, INK);
        }
    }

    fn critter(&mut self, Critter { species, body }: &Critter) {
        let place = self.moving(body.centre, body.last_move);
        let forward = self.towards(body.velocity);
        let rim = self.frame.palette.rim;
        match species {
            Species::Crab => self.crab(place, forward),
            Species::Wasp => self.wasp(place, forward),
            Species::Shot => {
                self.line(place, place - forward * 1.7, 0.5, self.coat(RED).faded(0.4));
                self.disc(place, 1.4, rim);
                self.disc(place, 1.1, self.coat(RED));
            }
        }
    }

    fn crab(&mut self, place: Vec2, forward: Vec2) {
        let unit = self.unit();
        let coat = self.coat(CRAB);
        let scuttle = (self.beat() * 14.0).sin() * 0.12;
        self.shadow(place, 2.4);
        for (growth, paint) in [(0.24, self.frame.palette.rim), (0.0, coat)] {
            for side in [-1.0, 1.0] {
                for foot in [vec2(1.35, 0.3 + scuttle * side), vec2(1.05, 0.85 - scuttle * side)] {
                    self.line(
                        place,
                        place + foot * vec2(side, 1.0) * unit,
                        0.1 + growth * 0.6,
                        paint,
                    );
                }
                self.disc(place + vec2(side * 1.05, -0.7) * unit, 0.75 + growth, paint);
            }
            self.painter.stretched(
                Glyph::Disc,
                place,
                (vec2(2.0, 1.5) + growth) * unit,
                0.0,
                paint,
            );
        }
        self.eyes(place - vec2(0.0, 0.2) * unit, forward, 0.62);
    }

    fn wasp(&mut self, place: Vec2, forward: Vec2) {
        let coat = self.coat(GOLD);
        let rim = self.frame.palette.rim;
        let across = forward.perp();
        let flap = 1.0 + (self.beat() * 16.0).sin() * 0.1;
        self.shadow(place, 2.0);
        for side in [-flap, flap] {
            self.disc(place + across * side - forward * 0.2, 1.35, rim.faded(0.6));
            self.disc(place + across * side - forward * 0.2, 1.15, CREAM);
        }
        self.line(place, place - forward * 1.6, 0.2, rim);
        for (growth, paint) in [(0.26, rim), (0.0, coat)] {
            self.disc(place - forward * 0.35, 1.4 + growth, paint);
            self.disc(place + forward * 0.4, 1.3 + growth, paint);
        }
        for (back, half) in [(0.1, 0.62), (0.62, 0.6)] {
            let middle = place - forward * back;
            self.line(middle - across * half, middle + across * half, 0.2, INK);
        }
        self.eyes(place + forward * 0.55, forward, 0.5);
    }

    /// Dots on the boundary show which way it is going.
    fn walker(&mut self, walker: &Walker) {
        let boundary = self.frame.game.land().boundary();
        let place = self.moving(walker.centre(), walker.last_move());
        let coat = self.coat(WALKER);
        let mut ahead = place;
        for (point, size) in walker.route(boundary).zip([0.0, 0.8, 0.68, 0.56, 0.44]) {
            self.disc(self.at(point), size, coat);
            ahead = self.at(point);
        }
        // While it wakes, a ring closes in on it.
        let waking = walker.waking() as f32 / WAKING_TICKS as f32;
        if waking > 0.0 {
            self.ring(place, 3.0 + 2.5 * waking, coat);
        }
        self.lozenge(place, Vec2::splat(1.65), CREAM);
        self.lozenge(place, Vec2::splat(1.3), coat.mix(CREAM, 0.5 * waking));
        self.eyes(place, (ahead - place).normalize_or_zero() * self.unit(), 0.66);
    }
}
