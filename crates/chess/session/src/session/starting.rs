//! Every way to begin a game.

use chess_engine::LEVELS;
use chess_notation::pgn::Entry;
use chess_notation::{NodeId, Score, Tags};
use chess_rules::Position;
use serde::Deserialize;

use super::Session;
use crate::activity::{Activity, Contest, Puzzle};
use crate::collection::Collection;
use crate::table::Table;
use crate::{Kind, News, OpenError, Opponent, SavedGame, Terms, line};

/// The position from which the player asks for a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Start {
    Standard,
    Chess960,
    /// The one on the board, with the moves that led to it.
    Shown,
}

impl Session {
    pub fn begin(&mut self, terms: Terms, start: Start) {
        let seed = self.environment.random();
        let score = match start {
            Start::Standard => Score::new(Position::standard()),
            Start::Chess960 => Score::new(chess960(seed)),
            Start::Shown => self.untitled_copy(self.table.at()),
        };
        self.begin_kept(score, Terms { level: terms.level.clamp(1, LEVELS), ..terms }, seed, false);
        self.request_save();
    }

    /// FEN or PGN, shown in the way that the page's kind asks for.
    ///
    /// # Errors
    /// When it has nothing to show. Nothing has changed then.
    pub fn open(&mut self, bytes: &[u8]) -> Result<(), OpenError> {
        let collection = Collection::read(bytes)?;
        self.begin_entry(collection.game(collection.first_usable)?, false)?;
        self.has_address_text = false;
        self.number = collection.first_usable;
        self.adopt_collection(collection);
        self.request_save();
        Ok(())
    }

    /// One of the file's games, counted from 1.
    pub fn choose_game(&mut self, number: usize) {
        let Some(collection) = &self.collection else { return };
        let chosen = collection.game(number).and_then(|entry| {
            let fault = entry.fault.clone();
            let is_given = self.has_address_text && number == self.address.number.unwrap_or(1);
            self.begin_entry(entry, is_given).map(|()| fault)
        });
        match chosen {
            Ok(fault) => {
                self.number = number;
                self.news.extend(fault.map(|fault| News::Faulty { fault }));
                self.request_save();
            }
            Err(error) => self.tell(News::BadGame { error }),
        }
    }

    /// What the URL asks for. An embed shows nothing in place of a game that cannot be read, since
    /// its post speaks of that one.
    pub(super) fn begin_from_address(&mut self, chosen: Option<usize>) {
        let Err(error) = self.try_address(chosen) else { return };
        if self.address.is_embed {
            self.broken = Some(error);
        } else {
            self.address.kind = Kind::Play;
            self.address.game = None;
            self.begin_from_address(None);
            self.tell(News::BadGame { error });
        }
    }

    fn try_address(&mut self, chosen: Option<usize>) -> Result<(), OpenError> {
        self.has_address_text = true;
        let Some(text) = &self.address.game else {
            if self.address.kind != Kind::Play {
                return Err(OpenError::NeedsGame);
            }
            let seed = self.address_seed();
            let start =
                if self.address.is_chess960 { chess960(seed) } else { Position::standard() };
            self.collection = None;
            self.begin_kept(Score::new(start), self.address.terms(), seed, true);
            return Ok(());
        };
        let collection = Collection::read(text.as_bytes())?;
        let given = self.address.number.unwrap_or(collection.first_usable);
        self.number = chosen.filter(|&number| collection.game(number).is_ok()).unwrap_or(given);
        self.begin_entry(collection.game(self.number)?, self.number == given)?;
        self.adopt_collection(collection);
        Ok(())
    }

    fn adopt_collection(&mut self, collection: Collection) {
        self.news.extend(collection.first_fault.clone().map(|fault| News::Faulty { fault }));
        self.collection = Some(collection);
    }

