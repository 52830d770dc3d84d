//! The functions that the page calls. They translate arguments and results, and decide nothing.
//! Their TypeScript types are generated from here, so the page imports them as `bridge/mines`.

mod session;
mod stage;

use std::cell::RefCell;

use ::session::{Day, Environment};
use js_sys::{Date, JSON};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::app::{App, Report};

const MILLIS_IN_A_DAY: f64 = 86_400_000.0;

thread_local!(static APP: RefCell<Option<App>> = const { RefCell::new(None) });

#[wasm_bindgen]
extern "C" {
    /// `std::time` panics in wasm.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

struct Browser;

impl Environment for Browser {
    fn now(&self) -> f64 {
        now()
    }

    fn today(&self) -> Day {
        let date = String::from(Date::new_0().to_iso_string().slice(0, 10));
        Day { number: (Date::parse(&date) / MILLIS_IN_A_DAY) as u32, date }
    }

    fn random_seed(&self) -> u64 {
        getrandom::u64().ok().expect_throw("the browser gave no random numbers")
    }
}

pub fn with_app<T>(call: impl FnOnce(&mut App) -> T) -> T {
    APP.with_borrow_mut(|app| {
        let app = app.as_mut().expect_throw("start() comes first");
        app.stage.now = now();
        call(app)
    })
}

fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    value.into_ts().ok().expect_throw("a value does not serialize")
}

/// None for a value that does not fit its type. It goes by way of JSON because this reader has no
/// error messages, and formatting serde's would add 10 kB to the download.
fn try_from_js<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Option<T> {
    let json = JSON::stringify(&value.js_value()).ok()?.as_string()?;
    let mut unescaped = vec![0; json.len()];
    let (value, _length) = serde_json_core::from_str_escaped(&json, &mut unescaped).ok()?;
    Some(value)
}

/// A value that does not fit its type throws, and is never taken for a default.
fn from_js<T: Tsify + DeserializeOwned>(value: Ts<T>) -> T {
    try_from_js(value).expect_throw("an argument does not fit its type")
}

/// Undefined when nothing has changed since the last one.
#[wasm_bindgen(js_name = takeReport)]
pub fn take_report() -> Option<Ts<Report>> {
    with_app(App::take_report).as_ref().map(to_js)
}
