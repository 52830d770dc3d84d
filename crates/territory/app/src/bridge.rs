//! The functions that the page calls. They translate arguments and results, and decide nothing.
//! Their TypeScript types are generated from here, so the page imports them as `bridge/territory`.

mod playing;
mod showing;
mod storing;

use std::cell::RefCell;

use bridge::{Query, from_js, now, to_js};
use js_sys::Date;
use serde::Serialize;
use territory_session::{Address, Environment, Pace, Report, Save, Session, View};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::app::App;

thread_local!(static APP: RefCell<Option<App>> = const { RefCell::new(None) });

struct Browser;

impl Environment for Browser {
    fn now(&self) -> f64 {
        now()
    }

    fn timestamp(&self) -> u64 {
        Date::now() as u64
    }

    fn random(&self) -> u32 {
        getrandom::u32().ok().expect_throw("the browser gave no random numbers")
    }
}

pub fn with_app<T>(call: impl FnOnce(&mut App) -> T) -> T {
    APP.with_borrow_mut(|app| {
        let app = app.as_mut().expect_throw("start() comes first");
        app.now = now();
        call(app)
    })
}

fn with_session<T>(call: impl FnOnce(&mut Session) -> T) -> T {
    with_app(|app| app.with_session(call))
}

/// What the page must know of its URL before it can start.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AddressReport {
    pace: Option<Pace>,
    view: Option<View>,
    /// The parameters that name the save.
    key_parameters: Vec<(&'static str, String)>,
}

#[wasm_bindgen(js_name = describeAddress)]
pub fn describe_address(query: &Query) -> Ts<AddressReport> {
    let address = Address::read(&|name| query.get(name));
    let key_parameters = address.key_parameters();
    to_js(&AddressReport { pace: address.pace, view: address.view, key_parameters })
}

/// `pace` is the player's setting, which the URL may have overruled.
#[wasm_bindgen]
pub fn start(
    query: &Query,
    game: Option<String>,
    is_embed: bool,
    pace: Ts<Pace>,
    stored: Option<Ts<Save>>,
) {
    let mut address = Address::read(&|name| query.get(name));
    address.game = game;
    address.is_embed = is_embed;
    address.pace = Some(from_js(pace));
    APP.set(Some(App::new(Session::start(address, stored.map(from_js), Box::new(Browser)))));
}

/// Undefined when nothing has changed since the last one.
#[wasm_bindgen(js_name = takeReport)]
pub fn take_report() -> Option<Ts<Report>> {
    with_session(Session::take_report).as_ref().map(to_js)
}
