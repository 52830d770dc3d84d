//! A PGN file's bytes as text.

use std::borrow::Cow;

/// What Windows puts at 0x80 to 0x9f, where Latin-1 has nothing to print.
const WINDOWS_SYMBOLS: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

/// PGN's standard prescribes Latin-1, and today's programs write UTF-8. Collections that were
/// joined from several files have both, so each byte that is not UTF-8 is read as Latin-1.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        for &byte in chunk.invalid() {
            let symbol = WINDOWS_SYMBOLS.chars().nth(usize::from(byte.wrapping_sub(0x80)));
            text.push(symbol.unwrap_or(byte.into()));
        }
    }
    text.into()
}

/// With the spaces that web pages and word processors put in, and the byte order mark.
pub(crate) fn is_space(symbol: char) -> bool {
    matches!(symbol, '\u{1}'..=' ' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}')
}

pub(crate) fn is_dash(symbol: char) -> bool {
    matches!(symbol, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// How many bytes fit, from the first. Built for size, a loop over characters is several times
/// slower than this, so the reader's busiest loops go by bytes.
#[inline(always)]
pub(crate) fn count_bytes(text: &str, fits: impl Fn(u8) -> bool) -> usize {
    let bytes = text.as_bytes();
    let mut count = 0;
    while count < bytes.len() && fits(bytes[count]) {
        count += 1;
    }
    count
}

/// Empty unless that byte is a whole character.
#[inline(always)]
pub(crate) fn after_first_byte(text: &str) -> &str {
    text.split_at_checked(1).map_or("", |(_, rest)| rest)
}

pub(crate) fn trim_start(text: &str) -> &str {
    match text.as_bytes() {
        [b'!'..=b'~', ..] => text,
        [b' ', b'!'..=b'~', ..] => after_first_byte(text),
        _ => text.trim_start_matches(is_space),
    }
}

pub(crate) fn trim(text: &str) -> &str {
    let text = trim_start(text);
    match text.as_bytes() {
        [.., b'!'..=b'~'] => text,
        _ => text.trim_end_matches(is_space),
    }
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// The text before the first such ASCII byte, and after it.
pub(crate) fn split_at_byte(text: &str, byte: u8) -> Option<(&str, &str)> {
    let index = count_bytes(text, |other| other != byte);
    let after = text.get(index + 1..)?;
    Some((text.get(..index)?, after))
}

/// With one space between, unless `text` is empty.
pub(crate) fn append(text: &mut String, more: &str) {
    if !text.is_empty() {
        text.push(' ');
    }
    text.push_str(more);
}
