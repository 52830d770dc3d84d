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
/// Two fingers can roll through a U-turn within one step.
const MOST_WAITING: usize = 2;

#[derive(Debug, Default)]
pub struct Steering {
    /// The latest comes last.
    held: Vec<Direction>,
    /// Presses that have not had their step yet, the earliest first. They outlast their keys.
    waiting: Vec<Direction>,
    /// An early turn, on its way to its corner. Any new press replaces it.
    remembered: Option<Direction>,
    /// After a flick, the player goes on with nothing held.
    glide: Option<Direction>,
    wants_cancel: bool,
    /// The step under way, or the one that has just ended.
    stepping: Option<Direction>,
}

impl Steering {
    pub fn press(&mut self, direction: Direction) {
        self.release(direction);
        self.held.push(direction);
        self.waiting.truncate(MOST_WAITING - 1);
        self.waiting.push(direction);
        self.remembered = None;
        self.glide = None;
    }

    pub fn release(&mut self, direction: Direction) {
        self.held.retain(|&held| held != direction);
    }

    /// Lets go, but keeps going as far as the way stays what it is.
    pub fn flick(&mut self, direction: Direction) {
        if self.held.contains(&direction) {
            self.release(direction);
            self.glide = Some(direction);
        }
    }

    pub fn stop_gliding(&mut self) {
        self.glide = None;
    }

    pub fn cancel(&mut self) {
        self.wants_cancel = true;
    }

    /// Where the player last asked to go.
    pub fn wanted(&self) -> Option<Direction> {
        self.waiting
            .last()
            .copied()
            .or(self.remembered)
            .or(self.held.last().copied())
            .or(self.glide)
    }

    pub fn next_input(&mut self, game: &Game) -> Input {
        if game.player().phase() == Phase::Back {
            // A key that goes down on the way back counts, but a tap in alarm does not.
            self.waiting.retain(|direction| self.held.contains(direction));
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
        let remembered = self.remembered.take();
        let pressed =
            if self.waiting.is_empty() { remembered } else { Some(self.waiting.remove(0)) };
        let wanted = pressed.or(self.wanted())?;
        if let Some(detour) = self.way_to_corner(game, wanted, pressed.is_some()) {
            self.remembered = Some(wanted);
            return Some(detour);
        }

        let player = game.player();
        let is_gliding = self.glide.is_some() && pressed.is_none();
        let may_go = |direction: &Direction| match player.way(game.land().boundary(), *direction) {
            Way::Blocked => false,
            Way::Cut if player.phase() == Phase::OnPath => !is_gliding,
            _ => true,
        };
        // Where the latest key has no way, one that is still held carries on. Not its opposite,
        // which would only make room for it again.
        let others = self.held.iter().rev().copied().filter(|&held| held != wanted.opposite());
        let step = [wanted].into_iter().chain(others).find(may_go);
        if step.is_none() && self.waiting.is_empty() {
            self.glide = None;
        }
        step
    }

    /// The step to make first, if `wanted` is a turn that leads along the boundary a little further on.
    fn way_to_corner(&self, game: &Game, wanted: Direction, is_pressed: bool) -> Option<Direction> {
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
            (Way::Blocked, _) if is_pressed && game.player().phase() == Phase::OnPath => {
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
