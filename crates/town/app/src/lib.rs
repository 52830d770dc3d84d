//! The functions that Town's page calls. They translate arguments and results, and decide nothing.
//! Their TypeScript types are generated from here, so the page imports them as `bridge/town`.

mod playing;
mod rooms;
mod storing;

use std::cell::RefCell;

use bridge::{Query, from_js, to_js};
use js_sys::Date;
use serde::Serialize;
use town_rules::{Card, POINTS_PER_TOKEN, POINTS_PER_UNPAID_COIN, Row};
use town_session::{Address, Environment, Report, Save, Session};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// It is 2 kB smaller than the standard one.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local!(static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) });

fn with_session<T>(call: impl FnOnce(&mut Session) -> T) -> T {
    SESSION.with_borrow_mut(|session| call(session.as_mut().expect_throw("start() comes first")))
}

struct Browser;

impl Environment for Browser {
    fn timestamp(&self) -> u64 {
        Date::now() as u64
    }

    fn random(&self) -> u32 {
        getrandom::u32().ok().expect_throw("the browser gave no random numbers")
    }
}

#[derive(Serialize, Tsify)]
pub struct KeyParameters(Vec<(&'static str, String)>);

/// What the page needs of the rules, to put them into words and pictures.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Rulebook {
    rows: Vec<&'static Row>,
    points_per_token: u8,
    points_per_unpaid_coin: u8,
}

#[wasm_bindgen]
pub fn rulebook() -> Ts<Rulebook> {
    to_js(&Rulebook {
        rows: Card::all().map(Card::row).collect(),
        points_per_token: POINTS_PER_TOKEN,
        points_per_unpaid_coin: POINTS_PER_UNPAID_COIN,
    })
}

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
