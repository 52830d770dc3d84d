//! How long a decision takes, beside the rules' own work for one action.

use std::hint::black_box;
use std::time::{Duration, Instant};

use town_rules::{Due, Level};

use crate::figures::{percentile, verdict};
use crate::games::{Contestant, play, seeds};

const MEDIAN_TARGET: Duration = Duration::from_millis(1);
const WORST_TARGET: Duration = Duration::from_millis(8);
const RUNS: usize = 3;

pub fn measure(games: u32) {
    println!("\nMicroseconds, over {games} four-player games. Each is the least of {RUNS} runs.");
    println!("Target: a median under {MEDIAN_TARGET:?}, and the worst under {WORST_TARGET:?}.");
    println!("                       count   median      p99    worst");
    let mut plays = Vec::new();
    for level in [Level::Easy, Level::Hard] {
        let (mut decisions, mut placements) = (Vec::new(), Vec::new());
        for seed in seeds(games) {
            play(&[Contestant::Bot(level); 4], seed, |state, seat, action| {
                let view = state.view(Some(seat));
                let decision = time(|| town_bots::choose(black_box(&view), level));
                decisions.push(decision);
                if state.due(seat) == Some(Due::Send) {
                    placements.push(decision);
                }
                plays.push(time(|| black_box(state).play(seat, &action)));
            });
        }
        print_row(&format!("{}, any decision", level.name()), &mut decisions);
        print_row(&format!("{}, a placement", level.name()), &mut placements);
    }
    print_row("State::play", &mut plays);
}

/// The work is the same in each run, so what differs is the machine's other business.
fn time<T>(work: impl Fn() -> T) -> Duration {
    let run = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..RUNS).map(run).fold(Duration::MAX, Duration::min)
}

fn print_row(name: &str, times: &mut [Duration]) {
    let [median, p99, worst] = [50, 99, 100].map(|percent| percentile(times, percent));
    let micros = |time: Duration| time.as_secs_f64() * 1e6;
    println!(
        "{name:20} {:7} {:8.1} {:8.1} {:8.1}{}",
        times.len(),
        micros(median),
        micros(p99),
        micros(worst),
        verdict(median < MEDIAN_TARGET && worst < WORST_TARGET)
    );
}
