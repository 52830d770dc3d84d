//! The player and the gifts, and what all figures have in common.

use macroquad::math::{Vec2, vec2};
use stage::paint::{BLACK, INK, RED, WHITE};
use stage::{Glyph, Paint};
use territory_rules::{Fine, GRACE_TICKS, GiftKind, Status};

use super::palette::{CREAM, GEM, ICE, PLAYER};
use super::{Canvas, Frame};
use crate::view::SAND;

impl Canvas<'_> {
    pub(super) fn player(&mut self) {
        let Frame { game, wanted, palette, .. } = self.frame;
        let player = game.player();
        let place = self.moving(player.centre(), player.last_move());
        // It faces a key at once, though the step may have to wait for its tick or its corner.
        let forward = self.towards(Fine::of(wanted.unwrap_or(player.heading()).offset()));
        if player.grace() > 0 && game.status() == Status::Playing {
            let across = 3.2 + 2.6 * player.grace() as f32 / GRACE_TICKS as f32;
            self.disc(place, across, WHITE.faded(0.35));
            self.ring(place, across, palette.cut);
        }
        // A beak shows the way.
        for (size, paint) in [(1.25, WHITE), (0.85, PLAYER)] {
            let side = (forward + forward.perp()) * size * 0.7;
            self.painter.face(place + forward * 1.05, side, side.perp(), paint);
        }
        self.disc(place + vec2(0.0, 0.15) * self.unit(), 3.1, BLACK.faded(0.25));
        self.disc(place, 2.8, WHITE);
        self.disc(place, 2.25, PLAYER);
        self.eyes(place + forward * 0.2, forward, 0.85);
        if self.alarm() > 0.55 && game.status() == Status::Playing {
            let above = place - vec2(0.0, 2.7) * self.unit();
            self.painter.haloed(Glyph::Bang, above, 1.9 * self.unit(), RED, WHITE);
        }
    }

    /// A pair, each `across` units, that looks along `forward`.
    pub(super) fn eyes(&mut self, middle: Vec2, forward: Vec2, across: f32) {
        for side in [-0.52, 0.52] {
            let eye = middle + vec2(side * across * self.unit(), 0.0);
            self.disc(eye, across, WHITE);
            self.disc(eye + forward * across * 0.18, across * 0.52, INK);
        }
    }

    /// On the sand under a figure.
    pub(super) fn shadow(&mut self, place: Vec2, across: f32) {
        let below = place + self.frame.view.up * SAND + vec2(0.0, across * 0.16) * self.unit();
        let size = vec2(1.0, 0.8) * across * self.unit();
        self.painter.stretched(Glyph::Disc, below, size, 0.0, BLACK.faded(0.16));
    }

    pub(super) fn gifts(&mut self) {
        let unit = self.unit();
        for gift in self.frame.game.gifts() {
            let place = self.moving(gift.centre, Fine::default());
            // A plate sets every gift apart from the enemies.
            self.shadow(place, 3.0);
            self.disc(place, 3.1, CREAM);
            match gift.kind {
                GiftKind::Gem => {
                    self.lozenge(place, vec2(0.9, 1.15), GEM.mix(BLACK, 0.25));
                    self.lozenge(
                        place - vec2(0.0, 0.12) * unit,
                        vec2(0.55, 0.75),
                        GEM.mix(WHITE, 0.3),
                    );
                }
                GiftKind::Frost => {
                    self.painter.glyph(Glyph::Spikes, place, 2.3 * unit, ICE.mix(BLACK, 0.15));
                    self.disc(place, 0.55, CREAM);
                }
                GiftKind::Heart => {
                    self.lozenge(place + vec2(0.0, 0.16) * unit, vec2(0.82, 0.82), RED);
                    for side in [-0.42, 0.42] {
                        self.disc(place + vec2(side, -0.25) * unit, 1.2, RED);
                    }
                }
            }
        }
    }

    /// Its corners are `reach` units from its centre.
    pub(super) fn lozenge(&mut self, centre: Vec2, reach: Vec2, paint: Paint) {
        let reach = reach * self.unit();
        self.painter.face(centre, reach, vec2(reach.x, -reach.y), paint);
    }
}
