//! From what the player holds to one input for each tick, so that nothing snags.
//!
//! All the help is here and none in the rules. A record has the steps that were made, so this can
//! change and leave every record as it was.

use territory_rules::{Direction, Game, Input, Phase, Point, Way};

/// A turn that has no way yet is remembered for this many units before its corner.
const REMEMBERED_UNITS: i32 = 6;
/// One that would start a cut beside a corner, or run along just short of the boundary, is taken
/// for early within this many. To cut that close, stop first.
const EARLY_UNITS: i32 = 2;

#[derive(Debug, Default)]
pub struct Steering {
    /// The latest comes last.
    held: Vec<Direction>,
    /// A press that has not had its step yet. It outlasts its key.
    unanswered: Option<Direction>,
    /// After a flick, the player goes on with nothing held.
    glide: Option<Direction>,
    wants_cancel: bool,
    /// After a cut has failed, only a new press begins another.
    is_wary: bool,
    /// The step under way, or the one that has just ended.
    stepping: Option<Direction>,
}

impl Steering {
    pub fn press(&mut self, direction: Direction) {
        self.release(direction);
        self.held.push(direction);
        self.unanswered = Some(direction);
        self.glide = None;
        self.is_wary = false;
    }

    pub fn release(&mut self, direction: Direction) {
        self.held.retain(|&held| held != direction);
    }

    /// Lets go, but keeps going as far as the way stays what it is.
    pub fn flick(&mut self, direction: Direction) {
        self.release(direction);
        self.glide = Some(direction);
    }

    pub fn stop_gliding(&mut self) {
        self.glide = None;
    }

    pub fn cancel(&mut self) {
        self.wants_cancel = true;
    }

    /// Where the player is asking to go.
    pub fn wanted(&self) -> Option<Direction> {
        self.unanswered.or(self.held.last().copied()).or(self.glide)
    }

    pub fn next_input(&mut self, game: &Game) -> Input {
        if game.player().phase() == Phase::Back {
            *self = Self { held: self.held.clone(), is_wary: true, ..Self::default() };
        }
        if std::mem::take(&mut self.wants_cancel) {
            return Input::Cancel;
        }
        if game.player().can_step() {
            self.stepping = self.choose(game);
        }
        // The same input all through a step keeps the record short.
        self.stepping.map_or(Input::Wait, Input::Go)
    }

    fn choose(&mut self, game: &Game) -> Option<Direction> {
        let wanted = self.wanted()?;
        if let Some(detour) = self.way_to_corner(game, wanted) {
            // From now on it is a turn to be made, whether or not its key stays down.
            self.unanswered = Some(wanted);
            return Some(detour);
        }
        let is_pressed = self.unanswered.take().is_some();
        let player = game.player();
        let may_go = |direction: &Direction| match player.way(game.land().boundary(), *direction) {
            Way::Blocked => false,
            Way::Cut if player.phase() == Phase::OnPath && !is_pressed => {
                !self.is_wary && self.glide.is_none()
            }
            _ => true,
        };
        // Where the latest key has no way, one that is still held carries on.
        let step = [wanted].into_iter().chain(self.held.iter().rev().copied()).find(may_go);
        if step.is_none() {
            self.glide = None;
        }
        step
    }

    /// The step to make first, if `wanted` is a turn that leads along the boundary a little further on.
    fn way_to_corner(&self, game: &Game, wanted: Direction) -> Option<Direction> {
        let way = game.player().way(game.land().boundary(), wanted);
        let leads_there = |heading, most| turn_lies_ahead(game, heading, wanted, most);
        let sides = [wanted.turned_right(), wanted.turned_right().opposite()];
        let heading = self.stepping.filter(|heading| sides.contains(heading));
        match (way, heading) {
            (Way::Cut, Some(heading)) => leads_there(heading, EARLY_UNITS).then_some(heading),
            (Way::Blocked, Some(heading)) if leads_there(heading, REMEMBERED_UNITS) => {
                Some(heading)
            }
            // From just beside a corner, or just past it, the player slides round.
            (Way::Blocked, _)
                if self.unanswered.is_some() && game.player().phase() == Phase::OnPath =>
            {
                sides.into_iter().find(|&side| leads_there(side, EARLY_UNITS))
            }
            _ => None,
        }
    }
}

/// Whether, at most `most` units along `heading`, the boundary leads towards `turn`.
fn turn_lies_ahead(game: &Game, heading: Direction, turn: Direction, most: i32) -> bool {
    let (player, boundary) = (game.player(), game.land().boundary());
    let is_along =
        |from: Point, direction| Way::from_boundary(boundary, from, direction) == Way::Along;
    for units in 1..=most {
        let next = player.at().moved(heading, units);
        let can_go = match player.phase() {
            Phase::OnPath => is_along(next.moved(heading, -1), heading),
            _ => !player.path().passes_through(next),
        };
        if !can_go {
            return false;
        }
        if is_along(next, turn) {
            return true;
        }
        if player.phase() != Phase::OnPath && boundary.passes_through(next) {
            return false;
        }
    }
    false
}
