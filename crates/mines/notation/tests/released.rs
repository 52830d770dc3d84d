//! A program written against the first release: every public item, with its signature and traits.
//! It passes by compiling. Each enum is matched and each struct is built in full, so that a new
//! variant or field fails too. Never edit what is here.

use std::error::Error;
use std::fmt::{Debug, Display};

use isomines_notation::{
    Content, Document, Format, Loss, MAX_INPUT, Problem, ReadError, WriteError, Written, read,
    write,
};
use rules::{Board, BoardError, Position, Record, Refusal, TileKey};
use serde::Serialize;

#[test]
fn constants_keep_their_values() {
    assert_eq!(MAX_INPUT, 4_194_304_usize);
    assert_eq!(
        Format::ALL.map(Format::name),
        ["line", "record", "link", "rows", "mbf", "mbf-hex", "tatham", "mine", "rawvf"]
    );
}

fn _functions() {
    let _: fn(&[u8]) -> Result<Document, ReadError> = read;
    let _: fn(&Content, Format) -> Result<Written, WriteError> = write;
    let _: fn(&Content) -> Option<&Board> = Content::board;
    let _: fn(&Content) -> Option<Position> = Content::position;
    let _: fn(Format) -> &'static str = Format::name;
    let _: fn(&str) -> Option<Format> = Format::from_name;
    let _: fn(BoardError) -> Problem = Problem::from;
    let _: fn(BoardError) -> ReadError = ReadError::from;
    let _: fn(Problem) -> ReadError = ReadError::from;
}

fn _structs(content: Content, format: Format, problem: Problem) {
    let _ = Document { content, format };
    let _ = ReadError { line: Some(1_usize), problem };
    let _ = Written { bytes: vec![0_u8], losses: vec![Loss::Start] };
}

fn _variants(content: Content, problem: Problem) {
    match content {
        Content::Board(board) => drop::<Board>(board),
        Content::Record(record) => drop::<Record>(record),
        Content::Position(position) => drop::<Position>(position),
    }
    match problem {
        Problem::Empty
        | Problem::TooLarge
        | Problem::TooMuchWork
        | Problem::Unrecognised
        | Problem::BinaryReplay
        | Problem::TathamSeed
        | Problem::Damaged
        | Problem::Several
        | Problem::TimeOrder => {}
        Problem::NewerVersion { found } => {
            let _: u32 = found;
        }
        Problem::Missing { field } => {
            let _: &'static str = field;
        }
        Problem::BadValue { found } | Problem::BadLine { found } => drop::<String>(found),
        Problem::BadCharacter { found } => {
            let _: char = found;
        }
        Problem::RowLength { found, expected }
        | Problem::RowCount { found, expected }
        | Problem::DataLength { found, expected }
        | Problem::MineCount { found, expected } => {
            let _: [usize; 2] = [found, expected];
        }
        Problem::WrongNumber { tile, found, expected } => {
            let _: (TileKey, u8, u8) = (tile, found, expected);
        }
        Problem::Board { error } => {
            let _: BoardError = error;
        }
        Problem::IllegalMove { number, refusal } => {
            let _: (usize, Refusal) = (number, refusal);
        }
    }
}

fn _plain_variants(format: Format, loss: Loss, error: WriteError) {
    let (Format::Line
    | Format::Record
    | Format::Link
    | Format::Rows
    | Format::Mbf
    | Format::MbfHex
    | Format::Tatham
    | Format::Mine
    | Format::Rawvf) = format;
    let (Loss::Start
    | Loss::Opened
    | Loss::Flags
    | Loss::Moves
    | Loss::Undos
    | Loss::WastedClicks
    | Loss::Tags
    | Loss::ShownMines) = loss;
    let (WriteError::NeedsLayout
    | WriteError::Holes
    | WriteError::StartsMidGame
    | WriteError::IllegalMove
    | WriteError::TathamLimits) = error;
}

fn _traits() {
    fn comparable<T: Clone + Debug + Eq + Send + Sync + Unpin>() {}
    fn copyable<T: Copy + Debug + Eq + Send + Sync + Unpin>() {}
    fn serializable<T: Serialize>() {}
    fn printable<T: Display>() {}
    fn error<T: Error>() {}

    comparable::<(Content, Document, Problem, ReadError, Written)>();
    copyable::<(Format, Loss, WriteError)>();
    serializable::<(Loss, Problem, ReadError, WriteError)>();
    printable::<Loss>();
    printable::<Problem>();
    error::<ReadError>();
    error::<WriteError>();
}
