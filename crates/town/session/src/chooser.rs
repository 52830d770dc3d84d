//! What presses mean to a player who is to act.
//!
//! Sending a worker to build or to trade is two actions in the rules. Here both are put together
//! first, so that the player can still think better of either.

use town_rules::{Action, Card, Due, Level, Pile, Refusal, Seat, Step, View};

use crate::selection::Selection;
use crate::{Mark, Spot, Zone};

pub(crate) struct Chooser {
    view: View,
    seat: Seat,
    due: Due,
    pub selection: Selection,
}

impl Chooser {
    /// None unless the game waits for the view's seat.
    pub fn new(view: View, selection: Selection) -> Option<Self> {
        let seat = view.seat()?;
        Some(Self { due: view.due(seat)?, view, seat, selection })
    }

    /// What is to be chosen next.
    pub fn need(&self) -> Due {
        match self.card_at(self.selection.place).and_then(|card| card.row().steps.first()) {
            Some(&Step::Discard(count)) => Due::Discard(count),
            Some(&Step::Build(discount)) => Due::Build(discount),
            _ => self.due,
        }
    }

    pub fn card_at(&self, spot: Option<Spot>) -> Option<Card> {
        spot?.card(&self.view)
    }

    /// How many cards must be given. None for a sale, and while that is not known.
    pub fn price(&self) -> Option<u8> {
        match self.need() {
            Due::Discard(count) | Due::Cut(count) => Some(count),
            Due::Build(discount) => Some(self.card_at(self.selection.target)?.price(discount)),
            _ => None,
        }
    }

    pub fn given(&self) -> Pile {
        self.selection.given.iter().filter_map(|spot| spot.card(&self.view)).collect()
    }

    /// Whether that card can be chosen. None if it has nothing to do with the choice.
    pub fn verdict(&self, spot: Spot, card: Card) -> Option<Result<(), Refusal>> {
        if let Some(action) = self.sending(spot, card).filter(|_| self.due == Due::Send) {
            // The rules would take a free building of the same kind.
            let site = self.view.player(self.seat).buildings.get(usize::from(spot.index));
            if spot.zone == Zone::Town && site.is_some_and(|site| !site.is_free()) {
                return Some(Err(Refusal::Occupied));
            }
            return Some(self.view.check(self.seat, &action));
        }
        match (self.need(), spot.zone) {
            (Due::Build(discount), Zone::Hand) if self.price().unwrap_or(0) == 0 => {
                Some(self.view.check_building(self.seat, card, discount))
            }
            (Due::Build(_) | Due::Discard(_) | Due::Cut(_), Zone::Hand)
            | (Due::Pick, Zone::Revealed) => Some(Ok(())),
            (Due::Sell(_), Zone::Town) if spot.seat == self.seat => {
                Some(if card.is_saleable() { Ok(()) } else { Err(Refusal::Unsaleable) })
            }
            _ => None,
        }
    }

    pub fn mark(&self, spot: Spot, card: Card) -> Mark {
        let Selection { place, target, given, .. } = &self.selection;
        match self.verdict(spot, card) {
            _ if [*place, *target].contains(&Some(spot)) => Mark::Chosen,
            _ if given.contains(&spot) => Mark::Given,
            Some(Ok(())) => Mark::Open,
            Some(Err(_)) => Mark::Barred,
            None => Mark::Plain,
        }
    }

    /// Whether a press there is the second on what needs nothing more.
    pub fn is_confirmed_by(&self, spot: Spot) -> bool {
        match self.need() {
            Due::Send => self.selection.place == Some(spot),
            Due::Pick => self.selection.target == Some(spot),
            _ => false,
        }
    }

    pub fn press(&mut self, spot: Spot, card: Card) {
        let is_allowed = self.verdict(spot, card) == Some(Ok(()));
        if self.need() == Due::Send || (self.due == Due::Send && spot.zone != Zone::Hand) {
            self.choose_place(is_allowed.then_some(spot));
        } else if is_allowed {
            self.choose_card(spot);
        }
        self.selection.looked_at = Some((spot, card));
        self.selection.is_hint = false;
        self.selection.is_refused = false;
    }

    fn choose_place(&mut self, place: Option<Spot>) {
        if place != self.selection.place {
            self.selection = Selection { place, ..Selection::default() };
            self.offer_goods();
        }
    }

