//! Keeping a room's score in step with its game.

use chess_notation::{Score, san};
use chess_rules::Color;

use super::Table;
use crate::activity::Remote;
use crate::{News, TimeControl, line};

impl Table {
    /// Makes the score that of the room's game, and returns the news of that.
    pub fn follow_moves(&mut self) -> Vec<News> {
        let mut news = Vec::new();
        let Some(game) = self.activity.remote().and_then(Remote::game) else { return news };
        let (score, moves) = (&mut self.score, game.game().moves());
        let was_live = self.at == score.end();
        let written = score.line_after(Score::ROOT).map(|node| score.node(node).played);
        let kept = written.zip(moves).take_while(|(one, other)| one == *other).count();
        let mut node = line::node_at_ply(score, kept);
        let is_taken_back = kept < score.move_count();
        if is_taken_back {
            *score = score.up_to(node);
            news.push(News::TookBack);
        }
        for (ply, &played) in moves.iter().enumerate().skip(kept) {
            node = score.add(node, played);
            score.node_mut(node).clock = game.clock_after(ply);
        }
        // Of many moves that come at once, only the last is news.
        if let Some((before, played)) =
            game.game().history().next_back().filter(|_| kept < moves.len())
        {
            let (san, captured) = (san::write(before, played), before.captured_by(played));
            news.push(News::Moved { color: before.turn(), san, captured });
        }
        // A spectator who is looking at an earlier position is left there.
        let is_playing = self.activity.remote().is_some_and(|remote| remote.side().is_some());
        if !news.is_empty() && (was_live || is_taken_back || is_playing) {
            self.review = None;
            self.go_to(node);
        }
        news
    }

    pub fn follow_tags(&mut self) {
        let Some(remote) = self.activity.remote() else { return };
        let tags = &mut self.score.tags;
        for side in Color::ALL {
            let name = remote.fold.transcript().names.get(usize::from(remote.seat_of(side)));
            tags.set(side.name(), name.filter(|name| !name.is_empty()).map_or("?", |it| it).into());
        }
        if let Some(clock) = remote.setup().and_then(|setup| setup.clock) {
            tags.set("TimeControl", TimeControl::from(clock).tag());
        }
        let result = remote.game().and_then(|game| match game.end() {
            Some(_) => Some(line::result_text(game.winner())),
            None => line::result_by_rules(game.game()),
        });
        tags.set("Result", result.unwrap_or("*").into());
    }
}
