//! Reads all that the game's own wasm does not: other programs' formats, loosely typed rows, and
//! long games. It also writes those formats.

use bridge::{from_js, to_js};
use notation::{Content, Document, Fault, Format, Loss, Reading, WriteError};
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Imported {
    Text {
        text: String,
        /// The moves that follow `text`, if it is a record. They are known to be legal.
        #[serde(serialize_with = "as_bytes")]
        #[tsify(type = "Uint8Array")]
        moves: Vec<u8>,
    },
    Refused {
        fault: Fault,
    },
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

/// From any format to text that the game reads, a short step at a time.
#[wasm_bindgen]
pub struct Import {
    reading: Reading,
    packs_moves: bool,
}

#[wasm_bindgen]
impl Import {
    /// With `packs_moves`, the moves come apart from the text, and the game need not read them.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, packs_moves: bool) -> Self {
        Self { reading: Reading::new(bytes), packs_moves }
    }

    /// None while there is more to do.
    pub fn step(&mut self) -> Option<Ts<Imported>> {
        Some(to_js(&match self.reading.step()? {
            Ok(Document { content: Content::Record(mut record), .. }) if self.packs_moves => {
                let moves = notation::pack_moves(&std::mem::take(&mut record.moves));
                Imported::Text { text: Content::Record(record).to_text(), moves }
            }
            Ok(document) => Imported::Text { text: document.content.to_text(), moves: Vec::new() },
            Err(fault) => Imported::Refused { fault },
        }))
    }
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
