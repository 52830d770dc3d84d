//! What every game on an island needs, and nothing of any one game: a camera that fits the island,
//! gestures from raw pointer input, and a painter that draws a frame in a few calls.
//!
//! ```
//! use macroquad::math::vec2;
//! use stage::{GridPoint, Outline, Relief, Viewpoint};
//!
//! let middle = GridPoint(vec2(1.5, 1.5));
//! let relief = Relief { above: 0.2, below: 0.6, flat_pitch: 0.98 };
//! let mut viewpoint = Viewpoint::new(Outline::new(vec2(3.0, 3.0), [middle], 3.0), relief);
//! viewpoint.resize(vec2(400.0, 300.0));
//!
//! let camera = viewpoint.goal();
//! let on_screen = camera.project(middle, 0.0);
//! assert!(camera.unproject(on_screen, 0.0).0.distance(middle.0) < 0.001);
//! ```

mod camera;
mod easing;
mod gestures;
mod glyphs;
mod ground;
mod kept_quads;
#[cfg(target_arch = "wasm32")]
mod math;
mod outline;
pub mod paint;
mod painter;
mod particles;
mod viewpoint;
mod window;

pub use camera::{Camera, GridPoint, ScreenPoint};
pub use easing::{ease_out, overshoot};
pub use gestures::{Gesture, Gestures, Input};
pub use glyphs::Glyph;
pub use ground::{Ground, grain, wall_shade};
pub use kept_quads::KeptQuads;
pub use outline::{Outline, Relief};
pub use paint::Paint;
pub use painter::Painter;
pub use particles::{confetti, fixed_stream};
pub use viewpoint::{Arrow, Pose, Viewpoint};
pub use window::start_drawing;
