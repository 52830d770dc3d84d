//! A position that can be played, and what a move does to it.

use crate::{Bitboard, Board, Color, Move, Refusal, Role, Setup, SetupError, Square, Wing};

/// It has one king a side, only rights that its pieces can have, and an en passant square only
/// when that capture is legal. It is small, so copy it to try a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(Setup);

impl Position {
    pub fn standard() -> Self {
        Self(Setup::standard())
    }

    /// See [`Setup::chess960`].
    pub fn chess960(number: u16) -> Self {
        Self(Setup::chess960(number))
    }

    /// It drops a castling right or an en passant square that is impossible.
    ///
    /// # Errors
    /// When the pieces themselves cannot be played.
    pub fn from_setup(setup: Setup) -> Result<Self, SetupError> {
        setup.check()?;
        let mut position = Self(setup);
        position.0.castling_rooks = position.possible_castling_rooks();
        position.0.move_number = setup.move_number.max(1);
        position.0.en_passant = None;
        if let Some(square) = setup.en_passant.filter(|&square| setup.could_have_passed(square)) {
            position.allow_en_passant(square);
        }
        Ok(position)
    }

    #[inline]
    pub fn setup(&self) -> &Setup {
        &self.0
    }

    #[inline]
    pub fn board(&self) -> &Board {
        &self.0.board
    }

    #[inline]
    pub fn turn(&self) -> Color {
        self.0.turn
    }

    #[inline]
    pub fn king(&self, color: Color) -> Square {
        Square::from_index(self.board().pieces(color, Role::King).0.trailing_zeros() as u8)
    }

    /// The pieces that give check.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.board().attackers(self.king(self.turn()), !self.turn(), self.board().occupied())
    }

    #[inline]
    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.legal_moves().is_empty()
    }

    /// Whether the two count as one position for the draws by repetition.
    pub fn repeats(&self, other: &Self) -> bool {
        let essentials = |Self(setup): &Self| (setup.turn, setup.castling_rooks, setup.en_passant);
        self.board() == other.board() && essentials(self) == essentials(other)
    }

    /// What a legal move takes, en passant included.
    #[inline]
    pub fn captured_by(&self, legal: Move) -> Option<Role> {
        if self.is_en_passant(legal) {
            Some(Role::Pawn)
        } else if legal != Move::NULL && self.board().by_color(!self.turn()).has(legal.to()) {
            self.board().role_at(legal.to())
        } else {
            None
        }
    }

    #[inline]
    pub fn is_en_passant(&self, legal: Move) -> bool {
        self.0.en_passant == Some(legal.to()) && self.board().by_role(Role::Pawn).has(legal.from())
    }

    /// # Errors
    /// When the move is illegal. Nothing has changed then.
    pub fn play(&mut self, attempt: Move) -> Result<(), Refusal> {
        self.check(attempt)?;
        self.play_unchecked(attempt);
        Ok(())
    }

    /// A copy, after [`Self::play_unchecked`].
    #[inline]
    #[must_use]
    pub fn after(&self, legal: Move) -> Self {
        let mut next = *self;
        next.play_unchecked(legal);
        next
    }

    /// The move must be legal, or be [`Move::NULL`] while not in check. Any other leaves a position
    /// that makes no sense.
    pub fn play_unchecked(&mut self, legal: Move) {
        let us = self.turn();
        let en_passant = self.0.en_passant.take();
        self.0.turn = !us;
        self.0.quiet_plies = self.0.quiet_plies.saturating_add(1);
        self.0.move_number = self.0.move_number.saturating_add(u16::from(us == Color::Black));
        let (from, to) = (legal.from(), legal.to());
        let Some(role) = self.board().role_at(from).filter(|_| legal != Move::NULL) else { return };

        self.0.castling_rooks &= !(Bitboard::of(from) | Bitboard::of(to));
        if role == Role::King {
            self.0.castling_rooks &= !Bitboard::rank(us.rank(0));
        }
        let board = &mut self.0.board;
        board.toggle(us, role, from);
        if board.by_color(us).has(to) {
            let wing = Wing::of(from, to);
            board.toggle(us, Role::Rook, to);
            board.toggle(us, Role::Rook, wing.rook_target(us));
            board.toggle(us, Role::King, wing.king_target(us));
            return;
        }
        if let Some(captured) = board.role_at(to) {
            board.toggle(!us, captured, to);
            self.0.quiet_plies = 0;
        }
        board.toggle(us, legal.promotion().unwrap_or(role), to);
        if role == Role::Pawn {
            self.0.quiet_plies = 0;
            if en_passant == Some(to) {
                board.toggle(!us, Role::Pawn, Square::new(to.file(), from.rank()));
            } else if from.rank().abs_diff(to.rank()) == 2 {
                self.allow_en_passant(Square::new(to.file(), us.rank(2)));
            }
        }
    }

    fn allow_en_passant(&mut self, square: Square) {
        if !self.en_passant_capturers(square).is_empty() {
            self.0.en_passant = Some(square);
        }
    }
}
