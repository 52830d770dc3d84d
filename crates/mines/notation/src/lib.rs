//! Boards, positions and games as text. `docs/formats.md` specifies each format.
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

mod bits;
mod checked_game;
mod content;
mod detect;
mod error;
mod format;
mod grid;
mod line;
mod link;
mod losses;
mod mbf;
mod mine;
mod rawvf;
mod record;
mod rows;
mod tatham;
mod text;

pub use content::{Content, Document};
pub use detect::{read, read_common};
pub use error::{Loss, Problem, ReadError, WriteError};
pub use format::{Format, Written, write};
pub use record::RecordWriter;

/// The most bytes that [`read`] takes, and the most that a link may expand to.
pub const MAX_INPUT: usize = 4 << 20;
