//! Judges one move from the position before it, by counting the whole board.
//!
//! This is the plain way. A [`Reviewer`](crate::Reviewer) reaches the same verdicts with less work.

use rules::{Cell, Move, Position, TileKey};
use serde::Serialize;

use crate::budget::Budget;
use crate::clues::Clues;
use crate::hint_context::{Deduction, HintContext};
use crate::solve::solve;
use crate::{Chance, Impossible, Odds, Verdict, odds};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum MoveVerdict {
    /// All that it opened was provably safe.
    Proven,
    /// No tile was provably safe.
    ForcedGuess,
    /// Some tile was provably safe, or the move was provably fatal.
    NeedlessGuess,
    /// It opened the start tile, which the board guarantees.
    Start,
    /// It planted or lifted a flag, which risks nothing.
    Flag,
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    pub verdict: MoveVerdict,
    /// The chance that the move would lose the game.
    pub risk: f64,
    /// False if the position was too large or tangled to count in full. `risk` is then an estimate,
    /// and a proof may have been missed.
    pub exact: bool,
    /// Before a needless guess, a provably safe tile, if there was one.
    pub safe_tile: Option<TileKey>,
    /// The share of the safe tiles that are open after the move.
    pub cleared: f32,
}

impl Judgement {
    pub(crate) fn riskless(verdict: MoveVerdict) -> Self {
        Self { verdict, risk: 0.0, exact: true, safe_tile: None, cleared: 0.0 }
    }

    pub(crate) fn guess(risk: f64, exact: bool, safe_tile: Option<TileKey>) -> Self {
        let is_needless = safe_tile.is_some() || risk == 1.0;
        let verdict =
            if is_needless { MoveVerdict::NeedlessGuess } else { MoveVerdict::ForcedGuess };
        Self { verdict, risk, exact, safe_tile, cleared: 0.0 }
    }
}

/// Judges one move. A position cannot tell what it opens, so `cleared` is the share before it.
pub fn judge(before: &Position, action: Move) -> Judgement {
    let opened = opened_by(action, &|tile| before.cell(tile));
    let judgement = match fixed_verdict(action) {
        Some(verdict) => Judgement::riskless(verdict),
        None => judge_opening(before, odds(before).ok().as_ref(), &opened),
    };
    let open = before.cells.values().filter(|cell| cell.is_open()).count();
    let safe_tiles = before.shape.tile_count().saturating_sub(before.mine_count);
    Judgement { cleared: open as f32 / safe_tiles.max(open).max(1) as f32, ..judgement }
}

/// The verdict on a flag or an undo. None for a move that opens tiles.
pub fn fixed_verdict(action: Move) -> Option<MoveVerdict> {
    match action {
        Move::Flag(_) => Some(MoveVerdict::Flag),
        Move::Undo => Some(MoveVerdict::Undo),
        Move::Open(_) | Move::Chord(_) => None,
    }
}

/// The tiles that a move opens before any cascade.
pub fn opened_by(action: Move, cell: &dyn Fn(TileKey) -> Option<Cell>) -> Vec<TileKey> {
    let mut tiles = match action {
        Move::Open(tile) => vec![tile],
        Move::Chord(centre) => crate::around::tiles(centre, u8::MAX).collect(),
        Move::Flag(_) | Move::Undo => Vec::new(),
    };
    tiles.retain(|&tile| cell(tile) == Some(Cell::Closed));
    tiles
}

fn all_safe(odds: &Odds, tiles: &[TileKey]) -> bool {
    tiles.iter().all(|&tile| odds.chance(tile) == Some(Chance::Safe))
}

/// An impossible position has no odds, and nothing is proven in it.
fn judge_opening(before: &Position, odds: Option<&Odds>, opened: &[TileKey]) -> Judgement {
    let Some(odds) = odds else {
        return Judgement { exact: false, ..Judgement::riskless(MoveVerdict::ForcedGuess) };
    };
    if all_safe(odds, opened) {
        return Judgement::riskless(MoveVerdict::Proven);
    }
    let (risk, exact) = joint_risk(before, odds, opened).unwrap_or((1.0, true));
    Judgement::guess(risk, exact, simplest_safe_tile(before, odds, opened[0]))
}

/// The chance of a mine on any of `tiles`, and whether it is exact. A chord's tiles are not
/// independent, so each one's chance is found supposing that those before it were safe.
///
/// # Errors
/// When they cannot all be safe.
fn joint_risk(
    before: &Position,
    odds: &Odds,
    tiles: &[TileKey],
) -> Result<(f64, bool), Impossible> {
    let mut clues = Clues::of(before)?;
    let mut risk = 0.0;
    let mut exact = odds.exact;
    let mut budget = Budget::for_proof();
    for &tile in tiles {
        let mut chance = odds.chance(tile).unwrap_or(Chance::Safe);
        if risk > 0.0 && matches!(chance, Chance::Between(_)) {
            if budget.spend(100 * before.shape.tile_count()).is_err() {
                exact = false;
            }
            if exact {
                let solution = solve(&clues, &mut budget)?;
                chance = solution.chance(tile);
                exact = solution.exact;
            }
        }
        if chance == Chance::Mine {
            return Err(Impossible);
        }
        risk += (1.0 - risk) * chance.risk();
        clues.suppose(tile, false)?;
    }
    Ok((risk.min(1.0 - f64::EPSILON), exact))
}

/// The safe tile nearest the move, among those with the simplest kind of proof. One under a flag
/// comes last, since a mark would not show there.
fn simplest_safe_tile(position: &Position, odds: &Odds, near: TileKey) -> Option<TileKey> {
    let safe = odds.tiles().filter(|&(_, chance)| chance == Chance::Safe).map(|(tile, _)| tile);
    let nearest = safe.min_by_key(|&tile| (position.is_flagged(tile), tile.steps_to(near)))?;
    let context = HintContext::new(position, odds, None).ok()?;
    let rank = |tile: TileKey, deduction: &Deduction| {
        if deduction.verdict != Verdict::Safe || position.is_flagged(tile) {
            return None;
        }
        Some(u32::from(tile.steps_to(near)))
    };
    Some(context.simple_hint(&context.clues.list, &rank).map_or(nearest, |hint| hint.tile))
}
