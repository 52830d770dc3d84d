//! What the page's URL asks for. A bad value is noted, and then treated as absent.

use serde::{Deserialize, Serialize};
use territory_rules::Setup;

/// A message quotes this many characters of a bad value.
const LONGEST_QUOTE: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Pace {
    #[default]
    Live,
    /// The world moves only when the player does.
    Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum View {
    Flat,
    Iso,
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
    pub(crate) stage: Option<u8>,
    pub(crate) seed: Option<u32>,
    pub(crate) is_daily: bool,
    pub pace: Option<Pace>,
    pub view: Option<View>,
    /// Whether the corners, and the ray that finds the boss's side, are drawn.
    pub shows_geometry: bool,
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
            ("stage", "1–10"),
            ("seed", "0–4294967295"),
            ("daily", "1, 0"),
            ("pace", "live, step"),
            ("view", "flat, iso"),
            ("geometry", "1, 0"),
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
        match (name, value) {
            ("stage", _) => self.stage = Some(value.parse().ok().filter(|&n| Setup::is_stage(n))?),
            ("seed", _) => self.seed = Some(value.parse().ok()?),
            ("daily", "" | "1" | "true") => self.is_daily = true,
            ("geometry", "" | "1" | "true") => self.shows_geometry = true,
            ("daily" | "geometry", "0" | "false") => {}
            ("pace", "live") => self.pace = Some(Pace::Live),
            ("pace", "step") => self.pace = Some(Pace::Step),
            ("view", "flat") => self.view = Some(View::Flat),
            ("view", "iso") => self.view = Some(View::Iso),
            _ => return None,
        }
        Some(())
    }

    /// `#game=` wins over `daily`.
    pub(crate) fn is_daily_page(&self) -> bool {
        self.is_daily && self.game.is_none()
    }

    /// Whether it asks for more than to begin at the beginning.
    pub(crate) fn names_a_game(&self) -> bool {
        let names_a_stage = self.stage.is_some_and(|number| number > 1);
        self.game.is_some() || self.seed.is_some() || self.is_daily || names_a_stage
    }

    /// What chooses the game, and so names its save, however it was spelled. Released saves depend
    /// on these names and numbers, and on their order. The pace is not among them: once a player
    /// chooses another, the parameter leaves the URL, and the game must still be found.
    pub fn key_parameters(&self) -> Vec<(&'static str, String)> {
        let parameters = [
            ("stage", self.stage.map(u32::from)),
            ("seed", self.seed),
            ("daily", self.is_daily.then_some(1)),
        ];
        parameters.iter().filter_map(|&(name, value)| Some((name, value?.to_string()))).collect()
    }
}
