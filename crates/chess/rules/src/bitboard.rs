//! A set of squares in one machine word.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use serde::{Deserialize, Serialize};

use crate::{Color, Square};

/// Bit `n` stands for the square whose index is `n`. It iterates from a1 to h8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bitboard(pub u64);

impl Bitboard {
    pub const EMPTY: Self = Self(0);
    pub const FULL: Self = Self(!0);
    pub const LIGHT_SQUARES: Self = Self(0x55aa_55aa_55aa_55aa);
    pub const BACK_RANKS: Self = Self(0xff00_0000_0000_00ff);

    #[inline]
    pub const fn of(square: Square) -> Self {
        Self(1 << square.index())
    }

    #[inline]
    pub const fn file(file: u8) -> Self {
        Self(0x0101_0101_0101_0101 << file)
    }

    #[inline]
    pub const fn rank(rank: u8) -> Self {
        Self(0xff << (8 * rank))
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn has(self, square: Square) -> bool {
        (self.0 >> square.index()) & 1 != 0
    }

    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square::from_index(self.0.trailing_zeros() as u8)) }
    }

    #[inline]
    pub const fn last(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square::from_index(self.0.ilog2() as u8)) }
    }

    /// Every square, one rank on in the direction of that side's pawns.
    #[inline]
    pub const fn forward(self, color: Color) -> Self {
        match color {
            Color::White => Self(self.0 << 8),
            Color::Black => Self(self.0 >> 8),
        }
    }

    /// The squares to the left and right of these.
    #[inline]
    pub const fn sideways(self) -> Self {
        Self(self.left().0 | self.right().0)
    }

    /// Every square, one file towards the a-file.
    #[inline]
    pub(crate) const fn left(self) -> Self {
        Self((self.0 & !Self::file(0).0) >> 1)
    }

    #[inline]
    pub(crate) const fn right(self) -> Self {
        Self((self.0 & !Self::file(7).0) << 1)
    }
}

/// The squares of a [`Bitboard`].
#[derive(Clone)]
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

macro_rules! set_operation {
    ($Operator:ident, $operate:ident, $Assign:ident, $assign:ident) => {
        impl $Operator for Bitboard {
            type Output = Self;

            #[inline]
            fn $operate(self, other: Self) -> Self {
                Self(self.0.$operate(other.0))
            }
        }

        impl $Assign for Bitboard {
            #[inline]
            fn $assign(&mut self, other: Self) {
                self.0.$assign(other.0);
            }
        }
    };
}

set_operation!(BitAnd, bitand, BitAndAssign, bitand_assign);
set_operation!(BitOr, bitor, BitOrAssign, bitor_assign);
set_operation!(BitXor, bitxor, BitXorAssign, bitxor_assign);
