//! Chooses what to tell the player: the simplest step that leads towards a safe tile.

use rules::{Position, TileKey};

use crate::hint_context::{HintContext, Step};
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
    let having = |wanted| odds.tiles().filter(move |&(_, chance)| chance == wanted).map(|t| t.0);
    let safe: Vec<TileKey> = having(Chance::Safe).collect();
    if safe.is_empty() {
        return Ok(guess(&context));
    }
    let mut prover = Prover::new(&context);
    if let Some(hint) = wrong_flag(&context, &mut prover, &safe) {
        return Ok(Some(hint));
    }

    let uses = Uses::of(&context);
    let rank =
        |tile, step: &Step| if step.verdict == Verdict::Safe { Some(0) } else { uses.rank(tile) };
    let all = &context.clues.list;
    Ok(context.simple_step(all, &rank).or_else(|| {
        let helpful = having(Chance::Mine).filter(|&mine| uses.rank(mine).is_some());
        let certain: Vec<TileKey> = safe.iter().copied().chain(helpful).collect();
        (prover.shortest(&certain, false))
            // Counting mines is easy once they are flagged, so now even the idle ones help.
            .or_else(|| context.simple_step(all, &|_, _| Some(0)))
            .or_else(|| Prover::new(&context).shortest(&safe, true))
    }))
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
    let mut prover = Prover::new(&context);
    Ok((context.simple_step(&touching, &|other, _| (other == tile).then_some(0)))
        .or_else(|| prover.shortest(&[tile], false))
        .or_else(|| prover.shortest(&[tile], true)))
}

/// A wrong flag comes before all else, since each move that trusts it may be the last.
fn wrong_flag(context: &HintContext, prover: &mut Prover, safe: &[TileKey]) -> Option<Hint> {
    let flags: Vec<TileKey> =
        safe.iter().copied().filter(|&tile| context.position.is_flagged(tile)).collect();
    flags.first()?;
    let is_wrong =
        |tile, step: &Step| step.verdict == Verdict::Safe && context.position.is_flagged(tile);
    let proof = (context
        .simple_step(&context.clues.list, &|tile, step| is_wrong(tile, step).then_some(0)))
    .or_else(|| prover.shortest(&flags, false))
    .or_else(|| prover.shortest(&flags, true))?;
    if proof.clues.len() <= SHORT_PROOF {
        return Some(proof);
    }
    // A long proof often just works out mines that have no flag yet. Show one of those first.
    let clue_at = |&tile| context.clue_at(context.field.place(tile));
    let clues: Vec<_> = proof.clues.iter().map(clue_at).collect();
    context
        .simple_step(&clues, &|_, step| (step.verdict == Verdict::Mine).then_some(0))
        .or(Some(proof))
}

/// The safest tile, preferring one without a flag.
fn guess(context: &HintContext) -> Option<Hint> {
    let mut best: Option<(TileKey, f64)> = None;
    for (tile, chance) in context.odds.tiles() {
        let Chance::Between(risk) = chance else { continue };
        // Equal odds can differ in their last digits.
        let beats = |(other, least): (TileKey, f64)| {
            risk < least - 1e-12 || risk < least + 1e-12 && context.position.is_flagged(other)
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
struct Uses<'a> {
    context: &'a HintContext<'a>,
    ranks: rules::Components<Option<u8>>,
}

impl<'a> Uses<'a> {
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

    /// None for an idle mine: one whose numbers touch nothing but mines.
    fn rank(&self, mine: TileKey) -> Option<u32> {
        self.ranks[self.context.position.shape.entity(mine)?].map(u32::from)
    }
}
