//! Where to send a worker, and what to build there.

use oorandom::Rand32;
use town_rules::{Action, Card, Level, Phase, Pile, Seat, State, Step};

use crate::outlook::PLAIN_TURN;
use crate::plan::Plan;
use crate::prices::Prices;

/// The chance, in percent, that one rival's worker takes what a plan leaves for later.
const RISK: i32 = 22;
/// What a rival's worker may take from the household.
const RIVAL_EARNINGS: i32 = 4;
/// The most by which the easy level misjudges a move.
const EASY_ERROR: u32 = 30;

struct Search<'a> {
    state: &'a State,
    seat: Seat,
    prices: &'a Prices,
}

/// Called with an action, and the plan after it.
type Visit<'a> = &'a mut dyn FnMut(Action, Plan);

/// For a seat that is to send a worker or to build.
pub fn best_action(state: &State, seat: Seat, prices: &Prices, level: Level) -> Option<Action> {
    let search = Search { state, seat, prices };
    let plan = Plan::new(state, seat);
    let mut random = Rand32::new(hash(state, seat));
    let (mut best, mut best_value) = (None, i32::MIN);
    let mut consider = |action, after: Plan| {
        if state.check(seat, &action).is_err() {
            return;
        }
        let value = match level {
            Level::Easy => after.value(prices) + random.rand_range(0..EASY_ERROR) as i32,
            Level::Hard => search.value_at_round_end(after),
        };
        if value > best_value {
            (best, best_value) = (Some(action), value);
        }
    };
    match state.phase {
        Phase::Resolving { card, .. } => search.each_outcome(plan, card, &mut |built, after| {
            if let (Some(built), [Step::Build(discount), ..]) = (built, card.row().steps) {
                let others = plan.hand.without(built.into());
                consider(
                    Action::Build(built, prices.cheapest(others, built.price(*discount))),
                    after,
                );
            }
        }),
        _ => search.each_move(&plan, &mut consider),
    }
    best
}

impl Search<'_> {
    /// If each remaining worker goes wherever gains most.
    fn value_at_round_end(&self, mut plan: Plan) -> i32 {
        let (mut value, mut doubt) = (plan.value(self.prices), 0);
        let mut turns_ahead = 0;
        while plan.available > 0 {
            turns_ahead += 1;
            let rivals = self.rival_moves(turns_ahead);
            let mut best = None;
            let mut best_gain = i32::MIN;
            self.each_move(&plan, &mut |action, after| {
                let gain = after.value(self.prices) - value;
                let risk = self.risk(action, &plan, &after, rivals);
                let at_risk = (gain - PLAIN_TURN / 2).max(0) * risk / 100;
                if gain - at_risk > best_gain {
                    (best, best_gain) = (Some((after, at_risk)), gain - at_risk);
                }
            });
            let Some((after, at_risk)) = best else { break };
            plan = after;
            value += best_gain + at_risk;
            doubt += at_risk;
        }
        value - doubt
    }

    /// How many workers the others send before this seat has had that many more turns.
    fn rival_moves(&self, turns: u8) -> i32 {
        let rivals = self.state.seats().filter(|&seat| seat != self.seat);
        rivals.map(|seat| i32::from(self.state.player(seat).available.min(turns))).sum()
    }

    /// The chance, in percent, that those rivals take the workplace or the coins first.
    fn risk(&self, action: Action, before: &Plan, after: &Plan, rivals: i32) -> i32 {
        let is_shop = after.household < before.household;
        let room = match action {
            _ if is_shop && i32::from(after.household) < rivals * RIVAL_EARNINGS => 1,
            Action::Send(card) => self.room_at(card, before),
            _ => return 0,
        };
        let pressure = RISK * (rivals + 1 - room).max(0) / room;
        100 * pressure / (100 + pressure)
    }

    /// How many more workers that public workplace takes.
    fn room_at(&self, card: Card, plan: &Plan) -> i32 {
        let site = self.state.board.sites().find(|site| site.card == card);
        site.map_or(0, |site| room(site, plan))
    }

    fn each_move(&self, plan: &Plan, visit: Visit) {
        let mut sent = *plan;
        sent.available -= 1;
        // Public workplaces come first, and so win ties: an own building will still be free later.
        for site in self.state.board.sites().filter(|site| room(site, plan) > 0) {
            let mut plan = sent;
            plan.visited.push(site.card);
            self.each_outcome(plan, site.card, &mut |_, after| {
                visit(Action::Send(site.card), after);
            });
        }
        for card in plan.idle.kinds().filter(|card| !card.row().steps.is_empty()) {
            let mut plan = sent;
            plan.idle = plan.idle.without(Pile::from(card));
            self.each_outcome(plan, card, &mut |_, after| visit(Action::Use(card), after));
        }
    }

    /// Each way to do that workplace's steps, with what is built.
    fn each_outcome(&self, plan: Plan, workplace: Card, visit: &mut dyn FnMut(Option<Card>, Plan)) {
        let prices = self.prices;
        let steps = workplace.row().steps;
        if let [Step::Build(discount), ..] = steps {
            for price in &prices.cards {
                let built = plan.build(price, *discount, prices);
                if let Some(after) = built.and_then(|plan| plan.work(steps, prices)) {
                    visit(Some(price.card), after);
                }
            }
        } else if let Some(after) = plan.work(steps, prices) {
            visit(None, after);
        }
    }
}

fn room(site: &town_rules::Site, plan: &Plan) -> i32 {
    let taken = site.workers.iter().sum::<u8>() + plan.visited.count(site.card);
    i32::from(site.slots.unwrap_or(u8::MAX)) - i32::from(taken)
}

/// Of a few things that the seat can see, and that differ from turn to turn.
fn hash(state: &State, seat: Seat) -> u64 {
    let player = state.player(seat);
    let parts = [player.hand.worth(), player.cash, state.board.household, player.available.into()];
    let mix = |hash: u64, part: u16| hash * 251 + u64::from(part);
    parts.into_iter().fold(state.board.deck.len() as u64, mix)
}
