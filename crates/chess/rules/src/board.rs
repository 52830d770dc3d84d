//! Where the pieces stand.

use serde::{Deserialize, Serialize};

use crate::{Bitboard, Color, Piece, Role, Square, attacks};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    by_role: [Bitboard; 6],
    by_color: [Bitboard; 2],
}

impl Board {
    #[inline]
    pub fn by_role(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    #[inline]
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.by_color[color as usize]
    }

    #[inline]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.by_color(color) & self.by_role(role)
    }

    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    /// Rooks and queens.
    #[inline]
    pub fn straight_sliders(&self) -> Bitboard {
        self.by_role(Role::Rook) | self.by_role(Role::Queen)
    }

    /// Bishops and queens.
    #[inline]
    pub fn diagonal_sliders(&self) -> Bitboard {
        self.by_role(Role::Bishop) | self.by_role(Role::Queen)
    }

    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        if !self.occupied().has(square) {
            return None;
        }
        // A search would branch in a way that no processor can predict.
        let is = |role: Role| usize::from(self.by_role(role).has(square)) * role as usize;
        let index =
            is(Role::Knight) | is(Role::Bishop) | is(Role::Rook) | is(Role::Queen) | is(Role::King);
        Role::ALL.get(index).copied()
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let is_white = self.by_color(Color::White).has(square);
        let color = if is_white { Color::White } else { Color::Black };
        Some(Piece { color, role: self.role_at(square)? })
    }

    /// It takes the place of any piece that is there.
    pub fn put(&mut self, square: Square, piece: Piece) {
        if let Some(Piece { color, role }) = self.piece_at(square) {
            self.toggle(color, role, square);
        }
        self.toggle(piece.color, piece.role, square);
    }

    /// Adds that piece to an empty square, or lifts it from its own.
    #[inline]
    pub(crate) fn toggle(&mut self, color: Color, role: Role, square: Square) {
        self.by_role[role as usize] ^= Bitboard::of(square);
        self.by_color[color as usize] ^= Bitboard::of(square);
    }

    /// That side's pieces that would attack the square, if only `occupied` blocked them.
    pub fn attackers(&self, square: Square, side: Color, occupied: Bitboard) -> Bitboard {
        let own = self.by_color(side);
        let mut found = attacks::pawns(!side, Bitboard::of(square)) & self.by_role(Role::Pawn)
            | attacks::knight(square) & self.by_role(Role::Knight)
            | attacks::king(square) & self.by_role(Role::King);
        if attacks::straights(square).meets(self.straight_sliders() & own) {
            found |= attacks::rook(square, occupied) & self.straight_sliders();
        }
        if attacks::diagonals(square).meets(self.diagonal_sliders() & own) {
            found |= attacks::bishop(square, occupied) & self.diagonal_sliders();
        }
        found & own
    }
}
