//! Comments on a game's moves. The released [`Record`] has no field for them, so each is a tag:
//! `#3` is what is said once three moves are made. A link carries it as it does any other tag.

use rules::Record;

use crate::text;

/// The number of moves that come before it, if this tag is a comment.
pub fn comment_place(name: &str) -> Option<usize> {
    text::count(name.strip_prefix('#')?)
}

/// Each comment, with the number of moves that come before it.
///
/// ```
/// let text = "Isomines record 1
///     Board: mines1-5x4-3-63jfb23o0r2ln
///     0.000 open 0,0 # A lucky start.";
/// let content = isomines_notation::recognise(text.as_bytes())?.document.content;
/// let isomines_notation::Content::Record(record) = content else { panic!() };
/// assert!(isomines_notation::comments(&record).eq([(1, "A lucky start.")]));
/// # Ok::<(), isomines_notation::Fault>(())
/// ```
pub fn comments(record: &Record) -> impl Iterator<Item = (usize, &str)> {
    record.tags.iter().filter_map(|(name, text)| Some((comment_place(name)?, text.as_str())))
}

/// Replaces what is said after `place` moves. An empty `text` removes it.
pub fn set_comment(record: &mut Record, place: usize, text: &str) {
    record.tags.retain(|(name, _)| comment_place(name) != Some(place));
    let text = text::words(text).collect::<Vec<_>>().join(" ");
    if !text.is_empty() {
        record.tags.push((tag_name(place), text));
        record.tags.sort_by_key(|(name, _)| comment_place(name));
    }
}

pub(crate) fn tag_name(place: usize) -> String {
    format!("#{place}")
}
