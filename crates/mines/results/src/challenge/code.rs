//! The value of `?challenge=`. `docs/results.md` specifies it.

use std::hash::Hasher;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use rules::Board;

use super::{ChallengeError, Run, line_of};

const VERSION: u32 = 1;

pub(super) fn write(run: &Run, board: &Board) -> String {
    let mut bytes = postcard::to_allocvec(run).unwrap_or_default();
    bytes.extend(checksum(&bytes, board));
    format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes))
}

pub(super) fn without_version(text: &str) -> Result<&str, ChallengeError> {
    let (version, code) = text.trim().split_once('.').ok_or(ChallengeError::Damaged)?;
    match version.parse() {
        Ok(VERSION) => Ok(code),
        Ok(later) if later > VERSION => Err(ChallengeError::Newer),
        _ => Err(ChallengeError::Damaged),
    }
}

pub(super) fn read(code: &str, board: &Board) -> Option<Run> {
    let bytes = URL_SAFE_NO_PAD.decode(code).ok()?;
    let (body, sum) = bytes.split_last_chunk()?;
    if *sum != checksum(body, board) {
        return None;
    }
    postcard::from_bytes(body).ok().filter(|run: &Run| run.curve.is_valid())
}

/// It covers the board, so that a time cannot stray to another one.
fn checksum(body: &[u8], board: &Board) -> [u8; 4] {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(body);
    hasher.write(line_of(board).as_bytes());
    (hasher.finish() as u32).to_le_bytes()
}
