//! Typed values to and from a page. An exported function that takes or returns a [`Ts<T>`] has
//! `T` in its generated TypeScript declaration, so the page cannot disagree with Rust about it.

mod browser;

pub use browser::{Query, now};

use js_sys::JSON;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::UnwrapThrowExt;

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    value.into_ts().ok().expect_throw("a value does not serialize")
}

/// A value that does not fit its type throws, and is never taken for a default.
pub fn from_js<T: Tsify + DeserializeOwned>(value: Ts<T>) -> T {
    try_from_js(value).expect_throw("an argument does not fit its type")
}

/// None for a value that does not fit its type.
pub fn try_from_js<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Option<T> {
    // By way of JSON, because this reader has no error messages. Formatting serde's would add
    // 8 kB to the download.
    let json = JSON::stringify(&value.js_value()).ok()?.as_string()?;
    let mut unescaped = vec![0; json.len()];
    let (value, _length) = serde_json_core::from_str_escaped(&json, &mut unescaped).ok()?;
    Some(value)
}
