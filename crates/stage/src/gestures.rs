//! A pure state machine from raw pointer input to gestures. It knows nothing of tiles.

use macroquad::math::Vec2;

use crate::ScreenPoint;

/// A press that strays further than this many pixels is a drag.
const SLOP: f32 = 12.0;

// Bits of the DOM's `PointerEvent.buttons`.
const LEFT: u8 = 1;
const RIGHT: u8 = 2;
const MIDDLE: u8 = 4;

#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// The mouse moved, or the set of held buttons changed.
    Mouse(ScreenPoint, u8),
    TouchDown(i32, ScreenPoint),
    TouchMove(i32, ScreenPoint),
    TouchUp(i32),
    /// The browser took the pointer, as it does to scroll.
    Cancel,
    /// Time has passed.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Click(ScreenPoint),
    RightClick(ScreenPoint),
    Chord(ScreenPoint),
    Tap(ScreenPoint),
    LongPress(ScreenPoint),
    Pan(Vec2),
    Pinch { about: ScreenPoint, factor: f32, pan: Vec2 },
}

type Finger = (i32, ScreenPoint);

pub struct Gestures {
    pub long_press_millis: f64,
    state: State,
}

#[derive(Clone, Copy)]
enum State {
    Idle,
    /// `origin` is none once these buttons have had their effect.
    Buttons {
        held: u8,
        origin: Option<ScreenPoint>,
        at: ScreenPoint,
    },
    MouseDrag(ScreenPoint),
    Touch {
        finger: Finger,
        since: f64,
    },
    TouchDrag(Finger),
    Pinch(Finger, Finger),
}

impl Default for Gestures {
    fn default() -> Self {
        Self { long_press_millis: 380.0, state: State::Idle }
    }
}

impl Gestures {
    /// Unless the board `can_pan`, a mouse never drags: it clicks wherever it is released.
    pub fn feed(&mut self, input: Input, now: f64, can_pan: bool) -> Option<Gesture> {
        let (next, gesture) = match input {
            Input::Cancel => (State::Idle, None),
            Input::Mouse(at, buttons) => self.state.mouse(at, buttons, can_pan),
            _ => self.state.touch(input, now, self.long_press_millis),
        };
        self.state = next;
        gesture
    }

    pub fn is_idle(&self) -> bool {
        matches!(self.state, State::Idle)
    }

    /// Where a release would act now.
    pub fn pressing(&self) -> Option<ScreenPoint> {
        match self.state {
            State::Buttons { origin: Some(_), at, .. } | State::Touch { finger: (_, at), .. } => {
                Some(at)
            }
            _ => None,
        }
    }

    /// How far a touch is on its way to a long press, from 0 to 1.
    pub fn hold(&self, now: f64) -> Option<f32> {
        match self.state {
            State::Touch { since, .. } => Some(((now - since) / self.long_press_millis) as f32),
            _ => None,
        }
    }
}

impl State {
    fn mouse(self, at: ScreenPoint, buttons: u8, can_pan: bool) -> (Self, Option<Gesture>) {
        let holding = |origin| match buttons {
            0 => Self::Idle,
            held => Self::Buttons { held, origin, at },
        };
        match self {
            Self::Idle if buttons == RIGHT => (holding(None), Some(Gesture::RightClick(at))),
            Self::Idle => (holding(Some(at)), None),
            Self::Buttons { held, .. } if buttons & !held != 0 => (holding(Some(at)), None),
            // Players slide with two buttons down to aim a chord, so only one button drags.
            Self::Buttons { held: LEFT | MIDDLE, origin: Some(from), .. }
                if can_pan && strays(from, at) =>
            {
                Self::MouseDrag(from).mouse(at, buttons, can_pan)
            }
            Self::Buttons { held, origin: Some(_), .. } if buttons != held => {
                let gesture = if held == LEFT { Gesture::Click } else { Gesture::Chord };
                (holding(None), Some(gesture(at)))
            }
            Self::Buttons { origin, .. } => (holding(origin), None),
            Self::MouseDrag(_) if buttons == 0 => (Self::Idle, None),
            Self::MouseDrag(last) => (Self::MouseDrag(at), Some(Gesture::Pan(at.0 - last.0))),
            Self::Touch { .. } | Self::TouchDrag(_) | Self::Pinch(..) => (self, None),
        }
    }

