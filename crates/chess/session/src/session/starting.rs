//! Beginning a contest or an analysis.

use chess_engine::LEVELS;
use chess_notation::{NodeId, Score, Tags};
use chess_rules::{Color, Position};
use serde::Deserialize;

use super::Session;
use crate::activity::{Activity, Contest};
use crate::table::Table;
use crate::{Opponent, SavedGame, Terms};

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
        self.file.take_if(|_| start != Start::Shown);
        self.begin_kept(score, Terms { level: terms.level.clamp(1, LEVELS), ..terms }, seed, false);
        self.request_save();
    }

    /// A post's game begins again from the post's position, and any other from the usual one.
    pub(super) fn begin_another(&mut self) {
        if self.table.activity.remote().is_some() {
            self.begin(self.address.terms(), Start::Standard);
        } else if !self.table.activity.is_kept() {
            self.choose_game(self.file.as_ref().map_or(1, |file| file.number));
        } else if self.kept_game().is_some_and(|game| game.is_from_address) {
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
    pub(super) fn begin_kept(
        &mut self,
        mut score: Score,
        terms: Terms,
        seed: u32,
        is_from_address: bool,
    ) {
        let activity = if terms.opponent == Opponent::None {
            Activity::Analysis
        } else {
            self.head_contest(&mut score, terms);
            Activity::Contest(Contest::new(terms, seed))
        };
        let id = [0; 2].map(|_| self.environment.random().to_string()).join("-");
        self.replace_game(
            SavedGame::new(id, terms, is_from_address),
            Table::new(score, activity, terms.side),
        );
    }

    fn head_contest(&self, score: &mut Score, terms: Terms) {
        // The times of another game's moves must not count in this one.
        for node in score.path(score.end()) {
            score.node_mut(node).clock = None;
        }
        // Nor its event or its players, unless friends go on under their own names.
        let earlier = std::mem::take(&mut score.tags);
        for side in Color::ALL.map(Color::name) {
            if let Some(name) = earlier.known(side).filter(|_| terms.opponent == Opponent::Friend) {
                score.tags.set(side, name.into());
            }
        }
        score.tags.set("Date", date_tag(self.environment.date()));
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
pub(super) fn chess960(seed: u32) -> Position {
    Position::chess960((seed % 960) as u16)
}

/// As `2027.03.04`.
pub(super) fn date_tag(date: [u32; 3]) -> String {
    date.map(|part| [if part < 10 { "0" } else { "" }, &part.to_string()].concat()).join(".")
}
