//! From bytes to something on the board.

use notation::Content;

use super::Session;
use crate::OpenError;

impl Session {
    /// Opens what [`notation::read_common`] reads. The page converts the other formats first.
    ///
    /// # Errors
    /// When it cannot be read, or is no puzzle on a page of puzzles. Nothing has changed then.
    pub fn open(&mut self, bytes: &[u8]) -> Result<(), OpenError> {
        self.open_content(read_content(bytes)?)
    }
}

pub(super) fn read_content(bytes: &[u8]) -> Result<Content, OpenError> {
    Ok(notation::read_common(bytes).map_err(OpenError::Read)?.content)
}
