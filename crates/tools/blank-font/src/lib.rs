//! macroquad always loads its default font, which links a whole TrueType rasteriser: a sixth of
//! the download. Isomines draws its own glyphs, so this gives macroquad a font that has none.
//!
//! It has just what macroquad calls. `draw_text` and macroquad's UI show nothing with it.

#[derive(Default)]
pub struct FontSettings {}

#[derive(Default)]
pub struct Metrics {
    pub xmin: i32,
    pub ymin: i32,
    pub width: usize,
    pub height: usize,
    pub advance_width: f32,
}

#[derive(Default)]
pub struct LineMetrics {
    pub ascent: f32,
    pub descent: f32,
    pub new_line_size: f32,
}

pub struct Font;

impl Font {
    pub fn from_bytes(_: &[u8], _: FontSettings) -> Result<Self, &'static str> {
        Ok(Self)
    }

    pub fn horizontal_line_metrics(&self, _size: f32) -> Option<LineMetrics> {
        Some(LineMetrics::default())
    }

    pub fn horizontal_kern(&self, _left: char, _right: char, _size: f32) -> Option<f32> {
        None
    }

    pub fn rasterize(&self, _: char, _size: f32) -> (Metrics, Vec<u8>) {
        (Metrics::default(), Vec::new())
    }
}
