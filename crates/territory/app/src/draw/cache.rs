//! The island changes only with a capture, so most frames draw it as it was painted before.

use stage::{KeptQuads, Painter};

use super::{Canvas, Frame};
use crate::view::Projection;

#[derive(Default)]
pub struct IslandCache {
    /// The view and the pixel ratio that it was painted for.
    painted_for: Option<(Projection, f32)>,
    ground: Option<KeptQuads>,
    turf: Option<KeptQuads>,
    boundary: Option<KeptQuads>,
}

impl IslandCache {
    /// It paints anew in the next frame. Until then it makes no call to WebGL, which may be gone.
    pub fn forget(&mut self) {
        self.painted_for = None;
    }

    pub(super) fn draw(&mut self, painter: &mut Painter, frame: &Frame) {
        let painted_for = Some((frame.view, frame.pixel_ratio));
        if self.painted_for != painted_for {
            *self = Self { painted_for, ..Self::default() };
        }
        layer(&mut self.ground, painter, frame, |canvas| canvas.ground());
        if frame.now < frame.scene.terrain.rests_at {
            Canvas { frame, painter }.turf();
        } else {
            layer(&mut self.turf, painter, frame, |canvas| canvas.turf());
        }
        layer(&mut self.boundary, painter, frame, |canvas| canvas.boundary());
    }
}

fn layer(
    kept: &mut Option<KeptQuads>,
    painter: &mut Painter,
    frame: &Frame,
    paint: fn(&mut Canvas),
) {
    let keep = || painter.keep(|painter| paint(&mut Canvas { frame, painter }));
    let quads = kept.get_or_insert_with(keep);
    painter.draw_kept(quads);
}
