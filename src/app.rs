//! The one way through: a move goes to the activity, and its events go to the scene and the page.

mod coach;
mod documents;
mod input;

pub use documents::{Kind, Subject};
pub use input::Command;

use rules::{Cell, Event, Level, Mode, Move, Refusal, TileKey};

use crate::activity::{Activity, Dealt, Play, Summary};
use crate::advice::Advice;
use crate::draw::{Frame, Paint, Painter, Palette, draw};
use crate::gestures::Gestures;
use crate::report::News;
use crate::scene::Scene;
use crate::view::{ScreenPoint, Viewpoint};

pub struct App {
    /// Milliseconds on the page's clock. The bridge sets it before every call.
    pub now: f64,
    pub activity: Activity,
    pub scene: Scene,
    pub viewpoint: Viewpoint,
    pub advice: Option<Advice>,
    pub summary: Option<Summary>,
    pub news: Vec<News>,
    pub palette: Palette,
    pub pixel_ratio: f32,
    /// A plain click or tap flags.
    pub flag_tool: bool,
    /// A figure: the board takes no moves.
    pub read_only: bool,
    pub cursor: TileKey,
    pub cursor_visible: bool,
    gestures: Gestures,
    mouse: Option<ScreenPoint>,
    page_visible: bool,
    wants_odds: bool,
}

impl App {
    pub fn new() -> Self {
        let activity =
            Activity::Play(Play::new(Level::default().board(), Mode::default(), None, 0));
        let position = activity.position();
        Self {
            now: 0.0,
            viewpoint: Viewpoint::new(&position.shape),
            cursor: position.shape.centre(),
            scene: Scene::new(position),
            activity,
            advice: None,
            summary: None,
            news: Vec::new(),
            palette: Palette::new([Paint::hex(0); 4]),
            pixel_ratio: 1.0,
            flag_tool: false,
            read_only: false,
            cursor_visible: false,
            gestures: Gestures::default(),
            mouse: None,
            page_visible: true,
            wants_odds: false,
        }
    }

    /// Puts something else on the board.
    pub fn begin(&mut self, activity: Activity) {
        let position = activity.position();
        if position.shape != self.scene.position.shape {
            self.viewpoint.set_board(&position.shape);
        }
        self.viewpoint.gliding(self.now).fit();
        let board = activity.game().map(|game| &game.record().board);
        let latest = activity.game().and_then(|game| game.final_line().last()?.action.tile());
        self.cursor =
            latest.or(board.and_then(|board| board.start())).unwrap_or(position.shape.centre());
        (self.activity, self.scene, self.wants_odds) = (activity, Scene::new(position), false);
        self.news.push(News::Began);
        self.settle();
    }

    /// Makes a move, in whatever sense the activity has for it.
    pub fn act(&mut self, action: Move) {
        if self.read_only || self.is_paused() || self.progress().is_some() {
            return;
        }
        let outcome = match (&mut self.activity, action) {
            (Activity::Play(play), _) => play.play(action, self.now),
            (Activity::Analysis(position), Move::Flag(tile)) => {
                let event = match position.cell(tile) {
                    Some(Cell::Closed) => Event::Flagged(tile),
                    Some(Cell::Flag) => Event::Unflagged(tile),
                    _ => return,
                };
                event.change().into_iter().for_each(|(tile, cell)| position.set(tile, cell));
                Ok(vec![event])
            }
            (Activity::Analysis(_), Move::Open(_)) => Err(Refusal::NoMinefield),
            (Activity::Puzzle(_), Move::Open(tile)) => return self.answer(tile, false),
            (Activity::Puzzle(_), Move::Flag(tile)) => return self.answer(tile, true),
            _ => return,
        };
        match outcome {
            Ok(events) => self.show_move(action, &events),
            // The click waits for the deal that it began.
            Err(_) if self.progress().is_some() => self.advice = None,
            Err(refusal) => self.news.push(News::Refused { refusal }),
        }
    }

    fn show_move(&mut self, action: Move, events: &[Event]) {
        self.show_events(action.tile(), events);
        let opened = events.iter().filter(|event| matches!(event, Event::Opened(..))).count();
        let tile = action.tile().map(|tile| self.sight(tile));
        self.news.push(News::Moved { action: action.name(), tile, opened });
        if self.summary.is_some() {
            self.viewpoint.gliding(self.now).fit();
            self.news.push(News::Ended);
        }
    }

