//! The page's calls about how the game looks.

use macroquad::math::vec2;
use stage::Paint;
use wasm_bindgen::prelude::*;

use super::with_app;
use crate::draw::Palette;

#[wasm_bindgen(js_name = setViewport)]
pub fn set_viewport(width: f32, height: f32, pixel_ratio: f32) {
    with_app(|app| {
        app.pixel_ratio = pixel_ratio;
        app.viewpoint.resize(vec2(width, height));
    });
}

#[wasm_bindgen(js_name = setColours)]
pub fn set_colours(background: u32, turf: u32, sand: u32) {
    with_app(|app| app.set_palette(Palette::new([background, turf, sand].map(Paint::hex))));
}

#[wasm_bindgen(js_name = setFlat)]
pub fn set_flat(flat: bool) {
    with_app(|app| app.viewpoint.gliding(app.now).set_flat(flat));
}

#[wasm_bindgen(js_name = setAnimated)]
pub fn set_animated(animated: bool) {
    with_app(|app| app.viewpoint.animated = animated);
}

/// Whether the picture will change with no further input.
#[wasm_bindgen(js_name = isMoving)]
pub fn is_moving() -> bool {
    with_app(|app| app.is_moving())
}
