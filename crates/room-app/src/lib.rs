//! A [`room::Room`] for the page, which imports it as `bridge/room`. It translates arguments and
//! results, and decides nothing. Times are `Date.now()`.
//!
//! Only numbers and strings cross, since a serializer would add a tenth to the download.

use room::{Identity, Phase};
use wasm_bindgen::prelude::*;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn joined<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    words.into_iter().fold(String::new(), |text, word| text + word + " ")
}

/// For the page's signatures, since it is here already.
#[wasm_bindgen]
pub fn sha256(bytes: &[u8]) -> Vec<u8> {
    room::sha256(bytes).into()
}

#[wasm_bindgen]
pub struct Room(room::Room);

#[wasm_bindgen]
impl Room {
    #[wasm_bindgen(constructor)]
    pub fn new(host: String) -> Self {
        Self(room::Room::new(host))
    }

    pub fn identify(&mut self, key: String, secret: String, device: String) {
        self.0.identify(Identity { key, secret, device });
    }

    #[wasm_bindgen(
        unchecked_return_type = "'unknown' | 'newer' | 'waiting' | 'dealing' | 'playing'"
    )]
    pub fn phase(&self) -> String {
        String::from(match self.0.report().phase {
            Phase::Unknown => "unknown",
            Phase::Newer => "newer",
            Phase::Waiting => "waiting",
            Phase::Dealing => "dealing",
            Phase::Playing => "playing",
        })
    }

    /// Undefined past the last seat that is taken.
    #[wasm_bindgen(js_name = nameOf)]
    pub fn name_of(&self, seat: usize) -> Option<String> {
        self.0.report().seats.get(seat).map(|seat| seat.name.clone())
    }

    #[wasm_bindgen(js_name = isReady)]
    pub fn is_ready(&self, seat: usize) -> bool {
        self.0.report().seats.get(seat).is_some_and(|seat| seat.is_ready)
    }

    #[wasm_bindgen(js_name = freeSeats)]
    pub fn free_seats(&self) -> u8 {
        self.0.report().free_seats
    }

    pub fn own(&self) -> Option<u8> {
        self.0.report().own
    }

    #[wasm_bindgen(js_name = isElsewhere)]
    pub fn is_elsewhere(&self) -> bool {
        self.0.report().is_elsewhere
    }

    #[wasm_bindgen(js_name = isSpent)]
    pub fn is_spent(&self) -> bool {
        self.0.report().is_spent
    }

    pub fn forker(&self) -> Option<u8> {
        self.0.report().forker
    }

    #[wasm_bindgen(js_name = canStart)]
    pub fn can_start(&self) -> bool {
        self.0.report().can_start
    }

    /// For the game's own wasm.
    pub fn transcript(&self) -> String {
        self.0.transcript().write()
    }

    // Reading.

    /// Each is followed by a space.
    pub fn authors(&self) -> String {
        joined(self.0.authors())
    }

    /// Likewise.
    pub fn gaps(&self, most: usize) -> String {
        joined(self.0.gaps().take(most))
    }

    #[wasm_bindgen(js_name = counterIfWanted)]
    pub fn counter_if_wanted(&self, id: &str, author: &str, text: &str) -> Option<u32> {
        self.0.counter_if_wanted(id, author, text)
    }

    #[wasm_bindgen(js_name = vouchesFor)]
    pub fn vouches_for(&self, id: &str, author: &str) -> bool {
        self.0.vouches_for(id, author)
    }

    pub fn add(&mut self, id: &str, author: &str, text: &str, known_at: f64) {
        self.0.add(id, author, text, known_at as u64);
    }

    #[wasm_bindgen(js_name = markShared)]
    pub fn mark_shared(&mut self, id: &str, at: f64) {
        self.0.mark_shared(id, at as u64);
    }

    // Writing.

    pub fn open(&mut self, terms: &str, door: String, now: f64) {
        self.0.open(terms, door, now as u64);
    }

    pub fn knock(key: String) -> String {
        room::Room::knock(key)
    }

    pub fn rename(&mut self, name: &str, now: f64) {
        self.0.rename(name, now as u64);
    }

    #[wasm_bindgen(js_name = playHere)]
    pub fn play_here(&mut self, now: f64) {
        self.0.play_here(now as u64);
    }

    pub fn start(&mut self, now: f64) {
        self.0.start(now as u64);
    }

    #[wasm_bindgen(js_name = askForRematch)]
    pub fn ask_for_rematch(&mut self, now: f64) {
        self.0.ask_for_rematch(now as u64);
    }

    pub fn play(&mut self, text: String, now: f64) {
        self.0.play(text, now as u64);
    }

    #[wasm_bindgen(js_name = doDuties)]
    pub fn do_duties(&mut self, now: f64) -> bool {
        self.0.do_duties(now as u64)
    }

    /// The text of the next entry.
    pub fn outgoing(&self) -> Option<String> {
        self.0.outgoing()
    }

    /// Returns when the last of them was made.
    #[wasm_bindgen(js_name = dropDraftsOf)]
    pub fn drop_drafts_of(&mut self, text: &str) -> f64 {
        self.0.drop_drafts_of(text) as f64
    }

    pub fn drafts(&self) -> String {
        self.0.drafts()
    }

    #[wasm_bindgen(js_name = restoreDrafts)]
    pub fn restore_drafts(&mut self, text: &str) {
        self.0.restore_drafts(text);
    }
}
