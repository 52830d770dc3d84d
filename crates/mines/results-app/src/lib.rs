//! The `results` crate for the page, which imports it as `bridge/mines-results`. It translates
//! arguments and results, and decides nothing.

use bridge::{from_js, to_js, try_from_js};
use results::{
    Challenge, ChallengeError, ChallengeLink, Dailies, PlayedGame, Selection, Trends, Verdict,
};
use rules::Level;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[derive(Serialize, Tsify)]
pub struct Categories(Vec<String>);

/// The games of the shelf. They cross once, and are then asked many questions.
#[wasm_bindgen]
#[derive(Default)]
pub struct Games(Vec<PlayedGame>);

#[wasm_bindgen]
impl Games {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// One that does not fit its type, as from a later release, is left out.
    pub fn add(&mut self, game: Ts<PlayedGame>) {
        self.0.extend(try_from_js(game));
    }

    pub fn categories(&self) -> Ts<Categories> {
        to_js(&Categories(results::categories(&self.0)))
    }

    pub fn trends(&self, selection: Ts<Selection>) -> Ts<Trends> {
        to_js(&Trends::of(&self.0, &from_js(selection)))
    }

    pub fn dailies(&self, level: Ts<Level>, today: i32) -> Ts<Dailies> {
        to_js(&Dailies::of(&self.0, from_js(level), today))
    }
}

/// Undefined unless `record` is a won game.
#[wasm_bindgen(js_name = challengeLink)]
pub fn challenge_link(
    record: &str,
    name: &str,
    answered_millis: Option<u32>,
) -> Option<Ts<ChallengeLink>> {
    Some(to_js(&Challenge::of_record(record, name, answered_millis)?.link()))
}

/// Undefined when the link is sound.
#[wasm_bindgen(js_name = challengeError)]
pub fn challenge_error(challenge: &str, game: &str) -> Option<Ts<ChallengeError>> {
    Challenge::read(challenge, game).err().as_ref().map(to_js)
}

/// The sender of a challenge.
#[wasm_bindgen]
pub struct Rival(Challenge);

#[wasm_bindgen]
impl Rival {
    /// Undefined when [`challenge_error`] has something to say.
    pub fn read(challenge: &str, game: &str) -> Option<Self> {
        Challenge::read(challenge, game).ok().map(Self)
    }

    #[wasm_bindgen(getter)]
    pub fn name(&self) -> String {
        self.0.name().into()
    }

    #[wasm_bindgen(getter)]
    pub fn millis(&self) -> u32 {
        self.0.millis()
    }

    #[wasm_bindgen(getter, js_name = answeredMillis)]
    pub fn answered_millis(&self) -> Option<u32> {
        self.0.answered_millis()
    }

    #[wasm_bindgen(js_name = isOn)]
    pub fn is_on(&self, game: &str) -> bool {
        self.0.is_on(game)
    }

    #[wasm_bindgen(js_name = progressAt)]
    pub fn progress_at(&self, millis: f64) -> f64 {
        self.0.progress_at(millis as u32)
    }

    pub fn judge(&self, millis: u32) -> Ts<Verdict> {
        to_js(&self.0.judge(millis))
    }
}
