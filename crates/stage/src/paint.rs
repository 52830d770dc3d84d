//! Colours, and the few that every game uses.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint(pub [u8; 4]);

pub const WHITE: Paint = Paint::hex(0xffffff);
pub const BLACK: Paint = Paint::hex(0x000000);
pub const INK: Paint = Paint::hex(0x1b2420);
pub const RED: Paint = Paint::hex(0xe8483b);
pub const GOLD: Paint = Paint::hex(0xffc83d);
pub const SKY: Paint = Paint::hex(0xc4e9ff);
pub const BLUSH: Paint = Paint::hex(0xffc2b5);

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

    pub fn contrast(self, other: Self) -> f32 {
        let ratio = self.brightness() / other.brightness();
        ratio.max(1.0 / ratio)
    }
}
