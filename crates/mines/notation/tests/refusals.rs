//! Bad input is refused with its line and its cause.

mod common;

use common::{board, content, expert_game, refusal, text};
use isomines_notation::{Content, Format, MAX_INPUT, Problem, read};
use rules::{Board, BoardError, Move, Record, Refusal, Shape, TileKey, TimedMove};

fn wrong(error: BoardError) -> Problem {
    Problem::Board { error }
}

#[test]
fn typed_rows_name_the_line_at_fault() {
    let tile = TileKey::new(0, 1);
    for (input, line, problem) in [
        (" \n", None, Problem::Empty),
        ("Hello there", None, Problem::Unrecognised),
        ("..*\n\n..\n", Some(3), Problem::RowLength { found: 2, expected: 3 }),
        // A typo in the first row does not make it a title.
        ("..MM..\n..*...", Some(1), Problem::BadCharacter { found: 'M' }),
        ("mines: 2\n.X.X", Some(2), Problem::BadCharacter { found: 'X' }),
        ("1..\n...", None, Problem::Missing { field: "mines" }),
        ("mines: ten\n1..", Some(1), Problem::BadValue { found: "ten".into() }),
        ("mines: 2\n*..", Some(1), Problem::MineCount { found: 1, expected: 2 }),
        ("*.\n2.", Some(2), Problem::WrongNumber { tile, found: 2, expected: 1 }),
        ("start: 0,1\n..\n*.", Some(1), wrong(BoardError::NotSafe { tile })),
        ("mines: 1\n*.\nmines: 1\n.*", Some(3), Problem::Several),
        ("**", None, wrong(BoardError::NoSafeTile)),
        (&"*".repeat(256), None, wrong(BoardError::Width { found: 256 })),
        (&"*.\n".repeat(256), None, wrong(BoardError::Height { found: 256 })),
    ] {
        assert_eq!(refusal(input), (line, problem), "{input}");
    }
}

#[test]
fn foreign_formats_name_the_cause() {
    let rawvf = "Width: 2\nHeight: 1\nMines: 1\nBoard:\n*0\n";
    for (input, problem) in [
        ("9x9n10#12345", Problem::TathamSeed),
        ("9x9:r10,u,0123abcd", Problem::TathamSeed),
        ("30x16n99", Problem::TathamSeed),
        ("7x5:2,4,u0508", Problem::DataLength { found: 4, expected: 9 }),
        ("7x5:2,4,u05089000g", Problem::BadCharacter { found: 'g' }),
        ("9999x9999:u00", wrong(BoardError::Width { found: 9999 })),
        ("02 02 00 02 00 00", Problem::DataLength { found: 6, expected: 8 }),
        ("02 02 00 02 00 00 00 00", wrong(BoardError::RepeatedMine)),
        ("\x02\x02\0\x02\0\0", Problem::DataLength { found: 6, expected: 8 }),
        ("\x02\x02\0\x01\x02\0", wrong(BoardError::NoSuchTile { tile: TileKey::new(2, 0) })),
        ("*rmv\0\x01\0\0\x10\0", Problem::BinaryReplay),
        ("2x2x1\n1H", Problem::RowCount { found: 1, expected: 2 }),
        ("2x1x1\n2M", Problem::WrongNumber { tile: TileKey::new(0, 0), found: 2, expected: 1 }),
        (&rawvf.replace("Mines: 1\n", ""), Problem::Missing { field: "Mines" }),
        (&rawvf.replace("*0", "00"), Problem::MineCount { found: 0, expected: 1 }),
        (&format!("SquareSize: 0\n{rawvf}"), Problem::BadValue { found: "0".into() }),
        (&format!("{rawvf}0.1 lr (20"), Problem::BadLine { found: "0.1 lr (20".into() }),
    ] {
        assert_eq!(refusal(input).1, problem, "{input}");
    }
}

#[test]
fn a_record_must_replay() {
    let start =
        format!("Isomines record 1\nBoard: {}\n1 open 1,0\n", text(&content("*.*."), Format::Line));
    let illegal = Problem::IllegalMove { number: 2, refusal: Refusal::AlreadyOpen };
    assert_eq!(refusal(format!("{start}2 open 1,0")), (Some(4), illegal));
    assert_eq!(refusal(format!("{start}0.5 flag 0,0")), (Some(4), Problem::TimeOrder));
    assert_eq!(
        refusal(format!("{start}2 dig")),
        (Some(4), Problem::BadLine { found: "2 dig".into() })
    );
    assert_eq!(refusal("Isomines record 1").1, Problem::Missing { field: "Board" });
}

#[test]
fn newer_versions_are_told_from_damage() {
    for input in ["Isomines record 2\nanything", "mines2-anything", "replay2-9x9"] {
        assert_eq!(refusal(input), (Some(1), Problem::NewerVersion { found: 2 }));
    }
}

#[test]
fn a_code_that_is_cut_short_or_changed_is_never_another_game() {
    let game = Content::Record(expert_game(1, 0.2).record().clone());
    for format in [Format::Line, Format::Link] {
        let code = text(&game, format);
        for at in "replay1-".len()..code.len() {
            assert_eq!(refusal(&code[..at]).1, Problem::Damaged);
            let other = if &code[at..=at] == "1" { "2" } else { "1" };
            assert!(read([&code[..at], other, &code[at + 1..]].concat().as_bytes()).is_err());
        }
    }
}

fn repeating(board: Board, actions: &[Move], times: usize) -> Content {
    let moves = actions.repeat(times).into_iter().map(|action| TimedMove { millis: 0, action });
    Content::Record(Record { moves: moves.collect(), ..Record::new(board) })
}

#[test]
fn limits_hold_for_what_input_expands_to() {
    assert_eq!(refusal(vec![b'.'; MAX_INPUT + 1]).1, Problem::TooLarge);

    let corner = TileKey::new(0, 0);
    let link = text(&repeating(board("*."), &[Move::Flag(corner)], 200_000), Format::Link);
    assert!(link.len() < MAX_INPUT / 4);
    assert_eq!(refusal(link).1, Problem::TooLarge);

    // A loss on the largest board shows every mine, and the undo hides them again.
    let shape = Shape::rectangle(255, 255).unwrap();
    let mines: Vec<TileKey> = shape.keys().take(60_000).collect();
    let board = Board::laid(shape, &mines).unwrap();
    let seesaw = repeating(board, &[Move::Open(corner), Move::Undo], 50_000);
    assert_eq!(refusal(text(&seesaw, Format::Record)).1, Problem::TooMuchWork);
}
