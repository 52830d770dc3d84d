//! Recognises a format from its content, and hands it to that format's reader.

use std::borrow::Cow;

use rules::Board;

use crate::text::{self, Line};
use crate::{Content, Document, Format, MAX_INPUT, Problem, ReadError};
use crate::{line, link, mbf, mine, rawvf, record, rows, tatham};

/// The readers that are large and seldom needed. [`read_common`] leaves them out of a program.
struct RareReaders {
    rawvf: fn(&[Line]) -> Result<Content, ReadError>,
    tatham: fn(&str) -> Result<Board, Problem>,
    mine: fn([usize; 3], &[Line]) -> Result<Content, ReadError>,
}

/// Reads any format, or a URL with one after `#game=`.
///
/// # Errors
/// The cause, and the line where there is one.
pub fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    read_with(bytes, &RareReaders { rawvf: rawvf::read, tatham: tatham::read, mine: mine::read })
}

/// As [`read`], in much less code, without RAWVF, Tatham's IDs and `.mine`.
///
/// # Errors
/// [`Problem::Unrecognised`] for those three, and otherwise the same as [`read`].
pub fn read_common(bytes: &[u8]) -> Result<Document, ReadError> {
    let refusing = RareReaders {
        rawvf: |_| Err(Problem::Unrecognised.into()),
        tatham: |_| Err(Problem::Unrecognised),
        mine: |_, _| Err(Problem::Unrecognised.into()),
    };
    read_with(bytes, &refusing)
}

fn read_with(bytes: &[u8], rare: &RareReaders) -> Result<Document, ReadError> {
    if bytes.len() > MAX_INPUT {
        return Err(Problem::TooLarge.into());
    }
    let mbf_problem = match mbf::read(bytes) {
        Ok(board) => return Ok(Document { content: Content::Board(board), format: Format::Mbf }),
        Err(problem) => problem,
    };
    let text = decode(bytes);
    if is_binary(&text) {
        let is_mbf = mbf::has_fitting_length(bytes) || mbf::has_fitting_start(bytes);
        return Err(if is_mbf { mbf_problem } else { Problem::BinaryReplay }.into());
    }
    let lines = text::lines(&text);
    // In a replay, such a URL would be part of a tag.
    let is_replay = rawvf::is_rawvf(&lines) || lines.iter().any(|&l| record::version(l).is_some());
    if !is_replay && let Some(escaped) = lines.iter().find_map(|line| game_parameter(line.text)) {
        return read_lines(&text::lines(&text::unescape(escaped)), rare);
    }
    read_lines(&lines, rare)
}

/// UTF-8, or the UTF-16 that Windows shells write.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (unit, rest): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xff, 0xfe, rest @ ..] => (u16::from_le_bytes, rest),
        [0xfe, 0xff, rest @ ..] => (u16::from_be_bytes, rest),
        _ => return String::from_utf8_lossy(bytes),
    };
    let units: Vec<u16> = rest.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    String::from_utf16_lossy(&units).into()
}

/// Judged by the start alone, since a real replay's player name may hold any bytes.
fn is_binary(text: &str) -> bool {
    let is_replay = text::strip_prefix(text::trim(text), "rawvf").is_some();
    !is_replay && text.bytes().take(256).any(|byte| byte < b'\t')
}

fn game_parameter(line: &str) -> Option<&str> {
    let (before, fragment) = line.split_once('#')?;
    let value = fragment.split('&').find_map(|pair| text::strip_prefix(pair, "game="))?;
    // The URL may stand in HTML or in a Markdown link. Brackets are not escaped in a URL, so only
    // the last one can be the link's.
    let value = value.split(['>', '"']).next()?;
    if before.contains('(')
        && let Some((in_brackets, _)) = value.rsplit_once(')')
    {
        return Some(in_brackets);
    }
    Some(value)
}

fn read_lines(lines: &[Line], rare: &RareReaders) -> Result<Document, ReadError> {
    let document = |format, content| Ok(Document { content, format });
    if lines.is_empty() {
        return Err(Problem::Empty.into());
    }
    if let Some(first) = lines.iter().position(|&line| record::version(line).is_some()) {
        let record = record::read(lines[first], &lines[first + 1..])?;
        return document(Format::Record, Content::Record(record));
    }
    if rawvf::is_rawvf(lines) {
        return document(Format::Rawvf, (rare.rawvf)(lines)?);
    }
    if let Some(found) = read_one_liner(lines, rare)? {
        return Ok(found);
    }
    // Typed rows with a `mines:` line can look like hex, or like the header of a `.mine` file.
    if lines.iter().all(|line| line.field("mines").is_none()) {
        let header = |(index, &line)| Some((index, mine::header(line)?));
        if let Some((index, size)) = lines.iter().enumerate().find_map(header) {
            return document(Format::Mine, (rare.mine)(size, &lines[index + 1..])?);
        }
        if let Some(board) = mbf::read_hex(lines) {
            return document(Format::MbfHex, Content::Board(board?));
        }
    }
    document(Format::Rows, rows::read(lines)?)
}

/// The position line, link or Tatham ID among the lines, whatever prose surrounds it.
fn read_one_liner(lines: &[Line], rare: &RareReaders) -> Result<Option<Document>, ReadError> {
    let mut found = None;
    for &line in lines {
        let code = |name| {
            let mut words = line.text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
            words.find(|word| line::is_code(word, name))
        };
        let (format, content) = if let Some(word) = code(line::NAME) {
            (Format::Line, line::read(word))
        } else if let Some(word) = code(link::NAME) {
            (Format::Link, link::read(word).map(Content::Record))
        } else if let Some(id) = tatham::find(line) {
            (Format::Tatham, (rare.tatham)(&id).map(Content::Board))
        } else {
            continue;
        };
        let content = content.map_err(|problem| problem.at(line.number))?;
        if found.is_some() {
            return Err(Problem::Several.at(line.number));
        }
        found = Some(Document { content, format });
    }
    Ok(found)
}
