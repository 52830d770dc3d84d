//! What holds at every move of seeded random games.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;
use town_rules::{Action, Card, EventKind, Game, Pile, State};

use crate::support::random_game;

fn all_cards(state: &State) -> Pile {
    let mut cards = state.board.discards.with(state.revealed());
    cards = cards.with(state.board.deck.iter().copied().collect());
    for player in &state.players {
        cards = cards.with(player.hand).with(player.owned()).with(player.reserved);
    }
    for site in &state.board.sold {
        cards = cards.with(Pile::of(site.card, site.slots.unwrap()));
    }
    cards.without(Pile::of(Card::GOODS, u8::MAX))
}

/// Less what sales have brought in.
fn first_money(state: &State) -> u16 {
    let sold = state.board.sold.iter().map(|site| Pile::of(site.card, site.slots.unwrap()).worth());
    let cash = state.players.iter().map(|player| player.cash);
    state.board.household + cash.sum::<u16>() - sold.sum::<u16>()
}

#[test]
fn games_end_with_every_card_and_coin_accounted_for() {
    let deck =
        Card::all().fold(Pile::EMPTY, |deck, card| deck.with(Pile::of(card, card.row().copies)));
    for seed in 0..300 {
        let mut money = None;
        let game = random_game(seed, |game| {
            let state = game.state();
            assert_eq!(all_cards(state), deck, "{}", game.write());
            assert_eq!(first_money(state), *money.get_or_insert(first_money(state)));
            let sites =
                state.board.sites().chain(state.players.iter().flat_map(|it| &it.buildings));
            for site in sites {
                assert!(site.slots.is_none_or(|slots| site.workers.iter().sum::<u8>() <= slots));
            }
        });
        assert!(game.state().is_over() && !game.state().winners().is_empty());
    }
}

#[test]
fn a_game_survives_being_saved_and_loaded_at_every_move() {
    let mut phases = HashSet::new();
    for seed in 0..8 {
        let mut previous: Option<State> = None;
        random_game(seed, |game| {
            // The state that was loaded last time must lead to this one, shuffles included.
            if let (Some(before), Some(turn)) = (&previous, game.turns().last()) {
                assert_eq!(before.play(turn.seat, &turn.action).unwrap().0, *game.state());
            }
            let json = serde_json::to_string(game.state()).unwrap();
            previous = Some(serde_json::from_str(&json).unwrap());
            assert_eq!(previous.as_ref(), Some(game.state()));
            assert_eq!(Game::read(&game.write()).as_ref(), Ok(game));
            phases.insert(discriminant(&game.state().phase));
        });
    }
    assert_eq!(phases.len(), 4);
}

#[test]
fn choices_are_exactly_the_actions_that_are_not_refused() {
    let mut random = Rng::with_seed(1);
    let cards: Vec<_> = Card::all().skip(1).collect();
    for seed in 0..12 {
        random_game(seed, |game| {
            let state = game.state();
            let seat = random.u8(state.seats());
            let (choices, player) = (state.choices(seat), state.player(seat));
            assert_eq!(state.view(Some(seat)).choices(seat), choices);
            let texts: HashSet<_> = choices.iter().map(Action::write).collect();
            assert_eq!(texts.len(), choices.len());
            for _ in 0..10 {
                let card = cards[random.usize(..cards.len())];
                let mut part = |pile: Pile| pile.cards().filter(|_| random.u8(..3) == 0).collect();
                let (payment, sale) = (part(player.hand), part(player.owned()));
                use Action::{Build, Confirm, Discard, Pick, Sell, Send, Use};
                let (work, cut) = ([Send(card), Use(card)], [Discard(payment), Sell(sale)]);
                for action in [work, cut, [Build(card, payment), Pick(card)], [Confirm; 2]].concat()
                {
                    assert_eq!(Action::read(&action.write()), Some(action));
                    assert_eq!(state.check(seat, &action).is_ok(), choices.contains(&action));
                }
            }
        });
    }
}

#[test]
fn a_view_and_its_log_show_no_card_of_the_deck_or_of_another_hand() {
    for seed in 0..12 {
        random_game(seed, |game| {
            let state = game.state();
            for viewer in state.seats().map(Some).chain([None]) {
                let view = state.view(viewer);
                let mut known = Pile::EMPTY;
                for (seat, player) in (0..).zip(&state.players) {
                    known = known.with(player.owned());
                    if viewer == Some(seat) {
                        known = known.with(player.hand);
                        known =
                            known.with(state.due(seat).map_or(Pile::EMPTY, |_| state.revealed()));
                    } else {
                        assert_eq!(view.player(seat).hand, player.hand.hidden());
                    }
                }
                for site in &state.board.sold {
                    known = known.with(Pile::of(site.card, site.slots.unwrap()));
                }
                assert!(all_cards(&view).without(known).kinds().all(|card| card == Card::HIDDEN));
                assert_eq!(serde_json::to_value(&*view).unwrap()["board"]["seed"], 0);

                for event in game.turns().last().iter().flat_map(|turn| &turn.log) {
                    use EventKind::{Built, RoundBegan, Sent, Sold, Used};
                    let is_open = matches!(event.kind, Sent | Used | Built | Sold | RoundBegan);
                    let is_shown = is_open || viewer == Some(event.seat);
                    let expected = if is_shown { event.cards } else { event.cards.hidden() };
                    assert_eq!(event.seen_by(viewer).cards, expected);
                }
            }
        });
    }
}
