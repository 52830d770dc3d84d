//! The account that a writer keeps of what its format leaves out.

use rules::Board;

use crate::{Loss, WriteError};

#[derive(Default)]
pub struct Losses(Vec<Loss>);

impl Losses {
    pub fn note(&mut self, loss: Loss, happens: bool) {
        if happens {
            self.0.push(loss);
        }
    }

    /// For the formats that hold a full rectangle of mines, with nothing open or flagged.
    pub fn require_bare_layout(&mut self, board: &Board) -> Result<(), WriteError> {
        if board.shape().has_holes() {
            return Err(WriteError::Holes);
        }
        if !board.is_laid() {
            return Err(WriteError::NeedsLayout);
        }
        self.note(Loss::Opened, !board.opened().is_empty());
        self.note(Loss::Flags, !board.flagged().is_empty());
        Ok(())
    }
}

impl From<Losses> for Vec<Loss> {
    fn from(losses: Losses) -> Self {
        losses.0
    }
}
