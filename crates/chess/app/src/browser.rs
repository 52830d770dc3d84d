//! What the session needs of the browser.

use chess_session::Environment;
use js_sys::Date;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `std::time` panics in wasm.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[wasm_bindgen(typescript_type = "URLSearchParams")]
    pub type Query;

    #[wasm_bindgen(method)]
    pub fn get(query: &Query, name: &str) -> Option<String>;
}

pub struct Browser;

impl Environment for Browser {
    fn now(&self) -> u64 {
        now() as u64
    }

    fn timestamp(&self) -> u64 {
        Date::now() as u64
    }

    fn date(&self) -> String {
        let today = Date::new_0();
        let number =
            today.get_full_year() * 10_000 + (today.get_month() + 1) * 100 + today.get_date();
        let mut text = number.to_string();
        text.insert(text.len() - 2, '.');
        text.insert(text.len() - 5, '.');
        text
    }

    fn random(&self) -> u32 {
        getrandom::u32().ok().expect_throw("the browser gave no random numbers")
    }
}
