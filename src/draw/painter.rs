//! Batches quads. Faces and glyphs share one texture and one shader, so nothing breaks a batch.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

use super::glyphs::{ATLAS_HEIGHT, ATLAS_WIDTH, Glyph, PADDING, bake_atlas};
use super::palette::Paint;

/// macroquad cuts off a mesh that outgrows a draw call, so we flush before that.
pub const QUADS_PER_CALL: usize = 2048;

const VERTEX_SHADER: &str = "#version 300 es
in vec3 position; in vec2 texcoord; in vec4 color0; in vec4 normal;
out vec2 uv; out vec4 paint; out float swell;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * vec4(position, 1);
    uv = texcoord; paint = color0 / 255.0; swell = normal.x;
}";

const FRAGMENT_SHADER: &str = "#version 300 es
precision highp float;
in vec2 uv; in vec4 paint; in float swell;
out vec4 colour;
uniform sampler2D Texture;
void main() {
    float inside = texture(Texture, uv).r - 0.5 + swell;
    float pixel = max(length(vec2(dFdx(inside), dFdy(inside))), 0.001);
    colour = vec4(paint.rgb, paint.a * clamp(inside / pixel + 0.5, 0.0, 1.0));
}";

pub struct Painter {
    material: Material,
    mesh: Mesh,
    /// Device pixels for each CSS pixel.
    ratio: f32,
}

impl Painter {
    pub fn new() -> Self {
        let alpha = BlendValue::SourceAlpha;
        let blend = BlendState::new(
            Equation::Add,
            BlendFactor::Value(alpha),
            BlendFactor::OneMinusValue(alpha),
        );
        let pipeline_params = PipelineParams { color_blend: Some(blend), ..Default::default() };
        let shader = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let Ok(material) =
            load_material(shader, MaterialParams { pipeline_params, ..Default::default() })
        else {
            panic!("the shader did not compile")
        };
        let atlas = Texture2D::from_rgba8(ATLAS_WIDTH as u16, ATLAS_HEIGHT as u16, &bake_atlas());
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(atlas) };
        Self { material, mesh, ratio: 1.0 }
    }

    pub fn begin(&mut self, background: Paint, ratio: f32) {
        self.ratio = ratio;
        clear_background(background.0.into());
        gl_use_material(&self.material);
    }

    pub fn flush(&mut self) {
        if !self.mesh.vertices.is_empty() {
            draw_mesh(&self.mesh);
        }
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
    }

    fn push(&mut self, corners: [Vec2; 4], cell: Rect, swell: f32, paint: Paint) {
        if self.mesh.vertices.len() == QUADS_PER_CALL * 4 {
            self.flush();
        }
        let ratio = self.ratio;
        let vertex = |corner: usize, u: f32, v: f32| Vertex {
            position: vec3(corners[corner].x * ratio, corners[corner].y * ratio, 0.0),
            uv: vec2(cell.x + cell.w * u, cell.y + cell.h * v),
            color: paint.0,
            normal: vec4(swell, 0.0, 0.0, 0.0),
        };
        let first = self.mesh.vertices.len() as u16;
        let quad =
            [vertex(0, 0.0, 0.0), vertex(1, 1.0, 0.0), vertex(2, 1.0, 1.0), vertex(3, 0.0, 1.0)];
        self.mesh.vertices.extend_from_slice(&quad);
        self.mesh.indices.extend_from_slice(&[
            first,
            first + 1,
            first + 2,
            first,
            first + 2,
            first + 3,
        ]);
    }

    /// A solid quad, its corners in order around it.
    pub fn quad(&mut self, corners: [Vec2; 4], paint: Paint) {
        self.push(corners, Rect::default(), 1.0, paint);
    }

    /// A line with square ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, paint: Paint) {
        let along = (to - from).normalize_or_zero() * width / 2.0;
        let (from, to, side) = (from - along, to + along, along.perp());
        self.quad([from + side, to + side, to - side, from - side], paint);
    }

    /// An upright glyph whose drawing box is `size` pixels.
    pub fn glyph(&mut self, glyph: Glyph, centre: Vec2, size: f32, paint: Paint) {
        self.stretched(glyph, centre, Vec2::splat(size), 0.0, paint);
    }

    /// A glyph with an outline, to stand out on any ground.
    pub fn haloed(&mut self, glyph: Glyph, centre: Vec2, size: f32, paint: Paint, halo: Paint) {
        self.stretched(glyph, centre, Vec2::splat(size), 0.22, halo);
        self.glyph(glyph, centre, size, paint);
    }

    /// `swell` thickens the strokes; 0.5 is the most that the atlas allows.
    pub fn stretched(&mut self, glyph: Glyph, centre: Vec2, size: Vec2, swell: f32, paint: Paint) {
        let (low, high) = (centre - size * (PADDING / 2.0), centre + size * (PADDING / 2.0));
        self.push(
            [low, vec2(high.x, low.y), high, vec2(low.x, high.y)],
            glyph.cell(),
            swell,
            paint,
        );
    }
}
