//! Whether logic alone clears a board that came from elsewhere. No tag is taken at its word.

use rules::{Cell, Game, Move, Status};
use solver::Chance;

/// Tiles looked at, over all rounds. An expert board takes a tenth of this, and a few milliseconds.
const MOST_WORK: usize = 200_000;

/// False also for a board that is too large to tell at once.
pub(super) fn needs_no_guess(game: &Game) -> bool {
    let rounds = MOST_WORK / game.record().board.shape().tile_count();
    // Without its flags, which may be wrong.
    let board = game.snapshot();
    let opened = board.opened();
    let Ok(board) = board.with_progress(&opened, &[]) else { return false };
    let mut game = Game::new(board);
    for _ in 0..rounds {
        let Ok(odds) = solver::odds(&game.position()) else { return false };
        let before = game.safe_left();
        let proved = odds.tiles().filter(|&(_, chance)| chance == Chance::Safe);
        for tile in proved.map(|(tile, _)| tile).chain(game.unused_start()) {
            if game.cell(tile) == Some(Cell::Closed) && game.play(Move::Open(tile), 0).is_err() {
                break;
            }
        }
        if game.safe_left() == before || !odds.exact {
            break;
        }
    }
    game.status() == Status::Won
}
