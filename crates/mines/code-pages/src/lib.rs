//! The tables of the code pages. Few replays need them, so they are not in the formats wasm.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = decodeName)]
pub fn decode_name(bytes: &[u8], label: &str) -> String {
    notation::decode_name(bytes, label)
}
