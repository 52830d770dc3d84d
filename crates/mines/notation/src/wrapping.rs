//! Takes off what a post, a chat or a mail puts around text: quoting and code fences.

use crate::pace::Pace;
use crate::text::{self, Line};

/// The lines that are not blank. A fence counts as a blank line.
pub async fn unwrapped_lines<'a>(text: &'a str, pace: &mut Pace) -> Vec<Line<'a>> {
    // One `~~~` alone may be a row.
    let mut tilde_fences = 0;
    for line in text::lines(text) {
        pace.read(line.text).await;
        tilde_fences += usize::from(is_tilde_fence(unquoted(line).text));
    }
    let mut lines = Vec::new();
    for line in text::lines(text) {
        pace.read(line.text).await;
        let line = without_backticks(unquoted(line));
        if !(line.text.is_empty() || (tilde_fences % 2 == 0 && is_tilde_fence(line.text))) {
            lines.push(line);
        }
    }
    lines
}

fn unquoted(mut line: Line) -> Line {
    // `>!` opens a spoiler.
    while let Some(rest) = line.text.strip_prefix(['>', '＞'])
        && !rest.starts_with('!')
    {
        line = Line::new(line.number, rest);
    }
    line
}

fn is_tilde_fence(text: &str) -> bool {
    text.strip_prefix("~~~").is_some_and(|rest| rest.is_empty() || is_language(text::trim(rest)))
}

/// In a chat, the first and last rows often share their lines with the fence.
fn without_backticks(line: Line) -> Line {
    let inside = text::trim(line.text.trim_matches('`'));
    let is_fence = line.text.starts_with("```") && is_language(inside);
    Line { text: if is_fence { "" } else { inside }, ..line }
}

/// As in ```` ```text ````. Rows such as `oo1F` and `HH1H` are none.
fn is_language(word: &str) -> bool {
    let is_tile = |symbol: char| "FOSXHM".contains(symbol.to_ascii_uppercase());
    word.len() < 20 && word.chars().all(|c| c.is_ascii_alphabetic()) && !word.chars().all(is_tile)
}
