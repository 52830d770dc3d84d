//! What one page keeps between visits. The page stores it as JSON, with a version and a date.
//! Released saves have these names.

use serde::{Deserialize, Serialize};
use town_rules::{Game, Pile, Seat, Setup};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Save {
    pub game: Option<SavedGame>,
    /// The id of the unfinished game that last left this page for the shelf.
    pub left_game: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SavedGame {
    /// Its name on the shelf.
    pub id: String,
    /// When it was last moved in, in milliseconds since 1970. None until a person has moved.
    pub played_at: Option<u64>,
    /// Whether it is the game that the URL asked for.
    pub is_from_address: bool,
    pub record: String,
    /// By seat, if it was played in a room.
    pub names: Vec<String>,
}

/// A game in which a person moved, with what My games shows of it. The shelf stores all of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ShelvedGame {
    pub id: String,
    pub played_at: u64,
    pub unfinished: bool,
    pub saved: SavedGame,
    pub setup: Setup,
    pub round: u8,
    pub totals: Vec<i32>,
    pub winners: Vec<Seat>,
    /// The first seat's.
    pub buildings: Pile,
}

impl Save {
    pub fn is_readable(&self) -> bool {
        self.game.as_ref().is_none_or(|game| Game::read(&game.record).is_ok())
    }

    pub fn shelved_game(&self) -> Option<ShelvedGame> {
        ShelvedGame::of(self.game.as_ref()?)
    }

    /// Whether its page has nothing to carry on with.
    pub fn is_finished(&self) -> bool {
        self.shelved_game().is_none_or(|game| !game.unfinished)
    }

    /// None if it knows nothing of that game.
    pub fn without_game(mut self, id: &str) -> Option<Self> {
        let game = self.game.take_if(|game| game.id == id);
        let left = self.left_game.take_if(|left| left == id);
        (game.is_some() || left.is_some()).then_some(self)
    }
}

impl ShelvedGame {
    /// None if the game cannot be read, or nobody moved in it.
    pub fn of(saved: &SavedGame) -> Option<Self> {
        let game = Game::read(&saved.record).ok()?;
        let state = game.state();
        Some(Self {
            id: saved.id.clone(),
            played_at: saved.played_at?,
            unfinished: !state.is_over(),
            saved: saved.clone(),
            setup: game.setup(),
            round: state.board.round,
            totals: state.players.iter().map(|player| player.score().total).collect(),
            winners: state.winners(),
            buildings: state.player(0).owned(),
        })
    }
}
