//! Splits what the cheap rules left into groups that share no tile, and orders each group's tiles.
//!
//! Counting takes time exponential in how many clues are half decided at once, so a good order
//! follows a frontier along its length.

use crate::around;
use crate::budget::{Budget, TooHard};
use crate::field::{Field, Place, State};

/// What each half-decided clue still needs, in four bits each. The top bit of the four is spare.
pub type Needs = u128;

const SLOTS: usize = 32;
const ONES: Needs = Needs::MAX / 15;
const SPARE_BITS: Needs = ONES << 3;

/// Work for each order tried, and for each tile of it.
const GROUP_COST: usize = 600;
const TILE_COST: usize = 120;

/// Below this estimate for each tile, trying another order costs more than it can save.
const CHEAP: u64 = 40;

/// Clues that are linked by undecided tiles, and those tiles.
pub struct Group {
    pub clues: Vec<Place>,
    pub tiles: Vec<Place>,
}

/// Deciding one tile, as arithmetic on all the needs at once.
pub struct Step {
    pub place: Place,
    /// The needs of the clues that begin at this tile.
    begun: Needs,
    /// One for each clue that it touches.
    touched: Needs,
    /// The most that each clue may still need afterwards.
    room: Needs,
}

impl Step {
    /// None if some clue gets too many mines, or can no longer get enough.
    #[inline]
    pub fn apply(&self, needs: Needs, is_mine: bool) -> Option<Needs> {
        // A slot that goes below zero borrows its spare bit.
        let minus =
            |a: Needs, b| Some((a | SPARE_BITS) - b).filter(|c| c & SPARE_BITS == SPARE_BITS);
        let needs = minus(needs + self.begun, if is_mine { self.touched } else { 0 })? ^ SPARE_BITS;
        minus(self.room, needs).map(|_| needs)
    }
}

pub fn groups(field: &Field, clues: &mut dyn Iterator<Item = Place>) -> Vec<Group> {
    let mut seen = vec![false; field.spots.len()];
    let mut is_new = |place: Place| !std::mem::replace(&mut seen[place], true);
    let mut groups = Vec::new();
    for first in clues {
        if field.spots[first].undecided != 0 && is_new(first) {
            groups.push(spread(field, vec![first], &mut is_new));
        }
    }
    groups
}

/// All that is linked to `clues`, nearest first.
pub fn spread(
    field: &Field,
    mut clues: Vec<Place>,
    is_new: &mut dyn FnMut(Place) -> bool,
) -> Group {
    let (mut tiles, mut done) = (Vec::new(), 0);
    while let Some(&clue) = clues.get(done) {
        done += 1;
        for tile in field.undecided(clue) {
            if is_new(tile) {
                tiles.push(tile);
                let near = field.neighbours(tile).into_iter();
                clues.extend(near.filter(|&at| field.spots[at].state == State::Clue && is_new(at)));
            }
        }
    }
    Group { clues, tiles }
}

/// How to choose the half-decided clue to finish next.
#[derive(Clone, Copy)]
enum Sweep {
    FewestLeft,
    Down,
    Across,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    /// The clue's tiles that have no step yet.
    left: u8,
    slot: Option<u8>,
}

pub struct Planner<'a> {
    field: &'a Field,
    progress: Vec<Progress>,
}

impl<'a> Planner<'a> {
    pub fn new(field: &'a Field) -> Self {
        Self { field, progress: vec![Progress::default(); field.spots.len()] }
    }

    /// The cheapest of a few orders.
    pub fn plan(&mut self, group: &Group, budget: &mut Budget) -> Result<Vec<Step>, TooHard> {
        let mut best = (u64::MAX, Err(TooHard));
        for sweep in [Sweep::FewestLeft, Sweep::Down, Sweep::Across] {
            budget.spend(GROUP_COST + TILE_COST * group.tiles.len())?;
            if let Some((cost, steps)) = self.follow(group, sweep).filter(|plan| plan.0 < best.0) {
                best = (cost, Ok(steps));
            }
            if best.0 <= CHEAP * group.tiles.len() as u64 {
                break;
            }
        }
        best.1
    }

    /// One order and an estimate of its cost. None if it has too many clues half decided at once.
    fn follow(&mut self, group: &Group, sweep: Sweep) -> Option<(u64, Vec<Step>)> {
        for &clue in &group.clues {
            self.progress[clue] = Progress { left: self.field.spots[clue].undecided, slot: None };
        }
        let mut active = Active { clues: Vec::new(), slots: 0 };
        let (mut cost, mut steps) = (0, Vec::with_capacity(group.tiles.len()));
        let mut next = match sweep {
            // The clue that was found last lies at one end of the group.
            Sweep::FewestLeft => group.clues.last().copied(),
            _ => self.choose(&group.clues, sweep),
        };
        while let Some(clue) = next {
            for direction in around::directions(self.progress[clue].left) {
                steps.push(self.step(self.field.step(clue, direction), &mut active)?);
                cost += 1 << active.clues.len();
            }
            next = self.choose(&active.clues, sweep);
        }
        Some((cost, steps))
    }

    fn choose(&self, clues: &[Place], sweep: Sweep) -> Option<Place> {
        clues.iter().copied().min_by_key(|&clue| match sweep {
            Sweep::FewestLeft => around::size(self.progress[clue].left) as usize,
            Sweep::Down => clue,
            Sweep::Across => usize::from(self.field.tile(clue).x) << 20 | clue,
        })
    }

    fn step(&mut self, place: Place, active: &mut Active) -> Option<Step> {
        let mut step = Step { place, begun: 0, touched: 0, room: 7 * ONES };
        let mut freed = 0;
        for (direction, clue) in self.field.neighbours(place).into_iter().enumerate() {
            let spot = self.field.spots[clue];
            if spot.state != State::Clue {
                continue;
            }
            let progress = &mut self.progress[clue];
            let is_first = progress.slot.is_none();
            if is_first {
                progress.slot = Some(active.admit(clue)?);
            }
            let slot = progress.slot?;
            progress.left &= !(0x80 >> direction);
            step.begun |= (if is_first { spot.need as Needs } else { 0 }) << (4 * slot);
            step.touched |= 1 << (4 * slot);
            step.room ^= (7 ^ around::size(progress.left) as Needs) << (4 * slot);
            if progress.left == 0 {
                active.clues.retain(|&other| other != clue);
                freed |= 1 << slot;
            }
        }
        // Only now, since one step must not use a slot for two clues.
        active.slots ^= freed;
        Some(step)
    }
}

/// The half-decided clues, oldest first, and the slots that they hold.
struct Active {
    clues: Vec<Place>,
    slots: u32,
}

impl Active {
    fn admit(&mut self, clue: Place) -> Option<u8> {
        let slot =
            Some(self.slots.trailing_ones() as u8).filter(|&slot| usize::from(slot) < SLOTS)?;
        self.slots |= 1 << slot;
        self.clues.push(clue);
        Some(slot)
    }
}
