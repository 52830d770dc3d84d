//! From a job to its answer.

use chess_rules::{Bitboard, Board, Game, Move, Position};

use crate::explain::{explain, moves_to_mate, shortest_mate};
use crate::levels::Level;
use crate::search::Request;
use crate::{Answer, Engine, Job, Limits, MATE, Task};

const ADVICE_NODES: u64 = 250_000;
/// A review judges every move of a game, so each gets less.
const JUDGING_NODES: u64 = 60_000;

/// None if the job makes no sense: its position cannot be played or has no legal move, one of its
/// moves is illegal, or there is no such level.
pub fn answer(job: &Job) -> Option<Answer> {
    let game = replay(job)?;
    match job.task {
        Task::Play { level, seed, millis_left } => {
            let request = Level::numbered(level)?.request(game.position(), seed, millis_left);
            search(&game, request)
        }
        Task::Advise { given: None } => analyse(&game, ADVICE_NODES, None),
        Task::Advise { given: Some(given) } => {
            let score = analyse(&game, JUDGING_NODES, Some(given))?.played_score;
            let point = explain(game.position(), given);
            Some(Answer { chosen: given, score, played_score: score, point })
        }
        Task::Judge { played } => analyse(&game, JUDGING_NODES, Some(played)),
    }
}

fn replay(job: &Job) -> Option<Game> {
    if !is_coherent(&job.start.board) {
        return None;
    }
    let mut game = Game::new(Position::from_setup(job.start).ok()?);
    for &played in &job.moves {
        let is_pass = played == Move::NULL && !game.position().is_check();
        if !is_pass && !is_legal(game.position(), played) {
            return None;
        }
        game.play_unchecked(played);
    }
    Some(game)
}

/// A board that came as bytes could have two pieces on a square, or a piece of no colour.
fn is_coherent(board: &Board) -> bool {
    let mut rebuilt = Board::default();
    for square in Bitboard::FULL {
        if let Some(piece) = board.piece_at(square) {
            rebuilt.put(square, piece);
        }
    }
    rebuilt == *board
}

fn is_legal(position: &Position, attempt: Move) -> bool {
    position.legal_moves().to_vec().contains(&attempt)
}

fn search(game: &Game, request: Request) -> Option<Answer> {
    // Most nodes are leaves, so a table of two bytes a node is seldom full.
    let mut engine = Engine::new(request.limits.nodes as usize * 2 + (1 << 14));
    let report = engine.run(game, request, &mut ())?;
    Some(Answer {
        chosen: report.best,
        score: report.score,
        played_score: report.judged_score.unwrap_or(report.score),
        point: None,
    })
}

/// The best move with its point, and the score of `judged`.
fn analyse(game: &Game, nodes: u64, judged: Option<Move>) -> Option<Answer> {
    let position = game.position();
    if judged.is_some_and(|judged| !is_legal(position, judged)) {
        return None;
    }
    let mut answer = search(game, Request { judged, ..Request::new(Limits::nodes(nodes)) })?;

    // The search prunes, so it can miss a short mate. The proof cannot.
    if let Some((mating, moves)) = shortest_mate(position) {
        let judged = judged.unwrap_or(mating);
        let judged_moves = moves_to_mate(position, judged);
        answer.chosen = if judged_moves == Some(moves) { judged } else { mating };
        answer.score = mate_score(moves);
        answer.played_score =
            judged_moves.map_or(answer.played_score.min(answer.score), mate_score);
    }
    answer.point = explain(position, answer.chosen);
    Some(answer)
}

fn mate_score(moves: u8) -> i16 {
    MATE - (2 * i16::from(moves) - 1)
}
