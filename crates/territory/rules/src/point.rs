//! Points of the grid, and the four ways between them.

use serde::{Deserialize, Serialize};

/// A crossing of the grid's lines, in units, with y down. It also names the *cell*, one unit
/// square, whose top left corner it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn offset(self) -> Point {
        match self {
            Self::Up => Point::new(0, -1),
            Self::Right => Point::new(1, 0),
            Self::Down => Point::new(0, 1),
            Self::Left => Point::new(-1, 0),
        }
    }

    pub fn turned_right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn opposite(self) -> Self {
        self.turned_right().turned_right()
    }
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, direction: Direction, units: i32) -> Self {
        let offset = direction.offset();
        Self::new(self.x + offset.x * units, self.y + offset.y * units)
    }

    /// Along the grid's lines.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// `other` lies on a grid line through this point.
    pub fn direction_to(self, other: Self) -> Direction {
        if other.x > self.x {
            Direction::Right
        } else if other.x < self.x {
            Direction::Left
        } else if other.y > self.y {
            Direction::Down
        } else {
            Direction::Up
        }
    }

    /// Whether it lies on a level or upright segment, ends included.
    pub fn is_between(self, from: Self, to: Self) -> bool {
        from.steps_to(self) + self.steps_to(to) == from.steps_to(to)
    }

    /// The two cells that a step from here passes between: on its left, and on its right.
    pub fn cells_beside(self, direction: Direction) -> [Self; 2] {
        let cell = |x, y| Self::new(self.x + x, self.y + y);
        match direction {
            Direction::Up => [cell(-1, -1), cell(0, -1)],
            Direction::Right => [cell(0, -1), cell(0, 0)],
            Direction::Down => [cell(0, 0), cell(-1, 0)],
            Direction::Left => [cell(-1, 0), cell(-1, -1)],
        }
    }
}
