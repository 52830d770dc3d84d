//! Stepping through a finished game, a worker or a round's end at a time.

use town_rules::{Game, Phase};

pub(crate) struct Replay {
    /// How many turns lead to each stop.
    stops: Vec<usize>,
    pub at: usize,
    /// As it was there.
    pub game: Game,
}

impl Replay {
    /// It begins at the end.
    pub fn of(whole: &Game) -> Self {
        let mut game = Game::new(whole.setup());
        let mut stops = vec![0];
        for (count, turn) in (1..).zip(whole.turns()) {
            let was_round_end = matches!(game.state().phase, Phase::RoundEnd { .. });
            // It was allowed the first time.
            _ = game.play(turn.seat, turn.action);
            match game.state().phase {
                Phase::Resolving { .. } => {}
                Phase::RoundEnd { .. } if was_round_end => {}
                _ => stops.push(count),
            }
        }
        Self { at: stops.len() - 1, stops, game }
    }

    pub fn last(&self) -> usize {
        self.stops.len() - 1
    }

    pub fn go_to(&mut self, whole: &Game, stop: usize) {
        self.at = stop.min(self.last());
        self.game = whole.up_to(self.stops[self.at]);
    }
}
