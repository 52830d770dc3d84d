//! From bytes to something on the board.

use notation::Content;

use super::Session;
use crate::OpenError;

impl Session {
    /// Opens what [`notation::read_quickly`] reads. The page converts all else first.
    ///
    /// # Errors
    /// When it cannot be read, or is no puzzle on a page of puzzles. Nothing has changed then.
    pub fn open(&mut self, bytes: &[u8]) -> Result<(), OpenError> {
        self.open_content(notation::read_quickly(bytes).map_err(OpenError::Read)?.content)
    }

    /// Opens what the page has converted. A record's moves come packed, and checked already.
    ///
    /// # Errors
    /// As [`open`](Self::open).
    pub fn open_converted(&mut self, text: &str, moves: &[u8]) -> Result<(), OpenError> {
        let mut content = read_content(text.as_bytes())?;
        if let Content::Record(record) = &mut content {
            record.moves.append(&mut notation::unpack_moves(moves));
        }
        self.open_content(content)
    }
}

pub(super) fn read_content(bytes: &[u8]) -> Result<Content, OpenError> {
    Ok(notation::read_common(bytes).map_err(OpenError::Read)?.content)
}
