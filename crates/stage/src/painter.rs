//! Batches quads. Faces and glyphs share one texture and one shader, so nothing breaks a batch.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, Pipeline};
use macroquad::prelude::*;

use crate::Paint;
use crate::glyphs::{ATLAS_HEIGHT, ATLAS_WIDTH, Glyph, PADDING, SPREAD, bake_atlas};
use crate::kept_quads::{KeptQuads, new_pipeline};

/// macroquad cuts off a mesh that outgrows a draw call, so we flush before that.
pub const QUADS_PER_CALL: usize = 2048;

const VERTEX_SHADER: &str = "#version 300 es
in vec3 position; in vec2 texcoord; in vec4 color0; in vec4 normal;
out vec2 uv; out vec4 paint; out vec4 edge;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * vec4(position, 1);
    uv = texcoord; paint = color0 / 255.0; edge = normal;
}";

/// It smooths edges itself, at a fraction of multisampling's cost. For a face, `edge` is the
/// distance to each side in pixels. For a glyph, it is the outline's level and the field's scale.
const FRAGMENT_SHADER: &str = "#version 300 es
precision highp float;
in vec2 uv; in vec4 paint; in vec4 edge;
out vec4 colour;
uniform sampler2D Texture;
void main() {
    float cover = min(min(edge.x, edge.y), min(edge.z, edge.w));
    if (uv.x >= 0.0) cover = (textureLod(Texture, uv, 0.0).r - edge.x) * edge.y + 0.5;
    colour = vec4(paint.rgb, paint.a * clamp(cover, 0.0, 1.0));
}";

pub const SHADER: ShaderSource =
    ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };

pub fn blending() -> PipelineParams {
    let alpha = BlendValue::SourceAlpha;
    let blend = BlendState::new(
        Equation::Add,
        BlendFactor::Value(alpha),
        BlendFactor::OneMinusValue(alpha),
    );
    PipelineParams { color_blend: Some(blend), ..Default::default() }
}

pub struct Painter {
    material: Material,
    mesh: Mesh,
    /// While there is one, quads go there and not to the screen.
    to_keep: Option<Vec<Vertex>>,
    /// Made when quads are first kept.
    pipeline: Option<Pipeline>,
    /// Device pixels for each CSS pixel.
    ratio: f32,
    /// While there is one, all paint is mixed with this colour.
    pub veil: Option<Paint>,
}

impl Painter {
    pub(crate) fn new() -> Self {
        let pipeline_params = blending();
        let Ok(material) =
            load_material(SHADER, MaterialParams { pipeline_params, ..Default::default() })
        else {
            panic!("the shader did not compile")
        };
        let atlas = Texture2D::from_rgba8(ATLAS_WIDTH as u16, ATLAS_HEIGHT as u16, &bake_atlas());
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(atlas) };
        Self { material, mesh, to_keep: None, pipeline: None, ratio: 1.0, veil: None }
    }

    pub fn begin(&mut self, background: Paint, ratio: f32) {
        self.ratio = ratio;
        clear_background(background.0.into());
        gl_use_material(&self.material);
    }

    pub fn flush(&mut self) {
        if self.mesh.vertices.is_empty() {
            return;
        }
        match &mut self.to_keep {
            Some(vertices) => vertices.extend_from_slice(&self.mesh.vertices),
            None => draw_mesh(&self.mesh),
        }
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
    }

    /// Keeps what `paint` paints, and draws none of it. It holds for this pixel ratio only.
    pub fn keep(&mut self, paint: impl FnOnce(&mut Self)) -> KeptQuads {
        self.flush();
        self.to_keep = Some(Vec::new());
        paint(self);
        self.flush();
        let pipeline = *self.pipeline.get_or_insert_with(new_pipeline);
        let atlas = self.mesh.texture.as_ref().expect("it has the atlas").raw_miniquad_id();
        KeptQuads::new(pipeline, atlas, &self.to_keep.take().unwrap_or_default())
    }

    pub fn draw_kept(&mut self, quads: &KeptQuads) {
        self.flush();
        quads.draw();
    }

    /// A parallelogram in device pixels. `shade` gives each corner's texture and edge values.
    #[inline(always)]
    fn push(
        &mut self,
        [corner, a, b]: [Vec2; 3],
        paint: Paint,
        shade: impl Fn(f32, f32) -> (Vec2, Vec4),
    ) {
        if self.mesh.vertices.len() == QUADS_PER_CALL * 4 {
            self.flush();
        }
        let paint = self.veil.map_or(paint, |veil| paint.veiled(veil));
        let vertex = |u: f32, v: f32| {
            let (uv, normal) = shade(u, v);
            Vertex { position: (corner + a * u + b * v).extend(0.0), uv, color: paint.0, normal }
        };
        let first = self.mesh.vertices.len() as u16;
        self.mesh.vertices.extend_from_slice(&[
            vertex(0.0, 0.0),
            vertex(1.0, 0.0),
            vertex(1.0, 1.0),
            vertex(0.0, 1.0),
        ]);
        self.mesh.indices.extend_from_slice(&[
            first,
            first + 1,
            first + 2,
            first,
            first + 2,
            first + 3,
        ]);
    }

    /// A solid parallelogram with sides `a` and `b`. It fades out over the pixel beyond its edge,
    /// so that no seam shows between two that meet.
    pub fn face(&mut self, centre: Vec2, a: Vec2, b: Vec2, paint: Paint) {
        let (a, b) = (a * self.ratio, b * self.ratio);
        let (area, length_a, length_b) = (a.perp_dot(b).abs(), a.length(), b.length());
        if area < 0.05 {
            return;
        }
        let (across_a, across_b) = (area / length_b + 2.0, area / length_a + 2.0);
        // A sliver's corners would grow into spikes without the limit.
        let a = a * (across_a * length_b / area).min(1.0 + 5.0 / length_a);
        let b = b * (across_b * length_a / area).min(1.0 + 5.0 / length_b);
        self.push([centre * self.ratio - (a + b) / 2.0, a, b], paint, |u, v| {
            (
                Vec2::NEG_ONE,
                vec4(u * across_a, (1.0 - u) * across_a, v * across_b, (1.0 - v) * across_b),
            )
        });
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, paint: Paint) {
        self.face(
            (from + to) / 2.0,
            to - from,
            (to - from).normalize_or_zero().perp() * width,
            paint,
        );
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

    /// `boldness` thickens the strokes; 0.5 is the most that the atlas allows.
    pub fn stretched(
        &mut self,
        glyph: Glyph,
        centre: Vec2,
        size: Vec2,
        boldness: f32,
        paint: Paint,
    ) {
        let (cell, size) = (glyph.cell(), size * self.ratio);
        let edge = vec4(0.5 - boldness, size.x * SPREAD / 100.0, 0.0, 0.0);
        let whole = size * PADDING;
        let corner = centre * self.ratio - whole / 2.0;
        self.push([corner, vec2(whole.x, 0.0), vec2(0.0, whole.y)], paint, |u, v| {
            (vec2(cell.x + cell.w * u, v), edge)
        });
    }
}
