//! The cut that is being drawn.

use crate::{Direction, Point};

/// Only its corners: where it left the boundary, each turn, and its head. Empty between cuts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path {
    corners: Vec<Point>,
}

impl Path {
    pub fn corners(&self) -> &[Point] {
        &self.corners
    }

    pub fn segments(&self) -> impl Iterator<Item = (Point, Point)> {
        self.corners.windows(2).map(|pair| (pair[0], pair[1]))
    }

    pub fn length(&self) -> i32 {
        self.segments().map(|(from, to)| from.steps_to(to)).sum()
    }

    pub fn passes_through(&self, point: Point) -> bool {
        self.segments().any(|(from, to)| point.is_between(from, to))
    }

    /// The way from its head towards its start.
    pub fn way_back(&self) -> Option<Direction> {
        let [.., before, head] = self.corners[..] else { return None };
        Some(head.direction_to(before))
    }

    /// One unit on from `head`, which is where an empty path starts.
    pub(crate) fn extend(&mut self, head: Point, direction: Direction) {
        if self.corners.is_empty() {
            self.corners.push(head);
        } else if self.way_back() == Some(direction.opposite()) {
            self.corners.pop();
        }
        self.corners.push(head.moved(direction, 1));
    }

    /// One unit shorter, and empty once its head is back at its start.
    pub(crate) fn shorten(&mut self) {
        let [.., before, head] = self.corners[..] else { return };
        let next = head.moved(head.direction_to(before), 1);
        self.corners.pop();
        if next != before {
            self.corners.push(next);
        } else if self.corners.len() == 1 {
            self.corners.clear();
        }
    }
}
