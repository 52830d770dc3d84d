//! A seed that nobody picks: each player commits to a secret, and then all reveal theirs.

use sha2::{Digest, Sha256};

use crate::Line;

/// Of a hash, which is plenty against a friend.
const KEPT_BYTES: usize = 16;

pub fn sha256(bytes: &[u8]) -> [u8; 32] {
    Sha256::digest(bytes).into()
}

pub(crate) fn hash(text: &str) -> String {
    hex::encode(&sha256(text.as_bytes())[..KEPT_BYTES])
}

/// It follows from the seat's own secret, so neither a reload nor another device can change it.
pub(crate) fn secret_for(seat_secret: &str, deal: u32) -> String {
    hash(&Line::new(seat_secret).number(deal).end())
}

pub(crate) fn seed_of(joined_secrets: &str) -> u64 {
    let digest = sha256(joined_secrets.as_bytes());
    digest[..size_of::<u64>()].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte))
}
