//! One player's round as they imagine it. Unlike a state, it is small and needs no hidden cards.

use town_rules::{Board, Card, POINTS_PER_UNPAID_COIN, Pile, Seat, State, Step};

use crate::outlook::{CARD, POINT};
use crate::prices::{Price, Prices};
use crate::sale;

/// For beginning the next round.
const LEAD: i32 = 60;
/// For each card that is looked at, of which one is kept.
const CHOICE: i32 = 15;
/// What a plan sets aside to build a card that is yet to be drawn.
const UNSEEN_COST: u8 = 3;
/// For leaving any wages unpaid. A small debt can pay off, but it would make a poor hint.
const DISGRACE: i32 = 1200;
/// For each sale, since the rivals may then use that building.
const SALE: i32 = 60;
/// What goods that come only in the next round count for, in percent.
const RESERVED: i32 = 65;
/// What is left of a card's value when it is held for the last workers, in percent.
const LAST_CARDS: i32 = 60;

#[derive(Clone, Copy)]
pub struct Plan {
    pub hand: Pile,
    /// The own buildings that have no worker.
    pub idle: Pile,
    /// The public workplaces to which this plan sends workers.
    pub visited: Pile,
    pub available: u8,
    pub household: u16,
    /// How many buildings and workers it adds.
    pub novelties: u8,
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
            novelties: 0,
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
        if card == Card::GOODS || self.hand.count(card) == 0 {
            return None;
        }
        let mut plan = *self;
        plan.hand = plan.hand.without(card.into());
        let cost = if card == Card::HIDDEN { UNSEEN_COST } else { card.row().cost };
        plan.discard(cost.saturating_sub(discount), prices)?;
        plan.gains += price.built;
        plan.novelties += 1;
        plan.idle.push(card);
        if card.is_saleable() {
            plan.saleable.push(card);
        }
        Some(plan)
    }

    /// None if a step cannot be done. Building is left to [`build`](Self::build).
    /// A step of which it knows nothing counts for nothing.
    pub fn work(mut self, steps: &[Step], prices: &Prices) -> Option<Self> {
        let has_next_round = !prices.outlook.is_last_round();
        for &step in steps {
            match step {
                Step::Draw(count) => self = self.take(Card::HIDDEN, count),
                Step::Goods(count) => self = self.take(Card::GOODS, count),
                Step::Discard(count) => self.discard(count, prices)?,
                Step::Reveal(count) => {
                    self = self.take(Card::HIDDEN, 1);
                    self.gains += i32::from(count) * CHOICE;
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
                Step::Reserve(count) if has_next_round => {
                    self.gains += i32::from(count) * CARD * RESERVED / 100
                }
                Step::Lead if has_next_round && !self.has_lead => self.gains += LEAD,
                _ => {}
            }
        }
        Some(self)
    }

    pub fn take(self, card: Card, count: u8) -> Self {
        Self { hand: self.hand.with(Pile::of(card, count)), ..self }
    }

    fn discard(&mut self, count: u8, prices: &Prices) -> Option<()> {
        let cards = prices.cheapest(self.hand, count);
        self.hand = self.hand.without(cards);
        (cards.len() == count).then_some(())
    }

    fn employ(&mut self, count: u8, prices: &Prices) -> Option<()> {
        self.workers += count;
        self.novelties += count;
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
        let mut value = 0;
        for price in prices.cards.iter().rev() {
            let kept = self.hand.count(price.card).min(room);
            value += i32::from(kept) * (CARD + price.keep);
            room -= kept;
        }
        value * percent / 100
    }

    fn value_after_wages(&self, prices: &Prices) -> i32 {
        let bill = u16::from(self.workers) * u16::from(Board::wage_in(prices.outlook.round));
        let mut value = POINT * (i32::from(self.cash) - i32::from(bill));
        let Some(shortfall) = bill.checked_sub(self.cash) else { return value };

        let sale = sale::cheapest(prices, self.saleable, shortfall);
        let mut unpaid = i32::from(shortfall);
        for price in &prices.sales {
            let count = i32::from(sale.count(price.card));
            value -= count * (price.keep + SALE);
            unpaid -= count * i32::from(price.card.row().worth);
        }
        if unpaid > 0 {
            value -= unpaid * i32::from(POINTS_PER_UNPAID_COIN) * POINT + DISGRACE;
        }
        value
    }
}
