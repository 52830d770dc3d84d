//! CPU times in milliseconds, which other work on the machine disturbs less than wall times.

use std::hint::black_box;

use cpu_time::ThreadTime;

pub fn millis<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = ThreadTime::now();
    let result = black_box(work());
    (start.elapsed().as_secs_f64() * 1000.0, result)
}

/// The least of three runs, which drops pauses that are not the work's own.
pub fn best_of_three<T>(work: impl Fn() -> T) -> f64 {
    (0..3).map(|_| millis(&work).0).fold(f64::INFINITY, f64::min)
}

/// Sorted.
pub struct Times(Vec<f64>);

impl FromIterator<f64> for Times {
    fn from_iter<I: IntoIterator<Item = f64>>(times: I) -> Self {
        let mut times = Vec::from_iter(times);
        times.sort_by(f64::total_cmp);
        Self(times)
    }
}

impl Times {
    pub fn median(&self) -> f64 {
        self.0[self.0.len() / 2]
    }

    pub fn p99(&self) -> f64 {
        self.0[self.0.len() * 99 / 100]
    }

    pub fn worst(&self) -> f64 {
        self.0[self.0.len() - 1]
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

pub fn print_ratio(what: &str, ratio: f64, target: f64) {
    let outcome = if ratio >= target { "met" } else { "MISSED" };
    println!("  => {ratio:.1}x the fastest peer {what} (target {target}x, {outcome})");
}
