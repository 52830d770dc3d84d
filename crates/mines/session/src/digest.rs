//! Short names for games and layouts. They are stored, so the way they are made must not change.

use std::hash::Hasher;

pub(crate) fn digest(parts: &[&[u8]]) -> String {
    let mut hasher = fnv::FnvHasher::default();
    for part in parts {
        hasher.write(part);
    }
    hasher.finish().to_string()
}
