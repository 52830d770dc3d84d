//! What the page's URL asks for. A bad value is noted, and then treated as absent.

use rules::{Level, Logic, Mode};
use serde::Serialize;

use crate::Size;

/// A message quotes this many characters of a bad value.
const LONGEST_QUOTE: usize = 40;
/// Past the end of any record.
const LAST_MOVE: u64 = u32::MAX as u64;

/// How the author wants a board shown.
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

impl Kind {
    const ALL: [Self; 3] = [Self::Play, Self::Puzzle, Self::Figure];

    fn name(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Puzzle => "puzzle",
            Self::Figure => "figure",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum View {
    Iso,
    Flat,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BadParameter {
    pub name: String,
    pub value: String,
    pub allowed: String,
}

#[derive(Clone, Debug, Default)]
pub struct Address {
    level: Option<Level>,
    width: Option<usize>,
    height: Option<usize>,
    mines: Option<usize>,
    mode: Option<Mode>,
    pub(crate) logic: Logic,
    pub(crate) seed: Option<u64>,
    pub(crate) daily: bool,
    pub view: Option<View>,
    pub kind: Kind,
    /// How many of a record's moves are made when it opens.
    pub move_count: usize,
    /// The text after `#game=`.
    pub(crate) game: Option<String>,
    /// Whether the page is framed in someone else's.
    pub is_embed: bool,
    pub(crate) bad_parameters: Vec<BadParameter>,
}

impl Address {
    /// `query` gives a parameter's decoded value by its name.
    pub fn read(query: &dyn Fn(&str) -> Option<String>, game: Option<String>) -> Self {
        let mut reader = Reader { query, bad_parameters: Vec::new() };
        Self {
            level: reader.choice("level", &Level::ALL, &Level::ALL.map(Level::name)),
            width: reader.count("width", "1–255"),
            height: reader.count("height", "1–255"),
            mines: reader.count("mines", "1 – (width × height − 9)"),
            mode: reader.choice("mode", &Mode::ALL, &Mode::ALL.map(Mode::name)),
            logic: reader
                .choice("logic", &Logic::ALL, &Logic::ALL.map(Logic::name))
                .unwrap_or_default(),
            seed: reader.read("seed", "0–18446744073709551615", &|text| whole_number(text, 20)),
            daily: reader.switch("daily"),
            view: reader.choice("view", &[View::Iso, View::Flat], &["iso", "flat"]),
            kind: reader.choice("kind", &Kind::ALL, &Kind::ALL.map(Kind::name)).unwrap_or_default(),
            move_count: reader.move_count(),
            game,
            is_embed: false,
            bad_parameters: reader.bad_parameters,
        }
    }

    /// The parameters that choose a game, each in one spelling. Pages that differ only in their
    /// look share a save. The keys of released saves depend on this order and spelling.
    pub fn key_parameters(&self) -> Vec<(&'static str, String)> {
        let digits = |count: Option<usize>| count.map(|count| count.to_string());
        let all = [
            ("level", self.level.map(|level| level.name().into())),
            ("width", digits(self.width)),
            ("height", digits(self.height)),
            ("mines", digits(self.mines)),
            ("mode", self.mode.map(|mode| mode.name().into())),
            ("seed", self.seed.map(|seed| seed.to_string())),
            ("daily", self.daily.then(|| "true".into())),
            ("kind", Some(self.kind.name().into())),
            ("logic", (self.logic != Logic::Any).then(|| self.logic.name().into())),
        ];
        let mut given = Vec::new();
        for (name, value) in all {
            if let Some(value) = value {
                given.push((name, value));
            }
        }
        given
    }

    pub(crate) fn level(&self) -> Level {
        self.level.unwrap_or_default()
    }

    /// The level fills in what is not given.
    pub(crate) fn size(&self) -> Size {
        let usual = Size::of(self.level());
        Size {
            width: self.width.unwrap_or(usual.width),
            height: self.height.unwrap_or(usual.height),
            mines: self.mines.unwrap_or(usual.mines),
        }
    }

    pub(crate) fn mode(&self, preferred: Mode) -> Mode {
        match (self.mode, self.seed) {
            (Some(mode), _) => mode,
            // A seed must name one board, whatever mode its reader prefers.
            (None, Some(_)) => Mode::NoGuess,
            (None, None) if self.logic != Logic::Any => Mode::NoGuess,
            (None, None) => preferred,
        }
    }

    /// Whether it asks for one particular board, and not just for one of some size.
    pub(crate) fn names_a_board(&self) -> bool {
        self.game.is_some() || self.seed.is_some() || self.daily
    }
}

struct Reader<'a> {
    query: &'a dyn Fn(&str) -> Option<String>,
    bad_parameters: Vec<BadParameter>,
}

impl Reader<'_> {
    /// Every value is read as a number: itself, or its place among the choices.
    fn read(
        &mut self,
        name: &str,
        allowed: &str,
        parse: &dyn Fn(&str) -> Option<u64>,
    ) -> Option<u64> {
        let value = (self.query)(name)?;
        let parsed = parse(&value.trim().to_ascii_lowercase());
        if parsed.is_none() {
            self.bad_parameters.push(BadParameter {
                name: name.into(),
                value: value.chars().take(LONGEST_QUOTE).collect(),
                allowed: allowed.into(),
            });
        }
        parsed
    }

    fn choice<T: Copy>(&mut self, name: &str, options: &[T], names: &[&str]) -> Option<T> {
        let place_of = |text: &str| Some(names.iter().position(|&name| name == text)? as u64);
        let place = self.read(name, &names.join(", "), &place_of)?;
        Some(options[place as usize])
    }

    /// The rules judge its range.
    fn count(&mut self, name: &str, allowed: &str) -> Option<usize> {
        let count = self.read(name, allowed, &|text| whole_number(text, 9))?;
        Some(count as usize)
    }

    fn move_count(&mut self) -> usize {
        let parse =
            |text: &str| if text == "last" { Some(LAST_MOVE) } else { whole_number(text, 9) };
        self.read("move", "0, 1, 2 …, last", &parse).unwrap_or(0) as usize
    }

    fn switch(&mut self, name: &str) -> bool {
        let parse = |text: &str| match text {
            "" | "1" | "true" => Some(1),
            "0" | "false" => Some(0),
            _ => None,
        };
        self.read(name, "1, 0", &parse) == Some(1)
    }
}

fn whole_number(text: &str, most_digits: usize) -> Option<u64> {
    if text.len() > most_digits || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    text.parse().ok()
}
