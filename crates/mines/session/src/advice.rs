//! A hint as the player meets it: first where to look, then why, then the move. A long reason
//! comes in steps.

use rules::{Position, TileKey};
use serde::Serialize;
use solver::{Hint, Reason, Verdict};
use tutor::{Inference, Named, Step};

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
    /// Such a tile without its tick, while a hint has ticks of its own.
    LeftOut,
    /// A dot for a mine, or a small ring, on a tile that a proof supposes. The latest are outlined.
    Supposed { mine: bool, is_latest: bool },
}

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

/// What the next press of Hint does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum HintStep {
    Explain,
    /// The next step of a long reason.
    Next,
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
    pub step: Option<StepReport>,
    /// Where each kind of mark is.
    pub ringed: Vec<TileKey>,
    pub boxed: Vec<TileKey>,
    pub striped: Vec<TileKey>,
    pub decided: Vec<TileKey>,
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StepReport {
    pub inference: Inference,
    /// Counted from 1.
    pub number: usize,
    pub count: usize,
    /// The tiles that it supposes something of.
    pub tiles: Vec<TileKey>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProofReport {
    pub reason: Reason,
    pub pattern: Option<Named>,
    pub builds_on_answers: bool,
    pub is_pair: bool,
    pub uses_total: bool,
    pub wrong_flag: bool,
    /// How many tiles it marks and decides, flagged mines it rests on, and numbers it uses.
    pub tiles: usize,
    pub decided: usize,
    pub flags: usize,
    pub clues: usize,
    /// Whether the tile touches one of those numbers.
    pub beside: bool,
    /// The tile's chance of being a mine.
    pub percent: u8,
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
        match self.ringed().first() {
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

    pub fn report(&self, next_step: HintStep) -> AdviceReport {
        let first_few = |tiles: &[TileKey]| tiles[..tiles.len().min(MOST_PLACES)].to_vec();
        let decided_count = if self.explained { MOST_PLACES } else { 0 };
        AdviceReport {
            next_step,
            verdict: self.verdict(),
            proof: self.hint.as_ref().map(|hint| self.report_proof(hint)),
            step: self.step().map(|step| StepReport {
                inference: step.inference,
                number: self.steps_shown,
                count: self.walk.len(),
                tiles: step.latest().collect(),
            }),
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
            pattern: self.pattern,
            builds_on_answers: self.builds_on_answers,
            is_pair: self.pair().is_some(),
            uses_total: hint.uses_total,
            wrong_flag: hint.wrong_flag,
            tiles: 1 + hint.also.len(),
            decided: self.decided,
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
