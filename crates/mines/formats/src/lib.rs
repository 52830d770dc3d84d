//! Converts between other programs' formats and ours, so that the game's own wasm needs only ours.

use bridge::{from_js, to_js};
use notation::{Format, Loss, ReadError, WriteError};
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Imported {
    Text { text: String },
    Refused { error: ReadError },
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Exported {
    File {
        #[serde(serialize_with = "as_bytes")]
        #[tsify(type = "Uint8Array<ArrayBuffer>")]
        bytes: Vec<u8>,
        losses: Vec<Loss>,
    },
    Refused {
        error: WriteError,
    },
}

/// Otherwise serde gives a list of numbers.
fn as_bytes<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

/// From any format to text that the game reads.
#[wasm_bindgen(js_name = importAny)]
pub fn import_any(bytes: &[u8]) -> Ts<Imported> {
    to_js(&match notation::read(bytes) {
        Ok(document) => Imported::Text { text: document.content.to_text() },
        Err(error) => Imported::Refused { error },
    })
}

/// From text that the game wrote to any format.
#[wasm_bindgen(js_name = exportAs)]
pub fn export_as(text: &str, format: Ts<Format>) -> Ts<Exported> {
    let format = from_js(format);
    let document = notation::read(text.as_bytes()).ok().expect_throw("the game wrote bad text");
    to_js(&match notation::write(&document.content, format) {
        Ok(written) => Exported::File { bytes: written.bytes, losses: written.losses },
        Err(error) => Exported::Refused { error },
    })
}
