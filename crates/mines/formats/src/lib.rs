//! Reads all that the game's own wasm does not: other programs' formats, loosely typed rows, and
//! long games. It also writes those formats.

use bridge::{from_js, to_js};
use notation::{Content, Fault, Format, Loss, Reading, Recognised, WriteError};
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

/// What the code pages' wasm takes.
#[derive(Serialize, Tsify)]
pub struct EncodedName {
    #[serde(serialize_with = "as_bytes")]
    #[tsify(type = "Uint8Array")]
    bytes: Vec<u8>,
    label: String,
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
    outcome: Option<Result<Recognised, Fault>>,
}

#[wasm_bindgen]
impl Import {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { reading: Reading::new(bytes), outcome: None }
    }

    /// False while there is more to do.
    pub fn step(&mut self) -> bool {
        self.outcome = self.reading.step_leaving_name();
        self.outcome.is_some()
    }

    /// After the last step: the player's name, if it is in a code page.
    #[wasm_bindgen(js_name = encodedPlayer)]
    pub fn encoded_player(&self) -> Option<Ts<EncodedName>> {
        let name = self.outcome.as_ref()?.as_ref().ok()?.encoded_player.clone()?;
        Some(to_js(&EncodedName { bytes: name.bytes, label: name.label }))
    }

    /// `player` is that name as text. With `packs_moves`, the moves come apart from the text, and
    /// the game need not read them.
    pub fn finish(self, packs_moves: bool, player: Option<String>) -> Ts<Imported> {
        let found = match (self.outcome.expect_throw("steps are left"), player) {
            (Ok(found), Some(name)) => found.with_player(&name),
            (Ok(found), None) => found,
            (Err(fault), _) => return to_js(&Imported::Refused { fault }),
        };
        to_js(&match found.document.content {
            Content::Record(mut record) if packs_moves => {
                let moves = notation::pack_moves(&std::mem::take(&mut record.moves));
                Imported::Text { text: Content::Record(record).to_text(), moves }
            }
            content => Imported::Text { text: content.to_text(), moves: Vec::new() },
        })
    }
}

/// From text that the game wrote to any format.
#[wasm_bindgen(js_name = exportAs)]
pub fn export_as(text: &str, format: Ts<Format>) -> Ts<Exported> {
    let format = from_js(format);
    let document =
        notation::read_common(text.as_bytes()).ok().expect_throw("the game wrote bad text");
    to_js(&match notation::write(&document.content, format) {
        Ok(written) => Exported::File { bytes: written.bytes, losses: written.losses },
        Err(error) => Exported::Refused { error },
    })
}
