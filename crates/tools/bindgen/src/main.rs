//! `isomines-bindgen INPUT.wasm FOLDER`: runs wasm-bindgen, and cuts out what no reader needs.

mod imports;
mod locations;

use anyhow::{Result, bail};
use std::fs;
use std::path::Path;
use walrus::Module;
use wasm_bindgen_cli_support::Bindgen;

/// miniquad's entry points for input. The page owns input, so the code behind them is dead weight.
const UNUSED_EXPORTS: [&str; 16] = [
    "crate_version",
    "file_loaded",
    "focus",
    "key_down",
    "key_press",
    "key_up",
    "mouse_down",
    "mouse_move",
    "mouse_up",
    "mouse_wheel",
    "on_clipboard_paste",
    "on_file_dropped",
    "on_files_dropped_finish",
    "on_files_dropped_start",
    "raw_mouse_move",
    "touch",
];

/// Functions of `core` that never return: they word a panic, and the page sees only its trap.
const PANICS: [&str; 8] = [
    "::len_mismatch_fail",
    "::panicking::",
    "::option::unwrap_failed",
    "::option::expect_failed",
    "::result::unwrap_failed",
    "::slice::index::slice_index_fail",
    "::str::slice_error_fail",
    "::cell::panic_already",
];

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder] = &arguments[..] else {
        bail!("usage: isomines-bindgen INPUT.wasm FOLDER")
    };
    let mut output = Bindgen::new()
        .input_path(input)
        .out_name("game")
        .bundler(true)?
        .typescript(true)
        .generate_output()?;
    let module = output.wasm_mut();
    // A wasm without macroquad has no such export, and may use the other names itself.
    let has_macroquad = module.exports.get_func("crate_version").is_ok();
    if has_macroquad {
        for name in UNUSED_EXPORTS {
            module.exports.remove(name)?;
        }
        make_traps_of(module, is_input_handler);
        make_traps_of(module, is_widget_code);
        make_traps_of(module, is_offscreen_code);
        make_traps_of(module, is_bounded_channel);
        make_traps_of(module, is_teardown);
        make_idle(module, is_work_for_widgets);
    }
    if std::env::var_os("ISOMINES_PANIC_MESSAGES").is_none() {
        make_traps_of(module, is_panic);
        locations::blank(module);
        if has_macroquad {
            make_traps_of(module, is_error_format);
        }
    }
    let names = imports::shorten(module);
    let env_names = imports::number_env(module);
    output.emit(folder)?;
    fs::write(Path::new(folder).join("env-names.txt"), env_names)?;
    let glue = Path::new(folder).join("game_bg.js");
    Ok(fs::write(&glue, imports::rename_in(fs::read_to_string(&glue)?, &names))?)
}

/// Only the unused exports lead to these, but their trait object would keep them.
fn is_input_handler(name: &str) -> bool {
    let Some((_, method)) = name.split_once("EventHandler>::") else { return false };
    !["draw", "update", "resize_event"].iter().any(|used| method.starts_with(used))
}

/// macroquad looks for widgets of its own to draw in every frame, and no game has any.
fn is_widget_code(name: &str) -> bool {
    name.starts_with("macroquad::ui::render::mesh_rasterizer::")
        || name.contains("InputHandler>::key_down")
}

/// Every game draws straight to its canvas.
fn is_offscreen_code(name: &str) -> bool {
    ["::new_render_pass", "::delete_render_pass"].iter().any(|part| name.contains(part))
}

/// miniquad has one channel. It is unbounded, and nothing waits on it.
fn is_bounded_channel(name: &str) -> bool {
    ["array", "context", "zero"]
        .iter()
        .any(|part| name.contains(&format!("::sync::mpmc::{part}::")))
}

/// The context lasts as long as the page.
fn is_teardown(name: &str) -> bool {
    name.starts_with("core::ptr::drop_in_place<miniquad::graphics::gl::GlContext>")
        || name.contains("RenderingBackend>::delete_shader")
}

/// These do run, for widgets and text that are never shown, and for a console that wasm lacks.
fn is_work_for_widgets(name: &str) -> bool {
    ["::ui::Ui::render_window", "::atlas::Atlas::cache_sprite", "std::io::stdio::_eprint"]
        .iter()
        .any(|part| name.contains(part))
}

fn is_panic(name: &str) -> bool {
    (name.starts_with("core") && PANICS.iter().any(|part| name.contains(part)))
        || name.ends_with("::assert_failed")
}

/// macroquad's errors bring many of these, and only the message of a panic uses them.
fn is_error_format(name: &str) -> bool {
    [
        "::fmt::Debug>::fmt",
        "::fmt::builders::",
        "io::error::Error as core::fmt",
        "ShaderError as core::fmt",
    ]
    .iter()
    .any(|part| name.contains(part))
}

/// With a trap put first in a function, wasm-opt drops the rest, and all that only it used.
fn make_traps_of(module: &mut Module, is_chosen: fn(&str) -> bool) {
    for function in module.funcs.iter_mut() {
        if function.name.as_deref().is_some_and(is_chosen) {
            function.kind.unwrap_local_mut().builder_mut().func_body().unreachable_at(0);
        }
    }
}

/// Likewise with a return, for functions that have no result.
fn make_idle(module: &mut Module, is_chosen: fn(&str) -> bool) {
    for function in module.funcs.iter_mut() {
        if function.name.as_deref().is_some_and(is_chosen) {
            function.kind.unwrap_local_mut().builder_mut().func_body().return_at(0);
        }
    }
}
