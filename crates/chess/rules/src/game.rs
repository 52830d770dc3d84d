//! A position with its history, which together say whether the game has ended.

use serde::Serialize;

use crate::{Move, Position, Refusal};

/// What the rules say of a game. Resignation, agreement and time are not theirs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    Playing,
    Checkmate,
    Stalemate,
    /// Neither side has the material to mate.
    Dead,
    Fivefold,
    SeventyFiveMoves,
    /// The game goes on, unless a player claims the draw.
    Threefold,
    /// Likewise.
    FiftyMoves,
}

impl Status {
    pub fn is_over(self) -> bool {
        self != Self::Playing && !self.is_claimable()
    }

    pub fn is_claimable(self) -> bool {
        matches!(self, Self::Threefold | Self::FiftyMoves)
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    position: Position,
    /// The position before each move.
    earlier: Vec<Position>,
    moves: Vec<Move>,
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self { position: start, earlier: Vec::new(), moves: Vec::new() }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn start(&self) -> &Position {
        self.earlier.first().unwrap_or(&self.position)
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Each move, with the position in which it was played.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = (&Position, Move)> {
        self.earlier.iter().zip(self.moves.iter().copied())
    }

    /// It plays on past an automatic draw, as old scores do. Ask [`Self::status`] to stop there.
    ///
    /// # Errors
    /// When the move is illegal. Nothing has changed then.
    pub fn play(&mut self, attempt: Move) -> Result<(), Refusal> {
        self.position.check(attempt)?;
        self.play_unchecked(attempt);
        Ok(())
    }

    /// See [`Position::play_unchecked`].
    pub fn play_unchecked(&mut self, legal: Move) {
        self.earlier.push(self.position);
        self.moves.push(legal);
        self.position.play_unchecked(legal);
    }

    pub fn status(&self) -> Status {
        let position = &self.position;
        let occurrences = 1 + self.earlier_occurrences(position);
        let quiet_plies = position.setup().quiet_plies;
        if position.legal_moves().is_empty() {
            if position.is_check() { Status::Checkmate } else { Status::Stalemate }
        } else if position.board().is_dead() {
            Status::Dead
        } else if occurrences >= 5 {
            Status::Fivefold
        } else if quiet_plies >= 150 {
            Status::SeventyFiveMoves
        } else if occurrences >= 3 {
            Status::Threefold
        } else if quiet_plies >= 100 {
            Status::FiftyMoves
        } else {
            Status::Playing
        }
    }

    /// A move after which a draw could be claimed. The laws let the player to move claim with it,
    /// so that the opponent cannot answer first.
    pub fn claiming_move(&self) -> Option<Move> {
        self.position.legal_moves().to_vec().into_iter().find(|&legal| {
            let next = self.position.after(legal);
            let is_drawn = self.earlier_occurrences(&next) >= 2 || next.setup().quiet_plies >= 100;
            is_drawn && !next.legal_moves().is_empty()
        })
    }

    fn earlier_occurrences(&self, position: &Position) -> usize {
        // Nothing from before a capture or a pawn move can come back.
        let recent = self.earlier.iter().rev().take(position.setup().quiet_plies.into());
        recent.filter(|earlier| earlier.repeats(position)).count()
    }
}
