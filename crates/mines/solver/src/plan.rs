//! Splits what the cheap rules left into groups that share no tile, and orders each group's tiles.
//!
//! Counting takes time exponential in how many clues are half decided at once, so a good order
//! follows a frontier along its length.

use crate::around;
use crate::budget::{Budget, TooHard};
use crate::count::Count;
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
pub struct Decision {
    pub place: Place,
    /// The needs of the clues that begin at this tile.
    begun: Needs,
    /// One for each clue that it touches.
    touched: Needs,
    /// The most that each clue may still need afterwards.
    room: Needs,
}

impl Decision {
    /// None if some clue gets too many mines, or can no longer get enough.
    #[inline]
    pub fn apply(&self, needs: Needs, is_mine: bool) -> Option<Needs> {
        let mines = if is_mine { self.touched } else { 0 };
        let needs = subtract_each(needs + self.begun, mines)?;
        let has_room = subtract_each(self.room, needs).is_some();
        has_room.then_some(needs)
    }
}

/// Subtracts slot by slot. None if a slot goes below zero, which borrows its spare bit.
#[inline]
fn subtract_each(left: Needs, right: Needs) -> Option<Needs> {
    let difference = (left | SPARE_BITS) - right;
    if difference & SPARE_BITS != SPARE_BITS {
        return None;
    }
    Some(difference ^ SPARE_BITS)
}

/// Marks a place as seen, and says whether it was new.
#[inline]
pub fn first_visit(seen: &mut [bool], place: Place) -> bool {
    let is_new = !seen[place];
    seen[place] = true;
    is_new
}

/// A clue of the group that a clue or a tile is in, if it is in one.
pub fn clue_for(field: &Field, place: Place) -> Option<Place> {
    let square = field.squares[place];
    match square.state {
        State::Clue if square.undecided != 0 => Some(place),
        State::Undecided => field.clues(place).next(),
        _ => None,
    }
}

/// All that is linked to `clues`, nearest first.
pub fn linked_group(
    field: &Field,
    mut clues: Vec<Place>,
    is_new: &mut dyn FnMut(Place) -> bool,
) -> Group {
    let mut tiles = Vec::new();
    let mut done = 0;
    while let Some(&clue) = clues.get(done) {
        done += 1;
        for tile in field.undecided(clue) {
            if is_new(tile) {
                tiles.push(tile);
                clues.extend(field.clues(tile).filter(|&clue| is_new(clue)));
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
struct ClueProgress {
    /// The clue's tiles that have no decision yet.
    left: u8,
    slot: Option<u8>,
}

pub struct Planner {
    progress: Vec<ClueProgress>,
}

impl Planner {
    /// It serves any group of this field, however the field changes.
    pub fn new(field: &Field) -> Self {
        Self { progress: vec![ClueProgress::default(); field.squares.len()] }
    }

    /// Orders a group's tiles and counts its layouts. None if no layout fits.
    pub fn count(
        &mut self,
        field: &Field,
        group: &Group,
        budget: &mut Budget,
    ) -> Result<Option<Count>, TooHard> {
        Count::new(&self.plan(field, group, budget)?, budget)
    }

    /// The cheapest of a few orders.
    fn plan(
        &mut self,
        field: &Field,
        group: &Group,
        budget: &mut Budget,
    ) -> Result<Vec<Decision>, TooHard> {
        let mut best = None;
        let mut best_cost = u64::MAX;
        for sweep in [Sweep::FewestLeft, Sweep::Down, Sweep::Across] {
            budget.spend(GROUP_COST + TILE_COST * group.tiles.len())?;
            if let Some((cost, decisions)) = self.try_sweep(field, group, sweep)
                && cost < best_cost
            {
                best = Some(decisions);
                best_cost = cost;
            }
            if best_cost <= CHEAP * group.tiles.len() as u64 {
                break;
            }
        }
        best.ok_or(TooHard)
    }

    /// One order and an estimate of its cost. None if it has too many clues half decided at once.
    fn try_sweep(
        &mut self,
        field: &Field,
        group: &Group,
        sweep: Sweep,
    ) -> Option<(u64, Vec<Decision>)> {
        for &clue in &group.clues {
            self.progress[clue] = ClueProgress { left: field.squares[clue].undecided, slot: None };
        }
        let mut active = Active { clues: Vec::new(), slots: 0 };
        let mut cost = 0;
        let mut decisions = Vec::with_capacity(group.tiles.len());
        let mut next = match sweep {
            // The clue that was found last lies at one end of the group.
            Sweep::FewestLeft => group.clues.last().copied(),
            _ => self.next_clue(field, &group.clues, sweep),
        };
        while let Some(clue) = next {
            for direction in around::directions(self.progress[clue].left) {
                let tile = field.step(clue, direction);
                decisions.push(self.decision(field, tile, &mut active)?);
                cost += 1 << active.clues.len();
            }
            next = self.next_clue(field, &active.clues, sweep);
        }
        Some((cost, decisions))
    }

    fn next_clue(&self, field: &Field, clues: &[Place], sweep: Sweep) -> Option<Place> {
        clues.iter().copied().min_by_key(|&clue| match sweep {
            Sweep::FewestLeft => around::size(self.progress[clue].left) as usize,
            Sweep::Down => clue,
            Sweep::Across => usize::from(field.tile(clue).x) << 20 | clue,
        })
    }

    fn decision(&mut self, field: &Field, place: Place, active: &mut Active) -> Option<Decision> {
        let mut decision = Decision { place, begun: 0, touched: 0, room: 7 * ONES };
        let mut freed = 0;
        for direction in around::directions(field.around(place, State::Clue)) {
            let clue = field.step(place, direction);
            let progress = &mut self.progress[clue];
            let is_first = progress.slot.is_none();
            if is_first {
                progress.slot = Some(active.assign_slot(clue)?);
            }
            let slot = progress.slot?;
            progress.left &= !(0x80 >> direction);
            if is_first {
                decision.begun |= (field.squares[clue].need as Needs) << (4 * slot);
            }
            decision.touched |= 1 << (4 * slot);
            decision.room ^= (7 ^ around::size(progress.left) as Needs) << (4 * slot);
            if progress.left == 0 {
                active.clues.retain(|&other| other != clue);
                freed |= 1 << slot;
            }
        }
        // Only now, since one decision must not use a slot for two clues.
        active.slots ^= freed;
        Some(decision)
    }
}

/// The half-decided clues, oldest first, and the slots that they hold.
struct Active {
    clues: Vec<Place>,
    slots: u32,
}

impl Active {
    fn assign_slot(&mut self, clue: Place) -> Option<u8> {
        let slot = self.slots.trailing_ones() as u8;
        if usize::from(slot) >= SLOTS {
            return None;
        }
        self.slots |= 1 << slot;
        self.clues.push(clue);
        Some(slot)
    }
}
