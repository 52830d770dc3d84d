//! Joins the session to the view, the thumb and the scene.

use stage::{Input, Paint, Painter, Viewpoint};
use territory_rules::{Event, Status};
use territory_session::{Command, Cue, Pace, Session};

use crate::draw::{self, Frame, IslandCache, Palette};
use crate::scene::Scene;
use crate::thumb::{Steer, Thumb};
use crate::view::{Projection, RELIEF, outline_of};

pub struct App {
    /// Milliseconds on the page's clock. The bridge sets it before every call.
    pub now: f64,
    pub viewpoint: Viewpoint,
    pub pixel_ratio: f32,
    session: Session,
    palette: Palette,
    scene: Scene,
    island: IslandCache,
    thumb: Thumb,
}

impl App {
    pub fn new(mut session: Session) -> Self {
        // They would only ask for the scene that is built here.
        session.take_cues();
        let arena = session.record().setup().arena();
        Self {
            now: 0.0,
            viewpoint: Viewpoint::new(outline_of(&arena), RELIEF),
            pixel_ratio: 1.0,
            palette: Palette::new([Paint::hex(0); 3]),
            scene: Scene::new(&arena, session.game()),
            island: IslandCache::default(),
            thumb: Thumb::default(),
            session,
        }
    }

    pub fn set_palette(&mut self, palette: Palette) {
        self.palette = palette;
        self.island.forget();
    }

    /// Every call to the session goes through this, so that the scene follows it.
    pub fn with_session<T>(&mut self, call: impl FnOnce(&mut Session) -> T) -> T {
        let result = call(&mut self.session);
        let cues = self.session.take_cues();
        let game = self.session.game();
        // What happened before the last reset was to another game.
        let last_reset = cues.iter().rposition(|cue| matches!(cue, Cue::Reset));
        for cue in &cues[last_reset.unwrap_or(0)..] {
            match cue {
                Cue::Reset => {
                    let arena = self.session.record().setup().arena();
                    self.viewpoint.set_outline(outline_of(&arena));
                    self.scene = Scene::new(&arena, game);
                }
                Cue::Paused => self.scene.finish(),
                Cue::Stepped => self.scene.show_step(self.now),
                Cue::Event(event) => self.scene.show(event, game, self.now),
            }
            if matches!(cue, Cue::Reset | Cue::Event(Event::Captured(_))) {
                self.island.forget();
            }
        }
        if !self.viewpoint.animated {
            self.scene.finish();
        }
        result
    }

    pub fn pointer(&mut self, input: Input) {
        let by_steps = self.session.pace() == Pace::Step;
        let Some(steer) = self.thumb.feed(input, self.now, &self.projection(), by_steps) else {
            return;
        };
        let is_touch = !matches!(input, Input::Mouse(..));
        self.with_session(|session| match steer {
            // Until a run is under way, a swipe in a post is the page's.
            Steer::Press { .. }
                if is_touch && session.address().is_embed && !session.is_going() => {}
            Steer::Press { direction, before } => {
                if let Some(before) = before {
                    session.release(before);
                }
                session.press(direction);
            }
            Steer::Release(direction) => session.release(direction),
            Steer::Flick(direction) => session.flick(direction),
            Steer::Tap | Steer::Click if session.is_going() => session.stop_gliding(),
            // A click only takes the focus, for the arrows that will start the run.
            Steer::Click if session.game().status() == Status::Ready => {}
            Steer::Tap | Steer::Click => session.command(Command::Go),
        });
    }

    /// Whether the picture will change with no further input.
    pub fn is_moving(&self) -> bool {
        self.session.is_live()
            || self.scene.is_moving(self.now)
            || self.viewpoint.is_gliding(self.now)
    }

    pub fn projection(&self) -> Projection {
        Projection::of(&self.viewpoint.camera(self.now))
    }

    pub fn draw(&mut self, painter: &mut Painter) {
        let session = &self.session;
        let frame = Frame {
            game: session.game(),
            scene: &self.scene,
            palette: &self.palette,
            view: self.projection(),
            size: self.viewpoint.viewport(),
            pixel_ratio: self.pixel_ratio,
            now: self.now,
            lag: if session.is_live() { session.lag() } else { self.scene.lag(self.now) },
            wanted: session.wanted(),
            lesson: session.lesson(),
            shows_geometry: session.address().shows_geometry,
            is_animated: self.viewpoint.animated,
        };
        draw::draw(painter, &frame, &mut self.island);
    }
}
