//! Particles that need no state: each frame draws the same numbers, and moves them by the time.

use std::f32::consts::TAU;

use macroquad::math::{Vec2, vec2};
use macroquad::rand::RandGenerator;

use crate::paint::{GOLD, RED, SKY, WHITE};
use crate::{Paint, Painter, ease_out};

/// The same numbers from 0 to 1, each time that it is called for.
pub fn fixed_stream() -> impl FnMut() -> f32 {
    let random = RandGenerator::new();
    random.srand(1);
    move || random.rand() as f32 / u32::MAX as f32
}

/// A win's, over a canvas of `size`, as `share` goes from 0 to 1.
pub fn confetti(painter: &mut Painter, size: Vec2, share: f32) {
    let mut unit = fixed_stream();
    for paint in [RED, GOLD, SKY, WHITE, Paint::hex(0x4d9bff)].into_iter().cycle().take(110) {
        let launch = vec2(unit() - 0.5, -0.7 - unit() * 0.7) * size * vec2(1.1, 1.5);
        let flight = launch * ease_out(share) * 0.5 + vec2(0.0, size.y * 0.55 * share * share);
        let centre = size * vec2(0.5, 0.8) + launch.with_y(0.0) * 0.3 + flight;
        let along = Vec2::from_angle(unit() * TAU + share * 14.0) * 5.0;
        let paint = paint.faded(((1.0 - share) * 4.0).min(1.0));
        painter.line(centre - along, centre + along, 3.0 + unit() * 3.0, paint);
    }
}
