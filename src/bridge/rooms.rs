//! The page's calls about a room.

use bridge::from_js;
use mines_room::Contest;
use room::Transcript;
use session::{Session, Size};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::with_session;
use crate::draw::PLAYER_COLOURS;

/// Undefined for a size that no room can have.
#[wasm_bindgen(js_name = roomTerms)]
pub fn room_terms(
    contest: Ts<Contest>,
    width: usize,
    height: usize,
    mines: usize,
) -> Option<String> {
    Session::room_terms(from_js(contest), Size { width, height, mines })
}

#[wasm_bindgen(js_name = usualRoomTerms)]
pub fn usual_room_terms() -> Option<String> {
    with_session(|session| session.usual_room_terms())
}

#[wasm_bindgen(js_name = enterRoom)]
pub fn enter_room(id: String) {
    with_session(|session| session.enter_room(id));
}

#[wasm_bindgen(js_name = followRoom)]
pub fn follow_room(transcript: &str) {
    let transcript = Transcript::read(transcript).unwrap_throw();
    with_session(|session| session.follow_room(transcript));
}

#[wasm_bindgen]
pub fn watch(seat: u8) {
    with_session(|session| session.watch(seat));
}

/// As `0xRRGGBB`.
#[wasm_bindgen(js_name = colourOf)]
pub fn colour_of(seat: usize) -> u32 {
    PLAYER_COLOURS[seat]
}
