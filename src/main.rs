//! The minesweeper's frontend. The page calls [`bridge`], which drives one [`app::App`].

mod app;
mod bridge;
mod draw;
mod motion;
mod scene;
mod stage;
mod view;

use wasm_bindgen::prelude::wasm_bindgen;

/// It is 1 kB smaller than the standard one.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Nothing starts by itself: the game must work even where its canvas has been taken away.
fn main() {}

/// Needs a live WebGL context.
#[wasm_bindgen(js_name = startDrawing)]
pub fn start_drawing() {
    ::stage::start_drawing(|painter| bridge::with_app(|app| app.draw(painter)));
}
