//! A review: the engine judges each move of the main line in turn.

use chess_engine::{Answer, Idea, Point};
use chess_notation::{NodeId, Score};
use chess_rules::Move;
use serde::Serialize;

/// What a move must cost to be marked, in points of `chances`. In a level game they are about a
/// pawn and a piece.
const MISTAKE: i32 = 10;
const BLUNDER: i32 = 20;
/// The lead that stands for chances of 75, in the engine's units: about a knight.
const CLEAR_LEAD: i32 = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Mistake,
    Blunder,
}

impl Verdict {
    /// PGN's number for `?` or `??`.
    pub(crate) fn glyph(self) -> u8 {
        if self == Self::Mistake { 2 } else { 4 }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Finding {
    /// The move's place in the main line, from 1.
    pub ply: usize,
    pub verdict: Verdict,
    pub better: Move,
    pub point: Option<Point>,
    /// The reply that shows what is wrong with the move, if a short tactic does.
    pub refutation: Option<(Move, Point)>,
}

#[derive(Default)]
pub(crate) struct Review {
    /// How many plies it has been through.
    pub judged: usize,
    pub findings: Vec<Finding>,
}

impl Review {
    /// The move to judge next.
    pub fn due(&self, score: &Score) -> Option<NodeId> {
        score.line_after(Score::ROOT).nth(self.judged)
    }

    /// There is no answer for a null move.
    pub fn add(&mut self, answer: Option<Answer>) {
        self.judged += 1;
        let Some(Answer { chosen, score, played_score, point }) = answer else { return };
        if let Some(before) = self.findings.last_mut().filter(|last| last.ply + 1 == self.judged) {
            before.refutation =
                point.filter(|point| is_punishing(point.idea)).map(|point| (chosen, point));
        }
        let verdict = match chances(score) - chances(played_score) {
            BLUNDER.. => Verdict::Blunder,
            MISTAKE.. => Verdict::Mistake,
            _ => return,
        };
        self.findings.push(Finding {
            ply: self.judged,
            verdict,
            better: chosen,
            point,
            refutation: None,
        });
    }

    pub fn finding_at(&self, ply: usize) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.ply == ply)
    }
}

/// From 0 to 100. It flattens, so that a pawn matters less in a game that is already decided.
fn chances(score: i16) -> i32 {
    let score = i32::from(score);
    50 + 50 * score / (score.abs() + CLEAR_LEAD)
}

fn is_punishing(idea: Idea) -> bool {
    use Idea::{
        Fork, MateInOne, MateInThree, MateInTwo, Pin, Skewer, TakesBigger, TakesUndefended,
    };
    matches!(
        idea,
        MateInOne | MateInTwo | MateInThree | TakesUndefended | TakesBigger | Fork | Pin | Skewer
    )
}
