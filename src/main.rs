//! The minesweeper's frontend. The page calls [`bridge`], which drives one [`app::App`].

mod app;
mod bridge;
mod draw;
mod motion;
mod scene;
mod stage;
mod view;

use wasm_bindgen::prelude::wasm_bindgen;

/// Nothing starts by itself: the game must work even where its canvas has been taken away.
fn main() {}

/// Needs a live WebGL context.
#[wasm_bindgen(js_name = startDrawing)]
pub fn start_drawing() {
    ::stage::start_drawing(|painter| bridge::with_app(|app| app.draw(painter)));
}
