//! What one page keeps between visits. The page stores it as JSON, with a version and a date.
//! Released saves have these names.

use chess_engine::LEVELS;
use chess_notation::Score;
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
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Save {
    /// The latest contest or analysis.
    pub game: Option<SavedGame>,
    /// The id of the unfinished contest that last left this page for the shelf.
    pub left_game: Option<String>,
    /// Which of the address's games was chosen last, from 1.
    pub number: Option<u32>,
    /// The moves of that game that have been played, if it is a puzzle.
    pub puzzle_line: Option<String>,
    pub is_puzzle_solved: bool,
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
    /// How many of its moves came with the position, and cannot be taken back.
    pub given_plies: u32,
    /// It counts every change to the game, so that two copies can be told apart.
    pub changes: u32,
    /// What the turn in progress has taken.
    pub turn_millis: u32,
    /// In an analysis, the moves that lead to the position on the board.
    pub shown_line: String,
    pub bottom: Color,
    /// Whether it is the game that the URL asked for.
    pub is_from_address: bool,
}

/// A game in which the player moved, with what My games shows of it. The shelf stores all of it,
/// so the names of its `Heading` and `Standing` are released too.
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
        let has_puzzle_to_solve = self.puzzle_line.is_some() && !self.is_puzzle_solved;
        !has_puzzle_to_solve && self.shelved_game().is_none_or(|game| !game.unfinished)
    }

    /// None if it knows nothing of that game.
    pub fn without_game(mut self, id: &str) -> Option<Self> {
        let game = self.game.take_if(|game| game.id == id);
        let left = self.left_game.take_if(|left| left == id);
        (game.is_some() || left.is_some()).then_some(self)
    }
}

impl SavedGame {
    /// The rest follows at its first `update`.
    pub(crate) fn new(id: String, terms: Terms, is_from_address: bool) -> Self {
        let (pgn, shown_line) = (String::new(), String::new());
        let bottom = terms.side;
        Self {
            id,
            played_at: None,
            pgn,
            terms,
            seed: 0,
            ending: None,
            given_plies: 0,
            changes: 0,
            turn_millis: 0,
            shown_line,
            bottom,
            is_from_address,
        }
    }

    /// Takes on the state of the game in play.
    pub(crate) fn update(&mut self, table: &Table, now: u64) {
        self.pgn = pgn::write(&table.score);
        self.bottom = table.bottom;
        self.given_plies = table.given_plies as u32;
        match table.activity.contest() {
            Some(contest) => {
                self.seed = contest.seed;
                self.ending = contest.ending;
                self.turn_millis = contest.stopwatch.read(now);
            }
            None => self.shown_line = line::write(table.shown()),
        }
    }

    /// None if it cannot be read.
    pub(crate) fn resume(&self) -> Option<Table> {
        let score = Reader::new(&self.pgn).next().filter(|entry| entry.fault.is_none())?.score;
        let is_analysis = self.terms.opponent == Opponent::None;
        let shown = if is_analysis { line::follow(&score, &self.shown_line) } else { score.end() };
        let activity =
            if is_analysis { Activity::Analysis } else { Activity::Contest(self.contest(&score)?) };
        let mut table = Table::new(score, activity, self.bottom);
        table.given_plies = self.given_plies as usize;
        table.go_to(shown);
        Some(table)
    }

    fn contest(&self, score: &Score) -> Option<Contest> {
        let has_variations = score.path(score.end()).len() < score.move_count();
        if has_variations || !(1..=LEVELS).contains(&self.terms.level) {
            return None;
        }
        Some(Contest {
            ending: self.ending,
            stopwatch: Stopwatch::stopped_at(self.turn_millis),
            ..Contest::new(self.terms, self.seed)
        })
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
