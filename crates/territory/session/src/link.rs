//! The address of a stage that nobody has played yet.

use serde::Serialize;
use territory_rules::{Place, Setup};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Link {
    pub query: Vec<(&'static str, String)>,
    /// The text after `#game=`.
    pub game: Option<String>,
}

impl Link {
    /// It has the same enemies. A daily stage's leads to that of the day on which it is opened.
    pub fn to(setup: &Setup) -> Self {
        let query = vec![("stage", setup.number().to_string()), ("seed", setup.seed().to_string())];
        match setup.place() {
            Place::Stage => Self { query, game: None },
            Place::Daily(_) => Self { query: vec![("daily", "1".into())], game: None },
            Place::Typed(arena) => Self { query, game: Some(arena.to_text('/')) },
        }
    }
}
