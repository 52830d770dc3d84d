//! The functions that the chess page calls. They translate arguments and results, and decide
//! nothing. Their TypeScript types are generated from here, so the page imports them as
//! `bridge/chess`.

mod browser;
mod measures;
mod playing;
mod rooms;
mod storing;

use std::cell::RefCell;

use bridge::{Query, from_js, to_js};
use chess_session::{Address, Report, Save, Session};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::browser::Browser;

/// It is 2 kB smaller than the standard one.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local!(static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) });

fn with_session<T>(call: impl FnOnce(&mut Session) -> T) -> T {
    SESSION.with_borrow_mut(|session| call(session.as_mut().expect_throw("start() comes first")))
}

#[derive(Serialize, Tsify)]
pub struct KeyParameters(Vec<(&'static str, String)>);

/// The parameters that name the save.
#[wasm_bindgen(js_name = keyParameters)]
pub fn key_parameters(query: &Query) -> Ts<KeyParameters> {
    to_js(&KeyParameters(Address::read(&|name| query.get(name)).key_parameters()))
}

#[wasm_bindgen]
pub fn start(query: &Query, game: Option<String>, is_embed: bool, stored: Option<Ts<Save>>) {
    let mut address = Address::read(&|name| query.get(name));
    address.game = game;
    address.is_embed = is_embed;
    SESSION.set(Some(Session::start(address, stored.map(from_js), Box::new(Browser))));
}

/// Undefined when nothing has changed since the last one.
#[wasm_bindgen(js_name = takeReport)]
pub fn take_report() -> Option<Ts<Report>> {
    with_session(Session::take_report).as_ref().map(to_js)
}
