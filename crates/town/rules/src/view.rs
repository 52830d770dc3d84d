//! What one seat may see.

use std::ops::Deref;

use crate::{Card, Phase, Pile, Seat, State};

/// A state in which every card that the seat may not see is [`Card::HIDDEN`], and which has no
/// seed. So it answers every question about the seat's own choices, and none about the future.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    seat: Option<Seat>,
    state: State,
}

impl State {
    /// None is a spectator.
    pub fn view(&self, viewer: Option<Seat>) -> View {
        let mut state = self.clone();
        state.board.seed = 0;
        state.board.deck.fill(Card::HIDDEN);
        state.board.discards = state.board.discards.hidden();
        for (seat, player) in (0..).zip(&mut state.players) {
            if viewer != Some(seat) {
                player.hand = player.hand.hidden();
            }
        }
        if let Phase::Resolving { seat, revealed, .. } = &mut state.phase
            && viewer != Some(*seat)
        {
            *revealed = revealed.hidden();
        }
        View { seat: viewer, state }
    }
}

impl View {
    /// Whose view it is.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// With those of its own cards face down too. Any that are being revealed go with them.
    pub fn veiling(mut self, cards: Pile) -> Self {
        let Some(own) = self.seat.filter(|_| !cards.is_empty()) else { return self };
        let drawn = cards.without(self.revealed());
        if let Phase::Resolving { revealed, .. } = &mut self.state.phase {
            *revealed = revealed.hidden();
        }
        let hand = &mut self.state.player_mut(own).hand;
        let kept = hand.without(drawn);
        *hand = kept.with(hand.without(kept).hidden());
        self
    }
}

impl Deref for View {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}