    /// `is_given` is for the game that the URL's `move` and `marks` speak of.
    fn begin_entry(&mut self, entry: Entry, is_given: bool) -> Result<(), OpenError> {
        let Entry { mut score, fault, .. } = entry;
        let (kind, mut terms) = (self.address.kind, self.address.terms());
        let asked_ply = self.address.ply.filter(|_| is_given);
        let opens_at_end = kind == Kind::Play || fault.is_some();
        let ply = asked_ply.unwrap_or(if opens_at_end { usize::MAX } else { 0 });
        let node = line::node_at_ply(&score, ply);
        if is_given {
            score.node_mut(node).notes_mut().marks.extend(&self.address.marks);
        }
        match kind {
            Kind::Puzzle => {
                if let Some(fault) = fault {
                    return Err(OpenError::Fault { fault });
                }
                let played = score.up_to(node);
                let puzzle = Puzzle::new(score, node)?;
                let bottom = self.address.side.unwrap_or(puzzle.solver);
                self.show(Table::new(played, Activity::Puzzle(Box::new(puzzle)), bottom));
            }
            Kind::Figure => {
                self.show(Table::new(score, Activity::Figure, terms.side));
                self.table.go_to(node);
            }
            Kind::Play => {
                // A bare position is there to be played. A game is there to be studied, unless the
                // URL names an opponent and there is something left to play.
                let is_open = score.result() == "*" || asked_ply.is_some();
                let has_opponent = self.address.opponent.is_some() && is_open;
                let is_position = is_given && score.move_count() == 0;
                if fault.is_some() || !(has_opponent || is_position) {
                    terms.opponent = Opponent::None;
                }
                let is_analysis = terms.opponent == Opponent::None;
                let score = if is_analysis { score } else { score.up_to(node) };
                self.begin_kept(
                    score,
                    terms,
                    self.address_seed(),
                    self.has_address_text && is_given,
                );
                self.table.go_to(if is_analysis { node } else { self.table.live() });
            }
        }
        Ok(())
    }

    fn address_seed(&self) -> u32 {
        self.address.seed.unwrap_or_else(|| self.environment.random())
    }

    pub(super) fn return_to_address(&mut self) {
        self.begin_from_address(None);
        self.request_save();
    }

    /// A post's game begins again from the post's position, and any other from the usual one.
    pub(super) fn begin_another(&mut self) {
        let is_given = self.save.game.as_ref().is_some_and(|game| game.given);
        if !self.table.activity.is_kept() {
            self.choose_game(self.number);
        } else if is_given {
            self.return_to_address();
        } else {
            let is_chess960 = self.table.score.start().setup().is_chess960;
            self.begin(self.terms(), if is_chess960 { Start::Chess960 } else { Start::Standard });
        }
    }

    /// A copy, so that the game itself stays as it was played.
    pub(super) fn analyse(&mut self) {
        let (at, review) = (self.table.at(), self.table.review.take());
        let terms = Terms { opponent: Opponent::None, side: self.table.bottom, ..self.terms() };
        self.begin_kept(self.table.score.clone(), terms, 0, false);
        self.table.go_to(at);
        self.table.review = review;
        self.request_save();
    }

    /// The player takes the side that made the shown mistake, from just before it.
    pub(super) fn retry(&mut self) {
        let Some(before) = self.table.score.parent(self.table.at()) else { return };
        let mut terms = Terms { side: !self.table.position().turn(), clock: None, ..self.terms() };
        if terms.opponent == Opponent::None {
            terms.opponent = Opponent::Computer;
        }
        self.begin_kept(self.untitled_copy(before), terms, self.environment.random(), false);
        self.request_save();
    }

    /// Whoever played those moves, others play on.
    fn untitled_copy(&self, node: NodeId) -> Score {
        let mut copy = self.table.score.up_to(node);
        copy.tags = Tags::default();
        copy
    }

    /// A contest or an analysis, which becomes the save's game.
    fn begin_kept(&mut self, mut score: Score, terms: Terms, seed: u32, is_given: bool) {
        let activity = if terms.opponent == Opponent::None {
            Activity::Analysis
        } else {
            self.head_contest(&mut score, terms);
            Activity::Contest(Contest::new(terms, seed))
        };
        let id = [0; 2].map(|_| self.environment.random().to_string()).join("-");
        self.replace_game(
            SavedGame::new(id, terms, is_given),
            Table::new(score, activity, terms.side),
        );
    }

    fn head_contest(&self, score: &mut Score, terms: Terms) {
        // The times of another game's moves must not count in this one.
        for node in score.path(score.end()) {
            score.node_mut(node).clock = None;
        }
        if score.tags.known("Date").is_none() {
            score.tags.set("Date", date_tag(self.environment.date()));
        }
        if let Some(computer) = terms.computer() {
            let level = u32::from(terms.level).to_string();
            score.tags.set(computer.name(), ["Isomines level ", &level].concat());
        }
        if let Some(control) = terms.clock {
            score.tags.set("TimeControl", control.tag());
        }
    }
}

/// So a seed below 960 is the position's number.
fn chess960(seed: u32) -> Position {
    Position::chess960((seed % 960) as u16)
}

/// As `2027.03.04`.
fn date_tag(date: [u32; 3]) -> String {
    date.map(|part| [if part < 10 { "0" } else { "" }, &part.to_string()].concat()).join(".")
}
