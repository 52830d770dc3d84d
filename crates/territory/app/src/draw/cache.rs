//! The island changes only with a capture, so most frames draw it as it was painted before.

use stage::{KeptQuads, Painter};

use super::{Canvas, Frame};
use crate::view::Projection;

#[derive(Default)]
pub struct IslandCache {
    /// The view and the pixel ratio that it was painted for.
    painted_for: Option<(Projection, f32)>,
    ground: Option<KeptQuads>,
    /// Behind the rows of the last sweep, in them, and in front of them.
    turf: [Option<KeptQuads>; 3],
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
        layer(&mut self.ground, painter, frame, &|canvas| canvas.ground());
        let terrain = &frame.scene.terrain;
        let rising = &terrain.rising_rows;
        let [behind, risen, in_front] = &mut self.turf;
        layer(behind, painter, frame, &|canvas| canvas.turf(-1..rising.start));
        if frame.now < terrain.rests_at {
            Canvas { frame, painter }.turf(rising.clone());
        } else {
            layer(risen, painter, frame, &|canvas| canvas.turf(rising.clone()));
        }
        layer(in_front, painter, frame, &|canvas| canvas.turf(rising.end..terrain.tiles.y + 1));
        layer(&mut self.boundary, painter, frame, &|canvas| canvas.boundary());
    }
}

fn layer(
    kept: &mut Option<KeptQuads>,
    painter: &mut Painter,
    frame: &Frame,
    paint: &dyn Fn(&mut Canvas),
) {
    let keep = || painter.keep(|painter| paint(&mut Canvas { frame, painter }));
    let quads = kept.get_or_insert_with(keep);
    painter.draw_kept(quads);
}