    fn touch(self, input: Input, now: f64, long_press_millis: f64) -> (Self, Option<Gesture>) {
        use Input::{TouchDown, TouchMove, TouchUp};
        match (self, input) {
            (Self::Touch { finger, .. } | Self::TouchDrag(finger), TouchDown(id, at)) => {
                (Self::Pinch(finger, (id, at)), None)
            }
            (Self::Idle, TouchDown(id, at)) => (Self::Touch { finger: (id, at), since: now }, None),
            (Self::Touch { finger, .. }, TouchMove(id, at))
                if id == finger.0 && strays(finger.1, at) =>
            {
                Self::TouchDrag(finger).touch(input, now, long_press_millis)
            }
            (Self::Touch { finger: (_, at), since }, _) if now - since >= long_press_millis => {
                (Self::Idle, Some(Gesture::LongPress(at)))
            }
            (Self::Touch { finger, .. }, TouchUp(id)) if id == finger.0 => {
                (Self::Idle, Some(Gesture::Tap(finger.1)))
            }
            (Self::TouchDrag(finger), TouchMove(id, at)) if id == finger.0 => {
                (Self::TouchDrag((id, at)), Some(Gesture::Pan(at.0 - finger.1.0)))
            }
            (Self::TouchDrag(finger), TouchUp(id)) if id == finger.0 => (Self::Idle, None),
            (Self::Pinch(moved, still) | Self::Pinch(still, moved), TouchMove(id, at))
                if id == moved.0 =>
            {
                let spread = |from: ScreenPoint| from.0.distance(still.1.0).max(SLOP);
                let pinch = Gesture::Pinch {
                    about: ScreenPoint((at.0 + still.1.0) / 2.0),
                    factor: spread(at) / spread(moved.1),
                    pan: (at.0 - moved.1.0) / 2.0,
                };
                (Self::Pinch((id, at), still), Some(pinch))
            }
            (Self::Pinch(lifted, rest) | Self::Pinch(rest, lifted), TouchUp(id))
                if id == lifted.0 =>
            {
                (Self::TouchDrag(rest), None)
            }
            _ => (self, None),
        }
    }
}

fn strays(from: ScreenPoint, to: ScreenPoint) -> bool {
    from.0.distance(to.0) > SLOP
}

#[cfg(test)]
mod tests {
    use macroquad::math::vec2;

    use super::Gesture::*;
    use super::Input::*;
    use super::*;

    fn at(x: f32) -> ScreenPoint {
        ScreenPoint(vec2(x, 0.0))
    }

    /// Feeds inputs 100 ms apart.
    fn gestures(inputs: &[Input]) -> Vec<Gesture> {
        let mut machine = Gestures::default();
        let timed = inputs.iter().enumerate();
        timed
            .filter_map(|(index, &input)| machine.feed(input, index as f64 * 100.0, true))
            .collect()
    }

    fn buttons(held: &[u8]) -> Vec<Gesture> {
        gestures(&held.iter().map(|&buttons| Mouse(at(0.0), buttons)).collect::<Vec<_>>())
    }

    #[test]
    fn left_acts_on_release_and_right_on_press() {
        assert_eq!(buttons(&[LEFT]), []);
        assert_eq!(buttons(&[LEFT, 0, LEFT, 0]), [Click(at(0.0)); 2]);
        assert_eq!(buttons(&[RIGHT, RIGHT, 0]), [RightClick(at(0.0))]);
    }

    #[test]
    fn middle_or_both_buttons_chord_once() {
        assert_eq!(buttons(&[MIDDLE, 0]), [Chord(at(0.0))]);
        assert_eq!(buttons(&[LEFT, LEFT | RIGHT, LEFT, 0]), [Chord(at(0.0))]);
        assert_eq!(
            buttons(&[RIGHT, LEFT | RIGHT, RIGHT, 0]),
            [RightClick(at(0.0)), Chord(at(0.0))]
        );
    }

    #[test]
    fn a_drag_never_clicks_even_when_it_returns() {
        let mouse = [Mouse(at(0.0), LEFT), Mouse(at(40.0), LEFT), Mouse(at(0.0), 0)];
        assert_eq!(gestures(&mouse), [Pan(vec2(40.0, 0.0))]);
        let touch =
            [TouchDown(1, at(0.0)), TouchMove(1, at(40.0)), TouchMove(1, at(0.0)), TouchUp(1)];
        assert_eq!(gestures(&touch), [Pan(vec2(40.0, 0.0)), Pan(vec2(-40.0, 0.0))]);
    }

    #[test]
    fn a_trembling_tap_lands_where_it_began() {
        assert_eq!(
            gestures(&[TouchDown(1, at(5.0)), TouchMove(1, at(9.0)), TouchUp(1)]),
            [Tap(at(5.0))]
        );
    }

    #[test]
    fn a_long_press_never_also_taps() {
        let held = [TouchDown(1, at(0.0)), Tick, Tick, Tick, Tick, Tick, TouchUp(1)];
        assert_eq!(gestures(&held), [LongPress(at(0.0))]);
        let mut without_frames = Gestures::default();
        without_frames.feed(TouchDown(1, at(0.0)), 0.0, true);
        assert_eq!(without_frames.feed(TouchUp(1), 900.0, true), Some(LongPress(at(0.0))));
    }

    #[test]
    fn a_pinch_or_a_scroll_never_taps() {
        let pinch = [
            TouchDown(1, at(0.0)),
            TouchDown(2, at(50.0)),
            TouchMove(2, at(100.0)),
            TouchUp(2),
            TouchUp(1),
        ];
        assert_eq!(
            gestures(&pinch),
            [Pinch { about: at(50.0), factor: 2.0, pan: vec2(25.0, 0.0) }]
        );
        assert_eq!(gestures(&[TouchDown(1, at(0.0)), Cancel, TouchUp(1)]), []);
    }
}
