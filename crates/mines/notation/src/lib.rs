//! Boards, positions and games as text and files. `docs/formats.md` specifies each format.
//!
//! ```
//! use isomines_notation::{Format, read, write};
//!
//! let typed = read(b"start: 0,0\n...*\n....\n-..*")?;
//! assert_eq!(typed.format, Format::Rows);
//!
//! let line = write(&typed.content, Format::Line)?;
//! assert_eq!(read(&line.bytes)?.content, typed.content);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod binary;
mod bits;
mod board_text;
mod checked_game;
mod comments;
mod common;
mod content;
mod damage;
mod detect;
mod encoded_name;
mod error;
mod fault;
mod format;
mod grid;
mod line;
mod link;
mod losses;
mod mbf;
mod mine;
mod mouse;
mod pace;
mod packed;
mod rawvf;
mod recognised;
mod record;
mod rows;
mod tatham;
mod text;
mod wrapping;

pub use comments::{comment_place, comments, set_comment};
pub use common::{read_common, read_quickly};
pub use content::{Content, Document};
pub use damage::{Damage, Flaw, MAX_BUTTON_EVENTS};
pub use detect::decode;
pub use encoded_name::{EncodedName, decode_name};
pub use error::{Loss, Problem, ReadError, WriteError};
pub use fault::{Fault, Remedy};
pub use format::{Format, Written, write};
pub use pace::Reading;
pub use packed::{pack_moves, unpack_moves};
pub use recognised::{ReadOnlyFormat, Recognised};
pub use record::RecordWriter;
pub use rows::read_rows;

/// The most bytes that [`read`] takes, and the most that a link may expand to.
pub const MAX_INPUT: usize = 4 << 20;

/// Reads any format, or a URL with one after `#game=`. It passes over the `#` lines of a record,
/// which [`recognise`] keeps as [`comments`].
///
/// # Errors
/// The cause, and the line where there is one.
pub fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    read_with_remedy(bytes).map_err(|fault| fault.error)
}

/// As [`read`].
///
/// # Errors
/// The same, and for typed rows also what to type instead, and for a binary replay its damage.
pub fn read_with_remedy(bytes: &[u8]) -> Result<Document, Fault> {
    let mut document = recognise(bytes)?.document;
    // Programs that were written before there were comments get the records that they always got.
    if let (Content::Record(record), Format::Record | Format::Rawvf) =
        (&mut document.content, document.format)
    {
        record.tags.retain(|(name, _)| comment_place(name).is_none());
    }
    Ok(document)
}

/// As [`read_with_remedy`], but it keeps [`comments`], and names a format that is only read.
///
/// ```
/// let text = "# MINESWEEPER-BOARD v0.1\nrows: 1\ncolumns: 3\nmines: 1\n[real]\n01*";
/// assert_eq!(isomines_notation::recognise(text.as_bytes())?.format_name(), "board");
/// # Ok::<(), isomines_notation::Fault>(())
/// ```
///
/// # Errors
/// The same.
pub fn recognise(bytes: &[u8]) -> Result<Recognised, Fault> {
    let mut reading = Reading::new(bytes.to_vec());
    loop {
        if let Some(outcome) = reading.step_leaving_name() {
            return outcome.map(Recognised::with_decoded_player);
        }
    }
}
