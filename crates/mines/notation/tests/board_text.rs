//! Metasweeper's board text.

mod common;

use common::{board, content, refusal};
use isomines_notation::{Content, Format, Problem, read, recognise};
use rules::{BoardError, Cell, TileKey};

const HEADER: &str = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\n\
                      author: Ada\nrows: 3\ncolumns: 4\nmines: 2\ngame_mode: classic\n\n";
const REAL: &str = "[real]\n1110\n1*21\n12*1\n\n";
const VIEW: &str = "[view]\nU110\n?F21\nUUUU\n\n";
const LOST: &str = "[view]\n#110\nU@21\nUUXU\n\n";

fn with(sections: &[&str]) -> String {
    HEADER.to_owned() + &sections.concat()
}

fn in_emoji(section: &str) -> String {
    let emoji = |symbol| match symbol {
        'U' => "⬜".into(),
        'F' => "🚩".into(),
        '?' => "❓".into(),
        'X' => "💥".into(),
        '*' | '@' => "💣".into(),
        '#' => "❌".into(),
        '0'..='8' => format!("{symbol}\u{fe0f}\u{20e3}"),
        _ => symbol.to_string(),
    };
    section.chars().map(emoji).collect()
}

#[test]
fn the_sections_give_a_layout_a_position_or_a_game_under_way() {
    for (sections, rows) in [
        (&[REAL][..], "....\n.*..\n..*."),
        (&[VIEW], "mines: 2\n.110\n.F21\n...."),
        (&[REAL, VIEW], ".110\n.F21\n..*."),
        (&[VIEW, REAL], ".110\n.F21\n..*."),
        (&["[view]\nUUUU\nUFUU\nUUUU"], "mines: 2\n....\n.F..\n...."),
    ] {
        let found = recognise(with(sections).as_bytes()).unwrap();
        assert_eq!((found.format_name(), found.document.format), ("board", Format::Rows));
        assert_eq!(found.document.content, content(rows));
        assert_eq!(content(&with(&[&in_emoji(&sections.concat())])), content(rows));
    }
}

#[test]
fn the_documented_example_is_read() {
    let (_, example) = include_str!("../../../../docs/formats.md").split_once("```board").unwrap();
    let (example, _) = example.split_once("```").unwrap();
    assert_eq!(content(example), content("0001*\n1101.\nF111.\n...*."));
}

#[test]
fn a_lost_view_is_kept_alone_and_taken_back_with_its_layout() {
    for lost in [LOST.into(), in_emoji(LOST)] {
        let Content::Position(position) = content(&with(&[&lost])) else { panic!() };
        assert_eq!(position.rows(), ["F110", ".*21", "..X."]);
        assert_eq!(position.cell(TileKey::new(0, 0)), Some(Cell::WrongFlag));
        let before = content(&with(&[REAL, &lost]));
        assert_eq!(before.position().unwrap().rows(), ["F110", "..21", "...."]);
        assert_eq!(before.board().unwrap().mines(), board(&with(&[REAL])).mines());
    }
}

#[test]
fn it_survives_posts_editors_and_later_versions() {
    let text = with(&[REAL, VIEW]);
    let quoted: String = text.lines().map(|line| format!("> {line}\r\n")).collect();
    let escaped = text.replace('#', "%23").replace('\n', "%0A").replace(' ', "%20");
    for variant in [
        format!("Stuck here, rows: many\n```text\n{text}```\nWhat would you do?"),
        format!("\u{feff}{quoted}"),
        format!("https://example.org/play/#game={escaped}"),
        text.to_lowercase(),
        text.replace("# ", ""),
        text.replace("# MINESWEEPER-BOARD v0.1", ""),
        text.replace("v0.1", "v0.7").replace("author", "new_field"),
        text.replace("author: Ada", "comment: see https://example.org/#game=..*"),
        text.replace("1*21\n", "1 * 2 1\n# A comment\n"),
    ] {
        assert_eq!(content(&variant), content(&text), "{variant}");
    }
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let text = with(&[REAL, VIEW]);
    let wrong_number =
        |x, y, found, expected| Problem::WrongNumber { tile: TileKey::new(x, y), found, expected };
    let unsafe_tile = BoardError::NotSafe { tile: TileKey::new(2, 2) };
    for (old, new, line, problem) in [
        ("v0.1", "v2.0", Some(1), Problem::NewerVersion { found: 2 }),
        ("columns: 4\n", "", None, Problem::Missing { field: "columns" }),
        ("rows: 3", "rows: three", Some(5), Problem::BadValue { found: "three".into() }),
        ("rows: 3", "rows: 4000000000", None, BoardError::Height { found: 4_000_000_000 }.into()),
        ("mines: 2", "mines: 3", None, Problem::MineCount { found: 2, expected: 3 }),
        ("12*1\n", "", Some(10), Problem::RowCount { found: 2, expected: 3 }),
        ("UUUU", "UUUU\nUUUU", Some(15), Problem::RowCount { found: 4, expected: 3 }),
        ("12*1", "12*", Some(13), Problem::RowLength { found: 3, expected: 4 }),
        ("12*1", "12*U", Some(13), Problem::BadCharacter { found: 'U' }),
        ("UUUU", "UUZU", Some(18), Problem::BadCharacter { found: 'Z' }),
        ("12*1", "13*1", Some(13), wrong_number(1, 2, 3, 2)),
        ("U110", "U210", Some(16), wrong_number(1, 0, 2, 1)),
        ("UUUU", "UU1U", None, unsafe_tile.into()),
        ("UUUU", "XUUU", Some(18), Problem::BadCharacter { found: 'X' }),
        ("UUUU", "UU#U", Some(18), Problem::BadCharacter { found: '#' }),
        ("[view]", "[real]", Some(15), Problem::Several),
    ] {
        assert_eq!(refusal(text.replace(old, new)), (line, problem), "{new}");
    }
    assert_eq!(refusal(text.repeat(2)), (Some(20), Problem::Several));
    assert_eq!(refusal(HEADER), (None, Problem::RowCount { found: 0, expected: 3 }));
}

#[test]
fn text_that_is_cut_at_any_byte_is_refused_or_whole() {
    for text in [with(&[VIEW]), with(&[&in_emoji(REAL)])] {
        for length in 0..text.len() {
            if let Ok(document) = read(&text.as_bytes()[..length]) {
                assert_eq!(document.content, content(&text), "{length}");
            }
        }
    }
}
