//! What the pieces on the board amount to.

use crate::{Bitboard, Board, Color, Role};

impl Board {
    /// In pawns.
    pub fn material(&self, color: Color) -> u32 {
        Role::ALL.iter().map(|&role| self.pieces(color, role).len() * u32::from(role.worth())).sum()
    }

    /// Whether that side's pieces are enough to mate, if the other side plays as badly as it can.
    /// It goes by material alone, so it does not see that a wall of pawns has locked the board.
    pub fn can_mate(&self, color: Color) -> bool {
        let own = self.by_color(color) & !self.by_role(Role::King);
        let (knights, bishops) = (self.by_role(Role::Knight), self.by_role(Role::Bishop));
        if own.is_empty() || own.meets(!knights & !bishops) {
            return !own.is_empty();
        }
        if own.meets(knights) {
            // A lone knight needs an enemy piece to wall the king in. A queen would take it.
            let harmless = self.by_role(Role::King) | self.by_role(Role::Queen);
            return own.has_several() || self.by_color(!color).meets(!harmless);
        }
        // Bishops of one colour likewise. A rook or a queen in that place would block the check.
        let light = Bitboard::LIGHT_SQUARES;
        let has_both_colors = bishops.meets(light) && bishops.meets(!light);
        has_both_colors || !(knights | self.by_role(Role::Pawn)).is_empty()
    }

    /// Whether neither side can mate.
    pub fn is_dead(&self) -> bool {
        !self.can_mate(Color::White) && !self.can_mate(Color::Black)
    }
}
