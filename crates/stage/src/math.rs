//! The browser's `Math` in place of Rust's own, which would add 4 kB to the download. `f32::sin`
//! and the like compile to calls of these C names, in macroquad too, and the linker takes ours.

use js_sys::Math;

#[unsafe(no_mangle)]
extern "C" fn sinf(angle: f32) -> f32 {
    Math::sin(angle.into()) as f32
}

#[unsafe(no_mangle)]
extern "C" fn cosf(angle: f32) -> f32 {
    Math::cos(angle.into()) as f32
}

#[unsafe(no_mangle)]
extern "C" fn powf(base: f32, exponent: f32) -> f32 {
    Math::pow(base.into(), exponent.into()) as f32
}
