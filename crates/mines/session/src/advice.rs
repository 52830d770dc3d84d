//! A hint as the player meets it: first where to look, then why, then the move.

use rules::{Position, TileKey};
use serde::Serialize;
use solver::{Hint, Reason, Verdict};

const MOST_SPOTLIGHTS: usize = 24;
/// A screen reader is told this many places for each kind of mark.
const MOST_PLACES: usize = 8;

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
}

pub struct Advice {
    tile: TileKey,
    /// None for a first click, which needs no reason.
    hint: Option<Hint>,
    /// Whether the tile is one of those that the hint's numbers touch.
    is_beside_clues: bool,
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

/// What the next press of Hint does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum HintStep {
    Explain,
    Follow,
    /// The move cannot be made here.
    Dismiss,
}

/// A hint can concern every tile of the board, so this has counts, and only the first few places.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct AdviceReport {
    pub next_step: HintStep,
    pub verdict: Verdict,
    /// None for a first click.
    pub proof: Option<ProofReport>,
    /// Where each kind of mark is.
    pub ringed: Vec<TileKey>,
    pub boxed: Vec<TileKey>,
    pub striped: Vec<TileKey>,
    pub decided: Vec<TileKey>,
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProofReport {
    pub reason: Reason,
    pub is_pair: bool,
    pub uses_total: bool,
    pub wrong_flag: bool,
    /// How many tiles it decides, flagged mines it rests on, and numbers it uses.
    pub tiles: usize,
    pub flags: usize,
    pub clues: usize,
    /// Whether the tile touches one of those numbers.
    pub beside: bool,
    /// The tile's chance of being a mine.
    pub percent: u8,
}

impl Advice {
    pub fn first_click(tile: TileKey) -> Self {
        Self { tile, hint: None, is_beside_clues: false, explained: true, mistake: None }
    }

    /// A hint with no clue to look at skips to its reason.
    pub fn new(mut hint: Hint, position: &Position) -> Self {
        // One sentence speaks of one kind of mark: ticks on bare tiles, or crosses on wrong flags.
        hint.also.retain(|&tile| position.is_flagged(tile) == hint.wrong_flag);
        Self {
            tile: hint.tile,
            is_beside_clues: hint.region.contains(&hint.tile),
            explained: hint.clues.is_empty(),
            hint: Some(hint),
            mistake: None,
        }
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
    /// of such a hint, only its focus.
    pub fn subjects(&self) -> Vec<TileKey> {
        let mut subjects = vec![self.focus()];
        if !self.spotlights().is_empty() {
            subjects.extend(self.spotlights());
            subjects.extend(self.tiles());
        }
        subjects
    }

    /// Where the cursor goes.
    pub fn focus(&self) -> TileKey {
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
        self.pair().map_or(self.clues(), |pair| &pair.clues[..1])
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

    pub fn add_marks(&self, marks: &mut Vec<(TileKey, Mark)>) {
        let groups = [
            (self.ringed(), Mark::Clue),
            (self.boxed(), Mark::SecondClue),
            (self.striped(), Mark::Shared),
        ];
        for (tiles, mark) in groups {
            marks.extend(tiles.iter().map(|&tile| (tile, mark)));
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

    pub fn report(&self, next_step: HintStep) -> AdviceReport {
        let first_few = |tiles: &[TileKey]| tiles[..tiles.len().min(MOST_PLACES)].to_vec();
        let decided_count = if self.explained { MOST_PLACES } else { 0 };
        AdviceReport {
            next_step,
            verdict: self.verdict(),
            proof: self.hint.as_ref().map(|hint| self.report_proof(hint)),
            ringed: first_few(self.ringed()),
            boxed: first_few(self.boxed()),
            striped: first_few(self.striped()),
            decided: self.tiles().take(decided_count).collect(),
            mistake: self.mistake,
        }
    }

    fn report_proof(&self, hint: &Hint) -> ProofReport {
        ProofReport {
            reason: hint.reason,
            is_pair: self.pair().is_some(),
            uses_total: hint.uses_total,
            wrong_flag: hint.wrong_flag,
            tiles: 1 + hint.also.len(),
            flags: hint.known_mines.len(),
            clues: hint.clues.len(),
            beside: self.is_beside_clues,
            percent: match hint.reason {
                Reason::Guess { risk, .. } => solver::percent(risk),
                _ if hint.verdict == Verdict::Mine => 100,
                _ => 0,
            },
        }
    }
}
