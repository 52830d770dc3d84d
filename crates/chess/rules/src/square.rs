//! One of the 64 squares.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Numbered from a1 = 0 along each rank, to h8 = 63. Files and ranks count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Square(u8);

impl Square {
    /// Only the lowest six bits count.
    #[inline]
    pub const fn from_index(index: u8) -> Self {
        Self(index & 63)
    }

    #[inline]
    pub const fn new(file: u8, rank: u8) -> Self {
        Self::from_index(rank * 8 + file)
    }

    /// From a name such as `e4`, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let &[file, rank] = name.as_bytes() else { return None };
        let file = file.to_ascii_lowercase().wrapping_sub(b'a');
        let rank = rank.wrapping_sub(b'1');
        (file < 8 && rank < 8).then(|| Self::new(file, rank))
    }

    #[inline]
    pub const fn index(self) -> usize {
        // The mask tells the compiler that a table of 64 needs no bounds check.
        (self.0 & 63) as usize
    }

    #[inline]
    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 >> 3
    }

    pub const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    pub const fn rank_digit(self) -> char {
        (b'1' + self.rank()) as char
    }

    pub fn push_name(self, text: &mut String) {
        text.push(self.file_letter());
        text.push(self.rank_digit());
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.file_letter(), self.rank_digit())
    }
}
