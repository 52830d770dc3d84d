//! The `school` crate for the page, which imports it as `bridge/mines-school`. It translates
//! arguments and results, and decides nothing.
//!
//! Progress goes in and comes back with each call, since another tab may have changed it.

use bridge::{from_js, to_js, try_from_js};
use notation::{Content, Document};
use school::{Overview, Progress, RunReport, Track};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn changed(progress: Ts<Progress>, change: impl FnOnce(&mut Progress)) -> Ts<Progress> {
    let mut progress = from_js(progress);
    change(&mut progress);
    to_js(&progress)
}

#[wasm_bindgen(js_name = firstProgress)]
pub fn first_progress() -> Ts<Progress> {
    to_js(&Progress::default())
}

/// Whether something that was read from storage is progress.
#[wasm_bindgen(js_name = isProgress)]
pub fn is_progress(stored: Ts<Progress>) -> bool {
    try_from_js(stored).is_some_and(|progress| progress.is_sound())
}

#[wasm_bindgen]
pub fn merged(progress: Ts<Progress>, copy: Ts<Progress>) -> Ts<Progress> {
    changed(progress, |progress| progress.merge(from_js(copy)))
}

#[wasm_bindgen]
pub fn overview(progress: Ts<Progress>, now: f64) -> Ts<Overview> {
    to_js(&Overview::of(&from_js(progress), now as u64))
}

/// With the drills of a finished game. Undefined if it has those already, or wants no more now.
#[wasm_bindgen(js_name = afterStudy)]
pub fn after_study(
    progress: Ts<Progress>,
    id: &str,
    record: &str,
    played_at: f64,
    is_latest: bool,
    now: f64,
) -> Option<Ts<Progress>> {
    let mut progress = from_js(progress);
    let ending = school::ending_name(id, record);
    if !progress.wants_study_of(&ending, is_latest, now as u64) {
        return None;
    }
    let Ok(Document { content: Content::Record(record), .. }) =
        notation::read_common(record.as_bytes())
    else {
        return None;
    };
    progress.note_study(&ending, school::study(&record, id, played_at as u64));
    Some(to_js(&progress))
}

#[wasm_bindgen]
pub struct Run(school::Run);

#[wasm_bindgen]
impl Run {
    pub fn begin(track: Ts<Track>, progress: Ts<Progress>, now: f64, seed: u32) -> Option<Self> {
        school::Run::begin(from_js(track), &from_js(progress), now as u64, seed.into()).map(Self)
    }

    pub fn text(&self) -> String {
        self.0.text()
    }

    pub fn miss(&mut self, progress: Ts<Progress>, now: f64) -> Ts<Progress> {
        changed(progress, |progress| self.0.miss(progress, now as u64))
    }

    pub fn solve(&mut self, progress: Ts<Progress>, now: f64) -> Ts<Progress> {
        changed(progress, |progress| self.0.solve(progress, now as u64))
    }

    /// False if no exercise follows.
    pub fn next(&mut self, progress: Ts<Progress>, now: f64) -> bool {
        self.0.next(&from_js(progress), now as u64)
    }

    pub fn report(&self, progress: Ts<Progress>, now: f64) -> Ts<RunReport> {
        to_js(&self.0.report(&from_js(progress), now as u64))
    }
}
