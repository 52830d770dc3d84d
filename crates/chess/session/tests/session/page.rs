//! A page without a browser: it holds a session, its time and its storage.

use std::cell::Cell;
use std::rc::Rc;

use chess_rules::Square;
use chess_session::{
    Address, Command, Denial, Environment, News, Report, Save, Session, ShelvedGame, Standing,
    StorageTask,
};

struct World(Rc<Cell<u64>>);

thread_local!(static RANDOM: Cell<u32> = const { Cell::new(0) });

impl Environment for World {
    fn now(&self) -> u64 {
        self.0.get()
    }

    fn timestamp(&self) -> u64 {
        1_800_000_000_000 + self.0.get()
    }

    fn date(&self) -> [u32; 3] {
        [2027, 3, 14]
    }

    fn random(&self) -> u32 {
        RANDOM.replace(RANDOM.get().wrapping_add(2_654_435_761))
    }
}

pub struct Page {
    pub session: Session,
    pub stored: Option<Save>,
    pub shelf: Vec<ShelvedGame>,
    /// All of it, since the page opened.
    pub news: Vec<News>,
    /// What a room has yet to be given.
    pub sent: Vec<String>,
    latest: Report,
    time: Rc<Cell<u64>>,
    address: Address,
}

pub fn address(query: &str, game: &str) -> Address {
    let value_of = |name: &str| {
        let mut pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        pairs.find(|&(own, _)| own == name).map(|(_, value)| value.to_string())
    };
    let mut address = Address::read(&value_of);
    address.game = (!game.is_empty()).then(|| game.to_string());
    address.is_embed = value_of("embed").is_some();
    address
}

pub fn square(name: &str) -> Square {
    Square::named(name).unwrap()
}

impl Page {
    pub fn open(query: &str, game: &str) -> Self {
        Self::start(address(query, game), None)
    }

    fn start(address: Address, stored: Option<Save>) -> Self {
        let time = Rc::new(Cell::new(0));
        let mut session =
            Session::start(address.clone(), stored.clone(), Box::new(World(time.clone())));
        let latest = session.take_report().unwrap();
        let mut page = Self {
            session,
            stored,
            shelf: vec![],
            news: vec![],
            sent: vec![],
            latest,
            time,
            address,
        };
        page.obey();
        page
    }

    /// Another tab at the same address, or this one after a reload.
    pub fn reopened(&mut self) -> Self {
        self.report();
        self.session.save_clock(self.stored.as_ref());
        self.report();
        Self::start(self.address.clone(), self.stored.clone())
    }

    pub fn report(&mut self) -> &Report {
        if let Some(report) = self.session.take_report() {
            self.latest = report;
            self.obey();
        }
        &self.latest
    }

    fn obey(&mut self) {
        self.news.extend(self.latest.news.clone());
        self.sent.extend(self.latest.sent.clone());
        for task in &self.latest.storage {
            match task {
                StorageTask::Save => self.stored = Some(self.session.save().clone()),
                StorageTask::Shelve { game } => self.shelf.push(*game.clone()),
            }
        }
    }

    pub fn play(&mut self, moves: &str) {
        for word in moves.split_whitespace() {
            assert_eq!(self.session.play(word), Ok(()), "{word}");
            self.report();
        }
    }

    pub fn press(&mut self, squares: &str) {
        for name in squares.split_whitespace() {
            self.session.press(square(name));
            self.report();
        }
    }

    pub fn offers(&mut self, command: Command) -> bool {
        self.report().offers.contains(&command)
    }

    #[track_caller]
    pub fn command(&mut self, command: Command) {
        assert!(self.offers(command), "{command:?} is not on offer");
        self.session.command(command);
        self.report();
    }

    /// Lets the engine answer all that it is asked.
    pub fn consult(&mut self) {
        while self.report().needs_engine {
            let job = self.session.job().unwrap();
            self.session.take_answer(chess_engine::answer(&job));
        }
    }

    pub fn wait(&mut self, millis: u64) {
        self.time.set(self.time.get() + millis);
        self.session.check_clock();
    }

    pub fn timestamp(&self) -> u64 {
        World(self.time.clone()).timestamp()
    }

    pub fn moves(&self) -> String {
        self.session.snapshot().moves.join(" ")
    }

    pub fn outcome(&self) -> (Standing, String) {
        let snapshot = self.session.snapshot();
        (snapshot.status, snapshot.result)
    }

    pub fn denial(&self) -> Option<&Denial> {
        match self.news.last()? {
            News::Denied { denial } => Some(denial),
            _ => None,
        }
    }
}
