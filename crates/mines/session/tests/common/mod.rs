//! A page around a session: a clock that tests move, storage, a shelf, and a list of results.

// Each test file uses a part of this.
#![allow(dead_code)]

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use isomines_session::{
    Address, Command, Counted, Day, Environment, GameReport, LayoutFacts, News, Save, Session,
    ShelvedGame, StorageTask,
};
use rules::{Board, Mode, Move, TileKey};

/// One click at 4,4 opens a corner. 0,0 is a mine, and 1,0 is safe.
pub const BOARD: &str = "*..*.\n.....\n*....\n.....\n.*...";
pub const PUZZLE: &str = "mines: 3\n...\n...\n121";
pub const RECORD: &str = "Isomines record 1\n[Player \"Ada\"]\nBoard: mines1-5x5-4-642lko0kivb\n\
                          0.000 open 4,4\n1.000 open 4,0\n2.000 flag 0,0\n3.000 open 3,0";

/// What outlasts a page.
#[derive(Default)]
pub struct Browser {
    pub millis: Cell<f64>,
    pub day: Cell<u32>,
    pub preferred_mode: Cell<Mode>,
    seeds: Cell<u64>,
    /// As JSON, as a real page keeps it.
    pub stored: RefCell<Option<String>>,
    pub shelf: RefCell<BTreeMap<String, ShelvedGame>>,
    pub layouts: RefCell<BTreeMap<String, LayoutFacts>>,
    pub set_aside: RefCell<Vec<(String, bool)>>,
    /// Category, result, and a ranked time.
    pub results: RefCell<Vec<(String, Counted, Option<u32>)>>,
}

struct Shared(Rc<Browser>);

impl Environment for Shared {
    fn now(&self) -> f64 {
        self.0.millis.get()
    }

    fn today(&self) -> Day {
        let number = self.0.day.get();
        Day { date: format!("day {number}"), number }
    }

    fn timestamp(&self) -> u64 {
        self.0.millis.get() as u64
    }

    fn layout_facts(&self, layout: &str) -> Option<LayoutFacts> {
        self.0.layouts.borrow().get(layout).cloned()
    }

    fn set_layout_facts(&self, layout: &str, facts: &LayoutFacts) {
        self.0.layouts.borrow_mut().insert(layout.into(), facts.clone());
    }

    fn random_seed(&self) -> u64 {
        // Clear of the seeds that tests name.
        1000 + self.0.seeds.replace(self.0.seeds.get() + 1)
    }
}

impl Browser {
    pub fn wait(&self, millis: f64) {
        self.millis.set(self.millis.get() + millis);
    }

    pub fn stored_save(&self) -> Option<Save> {
        self.stored.borrow().as_ref().map(|json| serde_json::from_str(json).unwrap())
    }

    /// What My games lists, the latest first.
    pub fn my_games(&self) -> Vec<ShelvedGame> {
        let mut games = self.shelf.borrow().clone();
        for game in self.stored_save().map(Save::shelved_games).unwrap_or_default() {
            games.insert(game.id.clone(), game);
        }
        let mut games: Vec<_> = games.into_values().collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.played_at));
        games
    }
}

/// `query` is as in a URL, with nothing escaped.
pub fn address(query: &str, game: Option<&str>) -> Address {
    let value_of = |wanted: &str| {
        let mut pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        pairs.find(|(name, _)| *name == wanted).map(|(_, value)| value.to_string())
    };
    Address::read(&value_of, game.map(String::from))
}

pub struct Page {
    pub session: Session,
    pub browser: Rc<Browser>,
    address: Address,
}

pub fn open(query: &str) -> Page {
    Page::new(address(query, None), Rc::default())
}

pub fn open_game(query: &str, game: &str) -> Page {
    Page::new(address(query, Some(game)), Rc::default())
}

