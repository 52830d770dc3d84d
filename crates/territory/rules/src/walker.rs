//! The enemies that walk the boundary, so that it is no place to wait.

use crate::{Direction, Fine, Point, Polygon, Stage};

/// Wherever it appears, it is harmless and still for this long.
pub const WAKING_TICKS: u32 = 120;
/// A hunter chooses its way round this often, in steps.
const STEPS_BETWEEN_CHOICES: u32 = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walker {
    at: Point,
    clockwise: bool,
    heading: Direction,
    /// The ticks that the step under way still needs, and that a whole one does.
    stride: u32,
    stride_ticks: u32,
    waking: u32,
    /// Since it last chose its way round.
    steps: u32,
    last_move: Fine,
}

impl Walker {
    /// It appears at the corner that is furthest from the player.
    pub(crate) fn new(
        boundary: &Polygon,
        player: Point,
        clockwise: bool,
        stride_ticks: u32,
    ) -> Self {
        let corners = boundary.corners().iter().copied();
        Self {
            at: corners.max_by_key(|corner| corner.steps_to(player)).unwrap_or(player),
            clockwise,
            heading: Direction::Up,
            stride: 0,
            stride_ticks,
            waking: WAKING_TICKS,
            steps: 0,
            last_move: Fine::default(),
        }
    }

    pub fn at(&self) -> Point {
        self.at
    }

    /// The ticks until it sets off.
    pub fn waking(&self) -> u32 {
        self.waking
    }

    /// Where it is seen: part of the way through a step.
    pub fn centre(&self) -> Fine {
        Fine::short_of(self.at, self.heading, self.stride, self.stride_ticks)
    }

    /// How far that changed in the last tick.
    pub fn last_move(&self) -> Fine {
        self.last_move
    }

    /// The points of the boundary that it is about to pass.
    pub fn route(&self, boundary: &Polygon) -> impl Iterator<Item = Point> {
        boundary.walk(self.at, self.clockwise)
    }

    pub(crate) fn touches(&self, point: Point) -> bool {
        self.waking == 0 && self.at == point
    }

    /// For when its edge has been claimed, or it has made a hit.
    pub(crate) fn start_again(&mut self, boundary: &Polygon, player: Point) {
        *self = Self::new(boundary, player, self.clockwise, self.stride_ticks);
    }

    pub(crate) fn stand_still(&mut self) {
        self.last_move = Fine::default();
    }

    pub(crate) fn tick(&mut self, stage: &Stage, boundary: &Polygon, player: Point) {
        if stage.walkers_hunt
            && self.steps >= STEPS_BETWEEN_CHOICES
            && boundary.passes_through(player)
        {
            self.steps = 0;
            self.clockwise = boundary.is_nearer_clockwise(self.at, player);
        }
        self.walk_on(boundary);
    }

    /// One tick, with no change of mind.
    pub fn walk_on(&mut self, boundary: &Polygon) {
        let before = self.centre();
        if self.waking > 0 {
            self.waking -= 1;
        } else if self.stride > 0 {
            self.stride -= 1;
        } else if let Some(next) = boundary.walk(self.at, self.clockwise).next() {
            self.heading = self.at.direction_to(next);
            self.at = next;
            self.stride = self.stride_ticks - 1;
            self.steps += 1;
        }
        self.last_move = self.centre() - before;
    }
}
