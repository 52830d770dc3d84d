//! The look that all islands share.

use macroquad::math::Vec2;

use crate::paint::{BLACK, Paint, WHITE};

/// The paints of an island, derived from its turf and its sand.
pub struct Ground {
    /// Two shades each, laid as a chequerboard.
    pub turf: [Paint; 2],
    pub sand: [Paint; 2],
    pub seam: Paint,
    pub soil: Paint,
    /// Black on light sand, white on dark.
    pub ink: Paint,
}

impl Ground {
    pub fn new(turf: Paint, sand: Paint) -> Self {
        let light = sand.contrast(BLACK) > sand.contrast(WHITE);
        let ink = if light { BLACK } else { WHITE };
        let tint = if light { Paint::hex(0x8a6420) } else { WHITE };
        let second = sand.mix(tint, if light { 0.08 } else { 0.035 });
        Self {
            turf: [turf.mix(WHITE, 0.05), turf.mix(BLACK, 0.025)],
            sand: [sand, if second.contrast(ink) < 4.5 { sand } else { second }],
            seam: turf.mix(Paint::hex(0x06301f), 0.3),
            soil: sand.mix(Paint::hex(if light { 0x7a4f2a } else { 0x5a4636 }), 0.72),
            ink,
        }
    }

    pub fn is_light(&self) -> bool {
        self.ink == BLACK
    }

    /// The layers of the island's side, each over the last, with the share of its depth that they
    /// reach down to.
    pub fn strata(&self) -> [(f32, Paint); 3] {
        [
            (1.0, self.soil.mix(BLACK, 0.1)),
            (0.68, self.soil),
            (0.16, self.soil.mix(self.sand[0], 0.55)),
        ]
    }
}

/// How much black goes into a wall that faces `outward` on screen. Light comes from the left.
pub fn wall_shade(outward: Vec2) -> f32 {
    0.12 + 0.12 * outward.normalize_or_zero().x
}

/// Noise that depends on a tile's place alone, so that it gives nothing away.
pub fn grain(column: u8, row: u8) -> u8 {
    let mixed =
        (u32::from(column) << 8 | u32::from(row)).wrapping_add(77).wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 24) as u8
}
