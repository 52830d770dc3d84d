//! What lies between braces: prose, and commands such as `[%clk 0:05:00]`.

use crate::text::{append, split_at_byte, trim, words};
use crate::{Mark, Node, Notes};

/// Adds a comment to what the node has.
pub(super) fn read(text: &str, node: &mut Node) {
    // A short cut for what playing sites write after every move.
    if let [b'[', b'%', b'c', b'l', b'k', b' ', clock @ .., b']'] = text.as_bytes().trim_ascii()
        && let Some(millis) = read_clock(clock)
    {
        node.clock = Some(millis);
        return;
    }
    let mut rest = text;
    while let Some((prose, command, after)) = next_command(rest) {
        add_prose(prose, node);
        read_command(trim(command), node);
        rest = after;
    }
    add_prose(rest, node);
}

/// The prose before it, what is between its `[%` and `]`, and the text after it.
fn next_command(text: &str) -> Option<(&str, &str, &str)> {
    let mut start = 0;
    while !matches!(text.as_bytes().get(start..)?, [b'[', b'%', ..]) {
        start += 1;
    }
    let (command, after) = split_at_byte(text.get(start + 2..)?, b']')?;
    Some((text.get(..start)?, command, after))
}

fn add_prose(text: &str, node: &mut Node) {
    for word in words(text) {
        append_word(&mut node.notes_mut().comment, word);
    }
}

/// A comment that began with `;` may hold a brace, and PGN has no way to escape one. Nor a `[%`
/// that is not closed, which would make a command of the next comment.
fn append_word(text: &mut String, word: &str) {
    append(text, "");
    for symbol in word.chars() {
        if symbol == '%' && text.ends_with('[') {
            text.push(' ');
        }
        text.push(if symbol == '}' { ')' } else { symbol });
    }
}

fn read_command(command: &str, node: &mut Node) {
    let is_named = |name: &str| command.get(..3).is_some_and(|own| own.eq_ignore_ascii_case(name));
    let argument = command.get(3..).unwrap_or_default();
    if is_named("clk")
        && let Some(millis) = read_clock(trim(argument).as_bytes())
    {
        node.clock = Some(millis);
    } else if (is_named("cal") || is_named("csl"))
        && let Some(marks) = Mark::read_list(argument)
    {
        node.notes_mut().marks.extend(marks);
    } else {
        let mut kept = String::new();
        for word in words(command) {
            append_word(&mut kept, word);
        }
        append(&mut node.notes_mut().commands, &["[%", &kept, "]"].concat());
    }
}

/// `1:30:00` or `0:09.5`, in milliseconds.
fn read_clock(text: &[u8]) -> Option<u32> {
    let point = text.iter().position(|&byte| byte == b'.').unwrap_or(text.len());
    let (whole, fraction) = (&text[..point], text.get(point + 1..).unwrap_or_default());
    let digit = |byte: u8| byte.is_ascii_digit().then(|| u32::from(byte - b'0'));
    let (mut seconds, mut part) = (0_u32, 0_u32);
    for &byte in whole {
        if byte == b':' {
            seconds = seconds.checked_add(part)?.checked_mul(60)?;
            part = 0;
        } else {
            part = part.checked_mul(10)?.checked_add(digit(byte)?)?;
        }
    }
    let mut millis = seconds.checked_add(part)?.checked_mul(1000)?;
    let mut unit = 100;
    for &byte in fraction {
        millis = millis.checked_add(digit(byte)? * unit)?;
        unit /= 10;
    }
    (!whole.is_empty()).then_some(millis)
}

/// Empty if the node has nothing to say.
pub(super) fn write(node: &Node) -> String {
    let mut text = String::new();
    if let Some(millis) = node.clock {
        write_clock(millis, &mut text);
    }
    if let Some(notes) = node.notes() {
        write_marks(notes, &mut text);
        for part in [&notes.commands, &notes.comment] {
            if !part.is_empty() {
                append(&mut text, part);
            }
        }
    }
    text
}

fn write_clock(millis: u32, text: &mut String) {
    let seconds = millis / 1000;
    let digit = |number: u32| char::from(b'0' + (number % 10) as u8);
    text.push_str("[%clk ");
    text.push_str(&(seconds / 3600).to_string());
    for part in [seconds / 60 % 60, seconds % 60] {
        text.push(':');
        text.push(digit(part / 10));
        text.push(digit(part));
    }
    for unit in [100, 10, 1] {
        if !millis.is_multiple_of(unit * 10) {
            text.push_str(if unit == 100 { "." } else { "" });
            text.push(digit(millis / unit));
        }
    }
    text.push(']');
}

fn write_marks(notes: &Notes, text: &mut String) {
    for (opening, are_circles) in [("[%csl ", true), ("[%cal ", false)] {
        let mut list = String::new();
        for mark in notes.marks.iter().filter(|mark| mark.is_circle() == are_circles) {
            list.push_str(if list.is_empty() { opening } else { "," });
            mark.write(&mut list);
        }
        if !list.is_empty() {
            append(text, &list);
            text.push(']');
        }
    }
}
