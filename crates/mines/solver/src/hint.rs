//! Chooses what to tell the player: the simplest step that leads towards a safe tile.

use rules::{Position, TileKey};

use crate::hint_context::{Deduction, HintContext};
use crate::proof::Prover;
use crate::{Chance, Hint, Impossible, Reason, Verdict, around, odds};

/// A proof with more clues than this is worth taking in steps.
const SHORT_PROOF: usize = 3;

/// The next step. None once only mines are closed.
///
/// # Errors
/// When no layout fits the position.
pub fn hint(position: &Position) -> Result<Option<Hint>, Impossible> {
    let odds = odds(position)?;
    let context = HintContext::new(position, &odds, None)?;
    let tiles_with =
        |wanted| odds.tiles().filter(move |&(_, chance)| chance == wanted).map(|(tile, _)| tile);
    let safe: Vec<TileKey> = tiles_with(Chance::Safe).collect();
    if safe.is_empty() {
        return Ok(guess(&context));
    }
    let mut prover = Prover::new(&context);
    if let Some(hint) = wrong_flag(&context, &mut prover, &safe) {
        return Ok(Some(hint));
    }

    let mine_ranks = MineRanks::of(&context);
    let rank = |tile, deduction: &Deduction| {
        if deduction.verdict == Verdict::Safe { Some(0) } else { mine_ranks.rank(tile) }
    };
    let clues = &context.clues.list;
    if let Some(hint) = context.simple_hint(clues, &rank) {
        return Ok(Some(hint));
    }
    let helpful = tiles_with(Chance::Mine).filter(|&mine| mine_ranks.rank(mine).is_some());
    let certain: Vec<TileKey> = safe.iter().copied().chain(helpful).collect();
    if let Some(hint) = prover.shortest(&certain, false) {
        return Ok(Some(hint));
    }
    // Counting mines is easy once they are flagged, so now even the unranked ones help.
    if let Some(hint) = context.simple_hint(clues, &|_, _| Some(0)) {
        return Ok(Some(hint));
    }
    Ok(Prover::new(&context).shortest(&safe, true))
}

/// The simplest proof of what one tile is. None if it is open, or could be either.
///
/// # Errors
/// When no layout fits the position.
pub fn explain(position: &Position, tile: TileKey) -> Result<Option<Hint>, Impossible> {
    let odds = odds(position)?;
    if !matches!(odds.chance(tile), Some(Chance::Safe | Chance::Mine)) {
        return Ok(None);
    }
    let context = HintContext::new(position, &odds, Some(tile))?;
    let mut touching = context.clues.list.clone();
    touching.retain(|clue| clue.tile.steps_to(tile) == 1);
    let only_this_tile = |other, _: &Deduction| (other == tile).then_some(0);
    if let Some(hint) = context.simple_hint(&touching, &only_this_tile) {
        return Ok(Some(hint));
    }
    Ok(Prover::new(&context).prove_any(&[tile]))
}

/// A wrong flag comes before all else, since each move that trusts it may be the last.
fn wrong_flag(context: &HintContext, prover: &mut Prover, safe: &[TileKey]) -> Option<Hint> {
    let flags: Vec<TileKey> =
        safe.iter().copied().filter(|&tile| context.position.is_flagged(tile)).collect();
    if flags.is_empty() {
        return None;
    }
    let only_wrong_flags = |tile, deduction: &Deduction| {
        let is_wrong = deduction.verdict == Verdict::Safe && context.position.is_flagged(tile);
        is_wrong.then_some(0)
    };
    let simple = context.simple_hint(&context.clues.list, &only_wrong_flags);
    let proof = simple.or_else(|| prover.prove_any(&flags))?;
    if proof.clues.len() <= SHORT_PROOF {
        return Some(proof);
    }
    // A long proof often just works out mines that have no flag yet. Show one of those first.
    let clue_at = |&tile| context.field.clue_at(context.field.place(tile));
    let clues: Vec<_> = proof.clues.iter().map(clue_at).collect();
    let only_mines = |_, deduction: &Deduction| (deduction.verdict == Verdict::Mine).then_some(0);
    context.simple_hint(&clues, &only_mines).or(Some(proof))
}

/// The safest tile, preferring one without a flag.
fn guess(context: &HintContext) -> Option<Hint> {
    let mut best: Option<(TileKey, f64)> = None;
    for (tile, chance) in context.odds.tiles() {
        let Chance::Between(risk) = chance else { continue };
        // Equal odds can differ in their last digits.
        let beats = |(other, least): (TileKey, f64)| {
            let is_safer = risk < least - 1e-12;
            let is_as_safe = risk < least + 1e-12;
            is_safer || (is_as_safe && context.position.is_flagged(other))
        };
        if best.is_none_or(beats) {
            best = Some((tile, risk));
        }
    }
    let (tile, risk) = best?;
    let reason = Reason::Guess { risk, exact: context.odds.exact };
    Some(context.hint(tile, Verdict::Guess, reason, &[], Vec::new()))
}

/// What flagging each provable mine would do for the numbers beside it.
struct MineRanks<'a> {
    context: &'a HintContext<'a>,
    ranks: rules::Components<Option<u8>>,
}

impl<'a> MineRanks<'a> {
    fn of(context: &'a HintContext) -> Self {
        let shape = &context.position.shape;
        let mut ranks = shape.components(|_| None::<u8>);
        for clue in &context.clues.list {
            let tiles = || around::tiles(clue.tile, clue.closed);
            let is_mine = |&tile: &TileKey| context.odds.chance(tile) == Some(Chance::Mine);
            let mines = tiles().filter(is_mine).count() as i8;
            if mines == 0 || mines == around::size(clue.closed) {
                continue;
            }
            // Best is a number that frees its other tiles after the fewest flags.
            let rank = if mines == clue.need { mines as u8 } else { 9 };
            for mine in tiles().filter(is_mine).filter_map(|mine| shape.entity(mine)) {
                ranks[mine] = Some(ranks[mine].map_or(rank, |old| old.min(rank)));
            }
        }
        Self { context, ranks }
    }

    /// None for a mine whose numbers touch nothing but mines.
    fn rank(&self, mine: TileKey) -> Option<u32> {
        self.ranks[self.context.position.shape.entity(mine)?].map(u32::from)
    }
}
