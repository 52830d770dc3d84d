//! A hint as the player meets it: first where to look, then why, then the move.

use rules::{Position, TileKey};
use serde::Serialize;
use solver::{Hint, Reason, Verdict};

use crate::scene::{Mark, Marks};

const MOST_SPOTLIGHTS: usize = 24;

#[derive(Serialize)]
pub struct Advice {
    pub tile: TileKey,
    /// None for a first click, which needs no reason.
    pub hint: Option<Hint>,
    pub explained: bool,
}

impl Advice {
    pub fn first_click(tile: TileKey) -> Self {
        Self { tile, hint: None, explained: true }
    }

    /// A hint with no clue to look at skips to its reason.
    pub fn new(mut hint: Hint, explained: bool, position: &Position) -> Self {
        // One sentence speaks of one kind of mark: ticks on bare tiles, or crosses on wrong flags.
        hint.also.retain(|&tile| position.is_flagged(tile) == hint.wrong_flag);
        Self { tile: hint.tile, explained: explained || hint.clues.is_empty(), hint: Some(hint) }
    }

    pub fn verdict(&self) -> Verdict {
        self.hint.as_ref().map_or(Verdict::Safe, |hint| hint.verdict)
    }

    /// Every tile that the reason settles.
    pub fn tiles(&self) -> impl Iterator<Item = TileKey> {
        std::iter::once(self.tile)
            .chain(self.hint.iter().flat_map(|hint| hint.also.iter().copied()))
    }

    /// The tile to bring into view.
    pub fn focus(&self) -> TileKey {
        let clue = self.hint.as_ref().and_then(|hint| hint.clues.first());
        clue.copied().filter(|_| !self.explained).unwrap_or(self.tile)
    }

    /// The numbers whose surroundings hold the whole argument. The mine total concerns every tile.
    pub fn spotlights(&self) -> &[TileKey] {
        let local = self
            .hint
            .as_ref()
            .filter(|hint| !hint.uses_total && hint.clues.len() <= MOST_SPOTLIGHTS);
        local.map_or(&[], |hint| &hint.clues)
    }

    pub fn mark(&self, marks: &mut Marks) {
        if let Some(hint) = &self.hint {
            let pair = matches!(hint.reason, Reason::PairSafe { .. } | Reason::PairMine { .. });
            for (index, &clue) in hint.clues.iter().enumerate() {
                marks.push((clue, if pair && index == 1 { Mark::SecondClue } else { Mark::Clue }));
            }
            if pair && self.explained {
                marks.extend(hint.region.iter().map(|&tile| (tile, Mark::Region)));
            }
        }
        if self.explained {
            let mark = match self.verdict() {
                Verdict::Safe if self.hint.as_ref().is_some_and(|hint| hint.wrong_flag) => {
                    Mark::WrongFlag
                }
                Verdict::Safe => Mark::Safe,
                Verdict::Mine => Mark::Mine,
                Verdict::Guess => Mark::Guess,
            };
            marks.extend(self.tiles().map(|tile| (tile, mark)));
        }
    }
}
