//! Ties the groups together through the mine total: what one takes, the others cannot have.

use crate::budget::{Budget, TooHard};
use crate::count::Count;
use crate::field::Place;
use crate::weight::{Weight, dot, zeros};
use crate::{Chance, Impossible};

/// Work for each product of two weights, over all three passes.
const PRODUCT_COST: usize = 8;

pub struct Total<'a> {
    groups: &'a [&'a Count],
    /// `before[i][k]`: layouts of the first `i` groups with `k` more mines than their fewest.
    before: Vec<Vec<Weight>>,
}

impl<'a> Total<'a> {
    pub fn new(groups: &'a [&'a Count], budget: &mut Budget) -> Result<Self, TooHard> {
        let mut length = 1;
        let mut products = 0usize;
        for group in groups {
            products = products.saturating_add(length * group.layouts().len());
            length += group.slack();
        }
        budget.spend(products.saturating_mul(PRODUCT_COST))?;

        let mut before = vec![vec![Weight::ONE]];
        for (index, group) in groups.iter().enumerate() {
            before.push(convolve(&before[index], group.layouts()));
        }
        Ok(Self { groups, before })
    }

    /// Reports the chance of each tile in the `last` so many groups, and returns that of the `free`
    /// tiles, which no clue touches. `spare` mines are left once each group has its fewest.
    pub fn chances(
        &self,
        free: usize,
        spare: usize,
        last: usize,
        report: &mut dyn FnMut(Place, Chance),
    ) -> Result<Chance, Impossible> {
        let all = &self.before[self.groups.len()];
        let mut after = free_layouts(free, spare, all.len());
        if dot(all, &after).is_zero() {
            return Err(Impossible);
        }
        let mut safe = Weight::ZERO;
        let mut mine = Weight::ZERO;
        for taken in spare.saturating_sub(free)..all.len().min(spare + 1) {
            let layouts = all[taken] * after[taken];
            let mines = spare - taken;
            safe += layouts * Weight::new((free - mines) as f64);
            mine += layouts * Weight::new(mines as f64);
        }
        for (group, before) in self.groups.iter().zip(&self.before).rev().take(last) {
            group.chances(&correlate(before, &after), report);
            after = correlate(group.layouts(), &after);
        }
        Ok(Chance::of(safe, mine))
    }
}

/// For each number of spare mines that the groups take, the ways to put the rest on free tiles:
/// binomial coefficients, up to a common factor.
fn free_layouts(free: usize, spare: usize, length: usize) -> Vec<Weight> {
    let mut layouts = zeros(length);
    let mut ways = Weight::ONE;
    let possible = layouts.iter_mut().skip(spare.saturating_sub(free));
    for (layouts, mines) in possible.zip((0..=spare.min(free)).rev()) {
        *layouts = ways;
        ways = ways * Weight::new(mines as f64 / (free - mines + 1) as f64);
    }
    layouts
}

/// The layouts of two independent parts together, by number of mines.
fn convolve(left: &[Weight], right: &[Weight]) -> Vec<Weight> {
    let mut both = zeros(left.len() + right.len() - 1);
    for (shift, &factor) in right.iter().enumerate() {
        for (sum, &ways) in both[shift..].iter_mut().zip(left) {
            *sum += ways * factor;
        }
    }
    both
}

/// For each number of mines taken elsewhere, the ways to lay `part` and then all that is `after`.
fn correlate(part: &[Weight], after: &[Weight]) -> Vec<Weight> {
    let mut both = zeros(after.len() + 1 - part.len());
    for (taken, ways) in both.iter_mut().enumerate() {
        *ways = dot(part, &after[taken..]);
    }
    both
}
