//! The page's calls about saves and the shelf.

use bridge::{from_js, to_js, try_from_js};
use serde::Serialize;
use territory_session::{Save, SavedRun, Session, ShelvedRun};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::with_session;

#[derive(Serialize, Tsify)]
pub struct ShelvedRuns(Vec<ShelvedRun>);

/// Whether something that was read from storage is a save.
#[wasm_bindgen(js_name = isSave)]
pub fn is_save(stored: Ts<Save>) -> bool {
    try_from_js(stored).is_some_and(|save| save.is_readable())
}

#[wasm_bindgen]
pub fn save() -> Ts<Save> {
    to_js(&with_session(|session| session.save()))
}

#[wasm_bindgen(js_name = saveProgress)]
pub fn save_progress() {
    with_session(Session::save_progress);
}

#[wasm_bindgen(js_name = followOtherTab)]
pub fn follow_other_tab(stored: Ts<Save>) {
    let stored = from_js(stored);
    with_session(|session| session.follow_other_tab(stored));
}

#[wasm_bindgen(js_name = shelveOwnGame)]
pub fn shelve_own_game() {
    with_session(Session::shelve_run);
}

/// Those runs of any page's save that belong on the shelf.
#[wasm_bindgen(js_name = gamesOf)]
pub fn games_of(save: Ts<Save>) -> Ts<ShelvedRuns> {
    to_js(&ShelvedRuns(from_js(save).shelved_run().into_iter().collect()))
}

#[wasm_bindgen(js_name = isFinished)]
pub fn is_finished(save: Ts<Save>) -> bool {
    from_js(save).shelved_run().is_none_or(|run| !run.unfinished)
}

/// Undefined if the save knows nothing of that run.
#[wasm_bindgen(js_name = withoutGame)]
pub fn without_game(save: Ts<Save>, id: &str) -> Option<Ts<Save>> {
    from_js(save).without_run(id).as_ref().map(to_js)
}

/// Undefined if the run cannot be read, or never began.
#[wasm_bindgen(js_name = importedGame)]
pub fn imported_game(run: Ts<SavedRun>) -> Option<Ts<ShelvedRun>> {
    ShelvedRun::read(&try_from_js(run)?).as_ref().map(to_js)
}

/// False if the run cannot be read.
#[wasm_bindgen(js_name = resumeShelved)]
pub fn resume_shelved(run: Ts<SavedRun>, is_home: bool) -> bool {
    try_from_js(run)
        .is_some_and(|run| with_session(|session| session.resume_shelved(&run, is_home)))
}

#[wasm_bindgen(js_name = watchShelved)]
pub fn watch_shelved(run: Ts<SavedRun>) {
    let run = from_js(run);
    with_session(|session| session.watch_shelved(&run));
}
