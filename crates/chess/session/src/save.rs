//! What one page keeps between visits. The page stores it as JSON, with a version and a date.
//! Released saves have these names.

use chess_engine::LEVELS;
use chess_notation::pgn::{self, Reader};
use chess_rules::Color;
use serde::{Deserialize, Serialize};

use crate::activity::{Activity, Contest};
use crate::clock::Stopwatch;
use crate::report::placement;
use crate::table::Table;
use crate::{Ending, Heading, Opponent, Standing, Terms, line};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Save {
    /// The latest contest or analysis.
    pub game: Option<SavedGame>,
    /// The id of the unfinished contest that last left this page for the shelf.
    pub left: Option<String>,
    /// Which of the address's games was chosen last, from 1.
    pub number: Option<u32>,
    /// The moves of that game that have been played, if it is a puzzle.
    pub answers: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SavedGame {
    /// Its name on the shelf.
    pub id: String,
    /// When the player last moved in it, in milliseconds since 1970. None until the first time.
    pub played_at: Option<u64>,
    pub pgn: String,
    pub terms: Terms,
    pub seed: u32,
    pub ending: Option<Ending>,
    /// The milliseconds that the turn in progress has taken.
    pub spent: u32,
    /// In an analysis, the moves that lead to the position on the board.
    pub shown: String,
    pub bottom: Color,
    /// Whether it is the game that the URL asked for.
    pub given: bool,
}

/// A game in which the player moved, with what My games shows of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ShelvedGame {
    pub id: String,
    pub played_at: u64,
    pub unfinished: bool,
    pub saved: SavedGame,
    pub heading: Heading,
    pub status: Standing,
    pub plies: usize,
    /// As in a report.
    pub pieces: String,
}

impl Save {
    pub fn is_readable(&self) -> bool {
        self.game.as_ref().is_none_or(|game| game.resume().is_some())
    }

    pub fn shelved_game(&self) -> Option<ShelvedGame> {
        ShelvedGame::of(self.game.as_ref()?)
    }

    /// Whether its page has nothing to carry on with.
    pub fn is_finished(&self) -> bool {
        let is_over = |game: ShelvedGame| game.status.is_over();
        self.answers.is_none() && self.shelved_game().is_none_or(is_over)
    }

    /// None if it knows nothing of that game.
    pub fn without_game(mut self, id: &str) -> Option<Self> {
        let game = self.game.take_if(|game| game.id == id);
        let left = self.left.take_if(|left| left == id);
        (game.is_some() || left.is_some()).then_some(self)
    }
}

impl SavedGame {
    /// The rest follows at its first `update`.
    pub(crate) fn new(id: String, terms: Terms, given: bool) -> Self {
        let (pgn, shown) = (String::new(), String::new());
        let bottom = terms.side;
        Self {
            id,
            played_at: None,
            pgn,
            terms,
            seed: 0,
            ending: None,
            spent: 0,
            shown,
            bottom,
            given,
        }
    }

    /// Takes on the state of the game in play.
    pub(crate) fn update(&mut self, table: &Table, now: u64) {
        self.pgn = pgn::write(&table.score);
        self.bottom = table.bottom;
        match table.activity.contest() {
            Some(contest) => {
                self.seed = contest.seed;
                self.ending = contest.ending;
                self.spent = contest.stopwatch.read(now);
            }
            None => self.shown = line::write(table.shown()),
        }
    }

    /// None if it cannot be read.
    pub(crate) fn resume(&self) -> Option<Table> {
        let score = Reader::new(&self.pgn).next().filter(|entry| entry.fault.is_none())?.score;
        if self.terms.opponent == Opponent::None {
            let shown = line::follow(&score, &self.shown);
            let mut table = Table::new(score, Activity::Analysis, self.bottom);
            table.go_to(shown);
            return Some(table);
        }
        let has_variations = score.path(score.end()).len() < score.move_count();
        if has_variations || !(1..=LEVELS).contains(&self.terms.level) {
            return None;
        }
        let contest = Contest {
            ending: self.ending,
            stopwatch: Stopwatch::stopped_at(self.spent),
            ..Contest::new(self.terms, self.seed)
        };
        Some(Table::new(score, Activity::Contest(contest), self.bottom))
    }
}

impl ShelvedGame {
    /// None if the game cannot be read, or the player never moved in it.
    pub fn of(saved: &SavedGame) -> Option<Self> {
        let table = saved.resume()?;
        let status = table.standing();
        Some(Self {
            id: saved.id.clone(),
            played_at: saved.played_at?,
            unfinished: table.activity.contest().is_some() && !status.is_over(),
            saved: saved.clone(),
            heading: Heading::of(&table.score),
            status,
            plies: table.score.path(table.score.end()).len(),
            pieces: placement(table.position().board()),
        })
    }
}
