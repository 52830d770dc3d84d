//! Reading a long expert replay, and one ten times as long.

use notation::{Content, Format};
use rules::{Move, TimedMove};

use crate::play::{EXPERT, play};
use crate::timing::best_of_three;

/// A won expert game, lengthened to about `moves` by planting and lifting a flag.
fn replay(moves: usize) -> Content {
    let mut record = play(EXPERT, 0, drop).record().clone();
    let idle = TimedMove { millis: 0, action: Move::Flag(record.board.mines()[0]) };
    record.moves.splice(1..1, vec![idle; (moves - record.moves.len()) / 2 * 2]);
    Content::Record(record)
}

pub fn report() {
    println!("\nReading a replay of 5,000 moves, and of 50,000");
    for format in [Format::Record, Format::Link, Format::Rawvf] {
        let [(short, short_size), (long, long_size)] = [5_000, 50_000].map(|moves| {
            let bytes = notation::write(&replay(moves), format).unwrap().bytes;
            (best_of_three(|| notation::read(&bytes).unwrap()), bytes.len() / 1000)
        });
        let (name, ratio) = (format.name(), long / short);
        println!(
            "  {name:8} {short_size:4} kB {short:6.2} ms -> {long_size:5} kB {long:6.2} ms  {ratio:.1}x"
        );
    }
}
