//! Joins three parts, each with its own lifetime and job. The session decides, the stage turns
//! input into moves and holds the camera, and the scene animates one board.

mod acting;
mod kept_view;
#[cfg(test)]
mod tests;

pub use kept_view::KeptView;

use serde::Serialize;
use session::{
    ActivityKind, AddressProblem, Command, Cue, GameReport, News, Outbox, Session, StorageTask,
};
use stage::{Input, Painter};
use tsify::Tsify;

use crate::draw::{Frame, draw};
use crate::motion::Motion;
use crate::scene::Scene;
use crate::stage::{Control, Questions, Stage, StageNews};
use crate::view::outline_of;

pub struct App {
    session: Session,
    pub stage: Stage,
    scene: Scene,
    /// What the page was told last.
    reported: Option<(GameReport, ViewReport)>,
}

/// All that the page is told. Its size has a bound, whatever the board.
#[derive(Serialize, Tsify)]
pub struct Report {
    game: GameReport,
    view: ViewReport,
    /// These four hold what happened since the last report.
    news: Vec<AnyNews>,
    storage: Vec<StorageTask>,
    sent: Vec<String>,
    problems: Vec<AddressProblem>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ViewReport {
    zoomed: bool,
    flat: bool,
    flag_tool: bool,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum AnyNews {
    Stage(StageNews),
    Session(News),
}

impl App {
    pub fn new(session: Session) -> Self {
        let shape = &session.playfield().position().shape;
        let mut app =
            Self { stage: Stage::new(shape), scene: Scene::new(shape), session, reported: None };
        app.follow_session();
        app
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The only way to change the session, so that the stage and the scene always follow it.
    pub fn with_session<T>(&mut self, change: impl FnOnce(&mut Session) -> T) -> T {
        let result = change(&mut self.session);
        self.follow_session();
        result
    }

    fn follow_session(&mut self) {
        let cues = std::mem::take(&mut self.session.outbox().cues);
        let playfield = self.session.playfield();
        let position = playfield.position();
        for cue in cues {
            match cue {
                Cue::Began { cursor } => {
                    let is_new_shape = position.shape != self.scene.shape;
                    if is_new_shape {
                        self.stage.viewpoint.set_outline(outline_of(&position.shape));
                    }
                    self.scene = Scene::new(&position.shape);
                    self.stage.cursor = cursor;
                    self.stage.questions = Questions::default();
                    let may_turn = self.session.offers_other_games()
                        && playfield.kind() != ActivityKind::Puzzle;
                    self.stage.frame_anew(is_new_shape, may_turn);
                }
                Cue::Changed { change, earlier } => {
                    if self.stage.viewpoint.animated {
                        self.scene.motion.begin(&position.shape, &change, &earlier, self.stage.now);
                    }
                }
                Cue::Jumped => self.scene.motion = Motion::new(&position.shape),
                Cue::Ended => self.stage.frame_ending(),
                Cue::Frame(tiles) => self.stage.frame(&tiles),
                Cue::Show(tile) => self.stage.show(tile),
                Cue::MoveCursor(tile) => self.stage.cursor = tile,
            }
        }
        self.stage.questions.follow(position);
        self.scene.update_marks(playfield);
    }

    pub fn pointer(&mut self, input: Input) {
        if let Some(action) = self.stage.pointer(input, self.session.playfield().position()) {
            self.act(action);
        }
    }

    pub fn control(&mut self, control: Control) {
        if matches!(control, Control::Question) && !self.takes_marks() {
            return;
        }
        if let Some(action) = self.stage.control(control, self.session.playfield()) {
            self.act(action);
        }
        self.keep_cursor_in_view();
    }

    pub fn command(&mut self, command: Command) {
        self.with_session(|session| session.command(command));
        self.keep_cursor_in_view();
    }

    /// Unless a hint has the camera.
    fn keep_cursor_in_view(&mut self) {
        if self.stage.cursor_visible && !self.session.playfield().has_advice() {
            self.stage.show(self.stage.cursor);
        }
    }

    /// None when the page knows it all already.
    pub fn take_report(&mut self) -> Option<Report> {
        let game = self.session.report();
        let viewpoint = &self.stage.viewpoint;
        let view = ViewReport {
            zoomed: viewpoint.is_zoomed(),
            flat: viewpoint.is_flat(),
            flag_tool: self.stage.flag_tool,
        };
        let mut outbox = std::mem::take(self.session.outbox());
        for news in &mut outbox.news {
            if let News::Moved { tile: Some(tile), .. } = news {
                self.stage.questions.annotate(tile);
            }
        }
        // A gesture comes before the move that it makes.
        let mut news: Vec<AnyNews> = self.stage.news.drain(..).map(AnyNews::Stage).collect();
        news.extend(outbox.news.into_iter().map(AnyNews::Session));

        let is_known = self.reported.as_ref().is_some_and(|last| last.0 == game && last.1 == view);
        let Outbox { storage, sent, problems, .. } = outbox;
        if is_known && news.is_empty() && storage.is_empty() && problems.is_empty() {
            return None;
        }
        self.reported = Some((game.clone(), view));
        Some(Report { game, view, news, storage, sent, problems })
    }

    /// Whether the picture will change with no further input.
    pub fn is_moving(&self) -> bool {
        self.scene.motion.is_running(self.stage.now) || self.stage.is_moving()
    }

    pub fn draw(&self, painter: &mut Painter) {
        let playfield = self.session.playfield();
        // A hint has a question mark of its own, and the odds need the room.
        let shows_questions = !playfield.has_advice() && playfield.odds().is_none();
        let frame = Frame {
            position: playfield.position(),
            odds: playfield.odds(),
            spotlights: playfield.spotlights(),
            questions: if shows_questions { self.stage.questions.tiles() } else { &[] },
            covered: playfield.is_paused(),
            owner: &|tile| playfield.owner(tile),
            scene: &self.scene,
            pointing: self.stage.pointing(playfield),
            palette: &self.stage.palette,
            camera: self.stage.camera(),
            size: self.stage.viewpoint.viewport(),
            now: self.stage.now,
        };
        draw(painter, &frame, self.stage.pixel_ratio);
    }
}
