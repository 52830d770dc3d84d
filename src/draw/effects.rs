//! Passing effects: the wave and confetti of a win, the blast of a loss, a long press's ring.

use std::f32::consts::{PI, TAU};

use macroquad::math::{Vec2, vec2};
use rules::TileKey;
use stage::paint::{GOLD, INK, RED, WHITE};
use stage::{Glyph, confetti, ease_out, fixed_stream};

use super::{Canvas, Frame};
use crate::view::centre_of;

/// How far a loss jolts the whole board.
pub fn shake(frame: &Frame) -> Vec2 {
    match frame.scene.motion.finale(frame.now) {
        Some((finale, share)) if !finale.won && share < 0.2 => {
            Vec2::from_angle(share * 190.0) * (0.2 - share) * 24.0
        }
        _ => Vec2::ZERO,
    }
}

/// How far the wave that crosses the board at the end lifts a tile.
pub fn wave_height(frame: &Frame, tile: TileKey) -> f32 {
    let Some((finale, share)) = frame.scene.motion.finale(frame.now) else { return 0.0 };
    let shape = &frame.position.shape;
    let span = f32::from(shape.width().max(shape.height())) + 6.0;
    let distance = centre_of(tile).0.distance(centre_of(finale.origin).0);
    let phase = (share * 1.9 - distance / span) * 4.0;
    let strength = if finale.won { 0.42 } else { 0.3 * (1.0 - share) };
    if (0.0..1.0).contains(&phase) { (phase * PI).sin() * strength } else { 0.0 }
}

impl Canvas<'_> {
    pub(super) fn effects(&mut self) {
        match self.frame.scene.motion.finale(self.frame.now) {
            Some((finale, share)) if finale.won => confetti(self.painter, self.frame.size, share),
            Some((finale, share)) => self.blast(self.ground(finale.origin), (share * 2.4).min(1.0)),
            None => {}
        }
        // A quick tap ends before the ring would show.
        if let Some((tile, share @ 0.2..)) = self.frame.pointing.hold {
            self.hold_ring(self.ground(tile), (share - 0.2) / 0.8);
        }
    }

    fn blast(&mut self, centre: Vec2, share: f32) {
        let reach = self.frame.camera.zoom.max(24.0) * 3.2 * ease_out(share);
        let footprint = vec2(1.0, self.frame.camera.pitch) * reach;
        self.painter.stretched(
            Glyph::Disc,
            centre,
            footprint,
            0.0,
            GOLD.faded(0.7 * (1.0 - share)),
        );
        self.painter.stretched(
            Glyph::Ring,
            centre,
            footprint * 1.8,
            0.0,
            RED.faded(0.8 * (1.0 - share)),
        );
        let mut unit = fixed_stream();
        for paint in [self.frame.palette.ground.soil, INK, RED].into_iter().cycle().take(24) {
            let outward = Vec2::from_angle(unit() * TAU) * footprint * unit();
            let arc = vec2(0.0, -(share * PI).sin() * reach * unit() * 0.8);
            self.painter.glyph(Glyph::Disc, centre + outward + arc, 9.0 * (1.0 - share), paint);
        }
    }

    /// Wide enough to show around a thumb.
    fn hold_ring(&mut self, centre: Vec2, share: f32) {
        const STEPS: f32 = 40.0;
        const RADIUS: f32 = 42.0;
        self.painter.stretched(
            Glyph::Ring,
            centre,
            Vec2::splat(RADIUS / 0.46),
            0.04,
            WHITE.faded(0.85),
        );
        let point =
            |step: u8| centre + Vec2::from_angle((f32::from(step) / STEPS - 0.25) * TAU) * RADIUS;
        for step in 0..(share.min(1.0) * STEPS) as u8 {
            self.painter.line(point(step), point(step + 1), 5.0, RED);
        }
    }
}
