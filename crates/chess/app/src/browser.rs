//! What the session needs of the browser.

use bridge::now;
use chess_session::Environment;
use js_sys::Date;
use wasm_bindgen::prelude::*;

pub struct Browser;

impl Environment for Browser {
    fn now(&self) -> u64 {
        now() as u64
    }

    fn timestamp(&self) -> u64 {
        Date::now() as u64
    }

    fn date(&self) -> [u32; 3] {
        let today = Date::new_0();
        [today.get_full_year(), today.get_month() + 1, today.get_date()]
    }

    fn random(&self) -> u32 {
        getrandom::u32().ok().expect_throw("the browser gave no random numbers")
    }
}
