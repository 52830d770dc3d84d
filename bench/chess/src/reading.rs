//! Reading PGN with every move checked, beside pgn-reader and shakmaty.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Result, ensure};
use chess_notation::{Score, decode, pgn};
use cpu_time::ThreadTime;
use pgn_reader::{SanPlus, Visitor};
use shakmaty::{Chess, Position};

use crate::corpus;

const ROUNDS: usize = 40;
const TARGET: f64 = 0.5;

/// It leaves the files in that folder, for the benchmark in the browser.
pub fn measure(folder: &Path) -> Result<()> {
    let corpus = corpus::generate()?;
    std::fs::create_dir_all(folder)?;
    println!("Reading PGN natively, moves checked");
    for (name, text) in [("plain", corpus.plain), ("clocked", corpus.clocked)] {
        std::fs::write(folder.join(format!("{name}.pgn")), &text)?;
        let bytes = text.as_bytes();
        ensure!(our_plies(bytes)? == peer_plies(bytes)?, "the readers disagree on {name}.pgn");
        // They take turns, and each keeps its best, so that other work disturbs both alike.
        let (mut ours, mut peer) = (0_f64, 0_f64);
        for _ in 0..ROUNDS {
            ours = ours.max(megabytes_a_second(our_plies, bytes)?);
            peer = peer.max(megabytes_a_second(peer_plies, bytes)?);
        }
        let ratio = ours / peer;
        let outcome = if ratio >= TARGET { "met" } else { "MISSED" };
        println!(
            "  {name}: {ours:.0} MB/s, pgn-reader {peer:.0} MB/s, \
             {ratio:.2}x (target {TARGET}x, {outcome})"
        );
    }
    Ok(())
}

fn megabytes_a_second(read: fn(&[u8]) -> Result<usize>, bytes: &[u8]) -> Result<f64> {
    let start = ThreadTime::now();
    black_box(read(black_box(bytes))?);
    Ok(bytes.len() as f64 / 1e6 / start.elapsed().as_secs_f64())
}

fn our_plies(bytes: &[u8]) -> Result<usize> {
    let mut plies = 0;
    for entry in pgn::Reader::new(&decode(bytes)) {
        ensure!(entry.fault.is_none(), "a game has a fault");
        plies += entry.score.line_after(Score::ROOT).count();
    }
    Ok(plies)
}

fn peer_plies(bytes: &[u8]) -> Result<usize> {
    let mut counter = PlyCounter(0);
    pgn_reader::Reader::new(bytes).visit_all_games(&mut counter)?;
    Ok(counter.0)
}

/// It plays each move, and keeps no tag, comment or move.
struct PlyCounter(usize);

impl Visitor for PlyCounter {
    type Tags = ();
    type Movetext = Chess;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, _tags: ()) -> ControlFlow<(), Chess> {
        ControlFlow::Continue(Chess::default())
    }

    fn san(&mut self, position: &mut Chess, written: SanPlus) -> ControlFlow<()> {
        let Ok(legal) = written.san.to_move(position) else { return ControlFlow::Break(()) };
        position.play_unchecked(legal);
        self.0 += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, _position: Chess) {}
}
