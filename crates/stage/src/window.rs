//! Starts macroquad as a guest.

use macroquad::miniquad::conf::WebGLVersion;
use macroquad::window::next_frame;

use crate::painter::{Painter, QUADS_PER_CALL};

/// From now on, `draw` is called for each frame that the page asks for. Needs a live WebGL context.
pub fn start_drawing(draw: fn(&mut Painter)) {
    let mut conf = macroquad::conf::Conf::default();
    // The page asks for each frame, so that none is drawn while nothing changes.
    conf.miniquad_conf.platform.blocking_event_loop = true;
    conf.miniquad_conf.platform.webgl_version = WebGLVersion::WebGL2;
    conf.draw_call_vertex_capacity = QUADS_PER_CALL * 4 + 1;
    conf.draw_call_index_capacity = QUADS_PER_CALL * 6 + 1;
    macroquad::Window::from_config(conf, async move {
        let mut painter = Painter::new();
        loop {
            draw(&mut painter);
            next_frame().await;
        }
    });
}
