//! Long input is read in steps, and handed over without being read again.

mod common;

use common::{any_board, any_game, board, text};
use isomines_notation::{
    Content, Format, Reading, pack_moves, read, read_common, read_quickly, unpack_moves,
};
use rules::{Board, Move, Random, Record, Shape, TileKey, TimedMove};

fn repeating(board: Board, actions: &[Move], times: usize) -> Content {
    let moves = actions.repeat(times).into_iter().map(|action| TimedMove { millis: 0, action });
    Content::Record(Record { moves: moves.collect(), ..Record::new(board) })
}

fn steps(input: &str) -> usize {
    let mut reading = Reading::new(input.into());
    (1..).find(|_| reading.step().is_some()).unwrap()
}

#[test]
fn long_input_of_every_kind_takes_many_steps() {
    let game = repeating(board("*."), &[Move::Flag(TileKey::new(0, 0))], 20_000);
    let replays = [Format::Record, Format::Link, Format::Rawvf].map(|format| text(&game, format));
    let others = ["\n", "word ", "A line of prose.\n", "...\n"].map(|piece| piece.repeat(50_000));
    for input in replays.iter().chain(&others) {
        assert!(steps(input) >= 20, "{}", &input[..40]);
        assert!(read_quickly(input.as_bytes()).is_err());
    }
    assert_eq!(steps("mines: 1\n1."), 1);
}

#[test]
fn a_short_text_that_is_long_to_play_is_not_read_quickly() {
    let board = Board::laid(Shape::rectangle(200, 200).unwrap(), &[TileKey::new(1, 0)]).unwrap();
    let seesaw = repeating(board, &[Move::Open(TileKey::new(9, 9)), Move::Undo], 10);
    for format in [Format::Record, Format::Link] {
        let input = text(&seesaw, format);
        assert!(input.len() < 1000 && steps(&input) >= 20);
        assert!(read_quickly(input.as_bytes()).is_err());
        assert!(read_common(input.as_bytes()) == read(input.as_bytes()));
    }
}

#[test]
fn packed_moves_come_back_the_same() {
    let random = &mut Random::from_seed(12);
    for _ in 0..200 {
        let moves = any_game(any_board(random), random).record().moves.clone();
        assert_eq!(unpack_moves(&pack_moves(&moves)), moves);
    }
}
