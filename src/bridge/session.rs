//! The page's calls to the session.

use bridge::{Query, from_js, to_js, try_from_js};
use notation::Format;
use rules::{BoardError, Level, Logic, Mode};
use serde::Serialize;
use session::{Address, Command, Kind, Listing, Save, Session, Size, Snapshot, Subject, View};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{APP, Browser, Layouts, now, with_app, with_session};
use crate::app::App;

// Starting.

/// What the page needs of its address before there is a session.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AddressReport {
    kind: Kind,
    view: Option<View>,
    /// The parameters that name the save.
    key_parameters: Vec<(&'static str, String)>,
}

#[wasm_bindgen(js_name = describeAddress)]
pub fn describe_address(query: &Query) -> Ts<AddressReport> {
    let address = Address::read(&|name| query.get(name), None);
    to_js(&AddressReport {
        kind: address.kind,
        view: address.view,
        key_parameters: address.key_parameters(),
    })
}

/// Whether something that was read from storage is a save.
#[wasm_bindgen(js_name = isSave)]
pub fn is_save(stored: Ts<Save>) -> bool {
    try_from_js(stored).is_some_and(|save| !save.has_unreadable_previous())
}

#[wasm_bindgen]
pub fn start(
    query: &Query,
    game: Option<String>,
    is_embed: bool,
    preferred_mode: Ts<Mode>,
    stored: Option<Ts<Save>>,
    layouts: Layouts,
) {
    let mut address = Address::read(&|name| query.get(name), game);
    address.is_embed = is_embed;
    let stored = stored.map(from_js);
    let session =
        Session::start(address, from_js(preferred_mode), stored, Box::new(Browser { layouts }));
    APP.set(Some(App::new(session)));
}

#[wasm_bindgen(js_name = sizeOf)]
pub fn size_of(level: Ts<Level>) -> Ts<Size> {
    to_js(&Size::of(from_js(level)))
}

#[wasm_bindgen(js_name = beginSized)]
pub fn begin_sized(
    width: usize,
    height: usize,
    mines: usize,
    mode: Ts<Mode>,
    logic: Ts<Logic>,
) -> Option<Ts<BoardError>> {
    let size = Size { width, height, mines };
    let (mode, logic) = (from_js(mode), from_js(logic));
    with_session(|session| session.begin_sized(size, mode, logic)).err().as_ref().map(to_js)
}

#[wasm_bindgen(js_name = beginDaily)]
pub fn begin_daily(level: Ts<Level>) {
    let level = from_js(level);
    with_session(|session| session.begin_daily(level));
}

/// False if the text is no exercise.
#[wasm_bindgen(js_name = beginExercise)]
pub fn begin_exercise(text: &str, allows_hints: bool) -> bool {
    with_session(|session| session.begin_exercise(text, allows_hints))
}

// Playing and replaying.

#[wasm_bindgen]
pub fn command(command: Ts<Command>) {
    let command = from_js(command);
    with_app(|app| app.command(command));
}

/// Does long work for about `millis`. True while there is more.
#[wasm_bindgen]
pub fn work(millis: f64) -> bool {
    if !with_app(|app| app.session().playfield().is_working()) {
        return false;
    }
    let until = now() + millis;
    with_session(|session| {
        while session.playfield().is_working() && now() < until {
            session.work();
        }
        session.playfield().is_working()
    })
}

#[wasm_bindgen]
pub fn seek(count: usize) {
    with_session(|session| session.seek(count));
}

/// Returns the time of the next move, if there is one.
#[wasm_bindgen(js_name = playUntil)]
pub fn play_until(millis: f64) -> Option<u32> {
    with_session(|session| session.play_until(millis as u32))
}

#[wasm_bindgen(js_name = setPageVisible)]
pub fn set_page_visible(visible: bool) {
    with_session(|session| session.set_page_visible(visible));
}

// Saving.

#[wasm_bindgen]
pub fn save() -> Ts<Save> {
    with_session(|session| to_js(session.save()))
}

#[wasm_bindgen(js_name = saveClock)]
pub fn save_clock(stored: Option<Ts<Save>>) {
    let stored = stored.map(from_js);
    with_session(|session| session.save_clock(stored.as_ref()));
}

#[wasm_bindgen(js_name = followOtherTab)]
pub fn follow_other_tab(stored: Ts<Save>) {
    let stored = from_js(stored);
    with_session(|session| session.follow_other_tab(stored));
}

#[wasm_bindgen(js_name = noteExport)]
pub fn note_export(format: Ts<Format>) {
    let format = from_js(format);
    with_session(|session| session.note_export(format));
}

// What grows with the board or the game, and so is in no report.

#[wasm_bindgen]
pub fn snapshot() -> Ts<Snapshot> {
    to_js(&with_app(|app| app.session().snapshot()))
}

#[wasm_bindgen]
pub fn listing(skipped: usize, count: usize) -> Ts<Listing> {
    to_js(&with_app(|app| app.session().playfield().listing(skipped, count)))
}

#[wasm_bindgen]
pub fn link(subject: Ts<Subject>) -> Option<String> {
    let subject = from_js(subject);
    with_app(|app| app.session().link(subject))
}

#[wasm_bindgen]
pub fn text() -> String {
    with_app(|app| app.session().text())
}