    /// A building is chosen first, and then what pays for it.
    fn choose_card(&mut self, spot: Spot) {
        let needs_target = matches!(self.need(), Due::Build(_) | Due::Pick);
        if self.selection.target == Some(spot) {
            self.cancel();
        } else if needs_target && self.price().unwrap_or(0) == 0 {
            self.selection.target = Some(spot);
            self.offer_goods();
        } else {
            self.toggle(spot);
        }
    }

    pub fn can_cancel(&self) -> bool {
        let Selection { place, target, given, .. } = &self.selection;
        place.is_some() || target.is_some() || !given.is_empty()
    }

    pub fn cancel(&mut self) {
        let place = self.selection.place.filter(|_| self.selection.target.is_some());
        let looked_at = place.zip(self.card_at(place));
        self.selection = Selection { place, looked_at, ..Selection::default() };
    }

    /// The actions that Confirm would take. None while a workplace or a card is still to be chosen.
    pub fn proposal(&self) -> Option<Result<Vec<Action>, Refusal>> {
        let mut actions = Vec::new();
        if let Some(spot) = self.selection.place {
            actions.push(self.sending(spot, spot.card(&self.view)?)?);
        }
        let target = self.card_at(self.selection.target);
        match self.need() {
            Due::Send if actions.is_empty() => return None,
            Due::Send => {}
            Due::Discard(_) | Due::Cut(_) => actions.push(Action::Discard(self.given())),
            Due::Build(_) => actions.push(Action::Build(target?, self.given())),
            Due::Pick => actions.push(Action::Pick(target?)),
            Due::Sell(_) => actions.push(Action::Sell(self.given())),
            Due::Wages(_) => actions.push(Action::Confirm),
        }
        let mut trial = (*self.view).clone();
        for action in &actions {
            if let Err(refusal) = trial.play_in_place(self.seat, action, &mut Vec::new()) {
                return Some(Err(refusal));
            }
        }
        Some(Ok(actions))
    }

    /// Selects what the stronger computer would do.
    pub fn suggest(&mut self) {
        self.selection = Selection { is_hint: true, ..Selection::default() };
        let Some(action) = town_bots::choose(&self.view, Level::Hard) else { return };
        self.select(action);
        if self.need() != self.due
            && let Ok((after, _)) = self.view.play(self.seat, &action)
            && let Some(answer) = town_bots::choose(&after.view(Some(self.seat)), Level::Hard)
        {
            self.select(answer);
        }
        let spot = self.selection.target.or(self.selection.place);
        self.selection.looked_at = spot.zip(self.card_at(spot));
    }

    fn select(&mut self, action: Action) {
        match action {
            Action::Send(card) => self.selection.place = self.find(Zone::Public, card),
            Action::Use(card) => self.selection.place = self.find(Zone::Town, card),
            Action::Pick(card) => self.selection.target = self.find(Zone::Revealed, card),
            Action::Build(card, payment) => {
                self.selection.target = self.find(Zone::Hand, card);
                self.give(Zone::Hand, payment);
            }
            Action::Discard(cards) => self.give(Zone::Hand, cards),
            Action::Sell(cards) => self.give(Zone::Town, cards),
            _ => {}
        }
    }

    /// A card of that kind that is open to be chosen.
    pub fn find(&self, zone: Zone, wanted: Card) -> Option<Spot> {
        let is_open = |&(spot, card): &_| card == wanted && self.mark(spot, card) == Mark::Open;
        Spot::all(&self.view, zone, self.seat).into_iter().find(is_open).map(|(spot, _)| spot)
    }

    fn give(&mut self, zone: Zone, cards: Pile) {
        for card in cards.cards() {
            if let Some(spot) = self.find(zone, card) {
                self.selection.given.push(spot);
            }
        }
    }

    /// Goods are good for nothing else, so a payment begins with them.
    fn offer_goods(&mut self) {
        self.give(Zone::Hand, Pile::of(Card::GOODS, self.price().unwrap_or(0)));
    }

    /// One card too many takes the place of the earliest.
    fn toggle(&mut self, spot: Spot) {
        let most = self.price().map_or(usize::MAX, usize::from);
        let given = &mut self.selection.given;
        if given.contains(&spot) {
            given.retain(|&other| other != spot);
        } else {
            given.push(spot);
        }
        if given.len() > most {
            given.remove(0);
        }
    }

    /// None for what is not this player's to work.
    fn sending(&self, spot: Spot, card: Card) -> Option<Action> {
        match spot.zone {
            Zone::Public => Some(Action::Send(card)),
            Zone::Town if spot.seat == self.seat => Some(Action::Use(card)),
            _ => None,
        }
    }
}
