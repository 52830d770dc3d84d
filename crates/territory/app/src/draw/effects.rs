//! Passing effects. Each fades once, and none flashes.

use std::f32::consts::TAU;

use macroquad::math::{Vec2, vec2};
use stage::paint::{GOLD, INK, RED, WHITE};
use stage::{Glyph, confetti, ease_out, overshoot};

use super::{Canvas, DIGIT_WIDTH, Frame, digit_count};
use crate::scene::EffectKind;

impl Canvas<'_> {
    pub(super) fn effects(&mut self) {
        let Frame { scene, now, view, size, .. } = self.frame;
        for (kind, at, share) in scene.effects(*now) {
            let place = view.place(at);
            match kind {
                EffectKind::Points { points, is_daring } => {
                    self.points(place, points, is_daring, share)
                }
                EffectKind::Sparkle => self.sparkle(place, share),
                EffectKind::Hit => self.hit(place, share),
                EffectKind::Confetti => confetti(self.painter, *size, share),
            }
        }
    }

    fn points(&mut self, place: Vec2, points: u32, is_daring: bool, share: f32) {
        let scale = overshoot((share * 5.0).min(1.0)) * ((1.0 - share) * 6.0).min(1.0);
        let height = (self.unit() * 1.8).max(15.0) * scale;
        let width = digit_count(points) as f32 * height * DIGIT_WIDTH;
        let left = (place.x - width / 2.0).min(self.frame.size.x - width - 4.0).max(4.0);
        let start = vec2(left, place.y - ease_out(share) * self.unit() * 2.0);
        self.number(points, start, height, [if is_daring { GOLD } else { WHITE }, INK]);
    }

    fn sparkle(&mut self, place: Vec2, share: f32) {
        for ray in 0..8_u8 {
            let outward = Vec2::from_angle(TAU * f32::from(ray) / 8.0) * self.unit();
            self.lozenge(
                place + outward * 4.0 * ease_out(share),
                Vec2::splat(0.7 * (1.0 - share)),
                GOLD,
            );
        }
    }

    fn hit(&mut self, place: Vec2, share: f32) {
        let paint = RED.faded(1.0 - share * share);
        self.ring(place, 2.0 + 9.0 * ease_out(share), paint);
        self.painter.glyph(Glyph::Cross, place, 2.6 * self.unit(), paint);
    }
}
