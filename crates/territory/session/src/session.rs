//! The one owner of a page's game: its address, its run, a replay over that, and its save.

mod playing;
mod saving;
mod starting;

use std::mem;

use territory_rules::{Direction, Game, Record, Setup, Status, TICKS_PER_SECOND};

use crate::choices::choices;
use crate::contest::contest_of;
use crate::metronome::Metronome;
use crate::replay::Replay;
use crate::report::{Geometry, ReplayReport};
use crate::run::Run;
use crate::steering::Steering;
use crate::{
    Address, Choice, Command, Cue, Environment, Lesson, News, OpenError, Pace, Report, Save,
    Snapshot, StorageTask, Title,
};

pub struct Session {
    environment: Box<dyn Environment>,
    address: Address,
    pace: Pace,
    run: Run,
    /// While there is one, it is shown, and the run waits.
    replay: Option<Replay>,
    /// There is one while the run or the replay is under way. Step by step, it is not consulted.
    metronome: Option<Metronome>,
    steering: Steering,
    /// The run's ticks when it was last saved.
    saved_ticks: u32,
    left_run: Option<String>,
    broken: Option<OpenError>,
    last_report: Option<Report>,
    cues: Vec<Cue>,
    news: Vec<News>,
    storage: Vec<StorageTask>,
}

impl Session {
    pub fn start(
        address: Address,
        stored: Option<Save>,
        environment: Box<dyn Environment>,
    ) -> Self {
        let bad_parameters = address.bad_parameters.clone().into_iter();
        let mut session = Self {
            environment,
            pace: address.pace.unwrap_or_default(),
            run: Run::new(String::new(), Setup::of_stage(1, 0)),
            replay: None,
            metronome: None,
            steering: Steering::default(),
            saved_ticks: 0,
            left_run: None,
            broken: None,
            last_report: None,
            cues: Vec::new(),
            news: bad_parameters.map(|parameter| News::BadParameter { parameter }).collect(),
            storage: Vec::new(),
            address,
        };
        session.begin_from_address();
        // Nothing is stored for a reader who only looks.
        session.storage.clear();
        if let Some(stored) = stored {
            session.restore(stored);
        }
        session
    }

    pub fn command(&mut self, command: Command) {
        self.advance();
        match command {
            Command::Go => self.go(),
            Command::Pause => self.pause(),
            Command::Cancel => self.cancel(),
            Command::Wait => self.wait(),
            Command::Again => self.again(),
            Command::NextStage => self.next_stage(),
            Command::Daily => self.daily(),
            Command::AddressGame => self.begin_from_address(),
            Command::Watch => self.watch(),
            Command::StopWatching => self.stop_watching(),
        }
    }

    /// The game that is shown.
    pub fn game(&self) -> &Game {
        self.replay.as_ref().map_or(&self.run.game, |replay| &replay.game)
    }

    /// Its record, to the end.
    pub fn record(&self) -> &Record {
        self.replay.as_ref().map_or(&self.run.record, |replay| &replay.record)
    }

    pub fn address(&self) -> &Address {
        &self.address
    }

    /// Where the player is asking to go.
    pub fn wanted(&self) -> Option<Direction> {
        self.steering.wanted()
    }

    pub fn lesson(&self) -> Option<Lesson> {
        Lesson::of(Title::of(self.record()), self.game()).filter(|_| self.replay.is_none())
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot { status: self.status(), ..Snapshot::of(self.record(), self.game()) }
    }

    /// A run has begun with its first key, though that may have had no way, or no tick yet.
    fn status(&self) -> Status {
        match self.game().status() {
            Status::Ready if self.is_going() => Status::Playing,
            status => status,
        }
    }

    /// The name under which the run's best score is kept.
    pub fn contest(&self) -> String {
        contest_of(self.run.record.setup(), self.run.record.is_stepped)
    }

    pub fn choices(&self) -> Vec<Choice> {
        choices(self.environment.today(), self.pace)
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        mem::take(&mut self.cues)
    }

    /// None when nothing has changed since the last one.
    pub fn take_report(&mut self) -> Option<Report> {
        let report = self.report();
        if self.news.is_empty()
            && self.storage.is_empty()
            && self.last_report.as_ref() == Some(&report)
        {
            return None;
        }
        self.last_report = Some(report.clone());
        Some(Report {
            news: mem::take(&mut self.news),
            storage: mem::take(&mut self.storage),
            ..report
        })
    }

    /// Without the news and the tasks.
    fn report(&self) -> Report {
        let (game, record) = (self.game(), self.record());
        let title = Title::of(record);
        Report {
            title,
            status: self.status(),
            phase: game.player().phase(),
            pace: self.pace,
            is_going: self.is_going(),
            takes_steering: self.takes_steering(),
            lives: game.lives(),
            score: game.score(),
            share: game.land().share(),
            goal: game.stage().goal * 10,
            lesson: self.lesson(),
            geometry: self.address.shows_geometry.then(|| Geometry::of(game)),
            replay: self.replay.as_ref().map(|replay| ReplayReport {
                second: game.ticks().div_ceil(TICKS_PER_SECOND),
                seconds: replay.length().div_ceil(TICKS_PER_SECOND),
                is_own: replay.is_own,
            }),
            has_next_stage: title.has_next_stage(),
            has_left_address: self.has_left_address(),
            left_run: self.left_run.clone(),
            broken: self.broken.clone(),
            news: Vec::new(),
            storage: Vec::new(),
        }
    }

    fn has_left_address(&self) -> bool {
        self.address.names_a_game() && !self.run.is_from_address
    }

    /// Follows every change of the game that is shown.
    fn show_anew(&mut self) {
        self.metronome = None;
        self.steering = Steering::default();
        self.cues.push(Cue::Reset);
        self.news.push(News::Began);
    }
}
