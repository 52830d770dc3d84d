//! A limit on work. It counts steps and never time, so an answer is the same on every machine.

/// Units are scaled to take about a nanosecond each on a desktop.
pub struct Budget(usize);

/// The work would pass its budget.
pub struct TooHard;

impl Budget {
    /// For the odds of one position, less what the cheap rules take on so many clues.
    pub fn for_odds(clues: usize) -> Self {
        Self(12_000_000 - 300 * clues.min(30_000))
    }

    /// For making one proof short.
    pub fn for_proof() -> Self {
        Self(4_000_000)
    }

    /// For saying what else a finished proof shows.
    pub fn for_summary() -> Self {
        Self(1_000_000)
    }

    /// Takes `units` if they are there, and nothing otherwise.
    #[inline]
    pub fn spend(&mut self, units: usize) -> Result<(), TooHard> {
        self.0 = self.0.checked_sub(units).ok_or(TooHard)?;
        Ok(())
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Runs `work` with the most that the odds could [`share`](Self::share) with it, however little
    /// is left here, and then pays as much of that as it can.
    pub fn overdraw<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut own = Self::for_odds(0);
        let before = own.0;
        let result = own.share(work);
        self.0 = self.0.saturating_sub(before - own.0);
        result
    }

    /// Runs `work` with a quarter held back, so that one hopeless task cannot starve the rest.
    pub fn share<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let held_back = self.0 / 4;
        self.0 -= held_back;
        let result = work(self);
        self.0 += held_back;
        result
    }
}
