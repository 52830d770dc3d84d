//! What a hint draws on the board.

use rules::TileKey;
use solver::Verdict;
use tutor::Step;

use super::Advice;

/// Each mark has a shape of its own, so that none is told by colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A target: the tile that is safe to open first.
    Start,
    /// A ring around a number.
    Clue,
    /// A box around the second number of a pair.
    SecondClue,
    /// Stripes, on the tiles that a pair shares.
    Shared,
    /// A tick.
    Safe,
    /// An exclamation mark.
    Mine,
    /// A question mark.
    Guess,
    /// A cross, at the foot of a flag on a safe tile.
    WrongFlag,
    /// A small tick: a puzzle's reader has shown this tile to be safe.
    Proved,
    /// Such a tile without its tick, while a hint has ticks of its own.
    LeftOut,
    /// A dot for a mine, or a small ring, on a tile that a proof supposes. The latest are outlined.
    Supposed { mine: bool, is_latest: bool },
}

impl Advice {
    pub fn add_marks(&self, marks: &mut Vec<(TileKey, Mark)>) {
        let groups = [
            (self.ringed(), Mark::Clue),
            (self.boxed(), Mark::SecondClue),
            (self.striped(), Mark::Shared),
        ];
        for (tiles, mark) in groups {
            marks.extend(tiles.iter().map(|&tile| (tile, mark)));
        }
        if let Some(Step { supposed, added, .. }) = self.step() {
            for (index, &(tile, mine)) in supposed.iter().enumerate() {
                marks.push((
                    tile,
                    Mark::Supposed { mine, is_latest: index + added >= supposed.len() },
                ));
            }
        }
        if self.explained {
            let wrong_flag = self.hint.as_ref().is_some_and(|hint| hint.wrong_flag);
            let mark = match self.verdict() {
                Verdict::Safe if wrong_flag => Mark::WrongFlag,
                Verdict::Safe => Mark::Safe,
                Verdict::Mine => Mark::Mine,
                Verdict::Guess => Mark::Guess,
            };
            marks.extend(self.tiles().map(|tile| (tile, mark)));
        }
        if let Some(flag) = self.mistake.and_then(|mistake| mistake.wrong_flag) {
            marks.push((flag, Mark::WrongFlag));
        }
    }
}
