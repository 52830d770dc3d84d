//! The one owner of a page's game: its address, its table and its save.

mod commands;
mod consulting;
mod contesting;
mod moving;
mod opening;
mod rooms;
mod saving;
mod sharing;
mod starting;

use std::mem::take;

use chess_notation::{Score, fen};
use chess_rules::{Color, Position};

use self::consulting::Question;
use self::opening::OpenFile;
pub use self::sharing::Link;
pub use self::starting::Start;
use crate::activity::{Activity, Remote};
use crate::report::{AdviceReport, BoardReport, PlayerReport, RemoteReport, ReviewReport};
use crate::table::Table;
use crate::{
    Address, Command, Environment, Heading, ListedMove, Listing, News, OpenError, Opponent, Report,
    Save, SavedGame, Snapshot, StorageTask, Terms, line,
};

pub struct Session {
    address: Address,
    environment: Box<dyn Environment>,
    table: Table,
    file: Option<OpenFile>,
    /// While the table is a contest or an analysis, that is this save's game, whose copy lags.
    save: Save,
    broken: Option<OpenError>,
    /// What the engine is working on.
    asked: Option<Question>,
    is_visible: bool,
    revision: u32,
    /// Whether there may be something new to report.
    has_changed: bool,
    news: Vec<News>,
    storage: Vec<StorageTask>,
    sent: Vec<String>,
}

impl Session {
    /// `stored` must be readable.
    pub fn start(
        mut address: Address,
        stored: Option<Save>,
        environment: Box<dyn Environment>,
    ) -> Self {
        let bad_parameters = take(&mut address.bad_parameters).into_iter();
        let mut session = Self {
            address,
            environment,
            table: Table::new(Score::new(Position::standard()), Activity::Figure, Color::White),
            file: None,
            save: Save::default(),
            broken: None,
            asked: None,
            is_visible: true,
            revision: 0,
            has_changed: true,
            news: bad_parameters.map(|parameter| News::BadParameter { parameter }).collect(),
            storage: Vec::new(),
            sent: Vec::new(),
        };
        session.restore(stored.unwrap_or_default());
        session
    }

    /// None when nothing has changed since the last one.
    pub fn take_report(&mut self) -> Option<Report> {
        if !take(&mut self.has_changed) {
            return None;
        }
        let (table, environment) = (&self.table, &*self.environment);
        let last = table.shown().history().next_back();
        let notes = table.score.node(table.at()).notes();
        Some(Report {
            activity: table.activity.kind(),
            terms: self.terms(),
            board: BoardReport::of(table),
            white: PlayerReport::of(table, Color::White, environment),
            black: PlayerReport::of(table, Color::Black, environment),
            status: table.standing(),
            result: self.shown_result().map(String::from),
            last_move: last.map(|(before, _)| ListedMove::new(&table.score, table.at(), before)),
            comment: notes.map(|notes| notes.comment.clone()).unwrap_or_default(),
            is_live: table.at() == table.live(),
            is_in_play: self.is_in_play(),
            is_waiting: table.is_waiting(),
            is_solved: table.is_solved(),
            hint: AdviceReport::of_hint(table),
            review: ReviewReport::of(table),
            room: table.activity.remote().map(|it| RemoteReport::of(it, environment.timestamp())),
            sent: take(&mut self.sent),
            offers: Command::ALL.into_iter().filter(|&command| self.offers(command)).collect(),
            left_game: self.left_game(),
            place: self.place(),
            revision: self.revision,
            needs_engine: self.question().is_some(),
            broken: self.broken.clone(),
            news: take(&mut self.news),
            storage: take(&mut self.storage),
        })
    }

    pub fn snapshot(&self) -> Snapshot {
        let Table { score, .. } = &self.table;
        let result = line::result_by_rules(&score.game_at(score.end())).unwrap_or(score.result());
        Snapshot {
            status: self.table.standing(),
            fen: fen::write(self.table.position()),
            moves: score.main_line_sans(),
            ply: self.table.shown().moves().len(),
            result: result.into(),
            solved: self.table.is_solved(),
        }
    }

    pub fn listing(&self) -> Listing {
        Listing::of(&self.table)
    }

    /// One for each game of the file.
    pub fn headings(&self) -> &[Heading] {
        self.file.as_ref().map_or(&[], |file| &file.collection.headings)
    }

    fn is_in_play(&self) -> bool {
        self.contest_in_play().is_some()
            || self.table.activity.remote().is_some_and(Remote::is_in_play)
    }

    fn place(&self) -> Option<(usize, usize)> {
        let count = self.headings().len();
        self.file.as_ref().filter(|_| count > 1).map(|file| (file.number, count))
    }

    /// The save's game, while it is the one on the board.
    fn kept_game(&self) -> Option<&SavedGame> {
        self.save.game.as_ref().filter(|_| self.table.activity.is_kept())
    }

    fn terms(&self) -> Terms {
        let alone = Terms { opponent: Opponent::None, ..self.address.terms() };
        self.kept_game().map_or(alone, |game| game.terms)
    }

    /// Behind a puzzle or a figure, it is the one that the player made from that.
    fn left_game(&self) -> Option<String> {
        let behind = self.save.game.as_ref().filter(|_| !self.table.activity.is_kept());
        let played = behind.filter(|game| game.played_at.is_some());
        played.map(|game| &game.id).or(self.save.left_game.as_ref()).cloned()
    }

    fn shown_result(&self) -> Option<&str> {
        let table = &self.table;
        let written = table.score.tags.known("Result").filter(|_| table.at() == table.score.end());
        line::result_by_rules(table.shown()).or(written)
    }

    fn tell(&mut self, news: News) {
        self.news.push(news);
        self.has_changed = true;
    }

    /// For news that changes the listing.
    fn revise(&mut self, news: News) {
        self.revision += 1;
        self.tell(news);
    }
}
