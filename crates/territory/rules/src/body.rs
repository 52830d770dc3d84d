//! What moves freely over the land, in thousandths of a unit.

use std::ops::{Add, Sub};

use crate::{Direction, Path, Point, Polygon, TICKS_PER_SECOND};

/// The thousandths in a unit.
pub const FINE: i32 = 1000;
/// In a tick, each part of a velocity changes by at most this, so that a turn can be seen coming.
const AGILITY: i32 = 4;

/// A place or a movement, in thousandths of a unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fine {
    pub x: i32,
    pub y: i32,
}

impl Fine {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn of(point: Point) -> Self {
        Self::new(point.x * FINE, point.y * FINE)
    }

    /// On the way to `goal`, with `left` of a step's `ticks` to go.
    pub(crate) fn short_of(goal: Point, heading: Direction, left: u32, ticks: u32) -> Self {
        let behind = FINE * left as i32 / ticks as i32;
        let offset = heading.offset();
        Self::of(goal) - Self::new(offset.x * behind, offset.y * behind)
    }

    /// A place on a grid line belongs to the cell below it, or right of it.
    pub fn cell(self) -> Point {
        Point::new(self.x.div_euclid(FINE), self.y.div_euclid(FINE))
    }

    pub fn length(self) -> i32 {
        let (x, y) = (u64::from(self.x.unsigned_abs()), u64::from(self.y.unsigned_abs()));
        (x * x + y * y).isqrt() as i32
    }

    /// A tick's movement this way, at `speed` units a second.
    pub fn at_speed(self, speed: i32) -> Self {
        let wanted = i64::from(speed * FINE) / i64::from(TICKS_PER_SECOND);
        let scale = |part: i32| (i64::from(part) * wanted / i64::from(self.length().max(1))) as i32;
        Self::new(scale(self.x), scale(self.y))
    }

    fn transposed(self) -> Self {
        Self::new(self.y, self.x)
    }

    /// The nearest place within the box that has these two corners.
    fn clamped(self, one: Self, other: Self) -> Self {
        let clamp = |value: i32, one: i32, other: i32| value.clamp(one.min(other), one.max(other));
        Self::new(clamp(self.x, one.x, other.x), clamp(self.y, one.y, other.y))
    }
}

impl Add for Fine {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Fine {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// A square to the boundary, off which it bounces, and a disc to the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    pub centre: Fine,
    pub radius: i32,
    pub velocity: Fine,
    /// The velocity that it is turning towards.
    pub wish: Fine,
    /// How far it went in the last tick.
    pub last_move: Fine,
}

impl Body {
    pub fn new(centre: Fine, radius: i32, velocity: Fine) -> Self {
        Self { centre, radius, velocity, wish: velocity, last_move: Fine::default() }
    }

    /// One tick: across, and then up or down. True if it bounced.
    pub fn advance(&mut self, boundary: &Polygon) -> bool {
        let agility = Fine::new(AGILITY, AGILITY);
        let turn = (self.wish - self.velocity).clamped(Fine::default() - agility, agility);
        self.velocity = self.velocity + turn;

        let before = self.centre;
        let is_stopped_across = self.meets_wall(boundary, |place| place);
        if is_stopped_across {
            self.velocity.x = -self.velocity.x;
            self.wish.x = self.wish.x.abs() * self.velocity.x.signum();
        } else {
            self.centre.x += self.velocity.x;
        }
        let is_stopped_upright = self.meets_wall(boundary, Fine::transposed);
        if is_stopped_upright {
            self.velocity.y = -self.velocity.y;
            self.wish.y = self.wish.y.abs() * self.velocity.y.signum();
        } else {
            self.centre.y += self.velocity.y;
        }
        self.last_move = self.centre - before;
        is_stopped_across || is_stopped_upright
    }

    /// Whether a wall is in the way along x, with every place seen through `view`. It looks from the
    /// centre to where the body's front would be, so no speed takes it through a wall, and a body
    /// that a cut has left overlapping one can still move away.
    #[inline]
    fn meets_wall(&self, boundary: &Polygon, view: impl Fn(Fine) -> Fine) -> bool {
        let (centre, speed) = (view(self.centre), view(self.velocity).x);
        let front = centre.x + speed + self.radius * speed.signum();
        boundary.edges().any(|(from, to)| {
            let (from, to) = (view(Fine::of(from)), view(Fine::of(to)));
            from.x == to.x
                && (from.x <= centre.x) != (from.x <= front)
                && from.y.min(to.y) < centre.y + self.radius
                && from.y.max(to.y) > centre.y - self.radius
        })
    }

    /// The place on a path that is nearest to its centre.
    pub fn nearest_on(&self, path: &Path) -> Option<Fine> {
        path.segments()
            .map(|(from, to)| self.centre.clamped(Fine::of(from), Fine::of(to)))
            .min_by_key(|&place| (place - self.centre).length())
    }

    /// How far it stayed from a path during the whole of its last move, so that no speed takes it
    /// across unnoticed. Below zero, it has touched.
    pub fn gap_to(&self, path: &Path) -> Option<i32> {
        path.segments().map(|(from, to)| self.gap_to_segment(from, to)).min()
    }

    fn gap_to_segment(&self, from: Point, to: Point) -> i32 {
        let on_path = self.centre.clamped(Fine::of(from), Fine::of(to));
        let on_move = on_path.clamped(self.centre - self.last_move, self.centre);
        (on_path - on_move).length() - self.radius
    }
}
