//! The page's calls about saves and the shelf.

use bridge::{from_js, to_js, try_from_js};
use serde::Serialize;
use town_session::{Save, SavedGame, Session, ShelvedGame};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::with_session;

#[derive(Serialize, Tsify)]
pub struct ShelvedGames(Vec<ShelvedGame>);

/// Whether something that was read from storage is a save.
#[wasm_bindgen(js_name = isSave)]
pub fn is_save(stored: Ts<Save>) -> bool {
    try_from_js(stored).is_some_and(|save| save.is_readable())
}

#[wasm_bindgen]
pub fn save() -> Ts<Save> {
    with_session(|session| to_js(session.save()))
}

#[wasm_bindgen(js_name = followOtherTab)]
pub fn follow_other_tab(stored: Ts<Save>) {
    let stored = from_js(stored);
    with_session(|session| session.follow_other_tab(stored));
}

#[wasm_bindgen(js_name = shelveOwnGame)]
pub fn shelve_own_game() {
    with_session(Session::shelve_own_game);
}

/// Those games of any page's save that belong on the shelf.
#[wasm_bindgen(js_name = gamesOf)]
pub fn games_of(save: Ts<Save>) -> Ts<ShelvedGames> {
    to_js(&ShelvedGames(from_js(save).shelved_game().into_iter().collect()))
}

#[wasm_bindgen(js_name = isFinished)]
pub fn is_finished(save: Ts<Save>) -> bool {
    from_js(save).is_finished()
}

/// Undefined if the save knows nothing of that game.
#[wasm_bindgen(js_name = withoutGame)]
pub fn without_game(save: Ts<Save>, id: &str) -> Option<Ts<Save>> {
    from_js(save).without_game(id).as_ref().map(to_js)
}

/// Undefined if the game cannot be read, or has no move.
#[wasm_bindgen(js_name = importedGame)]
pub fn imported_game(game: Ts<SavedGame>) -> Option<Ts<ShelvedGame>> {
    ShelvedGame::of(&try_from_js(game)?).as_ref().map(to_js)
}

/// False if the game cannot be read.
#[wasm_bindgen(js_name = resumeShelved)]
pub fn resume_shelved(game: Ts<SavedGame>, is_home: bool) -> bool {
    try_from_js(game)
        .is_some_and(|game| with_session(|session| session.resume_shelved(game, is_home)))
}
