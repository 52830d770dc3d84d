//! How hard a board is, and how well it was played.

use crate::world::World;
use crate::{Move, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measures {
    /// 3BV: the fewest clicks that clear the board without chording. That is one for each
    /// connected group of zeros, and one for each number that touches no zero.
    pub bv3: u32,
    /// The part of `bv3` that is cleared.
    pub solved_bv3: u32,
    /// Opens, flags and chords, wasted ones included.
    pub clicks: u32,
    pub millis: u32,
}

impl Measures {
    pub(crate) fn of(world: &World, record: &Record) -> Self {
        let moves = record.moves.iter().filter(|timed| timed.action != Move::Undo).count();
        let clicks = record.wasted_clicks.saturating_add(moves as u32);
        let mut measures = Self { bv3: 0, solved_bv3: 0, clicks, millis: record.millis() };
        let shape = &world.shape;
        let is_zero = |tile| !world.mines[tile] && world.adjacent[tile] == 0;
        let mut counted = world.mines.clone();
        // Zeros go first, so that they claim the numbers on their borders.
        for first in shape.entities().filter(|&tile| is_zero(tile)).chain(shape.entities()) {
            if counted[first] {
                continue;
            }
            counted[first] = true;
            let mut solved = true;
            let mut pending = vec![first];
            while let Some(tile) = pending.pop() {
                solved &= world.revealed[tile];
                if !is_zero(tile) {
                    continue;
                }
                for near in shape.neighbours(tile) {
                    if !counted[near] && is_zero(near) {
                        pending.push(near);
                    }
                    counted[near] = true;
                }
            }
            measures.bv3 += 1;
            if solved {
                measures.solved_bv3 += 1;
            }
        }
        measures
    }

    /// None when no time has passed.
    pub fn bv3_per_second(&self) -> Option<f64> {
        (self.millis > 0).then(|| f64::from(self.solved_bv3) * 1000.0 / f64::from(self.millis))
    }

    /// Solved 3BV for each click. Chords can take it past 1.
    pub fn efficiency(&self) -> Option<f64> {
        (self.clicks > 0).then(|| f64::from(self.solved_bv3) / f64::from(self.clicks))
    }
}
