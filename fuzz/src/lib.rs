//! What must hold for any input at all.

use notation::{Content, Format, Remedy, comments, read, read_common, read_with_remedy, write};

/// Nothing panics, the small reader agrees with the full one, what is read can be read again in
/// every format that takes it, and our own formats give back exactly the same.
pub fn check(bytes: &[u8]) {
    // `read` passes over a record's comments.
    if let Ok(common) = read_common(bytes)
        && !(common.format == Format::Record && bytes.contains(&b'#'))
    {
        assert_eq!(read(bytes), Ok(common));
    }
    let content = match read_with_remedy(bytes) {
        Ok(document) => document.content,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    let position = content.position().expect("a record that was read replays");
    let shape = &position.shape;
    let is_untouched = content.board().is_none() && !position.cells.values().any(|c| c.is_open());
    // Writing a large board nine times would leave little time for the readers.
    if usize::from(shape.width()) * usize::from(shape.height()) > 1000 {
        return;
    }
    for format in Format::ALL {
        let Ok(written) = write(&content, format) else { continue };
        let is_lossless = match content {
            Content::Record(ref record) if comments(record).next().is_some() => {
                format == Format::Link
            }
            Content::Record(_) => matches!(format, Format::Record | Format::Link),
            _ => format == Format::Line,
        };
        let back = match read_with_remedy(&written.bytes) {
            // As rows, a position with nothing open is a shape, which has limits of its own.
            Err(_) if format == Format::Rows && is_untouched => continue,
            // An impossible position may have an edge that counts up, as labels do.
            Err(fault) if fault.remedy == Some(Remedy::Labels) && content.board().is_none() => {
                continue;
            }
            back => back.unwrap_or_else(|error| panic!("{format:?}: {error}")),
        };
        assert_eq!(back.format, format);
        assert!(!is_lossless || back.content == content, "{format:?}");
    }
}
