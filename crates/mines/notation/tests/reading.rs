//! Other programs' files, and files as people paste them.

mod common;

use common::{board, content, expert_game, text};
use isomines_notation::{Content, Format, Loss, WriteError, read, write};
use rules::{Cell, Move, Position, Record, Shape, TileKey};

fn key(x: u8, y: u8) -> TileKey {
    TileKey::new(x, y)
}

#[test]
fn every_text_format_survives_editors_and_pasting() {
    let game = Content::Record(expert_game(1, 0.3).record().clone());
    let changes: [fn(&str) -> String; 14] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', "\n\n"),
        |text| format!("\u{feff}{text}"),
        |text| text.to_uppercase().replace("ISOMINES\n", "Isomines\n"),
        |text| text.to_lowercase().replace("isomines\n", "Isomines\n"),
        |text| text.lines().map(|line| format!(" \t{line}\u{a0} \n")).collect(),
        |text| format!("My best 30x16 game: 2024-01-05 12:30\n\n{text}"),
        |text| format!("오늘의 판\n{text}"),
        |text| format!("```text\n{text}\n```\n"),
        |text| format!("~~~ text\n{text}\n~~~\n"),
        |text| format!("```{}```", text.trim_end()),
        |text| text.lines().map(|line| format!("> > {line}\n")).collect(),
        |text| format!("{text}\nWhat would you do next?"),
    ];
    for format in Format::ALL.into_iter().filter(|&format| format != Format::Mbf) {
        let clean = text(&game, format);
        let expected = read(clean.as_bytes()).unwrap();
        for (index, change) in changes.iter().enumerate() {
            assert!(
                read(change(&clean).as_bytes()).as_ref() == Ok(&expected),
                "{format:?} {index}"
            );
        }
        let utf16 =
            "\u{feff}".encode_utf16().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes);
        assert!(read(&utf16.collect::<Vec<u8>>()) == Ok(expected), "{format:?}");
    }
}

#[test]
fn a_play_page_url_is_read_for_its_game() {
    let line = text(&content("..*\n*.."), Format::Line);
    let rawvf = "Width%3A3%0AHeight%3A2%0AMines%3A2%0A00*%0A*00%0A0%20lr%20(8%208)";
    for pasted in [
        "https://example.org/play/?lang=ko#game=..*%0A*..".into(),
        format!("https://example.org/play/#game={line}&view=flat"),
        format!("See [this](https://example.org/play/#game={line})."),
        format!("See [this](https://example.org/play/#game={rawvf})."),
        format!("https://example.org/play/#game={rawvf}"),
        format!("Try `{line}`, it is hard."),
    ] {
        assert_eq!(board(&pasted).mines(), [key(2, 0), key(0, 1)], "{pasted}");
    }
}

#[test]
fn typed_rows_are_a_layout_a_position_or_a_shape() {
    let layout = board("start: 2, 0\n2 o .\nF * -");
    assert_eq!((layout.mines(), layout.flagged()), (vec![key(0, 1), key(1, 1)], vec![key(0, 1)]));
    assert_eq!((layout.opened(), layout.start()), (vec![key(0, 0), key(1, 0)], Some(key(2, 0))));
    assert_eq!(layout.shape().tile_count(), 5);
    assert_eq!(board("S.*").start(), Some(key(0, 0)));

    // These digits are also valid hex.
    let Content::Position(position) = content("mines: 1\n01F1\n0111") else { panic!() };
    assert_eq!(position.rows(), ["01F1", "0111"]);

    let shape = board("mines: 2\n-....\n.....\n....-");
    assert_eq!((shape.is_laid(), shape.mine_count(), shape.shape().tile_count()), (false, 2, 13));
}

/// The masked IDs were made by Debian's `sgt-mines --generate`.
#[test]
fn tatham_ids_are_read_masked_plain_or_in_a_url() {
    let expected = board("start: 2,4\n.....*.\n*....*.\n..*..*.\n.......\n.....*.");
    for id in [
        "7x5:2,4,m2e7888762",
        "7x5n6:2,4,u050890004",
        "7x5:2,4,050890004",
        "Game ID: 7x5:2,4,m2e7888762",
        "https://example.org/puzzles/js/mines.html#7x5%3A2%2C4%2Cm2e7888762",
    ] {
        assert_eq!(board(id), expected, "{id}");
    }
    assert_eq!(board("9:7,8,mc0d6254bc6da9d1f40490"), board("9x9:7,8,u24001100200082a008000"));
    assert_eq!(board("07 05 00 06 05 00 00 01 05 01 02 02 05 02 05 04").mines(), expected.mines());
    assert_eq!(text(&Content::Board(expected), Format::Tatham), "7x5:2,4,u050890004");
    assert_eq!(text(&content("*..........."), Format::Tatham), "12x1a:u800");
}

