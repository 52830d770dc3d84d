//! The seeded stream that every choice of an enemy comes from.

use std::ops::Range;

use oorandom::Rand32;

use crate::Fine;

#[derive(Clone, Debug, PartialEq)]
pub struct Random(Rand32);

impl Random {
    pub fn from_seed(seed: u32) -> Self {
        Self(Rand32::new(seed.into()))
    }

    pub fn within(&mut self, range: Range<u32>) -> u32 {
        self.0.rand_range(range)
    }

    /// A direction that is never level or upright, so that nothing bounces to and fro on one line.
    pub fn slant(&mut self) -> Fine {
        let mut part = || {
            let size = self.within(30..100) as i32;
            if self.within(0..2) == 0 { size } else { -size }
        };
        Fine::new(part(), part())
    }
}
