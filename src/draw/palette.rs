//! Every colour on the canvas, derived from the four that the page's style sheet gives.

use room::Seat;
use stage::paint::{BLACK, GOLD, WHITE};
use stage::{Ground, Paint};

const DIGITS_ON_LIGHT: [u32; 8] =
    [0x1a5bc4, 0x1b6e2d, 0xc0261d, 0x5b2ea6, 0x8a3c0c, 0x0b6a72, 0x22262b, 0x565b63];
const DIGITS_ON_DARK: [u32; 8] =
    [0x8cbcff, 0x8fe09b, 0xff9a8f, 0xcfb0ff, 0xffc978, 0x72e0e3, 0xf2f4f5, 0xb9c0c8];

/// One for each seat of a room. None is green, which the turf would swallow, and red comes last,
/// since it looks like a mine's.
pub const PLAYER_COLOURS: [u32; 8] =
    [0x2f7df6, 0xffc400, 0xa24bea, 0x00c2cc, 0xff7ac0, 0xff8a1e, 0x3d4654, 0xe8483b];

pub struct Palette {
    pub background: Paint,
    pub accent: Paint,
    pub ground: Ground,
    pub turf: Paint,
    pub turf_side: Paint,
    /// The lines between open tiles.
    pub grid: Paint,
    pub clue: Paint,
    digits: [Paint; 8],
    /// The sand, in each player's colour.
    dug: [Paint; 8],
}

impl Palette {
    pub fn new([background, accent, closed, open]: [Paint; 4]) -> Self {
        let ground = Ground::new(closed, open);
        let Ground { sand: [sand, _], seam, ink, .. } = ground;
        let light = ground.is_light();
        // An author may choose any sand, so each digit moves towards the ink until it is legible.
        let legible = |rgb| {
            let mut shades =
                (0..20_u8).map(|step| Paint::hex(rgb).mix(ink, f32::from(step) / 20.0));
            shades.find(|shade| shade.contrast(sand) >= 4.5).unwrap_or(ink)
        };
        // A tint moves away from the ink until digits are as legible on it as on plain sand.
        let tinted = |rgb| {
            let (tint, away) = (sand.mix(Paint::hex(rgb), 0.36), if light { WHITE } else { BLACK });
            let mut shades = (0..20_u8).map(|step| tint.mix(away, f32::from(step) / 20.0));
            shades.find(|shade| shade.contrast(ink) >= sand.contrast(ink)).unwrap_or(sand)
        };
        Self {
            dug: PLAYER_COLOURS.map(tinted),
            background,
            accent,
            ground,
            turf: closed,
            // On dark sand, the seam's own shade would not show.
            turf_side: seam.mix(BLACK, if light { 0.0 } else { 0.45 }),
            grid: if light { sand.mix(Paint::hex(0x6b4a16), 0.3) } else { sand.mix(WHITE, 0.24) },
            clue: if light { Paint::hex(0xd35f00) } else { GOLD },
            digits: if light { DIGITS_ON_LIGHT } else { DIGITS_ON_DARK }.map(legible),
        }
    }

    /// The sand of a tile that this seat opened, or nobody in particular.
    pub fn sand(&self, digger: Option<Seat>) -> Paint {
        digger.map_or(self.ground.sand[0], |seat| self.dug[usize::from(seat)])
    }

    /// A zero is drawn in the colour of an eight.
    pub fn digit(&self, number: u8) -> Paint {
        self.digits[usize::from(number + 7) % 8]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_legible_on_any_sand() {
        let mut random = rules::Random::from_seed(3);
        for _ in 0..2000 {
            let palette =
                Palette::new([WHITE, GOLD, WHITE, Paint::hex(random.below(1 << 24) as u32)]);
            let sands = palette.dug.into_iter().chain([palette.sand(None)]);
            for (number, sand) in sands.flat_map(|sand| (1..=8).map(move |it| (it, sand))) {
                assert!(palette.digit(number).contrast(sand) >= 4.5, "{number} on {sand:?}");
            }
        }
    }
}
