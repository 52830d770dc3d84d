//! The little statistics that the tables need.

#[derive(Clone, Copy, Default)]
pub struct Mean {
    sum: f64,
    count: u32,
}

impl Mean {
    pub fn add(&mut self, value: impl Into<f64>) {
        self.sum += value.into();
        self.count += 1;
    }

    /// 0 if nothing was added.
    pub fn get(self) -> f64 {
        self.sum / f64::from(self.count.max(1))
    }

    pub fn percent(self) -> f64 {
        100.0 * self.get()
    }

    /// Half the width of a share's 95% interval, in percent.
    pub fn error(self) -> f64 {
        196.0 * (self.get() * (1.0 - self.get()) / f64::from(self.count.max(1))).sqrt()
    }
}

/// The value that so many percent of them do not exceed.
pub fn percentile<T: Copy + Ord>(values: &mut [T], percent: usize) -> T {
    *values.select_nth_unstable((values.len() - 1) * percent / 100).1
}

/// What follows a figure that has a target.
pub fn verdict(is_met: bool) -> &'static str {
    if is_met { "" } else { "  missed" }
}
