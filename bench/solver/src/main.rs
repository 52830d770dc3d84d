//! Measures generation, odds and reading beside ms_toollib and Tatham's Mines, in one run.
//!
//! With `--json` it prints only our own medians, for comparing with the wasm build.

mod generation;
mod memory;
mod odds;
mod play;
mod reading;
mod scaling;
mod timing;

fn main() {
    if std::env::args().any(|argument| argument == "--json") {
        let median = |mines| generation::ours(play::Size(30, 16, mines), 200).median();
        println!(r#"{{"30x16/99":{:.4},"30x16/170":{:.4}}}"#, median(99), median(170));
        return;
    }
    generation::report();
    odds::report();
    scaling::report();
    reading::report();
}
