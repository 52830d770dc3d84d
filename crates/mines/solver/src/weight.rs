//! A count of layouts, which on a large board can have thousands of digits.

use std::ops::{AddAssign, Mul};

/// 2^256.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// `digits * BASE^scale`, with `digits` in `1..BASE` unless it is zero.
///
/// It is never subtracted and cannot underflow, so it is zero exactly when no layout was counted.
/// Rounding can change odds in their last digits, but never what is certain.
#[derive(Clone, Copy)]
pub struct Weight {
    digits: f64,
    scale: i32,
}

impl Weight {
    pub const ZERO: Self = Self { digits: 0.0, scale: 0 };
    pub const ONE: Self = Self { digits: 1.0, scale: 0 };

    /// For a value within a factor of `BASE` of 1, or zero.
    #[inline(never)]
    pub fn new(value: f64) -> Self {
        if value < 1.0 { Self { digits: value * BASE, scale: -1 } } else { Self::carry(value, 0) }
    }

    #[inline]
    fn carry(digits: f64, scale: i32) -> Self {
        if digits < BASE {
            Self { digits, scale }
        } else {
            Self { digits: digits / BASE, scale: scale + 1 }
        }
    }

    /// The sum of two weights of different scales, which is kept out of the inner loops.
    #[cold]
    #[inline(never)]
    fn add_unlike(self, other: Self) -> Self {
        if self.is_zero() {
            return other;
        }
        if other.is_zero() {
            return self;
        }
        let (large, small) = if self.scale > other.scale { (self, other) } else { (other, self) };
        let extra = if large.scale - small.scale == 1 { small.digits / BASE } else { 0.0 };
        Self::carry(large.digits + extra, large.scale)
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// `self / whole`, as near as a float gets.
    #[inline(never)]
    pub fn divided_by(self, whole: Self) -> f64 {
        match self.scale - whole.scale {
            _ if self.is_zero() => 0.0,
            ..-1 => 0.0,
            -1 => self.digits / whole.digits / BASE,
            0 => self.digits / whole.digits,
            1.. => self.digits / whole.digits * BASE,
        }
    }
}

impl AddAssign for Weight {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        if self.scale == other.scale {
            *self = Self::carry(self.digits + other.digits, self.scale);
        } else {
            *self = self.add_unlike(other);
        }
    }
}

impl Mul for Weight {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::carry(self.digits * other.digits, self.scale + other.scale)
    }
}

#[inline(never)]
pub fn zeros(length: usize) -> Vec<Weight> {
    vec![Weight::ZERO; length]
}

/// The sum of the products of two lists, as far as the shorter goes.
#[inline(never)]
pub fn dot(left: &[Weight], right: &[Weight]) -> Weight {
    let mut sum = Weight::ZERO;
    for (&left, &right) in left.iter().zip(right) {
        sum += left * right;
    }
    sum
}
