//! `bindgen INPUT.wasm FOLDER`: runs wasm-bindgen, and drops the exports that the page never calls.

use anyhow::{Result, bail};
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

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder] = &arguments[..] else { bail!("usage: bindgen INPUT.wasm FOLDER") };
    let mut output = Bindgen::new()
        .input_path(input)
        .out_name("game")
        .bundler(true)?
        .typescript(true)
        .generate_output()?;
    let exports = &mut output.wasm_mut().exports;
    // A game without macroquad has none of them, and may use these names itself.
    if exports.get_func("crate_version").is_ok() {
        for name in UNUSED_EXPORTS {
            exports.remove(name)?;
        }
    }
    output.emit(folder)
}
