//! One player's round as they imagine it. Unlike a state, it is small and needs no hidden cards.

use town_rules::{Board, Card, POINTS_PER_UNPAID_COIN, Pile, Seat, State, Step};

use crate::outlook::{CARD, POINT, PROMISE};
use crate::prices::{Price, Prices};
use crate::sale;

/// For beginning the next round.
const LEAD: i32 = 12;
/// For each sale, since the rivals may then use that building.
const SALE: i32 = 8;
/// For each coin towards the next round's wages.
const SAVINGS: i32 = 1;
/// Few cards of a hand will be built, so each counts this much of the one before, in percent.
const NEXT_BEST: i32 = 50;
/// What is left of a card's value when it is held for the last workers, in percent.
const LAST_CARDS: i32 = 80;

#[derive(Clone, Copy)]
pub struct Plan {
    pub hand: Pile,
    /// The own buildings that have no worker.
    pub idle: Pile,
    /// The public workplaces to which this plan sends workers.
    pub visited: Pile,
    pub available: u8,
    pub household: u16,
    saleable: Pile,
    cash: u16,
    workers: u8,
    worker_limit: u8,
    hand_limit: u8,
    has_lead: bool,
    /// From buildings, workers, tokens and all else that lasts.
    gains: i32,
}

impl Plan {
    pub fn new(state: &State, seat: Seat) -> Self {
        let player = state.player(seat);
        let idle = player.buildings.iter().filter(|site| site.is_free());
        Self {
            hand: player.hand,
            idle: idle.map(|site| site.card).collect(),
            visited: Pile::EMPTY,
            available: player.available,
            household: state.board.household,
            saleable: player.saleable(),
            cash: player.cash,
            workers: player.workers(),
            worker_limit: player.worker_limit(),
            hand_limit: player.hand_limit(),
            has_lead: state.board.next_start == seat,
            gains: 0,
        }
    }

    /// None if the hand cannot pay for it.
    pub fn build(&self, price: &Price, discount: u8, prices: &Prices) -> Option<Self> {
        let card = price.card;
        if !card.is_building() || self.hand.count(card) == 0 {
            return None;
        }
        let mut plan = *self;
        plan.hand = plan.hand.without(card.into());
        plan.discard(card.price(discount), prices)?;
        plan.gains += price.built;
        plan.idle.push(card);
        if card.is_saleable() {
            plan.saleable.push(card);
        }
        Some(plan)
    }

    /// None if a step cannot be done. Building is left to [`build`](Self::build).
    pub fn work(mut self, steps: &[Step], prices: &Prices) -> Option<Self> {
        let has_next_round = !prices.outlook.is_last_round();
        for &step in steps {
            match step {
                Step::Draw(count) => self.take(Card::HIDDEN, count),
                Step::Goods(count) => self.take(Card::GOODS, count),
                Step::Discard(count) => self.discard(count, prices)?,
                Step::Reveal(count) => {
                    self.take(Card::HIDDEN, 1);
                    self.gains += i32::from(count) * PROMISE;
                }
                Step::Earn(coins) => {
                    self.household = self.household.checked_sub(coins.into())?;
                    self.cash += u16::from(coins);
                }
                Step::Hire(count) => {
                    self.employ(count, prices)?;
                    self.available += count;
                }
                Step::Train(count) => self.employ(count, prices)?,
                Step::Token(count) => self.gains += i32::from(count) * prices.token,
                Step::Reserve(count) if has_next_round => self.gains += i32::from(count) * CARD,
                Step::Lead if has_next_round && !self.has_lead => self.gains += LEAD,
                _ => {}
            }
        }
        Some(self)
    }

    fn take(&mut self, card: Card, count: u8) {
        self.hand = self.hand.with(Pile::of(card, count));
    }

    fn discard(&mut self, count: u8, prices: &Prices) -> Option<()> {
        let cards = prices.cheapest(self.hand, count);
        self.hand = self.hand.without(cards);
        (cards.len() == count).then_some(())
    }

    fn employ(&mut self, count: u8, prices: &Prices) -> Option<()> {
        self.workers += count;
        self.gains += i32::from(count) * prices.worker;
        (self.workers <= self.worker_limit).then_some(())
    }

    /// It means something only beside another plan's.
    pub fn value(&self, prices: &Prices) -> i32 {
        self.gains + self.hand_value(prices) + self.value_after_wages(prices)
    }

    fn hand_value(&self, prices: &Prices) -> i32 {
        let (mut room, percent) = match (prices.outlook.is_last_round(), self.available) {
            (true, 0) => return 0,
            (true, _) => (u8::MAX, LAST_CARDS),
            (false, 0) => (self.hand_limit, 100),
            (false, _) => (u8::MAX, 100),
        };
        let (mut value, mut share) = (0, 100);
        for price in prices.cards.iter().rev() {
            for _ in 0..self.hand.count(price.card).min(room) {
                value += CARD + price.keep * share / 100;
                share = share * NEXT_BEST / 100;
                room -= 1;
            }
        }
        value * percent / 100
    }

    fn value_after_wages(&self, prices: &Prices) -> i32 {
        let bill_in = |round| u16::from(self.workers) * u16::from(Board::wage_in(round));
        let round = prices.outlook.round;
        let mut value = POINT * (i32::from(self.cash) - i32::from(bill_in(round)));
        let Some(shortfall) = bill_in(round).checked_sub(self.cash) else {
            let savings = (self.cash - bill_in(round)).min(bill_in(round + 1));
            return value + SAVINGS * i32::from(savings);
        };

        let sale = sale::cheapest(prices, self.saleable, shortfall);
        let mut unpaid = i32::from(shortfall);
        for price in &prices.sales {
            let count = i32::from(sale.count(price.card));
            value -= count * (price.keep + SALE);
            unpaid -= count * i32::from(price.card.row().worth);
        }
        // Each unpaid coin has been counted once already, as part of the bill.
        value - unpaid.max(0) * (i32::from(POINTS_PER_UNPAID_COIN) - 1) * POINT
    }
}