    fn show_events(&mut self, origin: Option<TileKey>, events: &[Event]) {
        let blast = events.iter().find_map(|event| match event {
            Event::Exploded(tile) => Some(*tile),
            _ => None,
        });
        if self.viewpoint.animated {
            self.scene.motion.begin(&self.scene.position, events, blast.or(origin), self.now);
        }
        self.scene.apply(events);
        self.settle();
    }

    /// Brings all that depends on the position up to date.
    fn settle(&mut self) {
        self.advice = None;
        self.summary = None;
        if let Activity::Play(play) = &mut self.activity {
            play.wind_clock(self.page_visible, self.now);
            self.summary = play.summary();
        }
        self.refresh_odds();
    }

    /// Shows a replay after `count` moves.
    pub fn seek(&mut self, count: usize) {
        let Activity::Replay(replay) = &mut self.activity else { return };
        let events = replay.seek(count.min(replay.record.moves.len()));
        let tile = replay.game.record().moves.last().and_then(|last| last.action.tile());
        match events {
            Some(events) => self.show_events(tile, &events),
            None => {
                self.scene = Scene::new(replay.game.position());
                self.settle();
            }
        }
        if let Some(tile) = tile {
            self.cursor = tile;
            self.viewpoint.show(tile, self.now);
        }
    }

    pub fn is_paused(&self) -> bool {
        matches!(&self.activity, Activity::Play(play) if play.paused)
    }

    pub fn set_paused(&mut self, paused: bool) {
        if let Activity::Play(play) = &mut self.activity {
            play.paused = paused && play.game.status() == rules::Status::Playing;
            play.wind_clock(self.page_visible, self.now);
            self.news.push(News::Noted);
        }
    }

    pub fn set_page_visible(&mut self, visible: bool) {
        self.page_visible = visible;
        if let Activity::Play(play) = &mut self.activity {
            play.wind_clock(visible, self.now);
        }
    }

    /// How far long work has come, from 0 to 1, while there is some.
    pub fn progress(&self) -> Option<f32> {
        match &self.activity {
            Activity::Play(play) => play.dealing(),
            Activity::Replay(replay) => replay.reviewing(),
            Activity::Analysis(_) | Activity::Puzzle(_) => None,
        }
    }

    /// One short step of long work.
    pub fn work(&mut self) {
        match &mut self.activity {
            Activity::Play(play) => match play.advance_deal() {
                Some(Dealt::Done(Some(clicked))) => self.act(Move::Open(clicked)),
                Some(Dealt::Done(None)) => self.news.push(News::Noted),
                Some(Dealt::GaveUp(first)) => self.news.push(News::GaveUp { first }),
                None => {}
            },
            Activity::Replay(replay) => {
                self.news.extend(replay.advance_review().then_some(News::Reviewed))
            }
            Activity::Analysis(_) | Activity::Puzzle(_) => {}
        }
    }

    /// Stops long work, and puts a hint away.
    fn cancel(&mut self) {
        self.advice = None;
        match &mut self.activity {
            Activity::Play(play) => play.cancel_deal(),
            Activity::Replay(replay) => replay.cancel_review(),
            Activity::Analysis(_) | Activity::Puzzle(_) => {}
        }
    }

    /// Whether the picture will change with no further input.
    pub fn is_moving(&self) -> bool {
        self.scene.motion.is_running(self.now)
            || self.viewpoint.is_gliding(self.now)
            || self.gestures.hold(self.now).is_some()
    }

    pub fn draw(&self, painter: &mut Painter) {
        let frame = Frame {
            scene: &self.scene,
            marks: self.marks(),
            spotlights: self.advice.as_ref().map_or(&[], Advice::spotlights),
            pointing: self.pointing(),
            palette: &self.palette,
            camera: self.viewpoint.camera(self.now),
            size: self.viewpoint.frame(),
            covered: self.is_paused(),
            now: self.now,
        };
        draw(painter, &frame, self.pixel_ratio);
    }
}
