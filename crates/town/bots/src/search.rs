//! The hard level's look ahead: where the rest of its workers would go in this round.

use town_rules::{Action, Card, Seat, Site, State, Step};

use crate::plan::Plan;
use crate::prices::Prices;

/// The odds, in hundredths, that one rival's worker takes what a plan leaves for later.
const RISK: i32 = 12;
/// What a worker still gains who finds their place taken.
const FALLBACK: i32 = 220;
/// What a rival's worker may take from the household.
const RIVAL_EARNINGS: i32 = 6;
/// Only so many kinds of card are tried as buildings, so that a huge hand takes no longer.
const MOST_CANDIDATES: usize = 9;

pub struct Search<'a> {
    pub state: &'a State,
    pub seat: Seat,
    pub prices: &'a Prices,
}

impl Search<'_> {
    /// If each remaining worker goes wherever gains most. What the rivals may take first counts
    /// for less, so the best plan begins with the place that is most in demand.
    pub fn value_at_round_end(&self, mut plan: Plan) -> i32 {
        let mut expected = plan.value(self.prices);
        let mut turns_ahead = 1;
        while let Some((gain, after)) = self.best_move(&plan, self.rival_moves(turns_ahead)) {
            expected += gain;
            plan = after;
            turns_ahead += 1;
        }
        expected
    }

    /// Its expected gain, and the plan after it. None if no worker is left.
    fn best_move(&self, plan: &Plan, rival_moves: i32) -> Option<(i32, Plan)> {
        let before = plan.value(self.prices);
        let mut best = None;
        self.each_move(plan, &mut |action, after| {
            let gain = after.value(self.prices) - before;
            let risk = self.risk(action, plan, &after, rival_moves);
            let expected = gain - (gain - FALLBACK).max(0) * risk / 100;
            if best.is_none_or(|(most, _)| expected > most) {
                best = Some((expected, after));
            }
        });
        best
    }

    /// How many workers the others send before this seat has had that many more turns.
    fn rival_moves(&self, turns: u8) -> i32 {
        let rivals = self.state.seats().filter(|&seat| seat != self.seat);
        rivals.map(|seat| i32::from(self.state.player(seat).available.min(turns))).sum()
    }

    /// The chance, in percent, that the rivals take the workplace or the coins first.
    fn risk(&self, action: Action, before: &Plan, after: &Plan, rival_moves: i32) -> i32 {
        let is_shop = after.household < before.household;
        let room = match action {
            _ if is_shop && i32::from(after.household) < rival_moves * RIVAL_EARNINGS => 1,
            Action::Send(card) => {
                let site = self.state.board.sites().find(|site| site.card == card);
                site.map_or(1, |site| room_at(site, before))
            }
            _ => return 0,
        };
        let odds = RISK * (rival_moves + 1 - room).max(0) / room;
        100 * odds / (100 + odds)
    }

    /// Each place for the next worker, with the plan after it. A place that builds is visited once
    /// for each building.
    pub fn each_move(&self, plan: &Plan, visit: &mut dyn FnMut(Action, Plan)) {
        if plan.available == 0 {
            return;
        }
        let mut sent = *plan;
        sent.available -= 1;
        // Public workplaces come first, and so win ties: an own building will still be free later.
        for site in self.state.board.sites().filter(|site| room_at(site, plan) > 0) {
            let mut sent = sent;
            sent.visited.push(site.card);
            self.each_outcome(sent, site.card, &mut |after| visit(Action::Send(site.card), after));
        }
        for card in plan.idle.kinds().filter(|card| !card.row().steps.is_empty()) {
            let mut sent = sent;
            sent.idle = sent.idle.without(card.into());
            self.each_outcome(sent, card, &mut |after| visit(Action::Use(card), after));
        }
    }

    fn each_outcome(&self, plan: Plan, workplace: Card, visit: &mut dyn FnMut(Plan)) {
        let prices = self.prices;
        let mut finish = |plan: Plan, steps| {
            if let Some(after) = plan.work(steps, prices) {
                visit(after);
            }
        };
        match workplace.row().steps {
            [Step::Build(discount), rest @ ..] => {
                for price in prices.cards.iter().rev().take(MOST_CANDIDATES) {
                    if let Some(built) = plan.build(price, *discount, prices) {
                        finish(built, rest);
                    }
                }
            }
            steps => finish(plan, steps),
        }
    }
}

/// How many more workers that public workplace takes.
fn room_at(site: &Site, plan: &Plan) -> i32 {
    let taken = site.workers.iter().sum::<u8>() + plan.visited.count(site.card);
    i32::from(site.slots.unwrap_or(u8::MAX)) - i32::from(taken)
}
