//! The choices of a turn: where to send a worker, what to build, and which card to keep.

use oorandom::Rand32;
use town_rules::{Action, Level, Phase, Seat, State, Step};

use crate::plan::Plan;
use crate::prices::Prices;
use crate::search::Search;

/// The most by which the easy level misjudges a move.
const EASY_ERROR: u32 = 600;
/// What it adds for a new building or worker, however poor. So its town grows, and it pays wages.
const EASY_DELIGHT: i32 = 700;

/// For a seat that is to send a worker, to build or to pick.
pub fn best_action(state: &State, seat: Seat, prices: &Prices, level: Level) -> Option<Action> {
    let search = Search { state, seat, prices };
    let mut random = Rand32::new(hash(state, seat));
    let (mut best, mut best_value) = (None, i32::MIN);
    each_option(&search, &mut |action, after| {
        // A plan knows most of the rules, but they have the last word.
        if state.check(seat, &action).is_err() {
            return;
        }
        let value = match level {
            Level::Easy => {
                let error = random.rand_range(0..EASY_ERROR) as i32;
                after.value(prices) + i32::from(after.novelties) * EASY_DELIGHT + error
            }
            Level::Hard => search.value_at_round_end(after),
        };
        if value > best_value {
            (best, best_value) = (Some(action), value);
        }
    });
    best
}

/// Each action that is worth a thought, with the plan once its workplace is done with.
fn each_option(search: &Search, visit: &mut dyn FnMut(Action, Plan)) {
    let Search { state, seat, prices } = *search;
    let plan = Plan::new(state, seat);
    let Phase::Resolving { card: workplace, step, revealed, .. } = state.phase else {
        return search.each_move(&plan, visit);
    };
    let Some((step, rest)) = workplace.row().steps[usize::from(step)..].split_first() else {
        return;
    };
    for price in &prices.cards {
        let card = price.card;
        let (action, after) = match *step {
            Step::Build(discount) => {
                let payment = prices.cheapest(plan.hand.without(card.into()), card.price(discount));
                (Action::Build(card, payment), plan.build(price, discount, prices))
            }
            _ if revealed.count(card) > 0 => (Action::Pick(card), Some(plan.take(card, 1))),
            _ => continue,
        };
        if let Some(after) = after {
            // The worker is there already, so there must be an answer even if the rest looks bad.
            visit(action, after.work(rest, prices).unwrap_or(after));
        }
    }
}

/// Of a few things that the seat can see, and that differ from turn to turn.
fn hash(state: &State, seat: Seat) -> u64 {
    let player = state.player(seat);
    let parts = [player.hand.worth(), player.cash, state.board.household, player.available.into()];
    let mix = |hash: u64, part: u16| hash * 251 + u64::from(part);
    parts.into_iter().fold(state.board.deck.len() as u64, mix)
}
