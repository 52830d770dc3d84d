//! What the engine has to say: a hint, and a review's findings.

use chess_engine::Point;
use chess_notation::san;
use chess_rules::{Color, Move, Position, Role, Square};
use serde::Serialize;

use super::board::ends_of;
use crate::Verdict;
use crate::hint::{Hint, Step};
use crate::table::Table;

/// A move that the engine advises. A hint's fields fill in step by step, from the top.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct AdviceReport {
    pub piece: Option<(Role, Square)>,
    pub point: Option<Point>,
    /// The move in SAN, and where the piece ends up.
    pub advised: Option<(String, Square)>,
}

impl AdviceReport {
    fn new(position: &Position, advised: Move, point: Option<Point>, step: Step) -> Self {
        let [from, to] = ends_of(position, advised);
        Self {
            piece: position.board().role_at(from).map(|role| (role, from)),
            point: point.filter(|_| step >= Step::Reason),
            advised: (step == Step::Move).then(|| (san::write(position, advised), to)),
        }
    }

    pub(crate) fn of_hint(table: &Table) -> Option<Self> {
        Some(match table.hint? {
            Hint::Asked => Self::default(),
            Hint::Given { advised, point, step } => {
                Self::new(table.position(), advised, point, step)
            }
        })
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ReviewReport {
    pub percent: usize,
    /// White's mistakes and blunders, and then Black's.
    pub counts: [[usize; 2]; 2],
    /// What is wrong with the shown move, and what was better.
    pub finding: Option<(Verdict, AdviceReport)>,
    /// The reply that punishes it.
    pub refutation: Option<AdviceReport>,
}

impl ReviewReport {
    pub(crate) fn of(table: &Table) -> Option<Self> {
        let (review, score) = (table.review.as_ref()?, &table.score);
        let mut counts = [[0; 2]; 2];
        for finding in &review.findings {
            let is_black = (finding.ply % 2 == 1) == (score.start().turn() == Color::Black);
            counts[usize::from(is_black)][finding.verdict as usize] += 1;
        }
        let finding = table.finding().zip(table.shown().history().next_back());
        Some(Self {
            percent: 100 * review.judged / score.path(score.end()).len().max(1),
            counts,
            refutation: table.finding().and_then(|finding| finding.refutation).map(
                |(reply, point)| {
                    AdviceReport::new(table.position(), reply, Some(point), Step::Move)
                },
            ),
            finding: finding.map(|(finding, (before, _))| {
                let better = AdviceReport::new(before, finding.better, finding.point, Step::Move);
                (finding.verdict, better)
            }),
        })
    }
}
