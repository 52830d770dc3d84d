//! Steering by a thumb, or a dragged mouse, anywhere on the board. The player goes the way that it
//! last moved, for as long as it stays down. So there is no stick to find, and none to draw.

use macroquad::math::Vec2;
use stage::{Gesture, Gestures, Input};
use territory_rules::Direction;

use crate::view::{Projection, units_of};

/// The pixels that make a turn, and, step by step, each further step.
const TURN_PIXELS: f32 = 12.0;
const STEP_PIXELS: f32 = 22.0;
/// A thumb that lifts sooner than this after it began to move has made a flick.
const FLICK_MILLIS: f64 = 220.0;
/// One that has rested this long presses anew when it moves, even the same way.
const REST_MILLIS: f64 = 250.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steer {
    /// In place of the direction before, if there was one.
    Press {
        direction: Direction,
        before: Option<Direction>,
    },
    Release(Direction),
    Flick(Direction),
    Tap,
    Click,
}

#[derive(Default)]
pub struct Thumb {
    gestures: Gestures,
    /// The first to come down. Another, or a palm, may stay after it has lifted.
    finger: Option<i32>,
    /// Since the last press.
    travel: Vec2,
    direction: Option<Direction>,
    began_at: f64,
    moved_at: f64,
}

impl Thumb {
    pub fn feed(
        &mut self,
        input: Input,
        now: f64,
        view: &Projection,
        by_steps: bool,
    ) -> Option<Steer> {
        if let Input::TouchDown(id, _) = input {
            self.finger.get_or_insert(id);
        }
        let has_lifted = self
            .finger
            .take_if(|finger| matches!(input, Input::TouchUp(id) if id == *finger))
            .is_some();
        // For the gestures no time passes, so a resting thumb never becomes a long press.
        match self.gestures.feed(input, 0.0, true) {
            Some(Gesture::Pan(by)) => self.drag(by, now, view, by_steps),
            // A second finger, or a palm, must not stop the first from steering.
            Some(Gesture::Pinch { pan, .. }) => self.drag(pan * 2.0, now, view, by_steps),
            Some(Gesture::Tap(_)) => Some(Steer::Tap),
            Some(Gesture::Click(_)) => Some(Steer::Click),
            _ if has_lifted || self.gestures.is_idle() => {
                self.finger = None;
                self.travel = Vec2::ZERO;
                let direction = self.direction.take()?;
                let is_flick =
                    now - self.began_at < FLICK_MILLIS && !matches!(input, Input::Cancel);
                Some(if is_flick { Steer::Flick(direction) } else { Steer::Release(direction) })
            }
            _ => None,
        }
    }

    fn drag(&mut self, by: Vec2, now: f64, view: &Projection, by_steps: bool) -> Option<Steer> {
        self.travel += by;
        let before = self.direction;
        let needed = if by_steps && before.is_some() { STEP_PIXELS } else { TURN_PIXELS };
        if self.travel.length() < needed {
            return None;
        }
        let direction = self.nearest(view);
        let is_new = before != Some(direction) || now - self.moved_at > REST_MILLIS;
        if before.is_none() {
            self.began_at = now;
        }
        self.direction = Some(direction);
        self.travel = Vec2::ZERO;
        self.moved_at = now;
        (is_new || by_steps).then_some(Steer::Press { direction, before })
    }

    /// The direction that looks most like the travel on screen.
    fn nearest(&self, view: &Projection) -> Direction {
        let travel = self.travel.normalize_or_zero();
        let likeness = |direction: &Direction| {
            let offset = units_of(direction.offset());
            // A thumb moves in an arc, so the way that it was going is favoured.
            let loyalty = if self.direction == Some(*direction) { 0.2 } else { 0.0 };
            // Near the middle of two diagonals, a swipe goes as its arrow key would.
            let as_a_key = 0.3 * offset.dot(travel);
            view.movement(offset).normalize_or_zero().dot(travel) + loyalty + as_a_key
        };
        let most_alike =
            Direction::ALL.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        most_alike.unwrap_or(Direction::Up)
    }
}

