//! Turns a change into timings. The position has changed already; motion only catches up with it.

use rules::{Cell, Components, Entity, Shape, TileKey};
use session::{Change, Ending};

use crate::view::centre_of;

const CHANGE_MILLIS: f64 = 220.0;
const FINALE_MILLIS: f64 = 1700.0;
/// A ripple takes this long for each tile, but no longer than `RIPPLE_MILLIS` in all.
const TILE_MILLIS: f32 = 34.0;
const RIPPLE_MILLIS: f32 = 620.0;
/// The clicked tile starts part-way, so that the very next frame shows the input.
const HEAD_START_MILLIS: f64 = 40.0;

#[derive(Clone, Copy)]
pub struct Finale {
    pub won: bool,
    pub origin: TileKey,
    since: f64,
}

pub struct Motion {
    /// Each tile's earlier look, and when it begins to change.
    changes: Components<(Cell, f64)>,
    finale: Option<Finale>,
    until: f64,
}

impl Motion {
    pub fn new(shape: &Shape) -> Self {
        Self { changes: shape.components(|_| (Cell::Closed, f64::MIN)), finale: None, until: 0.0 }
    }

    /// Schedules a change. `earlier` has the look that each of its tiles had before.
    pub fn begin(&mut self, shape: &Shape, change: &Change, earlier: &[Cell], now: f64) {
        let distance = |tile| {
            let origin = centre_of(change.origin.unwrap_or(tile));
            origin.0.distance(centre_of(tile).0)
        };
        let furthest = change.tiles.iter().map(|&(tile, _)| distance(tile)).fold(1.0, f32::max);
        let slowness = if change.ending == Some(Ending::Lost) { 2.0 } else { 1.0 };
        let millis_per_tile = slowness * TILE_MILLIS.min(RIPPLE_MILLIS / furthest);
        for (&(tile, _), &cell) in change.tiles.iter().zip(earlier) {
            let Some(entity) = shape.entity(tile) else { continue };
            let since = now - HEAD_START_MILLIS + f64::from(distance(tile) * millis_per_tile);
            self.changes[entity] = (cell, since);
            self.until = self.until.max(since + CHANGE_MILLIS);
        }
        self.finale = None;
        if let (Some(ending), Some(origin)) = (change.ending, change.origin) {
            self.finale = Some(Finale { won: ending == Ending::Won, origin, since: now });
            self.until = self.until.max(now + FINALE_MILLIS);
        }
    }

    pub fn is_running(&self, now: f64) -> bool {
        now < self.until
    }

    /// A tile's earlier look, and how far it has left that behind, from 0 to 1.
    pub fn change(&self, tile: Entity, now: f64) -> (Cell, f32) {
        let (from, since) = self.changes[tile];
        (from, ((now - since) / CHANGE_MILLIS).clamp(0.0, 1.0) as f32)
    }

    /// The win or loss that is playing, and how far it has come, from 0 to 1.
    pub fn finale(&self, now: f64) -> Option<(Finale, f32)> {
        let finale = self.finale?;
        let share = ((now - finale.since) / FINALE_MILLIS) as f32;
        (share < 1.0).then_some((finale, share))
    }
}
