//! The page's calls to open text or a file.

use bridge::to_js;
use notation::{Problem, ReadError};
use session::OpenError;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::with_session;

/// False for a text that the page must first convert, if it can.
#[wasm_bindgen]
pub fn recognises(text: &str) -> bool {
    let read = notation::read_common(text.as_bytes());
    !matches!(read, Err(ReadError { problem: Problem::Unrecognised, .. }))
}

#[wasm_bindgen]
pub fn open(bytes: &[u8]) -> Option<Ts<OpenError>> {
    with_session(|session| session.open(bytes)).err().as_ref().map(to_js)
}
