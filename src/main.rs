//! The minesweeper's frontend. The page calls [`bridge`], which drives one [`app::App`]. The loop
//! here only draws it.

mod app;
mod bridge;
mod draw;
mod gestures;
#[cfg(target_arch = "wasm32")]
mod math;
mod motion;
mod scene;
mod stage;
mod view;

use macroquad::miniquad::conf::WebGLVersion;
use macroquad::window::next_frame;
use wasm_bindgen::prelude::wasm_bindgen;

/// Nothing starts by itself: the game must work even where its canvas has been taken away.
fn main() {}

/// Needs a live WebGL context.
#[wasm_bindgen(js_name = startDrawing)]
pub fn start_drawing() {
    let mut conf = macroquad::conf::Conf::default();
    // The page asks for each frame, so that none is drawn while nothing changes.
    conf.miniquad_conf.platform.blocking_event_loop = true;
    conf.miniquad_conf.platform.webgl_version = WebGLVersion::WebGL2;
    conf.draw_call_vertex_capacity = draw::QUADS_PER_CALL * 4 + 1;
    conf.draw_call_index_capacity = draw::QUADS_PER_CALL * 6 + 1;
    macroquad::Window::from_config(conf, async {
        let mut painter = draw::Painter::new();
        loop {
            bridge::with_app(|app| app.draw(&mut painter));
            next_frame().await;
        }
    });
}
