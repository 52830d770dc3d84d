//! Measures generation and odds beside ms_toollib and Tatham's Mines, then reviews and reading.
//!
//! With `--json` it prints only our own medians and their positions, for comparing with the wasm build.

mod generation;
mod memory;
mod odds;
mod play;
mod reading;
mod review;
mod scaling;
mod timing;

fn main() {
    if std::env::args().any(|argument| argument == "--json") {
        let median = |mines| generation::ours(play::Size(30, 16, mines), 200).median();
        let (sparse, dense) = (median(99), median(170));
        let positions = odds::positions();
        let odds = odds::ours(&positions).median();
        let typed = |at: &rules::Position| format!("mines: 99\n{}", at.rows().join("\n"));
        let typed: Vec<String> = positions.iter().map(typed).collect();
        println!(
            r#"{{"30x16/99":{sparse},"30x16/170":{dense},"odds":{odds},"positions":{typed:?}}}"#
        );
        return;
    }
    generation::report();
    generation::report_depths();
    odds::report();
    scaling::report();
    review::report();
    reading::report();
}
