//! The geometry of a capture, as pure functions of a list of corners.

use std::iter;

use crate::Point;

/// A simple polygon of level and upright edges. Its corners go clockwise, and each is a real turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Polygon {
    corners: Vec<Point>,
}

impl Polygon {
    /// `points` go clockwise. Those that repeat, or lie on a straight line, are left out.
    pub fn new(mut points: Vec<Point>) -> Self {
        points.dedup();
        if points.first() == points.last() {
            points.pop();
        }
        let count = points.len();
        let is_turn = |index: &usize| {
            let before = points[(index + count - 1) % count];
            let after = points[(index + 1) % count];
            before.x != after.x && before.y != after.y
        };
        Self { corners: (0..count).filter(is_turn).map(|index| points[index]).collect() }
    }

    pub fn corners(&self) -> &[Point] {
        &self.corners
    }

    /// Each corner with the next, and the last with the first.
    pub fn edges(&self) -> impl Iterator<Item = (Point, Point)> {
        (0..self.corners.len()).map(|index| self.edge(index))
    }

    #[inline]
    fn edge(&self, index: usize) -> (Point, Point) {
        let next = self.corners.get(index + 1).unwrap_or(&self.corners[0]);
        (self.corners[index], *next)
    }

    /// By the shoelace sum. Its terms have signs, so the absolute value comes last.
    ///
    /// ```
    /// use territory_rules::{Point, Polygon};
    ///
    /// let corners = [(0, 0), (4, 0), (4, 4), (3, 4), (3, 1), (1, 1), (1, 4), (0, 4)];
    /// let arch = Polygon::new(corners.map(|(x, y)| Point::new(x, y)).to_vec());
    /// assert_eq!(arch.area(), 10);
    /// ```
    pub fn area(&self) -> u32 {
        let doubled: i32 = self.edges().map(|(from, to)| from.x * to.y - to.x * from.y).sum();
        doubled.unsigned_abs() / 2
    }

    /// The x of each edge that a ray crosses, going right from anywhere in `cell`. An edge has its
    /// upper end but not its lower one, so a ray through a corner counts it once.
    pub fn crossings(&self, cell: Point) -> impl Iterator<Item = i32> {
        self.edges()
            .filter(move |(from, to)| from.x > cell.x && (from.y <= cell.y) != (to.y <= cell.y))
            .map(|(from, _)| from.x)
    }

    /// By the crossing number: a ray from inside leaves once more than it enters.
    pub fn contains(&self, cell: Point) -> bool {
        self.crossings(cell).count() % 2 == 1
    }

    pub fn passes_through(&self, point: Point) -> bool {
        self.edge_at(point).is_some()
    }

    /// A corner belongs to the edge that starts there.
    fn edge_at(&self, point: Point) -> Option<usize> {
        self.edges().position(|(from, to)| point != to && point.is_between(from, to))
    }

    /// Each point that follows `from` on the outline, round and round. Nothing, unless it lies there.
    pub fn walk(&self, from: Point, clockwise: bool) -> impl Iterator<Item = Point> {
        let count = self.corners.len();
        let step = if clockwise { 1 } else { count - 1 };
        // The corner that it is heading for.
        let mut goal = self.edge_at(from).map(|edge| (edge + usize::from(clockwise)) % count);
        let mut at = from;
        iter::from_fn(move || {
            let goal = goal.as_mut()?;
            if at == self.corners[*goal] {
                *goal = (*goal + step) % count;
            }
            at = at.moved(at.direction_to(self.corners[*goal]), 1);
            Some(at)
        })
    }

    /// Whether clockwise is the shorter way between two points of the outline.
    pub fn is_nearer_clockwise(&self, from: Point, to: Point) -> bool {
        self.arc(from, to).zip(self.arc(to, from)).is_some_and(|(there, back)| {
            let length = |arc: &[Point]| -> i32 {
                arc.windows(2).map(|pair| pair[0].steps_to(pair[1])).sum()
            };
            length(&there) <= length(&back)
        })
    }

    /// Clockwise from one point of the outline to another, with the corners between them.
    fn arc(&self, from: Point, to: Point) -> Option<Vec<Point>> {
        let count = self.corners.len();
        let (first, last) = (self.edge_at(from)?, self.edge_at(to)?);
        let mut passed = (last + count - first) % count;
        // On one edge, the way to a point behind leads all the way round.
        let start = self.corners[first];
        if first == last && start.steps_to(to) < start.steps_to(from) {
            passed = count;
        }
        let mut arc = vec![from];
        arc.extend((1..=passed).map(|step| self.corners[(first + step) % count]));
        arc.push(to);
        Some(arc)
    }

    /// The two polygons that a path makes of this one. The path must lie inside, and not cross
    /// itself. None unless its ends are two points of the outline.
    pub fn split(&self, path: &[Point]) -> Option<[Self; 2]> {
        let (&start, &end) = (path.first()?, path.last()?);
        if start == end {
            return None;
        }
        let mut right = self.arc(end, start)?;
        right.extend(path);
        let mut left = self.arc(start, end)?;
        left.extend(path.iter().rev());
        Some([Self::new(left), Self::new(right)])
    }
}
