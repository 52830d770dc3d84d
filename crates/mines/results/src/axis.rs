//! The round values along a chart's side.

/// The range is cut into about this many steps.
const STEPS: f64 = 3.0;

/// Evenly spaced, from at most `low` to at least `high`. Each is a multiple of `finest`, the
/// smallest step that a label can show, and there are two or more.
pub(crate) fn ticks(low: f64, high: f64, finest: f64) -> Vec<f64> {
    let step = round_step((high - low) / STEPS, finest);
    let last = (high / step).ceil().max(1.0);
    let first = (low / step).floor().min(last - 1.0);
    (first as u64..=last as u64).map(|steps| steps as f64 * step).collect()
}

/// The first of 1, 2, 5, 10, 20… times `finest` that is at least `wanted`.
fn round_step(wanted: f64, finest: f64) -> f64 {
    let mut unit = finest;
    loop {
        let steps = [unit, 2.0 * unit, 5.0 * unit];
        if let Some(step) = steps.into_iter().find(|&step| step >= wanted) {
            return step;
        }
        unit *= 10.0;
    }
}
