//! Curves from 0 to 1, for motion.

pub fn ease_out(share: f32) -> f32 {
    let left = 1.0 - share;
    1.0 - left * left * left
}

/// Passes 1 a little before it comes to rest there.
pub fn overshoot(share: f32) -> f32 {
    let left = 1.0 - share;
    1.0 - left * left * (2.9 * left - 1.9)
}
