//! The map: what is still free, and how much has been claimed.

use crate::{Point, Polygon};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Land {
    boundary: Polygon,
    total: u32,
    claimed: u32,
}

impl Land {
    pub fn new(boundary: Polygon) -> Self {
        Self { total: boundary.area(), claimed: 0, boundary }
    }

    /// The outline of the free land.
    pub fn boundary(&self) -> &Polygon {
        &self.boundary
    }

    /// In square units.
    pub fn total(&self) -> u32 {
        self.total
    }

    pub fn claimed(&self) -> u32 {
        self.claimed
    }

    /// The claimed share in thousandths, rounded down.
    pub fn share(&self) -> u32 {
        self.claimed * 1000 / self.total
    }

    /// Keeps the side of `path` that has the cell `boss`, and returns the other, now claimed.
    /// None, with nothing changed, unless the path runs from the boundary to the boundary.
    pub fn capture(&mut self, path: &[Point], boss: Point) -> Option<Polygon> {
        let [left, right] = self.boundary.split(path)?;
        let (kept, taken) = if left.contains(boss) { (left, right) } else { (right, left) };
        self.boundary = kept;
        self.claimed += taken.area();
        Some(taken)
    }
}
