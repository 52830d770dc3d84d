//! The page's calls to open text or a file.

use bridge::to_js;
use session::OpenError;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::with_session;

/// False for a text that the page must first convert, if it can.
#[wasm_bindgen]
pub fn recognises(text: &str) -> bool {
    notation::read_common(text.as_bytes()).is_ok()
}

#[wasm_bindgen]
pub fn open(bytes: &[u8]) -> Option<Ts<OpenError>> {
    with_session(|session| session.open(bytes)).err().as_ref().map(to_js)
}

#[wasm_bindgen(js_name = openConverted)]
pub fn open_converted(text: &str, moves: &[u8]) -> Option<Ts<OpenError>> {
    with_session(|session| session.open_converted(text, moves)).err().as_ref().map(to_js)
}
