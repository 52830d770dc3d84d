//! Quads that are painted once and drawn in many frames. They stay in the GPU's memory, where
//! macroquad's own batches would copy and upload them for each frame.

use macroquad::math::Mat4;
use macroquad::miniquad::window::screen_size;
use macroquad::miniquad::*;
use macroquad::models::Vertex;
use macroquad::window::{InternalGlContext, get_internal_gl};

use crate::painter::{SHADER, blending};

fn with_gl<T>(call: impl FnOnce(&mut InternalGlContext) -> T) -> T {
    // SAFETY: there is one thread, and no other reference to the context is held during a call.
    call(&mut unsafe { get_internal_gl() })
}

/// As macroquad makes one of the painter's material.
pub(crate) fn new_pipeline() -> Pipeline {
    let uniforms =
        UniformBlockLayout { uniforms: vec![UniformDesc::new("Projection", UniformType::Mat4)] };
    let meta = ShaderMeta { images: vec!["Texture".into()], uniforms };
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float3),
        VertexAttribute::new("texcoord", VertexFormat::Float2),
        VertexAttribute::new("color0", VertexFormat::Byte4),
        VertexAttribute::new("normal", VertexFormat::Float4),
    ];
    with_gl(|InternalGlContext { quad_context: gl, .. }| {
        let Ok(shader) = gl.new_shader(SHADER, meta) else { panic!("the shader did not compile") };
        gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, blending())
    })
}

pub struct KeptQuads {
    pipeline: Pipeline,
    bindings: Bindings,
    indices: usize,
}

impl KeptQuads {
    pub(crate) fn new(pipeline: Pipeline, atlas: TextureId, vertices: &[Vertex]) -> Self {
        let firsts = (0..vertices.len() as u32).step_by(4);
        let indices: Vec<u32> =
            firsts.flat_map(|first| [0, 1, 2, 0, 2, 3].map(|corner| first + corner)).collect();
        let upload = |kind, source| {
            with_gl(|gl| gl.quad_context.new_buffer(kind, BufferUsage::Immutable, source))
        };
        let bindings = Bindings {
            vertex_buffers: vec![upload(BufferType::VertexBuffer, BufferSource::slice(vertices))],
            index_buffer: upload(BufferType::IndexBuffer, BufferSource::slice(&indices)),
            images: vec![atlas],
        };
        Self { pipeline, bindings, indices: indices.len() }
    }

    /// Over all that macroquad has been given so far.
    pub(crate) fn draw(&self) {
        if self.indices == 0 {
            return;
        }
        let (width, height) = screen_size();
        let projection = Mat4::orthographic_rh_gl(0.0, width, height, 0.0, -1.0, 1.0);
        with_gl(|gl| gl.flush());
        with_gl(|InternalGlContext { quad_context: gl, .. }| {
            gl.begin_default_pass(PassAction::Nothing);
            gl.apply_pipeline(&self.pipeline);
            gl.apply_bindings(&self.bindings);
            gl.apply_uniforms(UniformsSource::table(&projection));
            gl.draw(0, self.indices as i32, 1);
            gl.end_render_pass();
        });
    }
}

impl Drop for KeptQuads {
    fn drop(&mut self) {
        for buffer in [self.bindings.vertex_buffers[0], self.bindings.index_buffer] {
            with_gl(|gl| gl.quad_context.delete_buffer(buffer));
        }
    }
}
