//! The engine's one entry point in the browser. The game's own wasm writes the job and reads the
//! answer, so the scripts between them only pass bytes on.

use chess_engine::Job;
use wasm_bindgen::prelude::*;

/// Empty if the bytes are not a job that can be answered.
#[wasm_bindgen]
pub fn answer(job: &[u8]) -> Vec<u8> {
    let answer = Job::from_bytes(job).and_then(|job| chess_engine::answer(&job));
    answer.map_or_else(Vec::new, |answer| answer.to_bytes())
}
