//! A hint as the player meets it: first where to look, then why, then the move. A long reason
//! comes in steps.

mod marks;
mod report;

pub use marks::Mark;
pub use report::{AdviceReport, HintStep};

use rules::{Position, TileKey};
use serde::Serialize;
use solver::{Hint, Reason, Verdict};
use tutor::{Named, Step};

const MOST_SPOTLIGHTS: usize = 24;

#[derive(Default)]
pub struct Advice {
    tile: TileKey,
    /// None for a first click, which needs no reason.
    hint: Option<Hint>,
    /// Whether the tile is one of those that the hint's numbers touch.
    is_beside_clues: bool,
    /// Whether the hint leaves out tiles that a puzzle's reader has shown to be safe.
    builds_on_answers: bool,
    pattern: Option<Named>,
    /// How many tiles its reason decides, whether or not they are all marked.
    decided: usize,
    walk: Vec<Step>,
    steps_shown: usize,
    pub explained: bool,
    /// In a review: the mistake to which this is the better move.
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Mistake {
    /// Counted from 1.
    pub number: usize,
    pub count: usize,
    /// Its place among all the moves, from 1.
    pub move_number: usize,
    pub kind: MistakeKind,
    /// The flag that a chord trusted, if the mine was elsewhere.
    pub wrong_flag: Option<TileKey>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum MistakeKind {
    /// A tile was opened on a guess, while another was provably safe.
    Guess,
    /// A tile was opened that was provably a mine.
    KnownMine,
    /// A chord trusted a flag that was not proved.
    Chord,
}

impl Advice {
    pub fn first_click(tile: TileKey) -> Self {
        Self { tile, explained: true, ..Self::default() }
    }

    /// A hint with no clue to look at skips to its reason.
    pub fn new(mut hint: Hint, position: &Position, proved_safe: &[TileKey]) -> Self {
        // One sentence speaks of one kind of mark: ticks on bare tiles, or crosses on wrong flags.
        hint.also.retain(|&tile| position.is_flagged(tile) == hint.wrong_flag);
        let matters = |&safe: &TileKey| {
            hint.uses_total || hint.clues.iter().any(|clue| clue.steps_to(safe) == 1)
        };
        Self {
            tile: hint.tile,
            is_beside_clues: hint.region.contains(&hint.tile),
            builds_on_answers: proved_safe.iter().any(matters),
            pattern: tutor::pattern(position, &hint),
            decided: 1 + hint.also.len(),
            walk: tutor::walk(position, &hint),
            steps_shown: 0,
            explained: hint.clues.is_empty(),
            hint: Some(hint),
            mistake: None,
        }
    }

    /// Without the other tiles that its reason decides.
    pub fn of_one_tile(mut self) -> Self {
        if let Some(hint) = &mut self.hint {
            hint.also.clear();
        }
        self
    }

    pub fn go_on(&mut self) {
        self.explained = self.steps_shown == self.walk.len();
        self.steps_shown += 1;
    }

    /// None before the first step of a walk, and after its last.
    pub fn step(&self) -> Option<&Step> {
        self.walk.get(self.steps_shown.checked_sub(1)?)
    }

    /// A safe first click is no secret.
    pub fn is_help(&self) -> bool {
        self.hint.is_some()
    }

    pub fn verdict(&self) -> Verdict {
        self.hint.as_ref().map_or(Verdict::Safe, |hint| hint.verdict)
    }

    /// Every tile that the reason decides.
    pub fn tiles(&self) -> impl Iterator<Item = TileKey> {
        let others = self.hint.as_ref().map_or(&[][..], |hint| &hint.also);
        std::iter::once(self.tile).chain(others.iter().copied())
    }

    /// What must be in view for the hint to make sense. The mine total concerns every tile, so
    /// of such a hint, only its focus and what its steps speak of.
    pub fn subjects(&self) -> Vec<TileKey> {
        let mut subjects = vec![self.focus()];
        if !self.spotlights().is_empty() {
            subjects.extend(self.spotlights());
            subjects.extend(self.tiles());
        } else if !self.walk.is_empty() {
            subjects.extend(self.clues());
            subjects.push(self.tile);
        }
        subjects
    }

    /// Where the cursor goes.
    pub fn focus(&self) -> TileKey {
        // Not on a step's number, whose neighbours would be outlined too.
        if let Some(&(latest, _)) = self.step().and_then(|step| step.supposed.last()) {
            return latest;
        }
        match self.clues().first() {
            Some(&clue) if !self.explained => clue,
            _ => self.tile,
        }
    }

    /// The numbers whose surroundings hold the whole argument. The mine total concerns every tile.
    pub fn spotlights(&self) -> &[TileKey] {
        match &self.hint {
            Some(hint) if !hint.uses_total && hint.clues.len() <= MOST_SPOTLIGHTS => &hint.clues,
            _ => &[],
        }
    }

    fn clues(&self) -> &[TileKey] {
        self.hint.as_ref().map_or(&[], |hint| &hint.clues)
    }

    fn pair(&self) -> Option<&Hint> {
        let hint = self.hint.as_ref()?;
        matches!(hint.reason, Reason::PairSafe { .. } | Reason::PairMine { .. }).then_some(hint)
    }

    fn ringed(&self) -> &[TileKey] {
        match self.step() {
            Some(step) => &step.clues,
            None => self.pair().map_or(self.clues(), |pair| &pair.clues[..1]),
        }
    }

    fn boxed(&self) -> &[TileKey] {
        self.pair().map_or(&[], |pair| &pair.clues[1..])
    }

    fn striped(&self) -> &[TileKey] {
        match self.pair() {
            Some(pair) if self.explained => &pair.region,
            _ => &[],
        }
    }
}
