//! Every action that a seat could take now.

use crate::{Action, Due, Pile, Seat, State};

impl State {
    /// Empty only if the game does not wait for that seat.
    pub fn choices(&self, seat: Seat) -> Vec<Action> {
        let Some(due) = self.due(seat) else { return Vec::new() };
        let player = self.player(seat);
        let mut choices = Vec::new();
        let mut consider = |action| {
            if self.check(seat, &action).is_ok() {
                choices.push(action);
            }
        };
        match due {
            Due::Send => {
                self.board.sites().for_each(|site| consider(Action::Send(site.card)));
                player.owned().kinds().for_each(|card| consider(Action::Use(card)));
            }
            Due::Discard(count) | Due::Cut(count) => {
                each_part(player.hand, count, &mut |cards| consider(Action::Discard(cards)));
            }
            Due::Build(discount) => {
                for card in player.hand.kinds().filter(|card| card.is_building()) {
                    each_part(
                        player.hand.without(card.into()),
                        card.price(discount),
                        &mut |cards| {
                            consider(Action::Build(card, cards));
                        },
                    );
                }
            }
            Due::Pick => self.revealed().kinds().for_each(|card| consider(Action::Pick(card))),
            Due::Sell(_) => {
                let saleable = player.saleable();
                for count in 1..=saleable.len() {
                    each_part(saleable, count, &mut |cards| consider(Action::Sell(cards)));
                }
            }
            Due::Wages(_) => consider(Action::Confirm),
        }
        choices
    }
}

/// Visits each different way to take `count` cards from the pile.
fn each_part(pile: Pile, count: u8, visit: &mut dyn FnMut(Pile)) {
    if count == 0 {
        return visit(Pile::EMPTY);
    }
    let Some(card) = pile.kinds().next().filter(|_| pile.len() >= count) else { return };
    let others = pile.without(Pile::of(card, u8::MAX));
    for copies in (0..=pile.count(card).min(count)).rev() {
        each_part(others, count - copies, &mut |rest| visit(rest.with(Pile::of(card, copies))));
    }
}
