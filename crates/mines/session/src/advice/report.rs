//! What the page is told of a hint, to put it into words.

use rules::TileKey;
use serde::Serialize;
use solver::{Hint, Reason, Verdict};
use tutor::{Inference, Named};

use super::{Advice, Mistake};

/// A screen reader is told this many places for each kind of mark.
const MOST_PLACES: usize = 8;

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
