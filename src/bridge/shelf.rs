//! The page's calls about the shelf.

use bridge::{from_js, to_js, try_from_js};
use serde::Serialize;
use session::{LayoutFacts, Save, SavedGame, ShelvedGame};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::with_session;

#[derive(Serialize, Tsify)]
pub struct ShelvedGames(Vec<ShelvedGame>);

/// Those games of any page's save that belong on the shelf.
#[wasm_bindgen(js_name = gamesOf)]
pub fn games_of(save: Ts<Save>) -> Ts<ShelvedGames> {
    to_js(&ShelvedGames(from_js(save).shelved_games()))
}

/// Undefined if the game cannot be read, or has no move.
#[wasm_bindgen(js_name = importedGame)]
pub fn imported_game(game: Ts<SavedGame>, ours: Option<Ts<SavedGame>>) -> Option<Ts<ShelvedGame>> {
    let ours = ours.and_then(try_from_js);
    ShelvedGame::imported(try_from_js(game)?, ours.as_ref()).as_ref().map(to_js)
}

#[wasm_bindgen(js_name = shelveOwnGame)]
pub fn shelve_own_game() {
    with_session(|session| session.shelve_own_game());
}

#[wasm_bindgen(js_name = isFinished)]
pub fn is_finished(save: Ts<Save>) -> bool {
    from_js(save).is_finished()
}

#[wasm_bindgen(js_name = joinFacts)]
pub fn join_facts(ours: Ts<LayoutFacts>, imported: Ts<LayoutFacts>) -> Ts<LayoutFacts> {
    to_js(&from_js(ours).joined(&from_js(imported)))
}

/// Undefined if the save knows nothing of that game.
#[wasm_bindgen(js_name = withoutGame)]
pub fn without_game(save: Ts<Save>, id: &str) -> Option<Ts<Save>> {
    from_js(save).without_game(id).as_ref().map(to_js)
}

/// False if the game cannot be read.
#[wasm_bindgen(js_name = resumeShelved)]
pub fn resume_shelved(game: Ts<SavedGame>, is_home: bool) -> bool {
    try_from_js(game)
        .is_some_and(|game| with_session(|session| session.resume_shelved(game, is_home)))
}

/// False if the game cannot be read.
#[wasm_bindgen(js_name = replayShelved)]
pub fn replay_shelved(game: Ts<SavedGame>) -> bool {
    try_from_js(game).is_some_and(|game| with_session(|session| session.replay_shelved(&game)))
}

/// Its position, with a line for each row. Empty if the game cannot be read.
#[wasm_bindgen(js_name = rowsOf)]
pub fn rows_of(game: Ts<SavedGame>) -> String {
    try_from_js(game).map(|game| game.rows().join("\n")).unwrap_or_default()
}
