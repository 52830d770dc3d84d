//! What the page's URL asks for. A bad value is noted, and then treated as absent.

use serde::Serialize;
use town_rules::{Level, MOST_PLAYERS, Setup};

const USUAL_PLAYERS: u8 = 3;
/// A post's seed must give the same deal for good, whatever cards are added.
const SEEDED_VERSION: u32 = 1;
/// A message quotes this many characters of a bad value.
const LONGEST_QUOTE: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BadParameter {
    pub name: &'static str,
    pub value: String,
    pub allowed: &'static str,
}

#[derive(Clone, Debug, Default)]
pub struct Address {
    players: Option<u8>,
    bots: Option<u8>,
    level: Option<Level>,
    seed: Option<u32>,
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
            ("players", "1–4"),
            ("bots", "0–players"),
            ("level", "easy, hard"),
            ("seed", "0–4294967295"),
        ] {
            let Some(typed) = query(name) else { continue };
            if address.set(name, &typed.trim_ascii().to_ascii_lowercase()).is_none() {
                let value = typed.chars().take(LONGEST_QUOTE).collect();
                address.bad_parameters.push(BadParameter { name, value, allowed });
            }
        }
        address
    }

    /// None if the value is not allowed.
    fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let number = value.parse::<u32>().ok();
        let within = |least: u8, most: u8| {
            u8::try_from(number?).ok().filter(|count| (least..=most).contains(count))
        };
        match name {
            "players" => self.players = Some(within(1, MOST_PLAYERS)?),
            "bots" => self.bots = Some(within(0, self.players.unwrap_or(MOST_PLAYERS))?),
            "level" => self.level = Some(Level::named(value)?),
            _ => self.seed = Some(number?),
        }
        Some(())
    }

    /// What chooses the game, and so names its save, however it was spelled. Released saves depend
    /// on these names, and on their order.
    pub fn key_parameters(&self) -> Vec<(&'static str, String)> {
        let text = |number: u32| number.to_string();
        let parameters = [
            ("players", self.players.map(u32::from).map(text)),
            ("bots", self.bots.map(u32::from).map(text)),
            ("level", self.level.map(|level| level.name().into())),
            ("seed", self.seed.map(text)),
        ];
        parameters.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    /// `random` is the seed unless the address has one.
    pub(crate) fn setup(&self, random: u32) -> Setup {
        let with_a_person = self.bots.map_or(0, |bots| bots + 1);
        let players = self.players.unwrap_or(with_a_person.clamp(USUAL_PLAYERS, MOST_PLAYERS));
        let bots = self.bots.unwrap_or(players - 1);
        let (level, seed) = (self.level.unwrap_or_default(), self.seed.unwrap_or(random));
        let mut setup =
            Setup::new(players, bots, level, seed).expect("each value has been checked");
        if self.seed.is_some() {
            setup.version = SEEDED_VERSION;
        }
        setup
    }
}
