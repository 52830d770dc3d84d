//! A move, legal or not.

use serde::{Deserialize, Serialize};

use crate::{Role, Square};

/// Castling is the king's move onto its own rook, which is unambiguous in Chess960 too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move(u16);

impl Move {
    /// Passing the turn. It is never legal, but analysts write it and engines try it.
    pub const NULL: Self = Self(0);

    #[inline]
    pub const fn new(from: Square, to: Square) -> Self {
        Self(from.index() as u16 | (to.index() as u16) << 6)
    }

    /// The same move with that promotion. A pawn stands for none.
    #[inline]
    pub const fn promoting(self, role: Role) -> Self {
        Self(self.0 & 0xfff | (role as u16) << 12)
    }

    #[inline]
    pub const fn from(self) -> Square {
        Square::from_index(self.0 as u8)
    }

    #[inline]
    pub const fn to(self) -> Square {
        Square::from_index((self.0 >> 6) as u8)
    }

    #[inline]
    pub fn promotion(self) -> Option<Role> {
        match self.0 >> 12 {
            0 => None,
            index => Role::ALL.get(usize::from(index)).copied(),
        }
    }
}
