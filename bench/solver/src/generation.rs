//! No-guess generation, beside ms_toollib's two generators and Tatham's.

use std::process::Command;

use rules::{Logic, Mode};

use crate::play::{EXPERT, Size, generate, generate_with};
use crate::timing::{Times, millis, print_ratio};

/// Each case, with how many boards a peer makes, and the target at the median.
const CASES: [(Size, u64, f64); 6] = [
    (Size(9, 9, 10), 2000, 5.0),
    (Size(16, 16, 40), 1000, 5.0),
    (EXPERT, 500, 8.0),
    (Size(30, 16, 130), 200, 3.0),
    (Size(30, 16, 170), 100, 3.0),
    (Size(100, 100, 2000), 15, 3.0),
];
const EXPERT_P99_TARGET: f64 = 4.0;
/// For a hard expert board, against Tatham's plain one.
const HARD_TARGET: f64 = 5.0;
const HARD_P99_TARGET: f64 = 1.0;

pub fn ours(size: Size, boards: u64) -> Times {
    let board = size.board();
    (0..boards)
        .map(|seed| millis(|| generate(&board, size.centre(), Mode::NoGuess, seed)).0)
        .collect()
}

/// Times a generator that takes rows before columns. A run that reports failure counts with the
/// time that it took, which can only flatter it.
fn toollib<T>(size: Size, boards: u64, lay: fn(usize, usize, usize, usize, usize) -> T) -> Times {
    let Size(width, height, mines) = size;
    (0..boards).map(|_| millis(|| lay(height, width, mines, height / 2, width / 2)).0).collect()
}

/// Mines times each board itself, so starting the process is not counted. It picks its own start.
fn tatham(size: Size, boards: u64) -> Option<Times> {
    let Size(width, height, mines) = size;
    let arguments = ["--generate", &boards.to_string(), "--time-generation"].map(String::from);
    let run = |program| {
        Command::new(program).args(&arguments).arg(format!("{width}x{height}n{mines}#1")).output()
    };
    let output = run("sgt-mines").or_else(|_| run("/usr/games/sgt-mines")).ok()?;
    let text = String::from_utf8_lossy(&output.stdout);
    let seconds = text.lines().filter_map(|line| line.rsplit(' ').next()?.parse::<f64>().ok());
    Some(seconds.map(|seconds| seconds * 1000.0).collect::<Times>())
        .filter(|times| times.count() > 0)
}

pub fn report() {
    println!("No-guess generation from the centre: median / p99 in ms");
    for (size, boards, target) in CASES {
        let Size(width, height, mines) = size;
        let mut peers = Vec::new();
        // Denser than this, rejection takes seconds for each board.
        if mines * 4 < width * height {
            let lay = |h, w, mines, y, x| ms_toollib::laymine_solvable(h, w, mines, y, x, 100_000);
            peers.push(("ms_toollib laymine_solvable", toollib(size, boards, lay)));
        }
        // Denser than this, it heaps mines on the edges, which is not the same task.
        if mines * 3 < width * height {
            let times = toollib(size, boards, ms_toollib::laymine_solvable_adjust);
            peers.push(("ms_toollib laymine_solvable_adjust", times));
        }
        println!("{size}");
        match tatham(size, boards) {
            Some(times) => peers.push(("sgt-mines", times)),
            None => println!("  sgt-mines is missing (Debian package sgt-puzzles)"),
        }
        let ours = ours(size, boards.max(200));
        for (name, times) in
            peers.iter().map(|(name, times)| (*name, times)).chain([("Isomines", &ours)])
        {
            println!("  {name:36} {:9.4} / {:.3}", times.median(), times.p99());
        }
        let fastest = |of: fn(&Times) -> f64| peers.iter().map(|peer| of(&peer.1)).reduce(f64::min);
        if let Some(median) = fastest(Times::median) {
            print_ratio("at the median", median / ours.median(), target);
        }
        if let Some(p99) = fastest(Times::p99).filter(|_| mines == EXPERT.2) {
            print_ratio("at p99", p99 / ours.p99(), EXPERT_P99_TARGET);
        }
    }
}

pub fn report_depths() {
    const BOARDS: u64 = 1000;
    println!("Boards of a chosen depth, {EXPERT}: median / p99 in ms");
    let board = EXPERT.board();
    let of = |logic| -> Times {
        let time = |seed| millis(|| generate_with(logic, &board, EXPERT.centre(), seed)).0;
        (0..BOARDS).map(time).collect()
    };
    let print =
        |name, times: &Times| println!("  {name:36} {:9.4} / {:.3}", times.median(), times.p99());
    print("Isomines, easy", &of(Logic::Easy));
    print("Isomines, medium", &of(Logic::Medium));
    let hard = of(Logic::Hard);
    print("Isomines, hard", &hard);
    if let Some(peer) = tatham(EXPERT, BOARDS) {
        print("sgt-mines", &peer);
        print_ratio("hard, at the median", peer.median() / hard.median(), HARD_TARGET);
        print_ratio("hard, at p99", peer.p99() / hard.p99(), HARD_P99_TARGET);
    }
}
