//! Turns events into timings. The position has changed already; motion only catches up with it.

use rules::{Cell, Components, Entity, Event, Position, Shape, TileKey};

use crate::view::GridPoint;

const CHANGE_MILLIS: f64 = 220.0;
const FINALE_MILLIS: f64 = 1700.0;
/// A ripple takes this long for each tile, but no longer than `RIPPLE_MILLIS` in all.
const STEP_MILLIS: f32 = 34.0;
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

    /// Schedules what a move at `origin` caused. `before` does not have the events yet.
    pub fn begin(
        &mut self,
        before: &Position,
        events: &[Event],
        origin: Option<TileKey>,
        now: f64,
    ) {
        let distance = |tile| {
            let from = GridPoint::centre_of(origin.unwrap_or(tile));
            from.0.distance(GridPoint::centre_of(tile).0)
        };
        let changed = || events.iter().filter_map(|event| Some(event.change()?.0));
        let furthest = changed().map(distance).fold(1.0, f32::max);
        let pace = if events.last() == Some(&Event::Lost) { 2.0 } else { 1.0 };
        let step = pace * STEP_MILLIS.min(RIPPLE_MILLIS / furthest);
        for tile in changed() {
            let Some(entity) = before.shape.entity(tile) else { continue };
            let since = now - HEAD_START_MILLIS + f64::from(distance(tile) * step);
            self.changes[entity] = (before.cells[entity], since);
            self.until = self.until.max(since + CHANGE_MILLIS);
        }
        self.finale = match (events.last(), origin) {
            (Some(&end @ (Event::Won | Event::Lost)), Some(origin)) => {
                self.until = self.until.max(now + FINALE_MILLIS);
                Some(Finale { won: end == Event::Won, origin, since: now })
            }
            _ => None,
        };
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
        let progress = |finale: Finale| (finale, ((now - finale.since) / FINALE_MILLIS) as f32);
        self.finale.map(progress).filter(|&(_, share)| share < 1.0)
    }
}

pub fn ease_out(share: f32) -> f32 {
    let left = 1.0 - share;
    1.0 - left * left * left
}

/// Passes 1 a little before it settles there.
pub fn overshoot(share: f32) -> f32 {
    let left = 1.0 - share;
    1.0 - left * left * (2.9 * left - 1.9)
}
