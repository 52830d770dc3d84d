//! What a town may score by the end. Cards are judged by their rows alone.

use town_rules::{Board, Card, Counted, Level, POINTS_PER_TOKEN, Perk, Player, ROUNDS, Step};

/// Values are in tenths of a point.
pub const POINT: i32 = 10;
/// Any card of the hand, as payment.
pub const CARD: i32 = 26;
/// What a card of the deck has over goods: it may be worth building.
pub const PROMISE: i32 = 4;
/// What a worker gains at a middling public workplace.
pub const PLAIN_TURN: i32 = 40;
/// What one more worker gains in a round, before wages.
const WORKER_TURN: i32 = 55;
/// The gain of building, at no discount.
const BUILDING_TURN: i32 = 50;
/// How often, in percent, the best building of its role is used.
const USE: i32 = 70;
/// The same for a shop, which needs money in the household.
const SHOP_USE: i32 = 50;
/// Each further building of a role is used this much less, in percent.
const CROWDING: i32 = 55;
/// How many more things a bonus will count, in hundredths for each round to come.
const SUIT_GROWTH: i32 = 15;
const TOWN_GROWTH: i32 = 40;
/// For each round to come: room for one more card, and for one more worker.
const HAND_ROOM: i32 = 1;
const WORKER_ROOM: i32 = 4;

#[derive(Clone, Copy)]
pub struct Outlook {
    pub round: u8,
    /// How many of the rounds to come the player thinks of.
    horizon: u8,
}

/// Buildings with the same role compete for workers.
#[derive(PartialEq)]
enum Role {
    Gathering,
    Building,
    Selling,
}

impl Outlook {
    pub fn new(round: u8, level: Level) -> Self {
        let left = ROUNDS.saturating_sub(round);
        let horizon = match level {
            Level::Easy => left.min(2),
            Level::Hard => left,
        };
        Self { round, horizon }
    }

    pub fn is_last_round(self) -> bool {
        self.round == ROUNDS
    }

    /// The score so far, and what the workers and buildings should add in later rounds.
    pub fn value(self, player: &Player) -> i32 {
        let perks: i32 = player.perks().map(perk_per_round).sum();
        POINT * player.score().total
            + i32::from(player.workers()) * self.worker_profit()
            + i32::from(self.horizon) * (output_per_round(player) + perks)
    }

    fn worker_profit(self) -> i32 {
        let profit = |ahead| WORKER_TURN - POINT * i32::from(Board::wage_in(self.round + ahead));
        (0..self.horizon).map(|ahead| profit(ahead + 1)).sum()
    }
}

/// What the town's buildings yield beyond the public workplaces.
fn output_per_round(player: &Player) -> i32 {
    let mut output = 0;
    for (place, site) in player.buildings.iter().enumerate() {
        let (role, edge) = (role(site.card), edge(site.card));
        let mut share = if role == Role::Selling { SHOP_USE } else { USE };
        for (other_place, other) in player.buildings.iter().enumerate() {
            let is_preferred = (self::edge(other.card), other_place) > (edge, place);
            if is_preferred && self::role(other.card) == role {
                share = share * (100 - CROWDING) / 100;
            }
        }
        output += edge * share / 100;
    }
    output
}

fn role(card: Card) -> Role {
    match card.row().steps {
        [Step::Build(_), ..] => Role::Building,
        steps if steps.iter().any(|step| matches!(step, Step::Earn(_))) => Role::Selling,
        _ => Role::Gathering,
    }
}

/// How much better than a plain turn it is to work there.
fn edge(card: Card) -> i32 {
    let gain: i32 = card.row().steps.iter().map(|&step| usual_gain(step)).sum();
    (gain - PLAIN_TURN).max(0)
}

fn usual_gain(step: Step) -> i32 {
    match step {
        Step::Draw(count) => i32::from(count) * (CARD + PROMISE),
        Step::Goods(count) | Step::Reserve(count) => i32::from(count) * CARD,
        Step::Discard(count) => -i32::from(count) * CARD,
        Step::Reveal(count) => CARD + i32::from(count) * PROMISE,
        Step::Earn(coins) => i32::from(coins) * POINT,
        Step::Build(discount) => BUILDING_TURN + i32::from(discount) * CARD,
        Step::Token(count) => i32::from(count) * i32::from(POINTS_PER_TOKEN) * POINT,
        Step::Hire(count) | Step::Train(count) => i32::from(count) * CARD,
        _ => 0,
    }
}

fn perk_per_round(perk: Perk) -> i32 {
    match perk {
        Perk::HandLimit(more) => i32::from(more) * HAND_ROOM,
        Perk::WorkerLimit(more) => i32::from(more) * WORKER_ROOM,
        Perk::Bonus(points, counted) => {
            let growth = if counted == Counted::Buildings { TOWN_GROWTH } else { SUIT_GROWTH };
            i32::from(points) * POINT * growth / 100
        }
        _ => 0,
    }
}