#[cfg(test)]
mod tests {
    use macroquad::math::vec2;
    use stage::{ScreenPoint, Viewpoint};
    use territory_rules::Direction::*;
    use territory_rules::Setup;

    use super::*;
    use crate::view::{RELIEF, outline_of};

    /// A touch that passes these points, `millis` apart, and then lifts.
    fn swipe(points: &[(f32, f32)], millis: f64, is_flat: bool, by_steps: bool) -> Vec<Steer> {
        let moves = points.iter().map(|&(x, y)| Input::TouchMove(1, ScreenPoint(vec2(x, y))));
        let down = Input::TouchDown(1, ScreenPoint::default());
        steers(
            [down].into_iter().chain(moves).chain([Input::TouchUp(1)]),
            millis,
            is_flat,
            by_steps,
        )
    }

    fn steers(
        inputs: impl IntoIterator<Item = Input>,
        millis: f64,
        is_flat: bool,
        by_steps: bool,
    ) -> Vec<Steer> {
        let mut viewpoint = Viewpoint::new(outline_of(&Setup::of_stage(1, 0).arena()), RELIEF);
        viewpoint.resize(vec2(600.0, 400.0));
        viewpoint.set_flat(is_flat);
        let view = Projection::of(&viewpoint.goal());
        let mut thumb = Thumb::default();
        let feed = |(index, input)| thumb.feed(input, index as f64 * millis, &view, by_steps);
        inputs.into_iter().enumerate().filter_map(feed).collect()
    }

    fn press(direction: Direction, before: Option<Direction>) -> Steer {
        Steer::Press { direction, before }
    }

    #[test]
    fn a_turn_takes_the_same_small_move_however_far_the_thumb_has_gone() {
        let points = [(20.0, 0.0), (90.0, 0.0), (200.0, 0.0), (200.0, 13.0)];
        let expected = [press(Right, None), press(Down, Some(Right)), Steer::Release(Down)];
        assert_eq!(swipe(&points, 100.0, true, false), expected);
    }

    #[test]
    fn a_thumb_that_arcs_keeps_its_way_and_a_quick_one_flicks() {
        let points = [(0.0, -20.0), (10.0, -32.0), (25.0, -46.0)];
        assert_eq!(swipe(&points, 30.0, true, false), [press(Up, None), Steer::Flick(Up)]);
    }

    #[test]
    fn a_palm_neither_stops_the_thumb_nor_keeps_it_going() {
        let at = |x| ScreenPoint(vec2(x, 0.0));
        let inputs = [
            Input::TouchDown(1, at(0.0)),
            Input::TouchDown(2, at(200.0)),
            Input::TouchMove(1, at(20.0)),
            Input::TouchUp(1),
        ];
        assert_eq!(steers(inputs, 300.0, true, false), [press(Right, None), Steer::Release(Right)]);
    }

    #[test]
    fn a_thumb_may_rest_before_it_steers() {
        assert_eq!(swipe(&[(1.0, 0.0), (-20.0, 0.0)], 900.0, true, false)[0], press(Left, None));
    }

    #[test]
    fn in_the_isometric_view_it_follows_the_diagonals_on_screen() {
        for (point, direction) in
            [((20.0, -9.0), Up), ((20.0, 9.0), Right), ((-20.0, 9.0), Down), ((-3.0, -50.0), Up)]
        {
            assert_eq!(swipe(&[point], 300.0, false, false)[0], press(direction, None));
        }
    }

    #[test]
    fn step_by_step_each_stretch_is_a_step() {
        let steers =
            swipe(&[(15.0, 0.0), (30.0, 0.0), (45.0, 0.0), (70.0, 0.0)], 100.0, true, true);
        assert_eq!(steers.iter().filter(|steer| matches!(steer, Steer::Press { .. })).count(), 3);
    }
}
