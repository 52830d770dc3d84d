//! The way from a score's start to one of its moves.

use chess_notation::{NodeId, Score, san};
use chess_rules::{Color, Game, Status};

/// Its moves in SAN, with spaces between. Unlike an id, this outlives writing and reading the score.
pub(crate) fn write(game: &Game) -> String {
    let sans: Vec<String> =
        game.history().map(|(before, played)| san::write(before, played)).collect();
    sans.join(" ")
}

/// As far as the score has those moves.
pub(crate) fn follow(score: &Score, line: &str) -> NodeId {
    let (mut node, mut position) = (Score::ROOT, *score.start());
    for word in line.split_ascii_whitespace() {
        let is_meant = |&child: &NodeId| san::write(&position, score.node(child).played) == word;
        let Some(child) = score.children(node).find(is_meant) else { break };
        position.play_unchecked(score.node(child).played);
        node = child;
    }
    node
}

/// On the main line, or its end if that comes first.
pub(crate) fn node_at_ply(score: &Score, ply: usize) -> NodeId {
    score.line_after(Score::ROOT).take(ply).last().unwrap_or(Score::ROOT)
}

/// As PGN writes it.
pub(crate) fn result_text(winner: Option<Color>) -> &'static str {
    match winner {
        Some(Color::White) => "1-0",
        Some(Color::Black) => "0-1",
        None => "1/2-1/2",
    }
}

/// None while the rules let the game go on.
pub(crate) fn result_by_rules(game: &Game) -> Option<&'static str> {
    let status = game.status();
    let winner = (status == Status::Checkmate).then_some(!game.position().turn());
    status.is_over().then_some(result_text(winner))
}

/// What that side's clock showed after its last move on the way to `node`.
pub(crate) fn last_clock(score: &Score, node: NodeId, side: Color) -> Option<u32> {
    let first_own_ply = usize::from(score.start().turn() != side);
    let own_moves = score.path(node).into_iter().skip(first_own_ply).step_by(2);
    own_moves.filter_map(|own| score.node(own).clock).next_back()
}
