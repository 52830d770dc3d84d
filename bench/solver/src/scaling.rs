//! How time and memory grow with the board's area, and the longest that one call can take.

use rules::{Board, Cell, Game, Mode, Move, Position, Random, TileKey, TimedMove};
use solver::{Generator, Progress, Reviewer};

use crate::generation;
use crate::memory::peak_kilobytes;
use crate::play::{Size, generate, play};
use crate::timing::{Times, best_of_three, millis};

const SMALL: Size = Size(100, 100, 2000);
const LARGE: Size = Size(255, 255, 13_005);

const MEASURES: [&str; 4] =
    ["generation, median ms", "generation, peak kB", "odds, median ms", "odds, peak kB"];

fn measure(size: Size) -> [f64; 4] {
    let mut positions = Vec::new();
    play(size, 1, |position| positions.push(position));
    let share = |position: &&Position| {
        let open = position.cells.values().filter(|cell| cell.is_open()).count();
        (1..7).contains(&(10 * open / position.shape.tile_count()))
    };
    let midgame = || positions.iter().filter(share);
    let board = size.board();
    [
        generation::ours(size, 200).median(),
        peak_kilobytes(|| generate(&board, size.centre(), Mode::NoGuess, 0)),
        midgame().map(|at| millis(|| solver::odds(at)).0).collect::<Times>().median(),
        midgame().map(|at| peak_kilobytes(|| solver::odds(at))).fold(0.0, f64::max),
    ]
}

/// Open tiles strewn at random tangle the numbers far more than play does.
fn strewn(side: usize, mine_percent: usize, open_percent: usize) -> Game {
    let shape = Size(side, side, 1).board().shape().clone();
    let mut tiles: Vec<TileKey> = shape.keys().collect();
    let (mines, open) = (tiles.len() * mine_percent / 100, tiles.len() * open_percent / 100);
    Random::from_seed(1).choose_front(&mut tiles, mines + open);
    let board = Board::laid(shape, &tiles[..mines]).unwrap();
    Game::new(board.with_progress(&tiles[mines..mines + open], &[]).unwrap())
}

fn report_longest_calls() {
    let mut worst = [0.0f64; 4];
    for side in [20, 40, 100, 255] {
        for (mines, open) in [(20, 10), (20, 25), (20, 50), (35, 20), (35, 40), (50, 30), (50, 48)]
        {
            let game = strewn(side, mines, open);
            let position = game.position();
            let closed = position.tiles().find(|&(_, cell)| cell == Cell::Closed).unwrap().0;
            let moves = vec![TimedMove { millis: 0, action: Move::Open(closed) }];
            let times = [
                best_of_three(|| solver::odds(&position)),
                best_of_three(|| solver::hint(&position)),
                best_of_three(|| solver::judge(&position, Move::Open(closed))),
                best_of_three(|| Reviewer::from_game(game.clone(), moves.clone()).next()),
            ];
            worst = std::array::from_fn(|call| worst[call].max(times[call]));
        }
    }
    let [odds, hint, judge, review] = worst;
    println!("\nThe longest call on strewn positions up to 255x255, in ms");
    println!(
        "  odds {odds:.1}, hint {hint:.1}, judging a move {judge:.1}, in a review {review:.1}"
    );

    let hopeless = Size(255, 255, 50_000);
    let mut generator = Generator::new(&hopeless.board(), hopeless.centre(), Mode::NoGuess, 0);
    let slice =
        || Some(millis(|| generator.advance())).filter(|end| matches!(end.1, Progress::Working(_)));
    let (total, slices) =
        millis(|| std::iter::from_fn(slice).map(|slice| slice.0).collect::<Times>());
    println!(
        "  giving up on {hopeless}: {total:.0} in all, {:.1} for a slice at p99",
        slices.p99()
    );
}

pub fn report() {
    let area = (LARGE.0 * LARGE.1) as f64 / (SMALL.0 * SMALL.1) as f64;
    println!("\nFrom {SMALL} to {LARGE}, {area:.1}x the area");
    for ((name, small), large) in MEASURES.iter().zip(measure(SMALL)).zip(measure(LARGE)) {
        println!("  {name:24} {small:9.2} -> {large:9.2}  {:.1}x", large / small);
    }
    report_longest_calls();
}
