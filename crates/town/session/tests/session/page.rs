//! A page with no screen: it presses, keeps the latest report, and stores what it is told to.

use std::cell::Cell;

use town_rules::{Card, Due, Refusal};
use town_session::{
    Address, Command, Environment, Mark, News, Piece, Report, Save, Session, ShelvedGame,
    StorageTask, Task,
};

/// A game for one, at its third pay day: no cash, 6 due, and four buildings.
pub const PAY_DAY: &str = "town 1 players 1 seed 11 / send yard / build masons goods bakery
    use masons / build sawmill / confirm / use sawmill / use masons / build architect joinery
    confirm / use sawmill / use architect / build joinery goods";

struct Counter(Cell<u32>);

impl Environment for Counter {
    fn timestamp(&self) -> u64 {
        1000
    }

    fn random(&self) -> u32 {
        self.0.replace(self.0.get() + 1)
    }
}

pub struct Page {
    pub session: Session,
    pub report: Report,
    /// All since the start, or since a test last cleared it.
    pub news: Vec<News>,
    pub sent: Vec<String>,
    pub stored: Option<Save>,
    pub shelf: Vec<ShelvedGame>,
    address: Address,
}

/// `text` is a query, and then `#` and a record.
pub fn address(text: &str) -> Address {
    let (query, game) = text.split_once('#').map_or((text, None), |(it, game)| (it, Some(game)));
    let pairs: Vec<_> = query.split('&').filter_map(|pair| pair.split_once('=')).collect();
    let value = |name: &str| pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1.into());
    let mut address = Address::read(&value);
    address.game = game.map(String::from);
    address
}

impl Page {
    pub fn open(text: &str) -> Self {
        Self::start(address(text), None, 0)
    }

    pub fn start(address: Address, stored: Option<Save>, first_random: u32) -> Self {
        let environment = Box::new(Counter(Cell::new(first_random)));
        let mut session = Session::start(address.clone(), stored.clone(), environment);
        let report = session.take_report().unwrap();
        let (news, sent, shelf) = (report.news.clone(), Vec::new(), Vec::new());
        Self { session, report, news, sent, stored, shelf, address }
    }

    /// Another tab, or the same after a reload. The save goes by way of its JSON.
    pub fn reopen(&self) -> Self {
        let json = serde_json::to_string(&self.stored).unwrap();
        Self::start(self.address.clone(), serde_json::from_str(&json).unwrap(), 1000)
    }

    pub fn run<T>(&mut self, call: impl FnOnce(&mut Session) -> T) -> T {
        let result = call(&mut self.session);
        let Some(report) = self.session.take_report() else { return result };
        for task in &report.storage {
            match task {
                StorageTask::Save => self.stored = Some(self.session.save().clone()),
                StorageTask::Shelve { game } => self.shelf.push((**game).clone()),
            }
        }
        self.news.extend(report.news.clone());
        self.sent.extend(report.sent.clone());
        self.report = report;
        result
    }

    pub fn command(&mut self, command: Command) {
        self.run(|session| session.command(command));
    }

    /// Moves with commas between.
    pub fn play(&mut self, moves: &str) {
        for text in moves.split(',') {
            assert_eq!(self.run(|session| session.play(text)), Ok(()), "{text}");
        }
    }

    pub fn let_computers_move(&mut self) {
        while self.report.computer.is_some() {
            self.run(Session::move_computer);
        }
    }

    /// By hints.
    pub fn finish(&mut self) {
        while !matches!(self.report.task, Task::Review { .. }) {
            self.let_computers_move();
            for command in [Command::Uncover, Command::Hint, Command::Confirm] {
                self.command(command);
            }
        }
    }

    pub fn pieces(&self) -> Vec<&Piece> {
        let table = &self.report.table;
        let towns = table.players.iter().flat_map(|player| &player.buildings);
        table.revealed.iter().chain(towns).chain(&table.hand).chain(&table.public).collect()
    }

    /// The first of each of those ids, looking in the towns, the hand and then the square.
    pub fn press(&mut self, ids: &str) {
        for id in ids.split(' ') {
            let spot = self.pieces().iter().find(|piece| piece.card.id() == id).unwrap().spot;
            self.run(|session| session.press(spot));
        }
    }

    pub fn marked(&self, mark: Mark) -> String {
        ids(self.pieces().into_iter().filter(|piece| piece.mark == mark).map(|piece| piece.card))
    }

    pub fn hand(&self) -> String {
        ids(self.report.table.hand.iter().map(|piece| piece.card))
    }

    /// What is to be chosen, whether Confirm would work, and why not.
    pub fn choice(&self) -> (Due, bool, Option<Refusal>) {
        let Task::Choose { need, is_ready, refusal, .. } = self.report.task else {
            panic!("there is nothing to choose: {:?}", self.report.task)
        };
        (need, is_ready, refusal)
    }

    pub fn record(&self) -> String {
        self.session.record().unwrap()
    }
}

fn ids(cards: impl Iterator<Item = Card>) -> String {
    cards.map(Card::id).collect::<Vec<_>>().join(" ")
}
