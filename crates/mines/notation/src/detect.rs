//! Recognises a format from its content, and hands it to that format's reader.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use crate::pace::Pace;
use crate::text::{self, Line};
use crate::wrapping::unwrapped_lines;
use crate::{Content, Document, Fault, Format, MAX_INPUT, Problem, ReadError, Remedy};
use crate::{ReadOnlyFormat, Recognised};
use crate::{binary, board_text, line, link, mbf, mine, rawvf, record, rows, tatham};

pub async fn read(bytes: &[u8], pace: &mut Pace) -> Result<Recognised, Fault> {
    if bytes.len() > MAX_INPUT {
        return Err(Problem::TooLarge.into());
    }
    let mbf_problem = match mbf::read(bytes) {
        Ok(board) => {
            return Ok(Document { content: Content::Board(board), format: Format::Mbf }.into());
        }
        Err(problem) => problem,
    };
    let text = decode(bytes);
    pace.read(&text).await;
    if is_binary(&text) || binary::has_mvf_signature(bytes) {
        return read_binary(bytes, mbf_problem, pace).await;
    }
    let lines = unwrapped_lines(&text, pace).await;
    // In these, such a URL would be part of a field.
    if let Some(found) = read_with_header(&lines, pace).await? {
        return Ok(found);
    }
    let url = pace.position(&lines, &|line| game_parameter(line.text).is_some()).await;
    let Some(escaped) = url.and_then(|index| game_parameter(lines[index].text)) else {
        return Ok(read_other(&lines, pace).await?.into());
    };
    let mut unescaped = Vec::new();
    for byte in percent_decode_str(escaped) {
        unescaped.push(byte);
        pace.spend(1).await;
    }
    let text = String::from_utf8_lossy(&unescaped);
    let lines = unwrapped_lines(&text, pace).await;
    match read_with_header(&lines, pace).await? {
        Some(found) => Ok(found),
        None => Ok(read_other(&lines, pace).await?.into()),
    }
}

/// For a file that is not a whole MBF board, because of `mbf_problem`.
async fn read_binary(
    bytes: &[u8],
    mbf_problem: Problem,
    pace: &mut Pace,
) -> Result<Recognised, Fault> {
    let starts_as_mbf = mbf::has_fitting_start(bytes);
    match binary::read(bytes, pace).await {
        Some(Ok(found)) => Ok(found),
        // The oldest MVF is an MBF board with more after it. The others look like one by chance.
        Some(Err(damage)) if !starts_as_mbf || damage.format == ReadOnlyFormat::Mvf => {
            Err(damage.into())
        }
        _ if starts_as_mbf || mbf::has_fitting_length(bytes) => Err(mbf_problem.into()),
        _ => Err(Problem::BinaryReplay.into()),
    }
}

/// UTF-8, or the UTF-16 that Windows shells write.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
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
    let is_replay = text::strip_prefix(text.trim_start_matches(text::is_blank), "rawvf").is_some();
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

/// None unless the lines are a record, RAWVF or Metasweeper's board text.
async fn read_with_header(
    lines: &[Line<'_>],
    pace: &mut Pace,
) -> Result<Option<Recognised>, ReadError> {
    if let Some(first) = pace.position(lines, &|line| record::version(line).is_some()).await {
        let content = Content::Record(record::read(lines[first], &lines[first + 1..], pace).await?);
        return Ok(Some(Document { content, format: Format::Record }.into()));
    }
    if rawvf::is_rawvf(lines, pace).await {
        let content = rawvf::read(lines, pace).await?;
        return Ok(Some(Document { content, format: Format::Rawvf }.into()));
    }
    if board_text::is_board_text(lines, pace).await {
        let content = board_text::read(lines, pace).await?;
        return Ok(Some(Recognised::read_only(content, ReadOnlyFormat::Board)));
    }
    Ok(None)
}

async fn read_other(lines: &[Line<'_>], pace: &mut Pace) -> Result<Document, Fault> {
    let document = |format, content| Ok(Document { content, format });
    if lines.is_empty() {
        return Err(Problem::Empty.into());
    }
    if let Some(found) = read_one_liner(lines, pace).await? {
        return Ok(found);
    }
    // Its rows would be read without its other fields.
    if let Some(index) = pace.position(lines, &|line| starts_json(line.text)).await {
        return Err(lines[index].not_understood().advise(Remedy::Json));
    }
    // Typed rows with a `mines:` line can look like hex, or like the header of a `.mine` file.
    if !pace.any(lines, &|line| line.field("mines").is_some()).await {
        if let Some(index) = pace.position(lines, &|line| mine::header(line).is_some()).await
            && let Some(size) = mine::header(lines[index])
        {
            return document(Format::Mine, mine::read(size, &lines[index + 1..])?);
        }
        if let Some(board) = mbf::read_hex(lines, pace).await {
            return document(Format::MbfHex, Content::Board(board?));
        }
    }
    document(Format::Rows, rows::read_loose(lines, pace).await?)
}

fn starts_json(line: &str) -> bool {
    let inside = line.trim_start_matches(['[', '{', ' ']);
    let is_opening = inside.len() < line.len() && (inside.is_empty() || inside.starts_with('"'));
    is_opening || line.starts_with("\"rows\"")
}

/// The position line, link or Tatham ID among the lines, whatever prose surrounds it.
async fn read_one_liner(
    lines: &[Line<'_>],
    pace: &mut Pace,
) -> Result<Option<Document>, ReadError> {
    let mut found = None;
    for &line in lines {
        let (format, content) = if let Some(word) = find_code(line, line::NAME, pace).await {
            (Format::Line, line::read(word))
        } else if let Some(word) = find_code(line, link::NAME, pace).await {
            (Format::Link, link::read(word, pace).await.map(Content::Record))
        } else if let Some(id) = tatham::find(line, lines.len() == 1, pace).await {
            (Format::Tatham, tatham::read(&id).map(Content::Board))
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

async fn find_code<'a>(line: Line<'a>, name: &str, pace: &mut Pace) -> Option<&'a str> {
    for word in line.text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-') {
        pace.read(word).await;
        if line::is_code(word, name) {
            return Some(word);
        }
    }
    None
}
