//! A page with a clock that the test moves, and storage that it can look into.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use fastrand::Rng;
use territory_rules::{Direction, Point};
use territory_session::*;

pub const TICK: f64 = 1000.0 / 60.0;
pub const DAY: f64 = 86_400_000.0;

struct World {
    clock: Rc<Cell<f64>>,
    random: RefCell<Rng>,
}

impl Environment for World {
    fn now(&self) -> f64 {
        self.clock.get()
    }

    fn timestamp(&self) -> u64 {
        (20_000.0 * DAY + self.clock.get()) as u64
    }

    fn random(&self) -> u32 {
        self.random.borrow_mut().u32(..)
    }
}

pub struct Page {
    pub session: Session,
    pub clock: Rc<Cell<f64>>,
    address: Address,
    pub stored: Option<Save>,
    pub shelf: Vec<ShelvedRun>,
    pub scores: Vec<(String, u32)>,
    pub news: Vec<News>,
    pub report: Report,
    pub reports: usize,
}

/// A query, and then perhaps `#` and the text of a game.
pub fn address_of(url: &str) -> Address {
    let (query, game) =
        url.split_once('#').map_or((url, None), |(query, game)| (query, Some(game)));
    let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    let mut address =
        Address::read(&|name| pairs.clone().find(|pair| pair.0 == name).map(|pair| pair.1.into()));
    address.game = game.map(String::from);
    address.is_embed = query.contains("embed");
    address
}

impl Page {
    pub fn open(url: &str) -> Self {
        Self::start(address_of(url), None, Rc::default())
    }

    fn start(address: Address, stored: Option<Save>, clock: Rc<Cell<f64>>) -> Self {
        let random = RefCell::new(Rng::with_seed(clock.get() as u64));
        let world = Box::new(World { clock: clock.clone(), random });
        let mut session = Session::start(address.clone(), stored.clone(), world);
        let report = session.take_report().unwrap();
        let (shelf, scores, news) = Default::default();
        let mut page = Self {
            session,
            clock,
            address,
            stored,
            shelf,
            scores,
            news,
            report: report.clone(),
            reports: 0,
        };
        page.show(report);
        page
    }

    /// The same address in another tab, or after a crash.
    pub fn another_tab(&self) -> Self {
        Self::start(self.address.clone(), self.stored.clone(), self.clock.clone())
    }

    pub fn reloaded(mut self) -> Self {
        self.run(Session::save_progress);
        self.another_tab()
    }

    pub fn run<T>(&mut self, call: impl FnOnce(&mut Session) -> T) -> T {
        let result = call(&mut self.session);
        self.session.take_cues();
        if let Some(report) = self.session.take_report() {
            self.show(report);
        }
        result
    }

    fn show(&mut self, report: Report) {
        for task in report.storage.clone() {
            match task {
                StorageTask::Save => self.stored = Some(self.session.save()),
                StorageTask::Shelve { run } => self.shelf.push(*run),
                StorageTask::Score { contest, score, .. } => self.scores.push((contest, score)),
            }
        }
        self.news.extend(report.news.clone());
        self.report = report;
        self.reports += 1;
    }

    pub fn command(&mut self, command: Command) {
        self.run(|session| session.command(command));
    }

    pub fn press(&mut self, direction: Direction) {
        self.run(|session| session.press(direction));
    }

    pub fn release(&mut self, direction: Direction) {
        self.run(|session| session.release(direction));
    }

    pub fn tap(&mut self, direction: Direction) {
        self.press(direction);
        self.release(direction);
    }

    /// Step by step.
    pub fn steps(&mut self, legs: &[(Direction, u32)]) {
        for &(direction, count) in legs {
            (0..count).for_each(|_| self.tap(direction));
        }
    }

    pub fn frame(&mut self, millis: f64) {
        self.clock.set(self.clock.get() + millis);
        self.run(Session::advance);
    }

    pub fn ticks(&mut self, count: u32) {
        (0..count).for_each(|_| self.frame(TICK + 1e-6));
    }

    /// Holds a key until the player is at that point, and leaves it down.
    pub fn hold_to(&mut self, direction: Direction, x: i32, y: i32) {
        self.press(direction);
        for _ in 0..1000 {
            if self.at() == (x, y) {
                return;
            }
            self.frame(TICK / 2.0);
        }
        panic!("the player stopped at {:?}", self.at());
    }

    pub fn at(&self) -> (i32, i32) {
        let Point { x, y } = self.session.game().player().at();
        (x, y)
    }
}

/// On `seed=1`, the boss stays right of these two cuts, and they clear the first stage.
pub const CLEARING: [(Direction, u32); 3] =
    [(Direction::Up, 36), (Direction::Right, 9), (Direction::Down, 36)];
