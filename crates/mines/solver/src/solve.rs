//! The way from clues to chances: cheap rules, then counting each group, then the mine total.

use rules::TileKey;

use crate::budget::{Budget, TooHard};
use crate::clues::Clues;
use crate::count::Count;
use crate::field::{Field, Place, State};
use crate::plan::{self, Group, Planner};
use crate::total::Total;
use crate::weight::Weight;
use crate::{Chance, Impossible, estimate};

pub struct Solution {
    /// Each closed tile that a clue touches.
    pub touched: Vec<(TileKey, Chance)>,
    /// Every other closed tile.
    pub free: Chance,
    /// False if some chances are estimates, so that some certain tiles may have been missed.
    pub exact: bool,
}

/// What the clues say before the total is considered.
pub struct Frontier {
    field: Field,
    counted: Vec<Count>,
    /// Groups that the budget did not cover.
    tangled: Vec<Group>,
    /// Closed tiles that no clue touches.
    free: usize,
}

impl Solution {
    pub fn chance(&self, tile: TileKey) -> Chance {
        let found = self.touched.iter().find(|&&(other, _)| other == tile);
        found.map_or(self.free, |&(_, chance)| chance)
    }
}

pub fn solve(clues: &Clues, budget: &mut Budget) -> Result<Solution, Impossible> {
    Frontier::of(clues, budget)?.solve(clues.mines, budget)
}

impl Frontier {
    pub fn of(clues: &Clues, budget: &mut Budget) -> Result<Self, Impossible> {
        let mut field = Field::of(&clues.list);
        field.deduce()?;
        let mut free = clues.tiles - field.mines_found - field.safe_found;
        let mut counted = Vec::new();
        let mut tangled = Vec::new();
        let mut planner = Planner::new(&field);
        let mut seen = vec![false; field.squares.len()];
        let mut is_new = |place: Place| plan::first_visit(&mut seen, place);
        for clue in &clues.list {
            let first = field.place(clue.tile);
            if field.squares[first].undecided == 0 || !is_new(first) {
                continue;
            }
            let group = plan::linked_group(&field, vec![first], &mut is_new);
            free -= group.tiles.len();
            match budget.share(|budget| planner.count(&field, &group, budget)) {
                Ok(count) => counted.push(count.ok_or(Impossible)?),
                Err(TooHard) => tangled.push(group),
            }
        }
        Ok(Self { field, counted, tangled, free })
    }

    /// The size of the grid that was worked on.
    pub fn area(&self) -> usize {
        self.field.squares.len()
    }

    /// Bounds on the mines that touch a clue. They are tight unless a group is tangled.
    #[inline(never)]
    pub fn mine_range(&self) -> (usize, usize) {
        let fewest = self.field.mines_found + self.counted.iter().map(Count::fewest).sum::<usize>();
        let slack: usize = self.counted.iter().map(Count::slack).sum();
        let unknown: usize = self.tangled.iter().map(|group| group.tiles.len()).sum();
        (fewest, fewest + slack + unknown)
    }

    /// In how many ways the tiles that touch a clue can be laid, if that is known and not huge.
    pub fn layouts(&self) -> Option<u32> {
        let mut product = Weight::ONE;
        for count in &self.counted {
            let mut sum = Weight::ZERO;
            for &layouts in count.layouts() {
                sum += layouts;
            }
            product = product * sum;
        }
        let layouts = product.divided_by(Weight::ONE);
        (self.tangled.is_empty() && layouts < 1e9).then_some(layouts as u32)
    }

    /// With no total, only the certain chances mean anything.
    pub fn solve(&self, mines: Option<usize>, budget: &mut Budget) -> Result<Solution, Impossible> {
        let (fewest, most) = self.mine_range();
        if mines.is_some_and(|mines| mines < fewest || mines - fewest > most - fewest + self.free) {
            return Err(Impossible);
        }
        let mut touched = Vec::with_capacity(self.field.mines_found + self.field.safe_found + 64);
        let report = &mut |place, chance| touched.push((self.field.tile(place), chance));
        for &place in &self.field.trail {
            let is_mine = self.field.squares[place as Place].state == State::Mine;
            report(place as Place, if is_mine { Chance::Mine } else { Chance::Safe });
        }
        let is_counted = self.tangled.is_empty();
        if is_counted
            && let Some(mines) = mines
            && let Ok(total) = Total::new(&self.fixed_first(), budget)
        {
            let free = total.chances(self.free, mines - fewest, self.counted.len(), report)?;
            return Ok(Solution { touched, free, exact: true });
        }
        let free = self.solve_independently(mines, report);
        Ok(Solution { touched, free, exact: is_counted && mines.is_none() })
    }

    /// Groups with a fixed number of mines go first, while the total's lists are one weight long.
    fn fixed_first(&self) -> Vec<&Count> {
        let mut groups = Vec::new();
        for is_fixed in [true, false] {
            for count in &self.counted {
                if (count.slack() == 0) == is_fixed {
                    groups.push(count);
                }
            }
        }
        groups
    }

    /// Treats the groups as independent, with the total reduced to a density. That is close on a
    /// large board, and whatever it finds certain is so.
    fn solve_independently(
        &self,
        mines: Option<usize>,
        report: &mut dyn FnMut(Place, Chance),
    ) -> Chance {
        let (fewest, most) = self.mine_range();
        let tangled: usize = self.tangled.iter().map(|group| group.tiles.len()).sum();
        let spare = mines.map(|mines| (mines - fewest) as f64);
        let slack = (most - fewest - tangled) as f64;
        let density =
            spare.map_or(0.5, |spare| estimate::density(spare - slack / 2.0, self.free + tangled));

        let mut left = mines.unwrap_or(0) as f64 - self.field.mines_found as f64;
        let report = &mut |place, chance: Chance| {
            left -= chance.risk();
            report(place, chance);
        };
        for count in &self.counted {
            count.chances_at(density, report);
        }
        if tangled > 0 {
            estimate::fit(&self.field, &self.tangled, density, report);
        }
        Chance::Between(estimate::density(left, self.free))
    }
}
