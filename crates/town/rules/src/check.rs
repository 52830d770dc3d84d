//! Whether an action is allowed. It needs only what that seat can see.

use crate::{Action, Card, Due, Pile, Refusal, Seat, Site, State, Step};

impl State {
    /// # Errors
    /// The first reason against it.
    pub fn check(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let due = self.due(seat).ok_or(Refusal::NotYourTurn)?;
        let player = self.player(seat);
        match (due, *action) {
            (Due::Send, Action::Send(card)) => self.check_work(seat, card, &mut self.board.sites()),
            (Due::Send, Action::Use(card)) => {
                self.check_work(seat, card, &mut player.buildings.iter())
            }
            (Due::Discard(needed) | Due::Cut(needed), Action::Discard(cards)) => {
                check_payment(player.hand, cards, needed)
            }
            (Due::Build(discount), Action::Build(card, payment)) => {
                self.check_building(seat, card, discount)?;
                check_payment(player.hand.without(card.into()), payment, card.price(discount))
            }
            (Due::Pick, Action::Pick(card)) => check_held(self.revealed(), card.into()),
            (Due::Sell(shortfall), Action::Sell(cards)) => self.check_sale(seat, cards, shortfall),
            (Due::Wages(_), Action::Confirm) => Ok(()),
            _ => Err(Refusal::NotNow { due }),
        }
    }

    /// Whether that card of the hand could be built, with some payment.
    ///
    /// # Errors
    /// The reason why not.
    pub fn check_building(&self, seat: Seat, card: Card, discount: u8) -> Result<(), Refusal> {
        let hand = self.player(seat).hand;
        check_held(hand, card.into())?;
        let (needed, held) = (card.price(discount), hand.len() - 1);
        if !card.is_building() {
            Err(Refusal::NotABuilding)
        } else if needed > held {
            Err(Refusal::TooDear { needed, held })
        } else {
            Ok(())
        }
    }

    fn check_work(
        &self,
        seat: Seat,
        card: Card,
        sites: &mut dyn Iterator<Item = &Site>,
    ) -> Result<(), Refusal> {
        let mut refusal = Refusal::NotThere { card };
        for site in sites.filter(|site| site.card == card) {
            if site.is_free() {
                return Step::check_all(card.row().steps, self, seat);
            }
            refusal = Refusal::Occupied;
        }
        Err(refusal)
    }

    /// A sale must meet the bill, or be of all that can be sold. And none of it may be needless.
    fn check_sale(&self, seat: Seat, cards: Pile, shortfall: u16) -> Result<(), Refusal> {
        let player = self.player(seat);
        check_held(player.owned(), cards)?;
        let raised = cards.worth();
        let is_needless = |card: &Card| raised - u16::from(card.row().worth) >= shortfall;
        if !cards.kinds().all(Card::is_saleable) {
            Err(Refusal::Unsaleable)
        } else if raised < shortfall && cards != player.saleable() {
            Err(Refusal::SaleTooSmall { missing: shortfall - raised })
        } else if let Some(card) = cards.kinds().find(is_needless) {
            Err(Refusal::SaleTooLarge { card })
        } else {
            Ok(())
        }
    }
}

fn check_held(held: Pile, wanted: Pile) -> Result<(), Refusal> {
    match wanted.without(held).kinds().next() {
        Some(card) => Err(Refusal::NotThere { card }),
        None => Ok(()),
    }
}

fn check_payment(held: Pile, payment: Pile, needed: u8) -> Result<(), Refusal> {
    check_held(held, payment)?;
    let chosen = payment.len();
    if chosen == needed { Ok(()) } else { Err(Refusal::WrongCount { needed, chosen }) }
}
