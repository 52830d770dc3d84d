//! The small reader: only what Isomines itself writes, and rows that can mean just one thing.

use crate::text::{self, Line};
use crate::{Content, Document, Format, MAX_INPUT, Problem, ReadError};
use crate::{line, link, mbf, record, rows};

/// The most bytes, and the most tile changes, that [`read_quickly`] takes on.
const QUICK_BYTES: usize = 1 << 16;
const QUICK_CHANGES: usize = 100_000;

/// Reads, in much less code than [`read`](crate::read), a bare record, position line or link,
/// binary MBF, and plain rows. Whatever it reads, [`recognise`](crate::recognise) reads the same.
///
/// # Errors
/// For all else, often as [`Problem::Unrecognised`]. `read` may still read it, or say more.
pub fn read_common(bytes: &[u8]) -> Result<Document, ReadError> {
    read_within(bytes, MAX_INPUT, usize::MAX)
}

/// As [`read_common`], for input that takes no more than a few milliseconds.
///
/// # Errors
/// Also [`Problem::Unrecognised`] for any that takes longer.
pub fn read_quickly(bytes: &[u8]) -> Result<Document, ReadError> {
    read_within(bytes, QUICK_BYTES, QUICK_CHANGES)
}

fn read_within(
    bytes: &[u8],
    most_bytes: usize,
    most_changes: usize,
) -> Result<Document, ReadError> {
    let document = |format, content| Ok(Document { content, format });
    let ensure = |holds: bool| if holds { Ok(()) } else { Err(Problem::Unrecognised) };
    ensure(bytes.len() <= most_bytes)?;
    if let Ok(board) = mbf::read(bytes) {
        return document(Format::Mbf, Content::Board(board));
    }
    let text = str::from_utf8(bytes).or(Err(Problem::Unrecognised))?;
    let lines: Vec<Line> = text::lines(text).filter(|line| !line.text.is_empty()).collect();
    match lines[..] {
        [] => Err(Problem::Empty.into()),
        [first, ref rest @ ..] if record::version(first).is_some() => {
            let mut reader = record::Reader::new(first)?;
            for &line in rest {
                reader.read(line)?;
                ensure(reader.changes() <= most_changes)?;
            }
            document(Format::Record, Content::Record(reader.finish()?))
        }
        [only] if line::is_code(only.text, line::NAME) => {
            document(Format::Line, line::read(only.text)?)
        }
        [only] if line::is_code(only.text, link::NAME) => {
            let mut reader = link::Reader::new(only.text)?;
            while reader.read_move()? {
                ensure(reader.changes() <= most_changes)?;
            }
            document(Format::Link, Content::Record(reader.finish()?))
        }
        _ => document(Format::Rows, rows::read_plain(&lines)?),
    }
}
