//! Proofs that take more than two numbers: a set of clues with none to spare, and maybe the total.
//!
//! Clues prove a verdict when no layout fits them and its opposite.

use rules::TileKey;

use crate::budget::Budget;
use crate::clues::{Clue, Clues};
use crate::field::Place;
use crate::hint_context::HintContext;
use crate::solve::Frontier;
use crate::{Chance, Hint, Odds, Reason, Verdict, plan};

/// Work to set up one trial, for each of its clues, and for each place of its grid.
const TRIAL_COST: usize = 1500;
const CLUE_COST: usize = 150;
const PLACE_COST: usize = 3;

/// Fewer clues than this make a single or a pair.
const SMALLEST_SET: usize = 3;

pub struct Prover<'a> {
    context: &'a HintContext<'a>,
    budget: Budget,
    is_spent: bool,
}

#[derive(Clone, Copy)]
struct Claim {
    tile: TileKey,
    is_mine: bool,
    uses_total: bool,
}

impl<'a> Prover<'a> {
    pub fn new(context: &'a HintContext) -> Self {
        Self { context, budget: Budget::for_proof(), is_spent: false }
    }

    /// A proof for one of `tiles`, which uses the total only if none is found without it.
    pub fn prove_any(&mut self, tiles: &[TileKey]) -> Option<Hint> {
        self.shortest(tiles, false).or_else(|| self.shortest(tiles, true))
    }

    /// The shortest proof found for any of `tiles`, which must all be certain.
    pub fn shortest(&mut self, tiles: &[TileKey], uses_total: bool) -> Option<Hint> {
        let mut best: Option<(Claim, Vec<Clue>)> = None;
        for &tile in tiles {
            let is_mine = self.context.odds.chance(tile) == Some(Chance::Mine);
            let claim = Claim { tile, is_mine, uses_total };
            let Some(clues) = self.gather(claim) else { continue };
            let clues = self.trim(claim, clues);
            let fewest_possible = if uses_total { 0 } else { SMALLEST_SET };
            let is_shortest = clues.len() <= fewest_possible;
            if best.as_ref().is_none_or(|(_, best)| clues.len() < best.len()) {
                best = Some((claim, clues));
            }
            if is_shortest || self.is_spent {
                break;
            }
        }
        best.map(|(claim, clues)| self.describe(claim, clues))
    }

    /// Enough clues for a proof, nearest first. With the total there is always one, since the
    /// odds found the tile certain.
    fn gather(&mut self, claim: Claim) -> Option<Vec<Clue>> {
        if self.is_spent && !claim.uses_total {
            return None;
        }
        let clues = self.nearest_first(claim);
        let mut count = if claim.uses_total { 0 } else { 4 };
        while count < clues.len() {
            if self.proves(claim, &clues[..count]) {
                return Some(clues[..count].to_vec());
            }
            count += 2 + count / 2;
        }
        if claim.uses_total || self.proves(claim, &clues) { Some(clues) } else { None }
    }

    /// The clues linked to the tile. With the total every clue bears on it, so the rest follow.
    fn nearest_first(&mut self, claim: Claim) -> Vec<Clue> {
        let HintContext { field, clues, .. } = self.context;
        let mut seen = vec![false; field.squares.len()];
        let mut is_new = |place: Place| plan::first_visit(&mut seen, place);
        let mut touching = Vec::new();
        for clue in clues.list.iter().filter(|clue| clue.tile.steps_to(claim.tile) == 1) {
            let place = field.place(clue.tile);
            if is_new(place) {
                touching.push(place);
            }
        }
        let mut order = plan::linked_group(field, touching, &mut is_new).clues;
        if claim.uses_total {
            let places = clues.list.iter().map(|clue| field.place(clue.tile));
            order.extend(places.filter(|&place| is_new(place)));
        }
        self.charge(TRIAL_COST + 5 * clues.list.len() + 50 * order.len());
        order.into_iter().map(|place| self.context.field.clue_at(place)).collect()
    }

    /// Drops every clue that the proof can do without: the farthest first, and many at a time
    /// while that works.
    fn trim(&mut self, claim: Claim, mut clues: Vec<Clue>) -> Vec<Clue> {
        let mut chunk = clues.len();
        while chunk > 0 {
            chunk = chunk.div_ceil(4);
            let mut end = clues.len();
            while end > 0 && !self.is_spent {
                let start = end.saturating_sub(chunk);
                let mut rest = clues.clone();
                rest.drain(start..end);
                if self.proves(claim, &rest) {
                    clues = rest;
                }
                end = start;
            }
            if chunk == 1 {
                break;
            }
        }
        clues
    }

    /// False too when the budget is spent, which leaves a proof longer but never wrong.
    fn proves(&mut self, claim: Claim, clues: &[Clue]) -> bool {
        self.charge(TRIAL_COST + CLUE_COST * clues.len());
        if self.is_spent {
            return false;
        }
        let mut trial = self.with_only(clues.to_vec(), claim.uses_total);
        if trial.suppose(claim.tile, !claim.is_mine).is_err() {
            return true;
        }
        let Ok(frontier) = Frontier::of(&trial, &mut self.budget) else { return true };
        self.charge(PLACE_COST * frontier.area());
        claim.uses_total && frontier.solve(trial.mines, &mut self.budget).is_err()
    }

    fn charge(&mut self, units: usize) {
        if self.budget.spend(units).is_err() {
            self.is_spent = true;
        }
    }

    fn with_only(&self, list: Vec<Clue>, uses_total: bool) -> Clues {
        let Clues { tiles, mines, .. } = self.context.clues;
        Clues { list, tiles, mines: if uses_total { mines } else { None } }
    }

    fn describe(&self, claim: Claim, clues: Vec<Clue>) -> Hint {
        let verdict = if claim.is_mine { Verdict::Mine } else { Verdict::Safe };
        let chance = if claim.is_mine { Chance::Mine } else { Chance::Safe };
        let clues = self.with_only(clues, claim.uses_total);
        let budget = &mut Budget::for_summary();
        let frontier = Frontier::of(&clues, budget).ok();
        let (fewest, most) = frontier.as_ref().map_or((0, 0), Frontier::mine_range);
        let reason = match clues.mines {
            Some(left) => Reason::Total { left, fewest, most },
            None => {
                let ways = frontier.as_ref().and_then(Frontier::layouts);
                Reason::Set { count: clues.list.len(), ways }
            }
        };
        let mut also = Vec::new();
        if let Some(solution) = frontier.and_then(|all| all.solve(clues.mines, budget).ok()) {
            let odds = Odds::new(self.context.position, &solution);
            for (tile, found) in odds.tiles() {
                if found == chance && !self.context.is_known_mine(tile) {
                    also.push(tile);
                }
            }
        }
        self.context.hint(claim.tile, verdict, reason, &clues.list, also)
    }
}
