//! The count of each group of a changing field. A group is counted again only after it changes.

use crate::budget::{Budget, TooHard};
use crate::count::Count;
use crate::field::{Field, Place, State};
use crate::plan::{self, Group, Planner};
use crate::{Impossible, around};

/// An index into [`Tally::entries`]. The entries of the two values below stay empty.
type Label = u32;
const NO_GROUP: Label = 0;
const CHANGED: Label = 1;

pub struct Entry {
    pub group: Group,
    /// None if the group is tangled.
    pub count: Option<Count>,
}

pub struct Tally {
    planner: Planner,
    /// For each place, the group that it was last counted in.
    labels: Vec<Label>,
    /// The places that are labelled `CHANGED`, among some that no longer are.
    changed: Vec<u32>,
    /// None once a group has changed. No label is used twice.
    entries: Vec<Option<Box<Entry>>>,
    /// The groups whose number of mines can vary, since the total bears on no others. Some may
    /// have changed.
    varying: Vec<Label>,
    tangled: usize,
    /// Sums over the groups that have a count.
    pub tiles: usize,
    pub fewest_mines: usize,
}

impl Tally {
    pub fn new(field: &Field) -> Self {
        Self {
            planner: Planner::new(field),
            labels: vec![NO_GROUP; field.squares.len()],
            changed: Vec::new(),
            entries: vec![None, None],
            varying: Vec::new(),
            tangled: 0,
            tiles: 0,
            fewest_mines: 0,
        }
    }

    /// However groups split or join here, each old and each new one has a place among these.
    pub fn note_change(&mut self, field: &Field, place: Place) {
        self.forget(place);
        let in_play = field.around(place, State::Clue) | field.around(place, State::Undecided);
        for direction in around::directions(in_play) {
            self.forget(field.step(place, direction));
        }
    }

    /// Forgets the group that a place was in.
    #[inline(never)]
    fn forget(&mut self, place: Place) {
        let label = std::mem::replace(&mut self.labels[place], CHANGED);
        if label != CHANGED {
            self.changed.push(place as u32);
        }
        let Some(entry) = self.entries[label as usize].take() else { return };
        if let Some(count) = &entry.count {
            self.tiles -= entry.group.tiles.len();
            self.fewest_mines -= count.fewest();
        } else {
            self.tangled -= 1;
        }
    }

    /// None for a place in no group, or in one that has changed.
    #[inline(never)]
    pub fn entry(&self, place: Place) -> Option<&Entry> {
        self.entries[self.labels[place] as usize].as_deref()
    }

    /// A clue of some group that has to be counted: that of `wanted`, before any other.
    pub fn next_uncounted(&mut self, field: &Field, wanted: Place) -> Option<Place> {
        let mut place = wanted;
        loop {
            if self.entry(place).is_none()
                && let Some(clue) = plan::clue_for(field, place)
            {
                return Some(clue);
            }
            place = self.changed.pop()? as Place;
            if self.labels[place] == CHANGED {
                self.labels[place] = NO_GROUP;
            }
        }
    }

    /// Counts the group of a clue, and decides the tiles that it makes certain without the total.
    pub fn count(
        &mut self,
        field: &mut Field,
        clue: Place,
        budget: &mut Budget,
    ) -> Result<(), Impossible> {
        let label = self.entries.len() as Label;
        self.entries.push(None);
        self.labels[clue] = label;
        let is_new = &mut |place: Place| std::mem::replace(&mut self.labels[place], label) != label;
        let group = plan::linked_group(field, vec![clue], is_new);

        // A tangled group is not tried again until it changes, so each one gets a full try.
        let count = match budget.overdraw(|budget| self.planner.count(field, &group, budget)) {
            Ok(count) => Some(count.ok_or(Impossible)?),
            Err(TooHard) => None,
        };
        if let Some(count) = &count {
            self.tiles += group.tiles.len();
            self.fewest_mines += count.fewest();
            if count.slack() > 0 {
                self.varying.push(label);
            }
            // Any density makes the same tiles certain.
            count.chances_at(0.5, &mut |place, chance| field.learn(place, chance));
        } else {
            self.tangled += 1;
        }
        self.entries[label as usize] = Some(Box::new(Entry { group, count }));
        Ok(())
    }

    /// Whether every group has a count.
    pub fn is_complete(&self) -> bool {
        self.tangled == 0 && self.changed.is_empty()
    }

    /// Keeps [`counts`](Self::counts) from passing over ever more groups that have changed.
    pub fn prune(&mut self) {
        self.varying.retain(|&label| self.entries[label as usize].is_some());
    }

    /// The counts that the total bears on, and last, that of the group of `wanted`.
    pub fn counts(&self, wanted: Place) -> Vec<&Count> {
        let own = self.labels[wanted];
        let mut counts = Vec::new();
        for &label in self.varying.iter().filter(|&&label| label != own).chain([&own]) {
            if let Some(Entry { count: Some(count), .. }) = self.entries[label as usize].as_deref()
            {
                counts.push(count);
            }
        }
        counts
    }
}