impl Page {
    pub fn new(address: Address, browser: Rc<Browser>) -> Self {
        let session = Session::start(
            address.clone(),
            browser.preferred_mode.get(),
            browser.stored_save(),
            Box::new(Shared(browser.clone())),
        );
        let mut page = Self { session, browser, address };
        page.finish();
        page
    }

    /// The same address in the same browser.
    pub fn another_tab(&self) -> Self {
        Self::new(self.address.clone(), self.browser.clone())
    }

    /// Another address in the same browser. This page's games go to the shelf.
    pub fn go_to(self, query: &str, game: Option<&str>) -> Self {
        for game in self.browser.my_games() {
            self.browser.shelf.borrow_mut().insert(game.id.clone(), game);
        }
        self.browser.stored.take();
        Self::new(address(query, game), self.browser)
    }

    /// What a window does when another has written to its save.
    pub fn follow(&mut self) -> Vec<News> {
        self.session.follow_other_tab(self.browser.stored_save().unwrap());
        self.finish()
    }

    pub fn resume(&mut self, id: &str) {
        let game = self.browser.my_games().into_iter().find(|game| game.id == id).unwrap();
        assert!(self.session.resume_shelved(game.saved, true));
        self.finish();
    }

    pub fn resume_previous(&mut self) {
        self.resume(&self.report().offers.previous_game.unwrap());
    }

    pub fn reload(&mut self) {
        self.session.save_clock(self.browser.stored_save().as_ref());
        self.finish();
        *self = self.another_tab();
    }

    /// Does the session's long work and its storage tasks, and returns its news.
    pub fn finish(&mut self) -> Vec<News> {
        while self.session.playfield().is_working() {
            self.session.work();
        }
        for task in std::mem::take(&mut self.session.outbox().storage) {
            match task {
                StorageTask::Save => {
                    let json = serde_json::to_string(self.session.save()).unwrap();
                    self.browser.stored.replace(Some(json));
                }
                StorageTask::SetAside { newer } => {
                    let json = self.browser.stored.take().unwrap();
                    self.browser.set_aside.borrow_mut().push((json, newer));
                }
                StorageTask::Shelve { game } => {
                    self.browser.shelf.borrow_mut().insert(game.id.clone(), *game);
                }
                StorageTask::Count { category, result, time } => {
                    self.browser.results.borrow_mut().push((category, result, time));
                }
            }
        }
        std::mem::take(&mut self.session.outbox().news)
    }

    pub fn make_move(&mut self, action: Move) -> Vec<News> {
        self.session.make_move(action);
        self.finish()
    }

    pub fn dig(&mut self, x: u8, y: u8) -> Vec<News> {
        self.make_move(Move::Open(TileKey::new(x, y)))
    }

    pub fn flag(&mut self, x: u8, y: u8) -> Vec<News> {
        self.make_move(Move::Flag(TileKey::new(x, y)))
    }

    pub fn command(&mut self, command: Command) -> Vec<News> {
        self.session.command(command);
        self.finish()
    }

    pub fn load(&mut self, text: &str) {
        self.session.open(text.as_bytes()).unwrap();
        self.finish();
    }

    pub fn report(&self) -> GameReport {
        self.session.report()
    }

    pub fn rows(&self) -> Vec<String> {
        self.session.snapshot().rows
    }

    pub fn board(&self) -> Board {
        notation::read(self.session.text().as_bytes()).unwrap().content.board().unwrap().clone()
    }

    /// Opens every safe tile that is still closed.
    pub fn win(&mut self) {
        let board = self.board();
        for tile in board.shape().keys().filter(|&tile| !board.is_mine(tile)) {
            if !self.session.playfield().position().is_open(tile) {
                self.make_move(Move::Open(tile));
            }
        }
    }

    pub fn lose(&mut self) {
        self.make_move(Move::Open(self.board().mines()[0]));
    }

    pub fn results(&self) -> Vec<(String, Counted, Option<u32>)> {
        self.browser.results.borrow().clone()
    }
}
