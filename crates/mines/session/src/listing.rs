//! A replay's moves as a list. It is as long as the game, so the page asks for the part that it shows.

use rules::{Move, TileKey, tag};
use serde::Serialize;
use solver::{Judgement, MoveVerdict};

use crate::activity::Replay;

const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Listing {
    pub player: Option<String>,
    pub moves: Vec<ListedMove>,
    /// What the record says just before those moves.
    pub comment: String,
    /// For each of the whole game's comments, the number of moves before it.
    pub commented: Vec<usize>,
    /// None until the game is reviewed.
    pub figures: Option<Figures>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    pub bv3: u32,
    pub solved_bv3: u32,
    pub bv3_per_second: Option<f64>,
    pub efficiency: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ListedMove {
    pub millis: u32,
    pub action: MoveKind,
    pub tile: Option<TileKey>,
    /// None until the game is reviewed.
    pub review: Option<MoveReview>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MoveReview {
    pub verdict: MoveVerdict,
    /// The chance that the move would lose the game, and whether that is exact.
    pub percent: u8,
    pub exact: bool,
    /// The share of the safe tiles that are open after it.
    pub cleared: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum MoveKind {
    Open,
    Flag,
    Chord,
    Undo,
}

impl From<Move> for MoveKind {
    fn from(action: Move) -> Self {
        match action {
            Move::Open(_) => Self::Open,
            Move::Flag(_) => Self::Flag,
            Move::Chord(_) => Self::Chord,
            Move::Undo => Self::Undo,
        }
    }
}

impl From<&Judgement> for MoveReview {
    fn from(&Judgement { verdict, risk, exact, cleared, .. }: &Judgement) -> Self {
        Self { verdict, percent: solver::percent(risk), exact, cleared }
    }
}

impl Listing {
    pub(crate) fn of(replay: &Replay, skipped: usize, count: usize) -> Self {
        let record = replay.record();
        let mut moves = Vec::new();
        for (index, timed) in record.moves.iter().enumerate().skip(skipped).take(count) {
            moves.push(ListedMove {
                millis: timed.millis,
                action: timed.action.into(),
                tile: timed.action.tile(),
                review: replay.judgements().get(index).map(MoveReview::from),
            });
        }
        let mut comment = String::new();
        let mut commented = Vec::new();
        for (place, text) in notation::comments(record) {
            commented.push(place);
            if place == skipped {
                comment += text;
            }
        }
        let player = record.tag(tag::PLAYER).map(|name| name.chars().take(LONGEST_NAME).collect());
        let figures = replay.measures.map(|measures| Figures {
            bv3: measures.bv3,
            solved_bv3: measures.solved_bv3,
            bv3_per_second: measures.bv3_per_second(),
            efficiency: measures.efficiency(),
        });
        Self { player, moves, comment, commented, figures }
    }
}
