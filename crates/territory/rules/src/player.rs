//! The player, and the phases of a cut.

use std::mem;

use serde::Serialize;

use crate::{Direction, Fine, Path, Point, Polygon};

/// A step of one unit takes this long: 15 units a second.
pub const STRIDE_TICKS: u32 = 4;
/// After a hit, and once back on the boundary, nothing hurts for this long.
pub const GRACE_TICKS: u32 = 100;

/// The end of a push is no phase to stay in: it is the moment at which [`Player::step`] gives the
/// finished path away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    OnPath,
    Pushing,
    /// Retracing a cancelled or broken cut, one unit in each tick.
    Back,
}

/// What a step would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Way {
    Blocked,
    Along,
    /// Begins a cut, or draws it further.
    Cut,
    /// Takes back the cut's last unit.
    Retract,
}

impl Way {
    /// From a point of the boundary: by how many of the step's two sides are free land.
    pub fn from_boundary(boundary: &Polygon, from: Point, direction: Direction) -> Self {
        match from.cells_beside(direction).map(|cell| boundary.contains(cell)) {
            [true, true] => Self::Cut,
            [false, false] => Self::Blocked,
            _ => Self::Along,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    at: Point,
    heading: Direction,
    phase: Phase,
    path: Path,
    /// The ticks that the step under way still needs. For the rules, it was made at its start.
    stride: u32,
    grace: u32,
    last_move: Fine,
}

impl Player {
    pub fn new(at: Point) -> Self {
        Self {
            at,
            heading: Direction::Up,
            phase: Phase::OnPath,
            path: Path::default(),
            stride: 0,
            grace: 0,
            last_move: Fine::default(),
        }
    }

    pub fn at(&self) -> Point {
        self.at
    }

    /// The direction of the last step.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The ticks for which nothing can hurt the player.
    pub fn grace(&self) -> u32 {
        self.grace
    }

    /// Whether the next tick can begin a step.
    pub fn can_step(&self) -> bool {
        self.stride == 0 && self.phase != Phase::Back
    }

    /// Where the player is seen: part of the way through a step.
    pub fn centre(&self) -> Fine {
        Fine::short_of(self.at, self.heading, self.stride, STRIDE_TICKS)
    }

    /// How far that changed in the last tick.
    pub fn last_move(&self) -> Fine {
        self.last_move
    }

    pub fn way(&self, boundary: &Polygon, direction: Direction) -> Way {
        match self.phase {
            Phase::OnPath => Way::from_boundary(boundary, self.at, direction),
            Phase::Pushing if self.path.way_back() == Some(direction) => Way::Retract,
            Phase::Pushing if !self.path.passes_through(self.at.moved(direction, 1)) => Way::Cut,
            Phase::Pushing | Phase::Back => Way::Blocked,
        }
    }

    /// Makes a step if there is a way. Returns the path, if the step has finished one.
    pub fn step(&mut self, boundary: &Polygon, direction: Direction) -> Option<Path> {
        match self.way(boundary, direction) {
            Way::Blocked => return None,
            Way::Along => {}
            Way::Cut => self.path.extend(self.at, direction),
            Way::Retract => self.path.shorten(),
        }
        self.at = self.at.moved(direction, 1);
        self.heading = direction;
        self.stride = STRIDE_TICKS - 1;
        if !boundary.passes_through(self.at) {
            self.phase = Phase::Pushing;
            return None;
        }
        self.phase = Phase::OnPath;
        Some(mem::take(&mut self.path)).filter(|path| path.length() > 0)
    }

    /// One tick, in which the player steps towards `direction` if it is time to.
    pub(crate) fn tick(
        &mut self,
        boundary: &Polygon,
        direction: Option<Direction>,
    ) -> Option<Path> {
        let before = self.centre();
        let mut finished = None;
        if self.phase == Phase::Back {
            self.retrace();
        } else {
            self.grace = self.grace.saturating_sub(1);
            if self.stride > 0 {
                self.stride -= 1;
            } else if let Some(direction) = direction {
                finished = self.step(boundary, direction);
            }
        }
        self.last_move = self.centre() - before;
        finished
    }

    fn retrace(&mut self) {
        self.stride = 0;
        if let Some(direction) = self.path.way_back() {
            self.path.shorten();
            self.at = self.at.moved(direction, 1);
            self.heading = direction;
        }
        if self.path.corners().is_empty() {
            self.phase = Phase::OnPath;
        }
    }

    /// False if there is no cut to give up.
    pub(crate) fn turn_back(&mut self) -> bool {
        let is_pushing = self.phase == Phase::Pushing;
        if is_pushing {
            self.phase = Phase::Back;
        }
        is_pushing
    }

    pub(crate) fn take_hit(&mut self) {
        self.turn_back();
        self.grace = GRACE_TICKS;
    }
}
