//! One tile's chance, from the counts of a [`Tally`] and the mine total.

use crate::budget::Budget;
use crate::count::Count;
use crate::field::{Field, Place, State};
use crate::tally::{Entry, Tally};
use crate::total::Total;
use crate::{Chance, Impossible, estimate};

/// The total takes time as the square of the groups' summed [`slack`](Count::slack). Past this
/// much a density is nearly as good, so the total is worked out only if it may prove something.
const MOST_SLACK: usize = 300;

/// Each round takes most of the error that is left.
const FITTING_ROUNDS: usize = 3;

pub struct Weighing<'a> {
    tally: &'a Tally,
    wanted: Place,
    counts: Vec<&'a Count>,
    /// The undecided tiles in no counted group.
    free: usize,
    /// The mines that are left once each counted group has its fewest.
    spare: usize,
}

impl<'a> Weighing<'a> {
    /// `mines` lie among all the undecided `tiles`.
    pub fn new(
        tally: &'a Tally,
        wanted: Place,
        tiles: usize,
        mines: usize,
    ) -> Result<Self, Impossible> {
        let spare = mines.checked_sub(tally.fewest_mines).ok_or(Impossible)?;
        Ok(Self { tally, wanted, counts: tally.counts(wanted), free: tiles - tally.tiles, spare })
    }

    /// None if it would take too long. It also decides each tile that the total makes certain.
    pub fn exact(&self, field: &mut Field) -> Result<Option<Chance>, Impossible> {
        let slack = self.counts.iter().map(|count| count.slack()).sum();
        let is_loose = self.is_loose(slack);
        if !self.tally.is_complete() || (is_loose && slack > MOST_SLACK) {
            return Ok(None);
        }
        let Ok(total) = Total::new(&self.counts, &mut Budget::for_odds(0)) else { return Ok(None) };
        let last = if is_loose { 1 } else { self.counts.len() };
        let mut found = None;
        let free_chance = total.chances(self.free, self.spare, last, &mut |place, chance| {
            field.learn(place, chance);
            if place == self.wanted {
                found = Some(chance);
            }
        })?;
        if self.free > 0 && matches!(free_chance, Chance::Safe | Chance::Mine) {
            for place in 0..field.squares.len() {
                if field.squares[place].state == State::Undecided
                    && self.tally.entry(place).is_none()
                {
                    field.learn(place, free_chance);
                }
            }
        }
        Ok(Some(found.unwrap_or(free_chance)))
    }

    /// True only if the total rules out no layout of any one group, and so makes none of their
    /// tiles certain. That is so when the rest of the board can always take the other mines: there
    /// are enough, there is room for them, and enough parts can take one more to fill any gap.
    fn is_loose(&self, slack: usize) -> bool {
        let mut widest = 0;
        let mut single_steps = self.free;
        for count in &self.counts {
            widest = widest.max(count.slack());
            single_steps += usize::from(count.slack() == 1);
        }
        self.spare >= widest && self.free + slack >= self.spare + widest && single_steps >= widest
    }

    /// Moves a density towards the one at which the board would take just its spare mines.
    pub fn fit(&self, mut density: f64) -> f64 {
        for _ in 0..FITTING_ROUNDS {
            let mut taken = density * self.free as f64;
            for count in &self.counts {
                taken += count.mean_extra_at(density);
            }
            let scale = self.spare as f64 / taken.max(f64::MIN_POSITIVE);
            density = estimate::short_of_certain(density * scale);
        }
        density
    }

    /// The chance with the total reduced to a density.
    pub fn estimate(&self, field: &Field, density: f64) -> Chance {
        let mut found = Chance::Between(density);
        let report = &mut |place, chance| {
            if place == self.wanted {
                found = chance;
            }
        };
        match self.tally.entry(self.wanted) {
            Some(Entry { count: Some(count), .. }) => count.chances_at(density, report),
            Some(Entry { group, .. }) => {
                estimate::fit(field, std::slice::from_ref(group), density, report)
            }
            None => {}
        }
        found
    }
}
