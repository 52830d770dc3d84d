//! Every colour on the canvas. The island's come from the page's style sheet. The figures keep
//! theirs in any theme, and have a rim that sets them off from any ground.

use stage::paint::{INK, WHITE};
use stage::{Ground, Paint};

pub const PLAYER: Paint = Paint::hex(0x2476f0);
pub const BOSS: Paint = Paint::hex(0x6b3fb5);
pub const CRAB: Paint = Paint::hex(0xf0653a);
pub const WALKER: Paint = Paint::hex(0xd6246e);
pub const ICE: Paint = Paint::hex(0x4fb4ea);
pub const GEM: Paint = Paint::hex(0x19c2a8);
pub const CREAM: Paint = Paint::hex(0xfffaf0);

pub struct Palette {
    pub background: Paint,
    pub ground: Ground,
    /// Around a figure: dark on light sand, and light on dark.
    pub rim: Paint,
    /// The cut, and the guides that lead to one.
    pub cut: Paint,
}

impl Palette {
    pub fn new([background, turf, sand]: [Paint; 3]) -> Self {
        let ground = Ground::new(turf, sand);
        let (rim, cut) =
            if ground.is_light() { (INK, PLAYER) } else { (CREAM, PLAYER.mix(WHITE, 0.35)) };
        Self { background, ground, rim, cut }
    }
}
