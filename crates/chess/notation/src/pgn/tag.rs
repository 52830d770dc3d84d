//! One tag, such as `[White "Morphy, Paul"]`.

use crate::text::{count_bytes, trim, trim_start};

/// As it is written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tag<'a> {
    pub name: &'a str,
    escaped_value: &'a str,
}

/// Blog engines make the quotes curly.
const QUOTES: [char; 5] = ['"', '“', '”', '„', '″'];
/// So that a file of open brackets is not searched again from each one.
const LONGEST_TAG: usize = 4096;
/// A value is cut here, so that it fits in that once it is escaped. The standard allows 255.
const LONGEST_VALUE: usize = 2000;

impl<'a> Tag<'a> {
    /// `text` follows the `[`. Returns the text after the `]` too.
    pub fn at_start_of(text: &'a str) -> Option<(Self, &'a str)> {
        let text = trim_start(text);
        let name_length = count_bytes(text, |byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let (name, after_name) = text.split_at_checked(name_length).filter(|_| name_length > 0)?;
        let (inside, rest) = after_name.split_at_checked(closing_bracket(after_name)?)?;
        let inside = trim(inside);
        let unopened = inside.strip_prefix(QUOTES).unwrap_or(inside);
        let escaped_value = unopened.strip_suffix(QUOTES).unwrap_or(unopened);
        Some((Self { name, escaped_value }, rest.get(1..)?))
    }

    pub fn value(self) -> String {
        let bytes = self.escaped_value.as_bytes();
        if bytes.len() <= LONGEST_VALUE && !bytes.iter().any(|byte| matches!(byte, b'\\' | 0)) {
            return trim(self.escaped_value).into();
        }
        let mut value = String::with_capacity(self.escaped_value.len());
        // A zero byte near the start of what is written would make that no text.
        let symbols = trim(self.escaped_value).chars().filter(|&symbol| symbol != '\0');
        let mut symbols = symbols.peekable();
        while let Some(symbol) = symbols.next() {
            let is_escapable = |next: &char| symbol == '\\' && matches!(next, '\\' | '"');
            value.push(symbols.next_if(is_escapable).unwrap_or(symbol));
        }
        trim(&value.chars().take(LONGEST_VALUE).collect::<String>()).into()
    }
}

/// The first one after a quote that is not escaped. Programs forget to escape quotes and
/// backslashes, and people to type quotes, so failing that it is the last one on the line.
fn closing_bracket(text: &str) -> Option<usize> {
    // Nearly every value is plainly quoted, and needs none of the care below.
    if let Some(value) = text.strip_prefix(" \"") {
        let length = count_bytes(value, |byte| !matches!(byte, b'"' | b'\\' | b'\n' | b'\r'));
        if length + 4 <= LONGEST_TAG && value.as_bytes()[length..].starts_with(b"\"]") {
            return Some(length + 3);
        }
    }
    let mut last = None;
    // Within straight quotes, a curly one is just a letter of the value.
    let is_straight = trim_start(text).starts_with('"');
    let is_quote = |symbol| symbol == '"' || (!is_straight && QUOTES.contains(&symbol));
    let mut quotes = 0;
    let mut follows_quote = false;
    let mut is_escaped = false;
    for (index, symbol) in text.char_indices().take(LONGEST_TAG) {
        match symbol {
            '\n' | '\r' => break,
            ']' if quotes == 0 || (follows_quote && quotes > 1) => return Some(index),
            ']' => last = Some(index),
            _ => {}
        }
        if symbol != ' ' {
            follows_quote = is_quote(symbol) && !is_escaped;
            quotes += usize::from(follows_quote);
        }
        is_escaped = symbol == '\\' && !is_escaped;
    }
    last
}

pub(super) fn write(name: &str, value: &str, text: &mut String) {
    text.push('[');
    text.push_str(name);
    text.push_str(" \"");
    for symbol in value.chars() {
        if matches!(symbol, '"' | '\\') {
            text.push('\\');
        }
        text.push(symbol);
    }
    text.push_str("\"]\n");
}
