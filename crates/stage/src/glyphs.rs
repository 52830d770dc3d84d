//! Digits and icons as pen strokes, baked once into a distance field so that one quad draws
//! each of them sharply at any size.

use macroquad::math::{Rect, Vec2, vec2};

#[derive(Clone, Copy)]
pub enum Glyph {
    Digit(u8),
    Disc,
    Ring,
    Box,
    Tick,
    Cross,
    Bang,
    Query,
    Spikes,
    Tuft,
    Pennant,
}

/// In a box from -50 to 50, with y down.
enum Stroke {
    Line(i16, i16, i16, i16),
    /// Centre, radii, and clockwise degrees from and to.
    Arc(i16, i16, i16, i16, i16, i16),
}
use Stroke::{Arc, Line};

/// The pen's radius and its strokes: the ten digits, then the icons in the order of [`Glyph`].
#[rustfmt::skip]
const DRAWINGS: [(f32, &[Stroke]); 20] = [
    (10.0, &[Arc(0, 0, 25, 40, 0, 360)]),
    (10.5, &[Line(4, -40, 4, 40), Line(3, -40, -19, -26), Line(-20, 40, 25, 40)]),
    (10.0, &[Arc(0, -18, 24, 22, 200, 400), Line(18, -4, -24, 40), Line(-24, 40, 26, 40)]),
    (10.0, &[Arc(-1, -21, 23, 19, 210, 450), Arc(-1, 19, 26, 21, 270, 510), Line(-7, -2, 0, -2)]),
    (10.0, &[Line(12, -40, -28, 19), Line(-28, 19, 30, 19), Line(14, -40, 14, 40)]),
    (10.0, &[Line(22, -40, -18, -40), Line(-18, -40, -21, -2), Arc(-1, 15, 27, 25, 225, 503)]),
    (10.0, &[Arc(0, 16, 25, 24, 0, 360), Arc(16, 10, 41, 50, 175, 270)]),
    (10.0, &[Line(-25, -40, 25, -40), Line(25, -40, -9, 40)]),
    (9.5, &[Arc(0, -22, 21, 18, 0, 360), Arc(0, 19, 25, 21, 0, 360)]),
    (10.0, &[Arc(0, -16, 25, 24, 0, 360), Arc(-16, -10, 41, 50, -5, 90)]),
    (50.0, &[Line(0, 0, 0, 0)]),
    (4.0, &[Arc(0, 0, 46, 46, 0, 360)]),
    (4.0, &[Line(-46, -46, 46, -46), Line(46, -46, 46, 46), Line(46, 46, -46, 46), Line(-46, 46, -46, -46)]),
    (11.0, &[Line(-36, 4, -12, 30), Line(-12, 30, 36, -30)]),
    (10.0, &[Line(-34, -34, 34, 34), Line(34, -34, -34, 34)]),
    (11.5, &[Line(0, -38, 0, 6), Line(0, 38, 0, 38)]),
    (10.0, &[Arc(0, -21, 22, 19, 195, 420), Line(11, -5, 0, 8), Line(0, 40, 0, 40)]),
    (6.0, &[Line(-44, 0, 44, 0), Line(0, -44, 0, 44), Line(-31, -31, 31, 31), Line(31, -31, -31, 31)]),
    (6.5, &[Line(0, 30, 2, -34), Line(-20, 30, -38, -12), Line(20, 30, 40, -6)]),
    (9.0, &[Line(-41, -36, -41, 36), Line(-41, -36, 41, 0), Line(-41, 36, 41, 0), Line(-38, -27, 30, 0),
        Line(-38, 27, 30, 0), Line(-38, -18, 30, 0), Line(-38, 18, 30, 0), Line(-38, -9, 30, 0),
        Line(-38, 9, 30, 0), Line(-38, 0, 30, 0)]),
];

const CELL: usize = 48;
pub const ATLAS_WIDTH: usize = CELL * DRAWINGS.len();
pub const ATLAS_HEIGHT: usize = CELL;
/// A cell is this much larger than its drawing, which leaves room for a halo.
pub const PADDING: f32 = 1.4;
/// The field runs from 1 to 0 over this many drawing units, centred on the outline.
pub const SPREAD: f32 = 40.0;

impl Glyph {
    /// Its part of the atlas, in texture coordinates.
    pub(crate) fn cell(self) -> Rect {
        let index = match self {
            Self::Digit(digit) => digit,
            Self::Disc => 10,
            Self::Ring => 11,
            Self::Box => 12,
            Self::Tick => 13,
            Self::Cross => 14,
            Self::Bang => 15,
            Self::Query => 16,
            Self::Spikes => 17,
            Self::Tuft => 18,
            Self::Pennant => 19,
        };
        let width = 1.0 / DRAWINGS.len() as f32;
        Rect::new(f32::from(index) * width, 0.0, width, 1.0)
    }
}

impl Stroke {
    fn segments(&self) -> Vec<(Vec2, Vec2)> {
        let point = |x: i16, y: i16| vec2(x.into(), y.into());
        match *self {
            Line(x, y, to_x, to_y) => vec![(point(x, y), point(to_x, to_y))],
            Arc(x, y, radius_x, radius_y, from, to) => {
                let steps = (to - from) / 13;
                let along = |step: i16| {
                    let degrees =
                        f32::from(from) + f32::from((to - from) * step) / f32::from(steps);
                    point(x, y) + Vec2::from_angle(degrees.to_radians()) * point(radius_x, radius_y)
                };
                (0..steps).map(|step| (along(step), along(step + 1))).collect()
            }
        }
    }
}

/// RGBA pixels whose red channel is the field: above one half inside a stroke.
pub fn bake_atlas() -> Vec<u8> {
    let mut pixels = vec![0; ATLAS_WIDTH * ATLAS_HEIGHT * 4];
    let to_drawing = |texel: usize| ((texel as f32 + 0.5) / CELL as f32 - 0.5) * 100.0 * PADDING;
    for (index, (pen, strokes)) in DRAWINGS.iter().enumerate() {
        for (from, to) in strokes.iter().flat_map(Stroke::segments) {
            let (along_x, along_y) = (to.x - from.x, to.y - from.y);
            let length_squared = along_x * along_x + along_y * along_y + 1e-6;
            for texel in 0..CELL * CELL {
                let (column, row) = (texel % CELL, texel / CELL);
                let (x, y) = (to_drawing(column) - from.x, to_drawing(row) - from.y);
                let share = ((x * along_x + y * along_y) / length_squared).clamp(0.0, 1.0);
                let (x, y) = (x - along_x * share, y - along_y * share);
                let field = 255.0 * (0.5 + (pen - (x * x + y * y).sqrt()) / SPREAD);
                let red = &mut pixels[(row * ATLAS_WIDTH + index * CELL + column) * 4];
                *red = (*red).max(field as u8);
            }
        }
    }
    pixels
}
