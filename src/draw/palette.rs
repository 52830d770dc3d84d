//! Every colour on the canvas, derived from the four that the page's style sheet gives.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint(pub [u8; 4]);

pub const WHITE: Paint = Paint::hex(0xffffff);
pub const BLACK: Paint = Paint::hex(0x000000);
pub const INK: Paint = Paint::hex(0x1b2420);
pub const RED: Paint = Paint::hex(0xe8483b);
pub const GOLD: Paint = Paint::hex(0xffc83d);
pub const SKY: Paint = Paint::hex(0xc4e9ff);
pub const BLUSH: Paint = Paint::hex(0xffc2b5);

const DIGITS_ON_LIGHT: [u32; 8] =
    [0x1a5bc4, 0x1b6e2d, 0xc0261d, 0x5b2ea6, 0x8a3c0c, 0x0b6a72, 0x22262b, 0x565b63];
const DIGITS_ON_DARK: [u32; 8] =
    [0x8cbcff, 0x8fe09b, 0xff9a8f, 0xcfb0ff, 0xffc978, 0x72e0e3, 0xf2f4f5, 0xb9c0c8];

impl Paint {
    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        let channel = |index: usize| {
            let (from, to) = (f32::from(self.0[index]), f32::from(other.0[index]));
            (from + (to - from) * share + 0.5) as u8
        };
        Self([channel(0), channel(1), channel(2), channel(3)])
    }

    /// Half lost in `veil`, and as opaque as before.
    pub fn veiled(self, veil: Self) -> Self {
        let Self([red, green, blue, _]) = self.mix(veil, 0.55);
        Self([red, green, blue, self.0[3]])
    }

    pub fn faded(mut self, opacity: f32) -> Self {
        self.0[3] = (f32::from(self.0[3]) * opacity) as u8;
        self
    }

    /// WCAG's relative luminance, plus the flare that its contrast ratio adds.
    fn brightness(self) -> f32 {
        let linear = |index: usize| match f32::from(self.0[index]) / 255.0 {
            value if value <= 0.04045 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2) + 0.05
    }

    fn contrast(self, other: Self) -> f32 {
        let ratio = self.brightness() / other.brightness();
        ratio.max(1.0 / ratio)
    }
}

pub struct Palette {
    pub background: Paint,
    pub accent: Paint,
    /// Two shades each, laid as a chequerboard.
    pub turf: [Paint; 2],
    pub sand: [Paint; 2],
    pub seam: Paint,
    pub soil: Paint,
    /// Black on light sand, white on dark.
    pub ink: Paint,
    pub clue: Paint,
    digits: [Paint; 8],
}

impl Palette {
    pub fn new([background, accent, closed, open]: [Paint; 4]) -> Self {
        let light = open.contrast(BLACK) > open.contrast(WHITE);
        let ink = if light { BLACK } else { WHITE };
        let tint = if light { Paint::hex(0x8a6420) } else { WHITE };
        let second = open.mix(tint, if light { 0.08 } else { 0.035 });
        let sand = [open, if second.contrast(ink) < 4.5 { open } else { second }];
        // An author may choose any sand, so each digit moves towards the ink until it is legible.
        let legible = |rgb| {
            let mut shades =
                (0..20_u8).map(|step| Paint::hex(rgb).mix(ink, f32::from(step) / 20.0));
            shades
                .find(|shade| sand.iter().all(|&ground| shade.contrast(ground) >= 4.5))
                .unwrap_or(ink)
        };
        Self {
            background,
            accent,
            turf: [closed.mix(WHITE, 0.05), closed.mix(BLACK, 0.025)],
            sand,
            seam: closed.mix(Paint::hex(0x06301f), 0.3),
            soil: open.mix(Paint::hex(if light { 0x7a4f2a } else { 0x5a4636 }), 0.72),
            ink,
            clue: if light { Paint::hex(0xd35f00) } else { GOLD },
            digits: if light { DIGITS_ON_LIGHT } else { DIGITS_ON_DARK }.map(legible),
        }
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
            for (number, sand) in (1..=8).flat_map(|number| palette.sand.map(|sand| (number, sand)))
            {
                assert!(palette.digit(number).contrast(sand) >= 4.5, "{number} on {sand:?}");
            }
        }
    }
}
