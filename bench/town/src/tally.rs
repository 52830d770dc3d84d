//! What is counted while games are played, for `balance.rs` to print.

use std::collections::BTreeMap;

use town_rules::{Action, Card, Due, Pile, Refusal, Score, Seat, State, Step, Suit};

use crate::figures::Mean;
use crate::games::{Contestant, play, win_share};

pub const SUITS: [Suit; 5] =
    [Suit::Farming, Suit::Industry, Suit::Building, Suit::Trade, Suit::Landmark];

#[derive(Default)]
pub struct Tally {
    pub seat_wins: BTreeMap<Seat, Mean>,
    /// In the order of [`SUITS`].
    pub suit_wins: [f64; SUITS.len()],
    pub cards: BTreeMap<Card, CardTally>,
    pub scores: Vec<Score>,
    /// For each game.
    pub turns: Mean,
    pub built: Mean,
    pub sold: Mean,
    /// For each player, at the end.
    pub workers: Mean,
    pub has_unpaid: Mean,
    /// For each shop that is free, and that the hand could supply, when a worker is to be sent.
    pub shop_is_short: Mean,
    pub largest_town: usize,
}

#[derive(Default)]
pub struct CardTally {
    /// For each game.
    pub is_built: Mean,
    pub uses: Mean,
    /// For each player who built it.
    pub builder_wins: Mean,
}

impl Tally {
    pub fn add_game(&mut self, table: &[Contestant], seed: u32) {
        let mut built = vec![Pile::EMPTY; table.len()];
        let (mut used, mut sold) = (Pile::EMPTY, Pile::EMPTY);
        let end = play(table, seed, |state, seat, action| {
            if state.due(seat) == Some(Due::Send) {
                self.add_shops(state, seat);
            }
            match action {
                Action::Send(card) | Action::Use(card) => used.push(card),
                Action::Sell(cards) => sold = sold.with(cards),
                Action::Build(card, _) => {
                    built[usize::from(seat)].push(card);
                    let town = state.player(seat).buildings.len() + 1;
                    self.largest_town = self.largest_town.max(town);
                }
                _ => {}
            }
        });

        let all_built = built.iter().fold(Pile::EMPTY, |all, &own| all.with(own));
        self.turns.add(used.len());
        self.built.add(all_built.len());
        self.sold.add(sold.len());
        for card in Card::all() {
            let tally = self.cards.entry(card).or_default();
            tally.is_built.add(all_built.count(card) > 0);
            tally.uses.add(used.count(card));
        }
        for (seat, built) in end.seats().zip(built) {
            self.add_player(&end, seat, built);
        }
    }

    fn add_shops(&mut self, state: &State, seat: Seat) {
        let public = state.board.sites().map(|site| (site, Action::Send(site.card)));
        let own = state.player(seat).buildings.iter().map(|site| (site, Action::Use(site.card)));
        for (site, action) in public.chain(own) {
            if site.card.row().steps.iter().any(|step| matches!(step, Step::Earn(_))) {
                match state.check(seat, &action) {
                    Ok(()) => self.shop_is_short.add(false),
                    Err(Refusal::HouseholdShort { .. }) => self.shop_is_short.add(true),
                    Err(_) => {}
                }
            }
        }
    }

    fn add_player(&mut self, end: &State, seat: Seat, built: Pile) {
        let (player, win) = (end.player(seat), win_share(end, seat));
        let score = player.score();
        self.seat_wins.entry(seat).or_default().add(win);
        self.scores.push(score);
        self.workers.add(player.workers());
        self.has_unpaid.add(player.unpaid > 0);
        for card in built.kinds() {
            self.cards.entry(card).or_default().builder_wins.add(win);
        }

        let points = SUITS.map(|suit| match suit {
            Suit::Landmark => score.bonus,
            _ => built
                .cards()
                .filter(|card| card.row().suit == suit)
                .collect::<Pile>()
                .worth()
                .into(),
        });
        let leads = points.map(|own| points.iter().all(|&other| own >= other));
        let leaders = leads.iter().filter(|&&leads| leads).count();
        for (wins, leads) in self.suit_wins.iter_mut().zip(leads) {
            *wins += f64::from(leads) * win / leaders as f64;
        }
    }
}
