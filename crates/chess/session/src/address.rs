//! What the page's URL asks for. A bad value is noted, and then treated as absent.

use chess_engine::LEVELS;
use chess_notation::Mark;
use chess_rules::Color;
use serde::Serialize;

use crate::{Opponent, Terms, TimeControl};

/// A message quotes this many characters of a bad value.
const LONGEST_QUOTE: usize = 40;

/// How the author wants a game shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    #[default]
    Play,
    Puzzle,
    /// To be looked at: it takes no moves.
    Figure,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BadParameter {
    pub name: &'static str,
    pub value: String,
    pub allowed: &'static str,
}

#[derive(Clone, Debug, Default)]
pub struct Address {
    pub kind: Kind,
    pub(crate) opponent: Option<Opponent>,
    level: Option<u8>,
    pub(crate) side: Option<Color>,
    clock: Option<TimeControl>,
    /// Where the game opens, in plies from its start.
    pub(crate) ply: Option<usize>,
    /// Which game of several, from 1.
    pub(crate) number: Option<usize>,
    pub(crate) is_chess960: bool,
    pub(crate) seed: Option<u32>,
    /// Arrows and circles for the position at which the game opens.
    pub(crate) marks: Vec<Mark>,
    /// The text after `#game=`.
    pub game: Option<String>,
    pub is_embed: bool,
    pub(crate) bad_parameters: Vec<BadParameter>,
}

impl Address {
    /// `query` gives a parameter's value.
    pub fn read(query: &dyn Fn(&str) -> Option<String>) -> Self {
        let mut address = Self::default();
        for (name, allowed) in [
            ("kind", "play, puzzle, figure"),
            ("opponent", "computer, friend, none"),
            ("level", "1–8"),
            ("side", "white, black"),
            ("clock", "5+3, 0.5+0 … 600+600"),
            ("variant", "standard, chess960"),
            ("seed", "0–4294967295"),
            ("number", "1, 2, 3 …"),
            ("move", "0, 1, 2 …, last"),
            ("marks", "e2e4, Rd5 …"),
        ] {
            let Some(typed) = query(name) else { continue };
            let value = typed.trim_ascii().to_ascii_lowercase();
            if address.set(name, &value).is_none() {
                let value = typed.chars().take(LONGEST_QUOTE).collect();
                address.bad_parameters.push(BadParameter { name, value, allowed });
            }
        }
        address
    }

    /// None if the value is not allowed.
    fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let number = value.parse::<u32>().ok();
        match (name, value) {
            ("kind", "play") | ("variant", "standard") | ("clock", "none") => {}
            ("kind", "puzzle") => self.kind = Kind::Puzzle,
            ("kind", "figure") => self.kind = Kind::Figure,
            ("opponent", "computer") => self.opponent = Some(Opponent::Computer),
            ("opponent", "friend") => self.opponent = Some(Opponent::Friend),
            ("opponent", "none") => self.opponent = Some(Opponent::None),
            ("level", _) => {
                self.level =
                    Some(number.filter(|level| (1..=LEVELS.into()).contains(level))? as u8);
            }
            ("side", "white") => self.side = Some(Color::White),
            ("side", "black") => self.side = Some(Color::Black),
            ("clock", _) => self.clock = Some(TimeControl::read(value)?),
            ("variant", "chess960") => self.is_chess960 = true,
            ("seed", _) => self.seed = Some(number?),
            ("number", _) => self.number = Some(number.filter(|&number| number > 0)? as usize),
            ("move", "last") => self.ply = Some(usize::MAX),
            ("move", _) => self.ply = Some(number? as usize),
            ("marks", _) => self.marks = Mark::read_list(value)?,
            _ => return None,
        }
        Some(())
    }

    /// What chooses the game, and so names its save, however it was spelled. Released saves depend
    /// on these names and numbers, and on their order.
    pub fn key_parameters(&self) -> Vec<(&'static str, String)> {
        let parameters = [
            ("kind", (self.kind != Kind::Play).then_some(self.kind as u32)),
            ("opponent", self.opponent.map(|opponent| opponent as u32)),
            ("level", self.level.map(u32::from)),
            ("side", self.side.map(|side| side as u32)),
            ("clock", self.clock.map(|clock| clock.initial_millis)),
            ("increment", self.clock.map(|clock| clock.increment_millis)),
            ("variant", self.is_chess960.then_some(960)),
            ("seed", self.seed),
            ("number", self.number.map(|number| number as u32)),
            ("move", self.ply.map(|ply| ply as u32)),
        ];
        parameters.iter().filter_map(|&(name, value)| Some((name, value?.to_string()))).collect()
    }

    pub(crate) fn terms(&self) -> Terms {
        let default = Terms::default();
        Terms {
            opponent: self.opponent.unwrap_or(default.opponent),
            level: self.level.unwrap_or(default.level),
            side: self.side.unwrap_or(default.side),
            clock: self.clock,
        }
    }
}