#[test]
fn a_mine_file_is_a_board_only_when_its_mines_add_up() {
    assert_eq!(board("4x3x2\n01?H\n02HH\n01FH").mines(), [key(2, 0), key(2, 2)]);
    for position in ["4x3x2\n01FH\n02HH\n01HH", "4x3x2\n01FH\n02HF\n01HH"] {
        assert!(matches!(content(position), Content::Position(_)), "{position}");
    }
}

#[test]
fn o_is_a_flag_in_a_mine_file() {
    assert_eq!(content("4x3x3\n01OH\n02HH\n01HH").position().unwrap().rows()[0], "01F.");
    assert_eq!(board("3x1x2\nO2M"), board("F2*"));
    // The mines add up without this one.
    let wrong = board("3x1x1\nO1M");
    assert_eq!((wrong.mines(), wrong.flagged()), (vec![key(2, 0)], vec![key(0, 0)]));
}

fn replay(header: &str, events: &str) -> Record {
    let events = events.replace("; ", "\n");
    let file = format!("Width: 4\nHeight: 3\nMines: 2\n{header}\n*000\n0000\n000*\n{events}");
    let Content::Record(record) = content(&file) else { panic!("{file}") };
    record
}

fn actions(header: &str, events: &str) -> Vec<Move> {
    replay(header, events).moves.iter().map(|timed| timed.action).collect()
}

#[test]
fn every_way_to_chord_in_rawvf_is_one_chord() {
    let open = "0 lc (20 20); 0 lr (20 20)";
    let expected = [Move::Open(key(1, 1)), Move::Flag(key(0, 0)), Move::Chord(key(1, 1))];
    for (header, rest) in [
        ("", "1 rr (0 0); 2 mc (20 20); 2 mr (20 20)"),
        ("", "1 rr (0 0); 2 sc (20 20); 2 lr (20 20)"),
        ("", "1 rr (0 0); 2 lc (20 20); 2 rc (20 20); 2 rr (20 20); 3 lr (60 0)"),
        ("", "1 rr (0 0); 2 rc (20 20); 2 lc (20 20); 2 lr (20 20); 3 rr (60 0)"),
        // The 1.5 click: the right button stays down after flagging.
        ("", "2 lc (20 20); 2 lr (20 20); 3 rr (20 20)"),
        ("SuperClick: On", "1 rr (0 0); 2 lc (20 20); 2 lr (20 20)"),
    ] {
        assert_eq!(actions(header, &format!("{open}; 1 rc (0 0); {rest}")), expected, "{rest}");
    }
}

#[test]
fn rawvf_marks_pixels_and_times_follow_the_header() {
    let three_clicks = "0 rc (0 0); 0 rr (0 0); ".repeat(3);
    assert_eq!(actions("", &three_clicks).len(), 3);
    assert_eq!(actions("Marks: On", &three_clicks).len(), 2);
    assert_eq!(actions("", &format!("0 mt; {three_clicks}")).len(), 2);
    assert_eq!(actions("SquareSize: 64", "0 lr 9 9 (70 10)"), [Move::Open(key(1, 0))]);

    let events = "-0.4 rc (0 0); -0.3 rr (0 0); 0 lr (-3 20); 0.5 lr (20 20); number1 2 2; \
                  0.9 lr (20 20); 1.2 Solved 3BV: 1 of 4; 2.07 lr (20 0) (); 2.1 won";
    let record = replay("", events);
    assert_eq!(record.moves.iter().map(|timed| timed.millis).collect::<Vec<_>>(), [0, 0, 1570]);
    assert_eq!((record.wasted_clicks, record.board.start()), (1, Some(key(1, 1))));
}

#[test]
fn what_a_format_cannot_hold_is_refused() {
    for format in [Format::Mbf, Format::MbfHex, Format::Tatham, Format::Mine, Format::Rawvf] {
        assert_eq!(write(&content("-*.........."), format), Err(WriteError::Holes));
    }
    assert_eq!(write(&content("mines: 1\n1."), Format::Record), Err(WriteError::NeedsLayout));
    assert_eq!(
        write(&content("mines: 1\n............"), Format::Mbf),
        Err(WriteError::NeedsLayout)
    );
    assert_eq!(write(&content("*.."), Format::Tatham), Err(WriteError::TathamLimits));
    let game = Content::Record(expert_game(1, 0.3).record().clone());
    assert_eq!(write(&game, Format::Mbf).unwrap().losses, [Loss::Moves, Loss::Start]);
}

/// Found by fuzzing: a line can show mines without exactly one hit, and rows cannot.
#[test]
fn an_odd_lost_position_is_not_written_as_a_layout() {
    for shown in [Cell::Hit, Cell::Mine] {
        let mut position = Position::new(Shape::rectangle(3, 1).unwrap(), 2, |_| shown);
        position.set(key(1, 0), Cell::Open(2));
        let written = write(&Content::Position(position), Format::Rows).unwrap();
        assert_eq!(
            (written.bytes, written.losses),
            ("mines: 2\n.2.\n".into(), vec![Loss::ShownMines])
        );
    }
}
