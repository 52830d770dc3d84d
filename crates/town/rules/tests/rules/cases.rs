//! The corners of the rules.

use town_rules::{Action, Card, Due, Pile, ROUNDS, Rank, Refusal, State, VERSION};

use crate::support::{at_round_end, card, pile, play, refusal, table};

fn choices(state: &State, seat: u8) -> Vec<String> {
    state.choices(seat).iter().map(Action::write).collect()
}

/// The first player has two workers at 2 coins each, unless more are given.
fn pay_day(hand: &str, town: &str, cash: u16, workers: u8) -> State {
    let mut state = table(hand, town);
    state.players[0].cash = cash;
    state.players[0].available = workers;
    at_round_end(&state)
}

#[test]
fn the_deck_runs_out_in_mid_draw() {
    let mut state = table("", "ironworks");
    state.board.deck = vec![card("inn")];
    state.board.discards = pile("kiln kiln kiln kiln");
    let after = play(&state, 0, "use ironworks");
    assert_eq!(after.players[0].hand, pile("inn kiln kiln kiln"));
    assert_eq!((after.board.deck, after.board.discards), (vec![card("kiln")], Pile::EMPTY));
}

#[test]
fn goods_stand_in_when_the_discard_pile_runs_out_too() {
    let mut state = table("", "ironworks workshop");
    state.board.deck = vec![card("inn")];
    state.board.discards = pile("kiln");
    assert_eq!(play(&state, 0, "use ironworks").players[0].hand, pile("inn kiln goods goods"));
    let revealing = play(&state, 0, "use workshop");
    assert_eq!(choices(&revealing, 0), ["pick goods", "pick kiln", "pick inn"]);
}

#[test]
fn a_shop_is_closed_while_the_household_is_short() {
    let mut state = table("goods", "inn");
    state.board.household = 10;
    assert_eq!(refusal(&state, 0, "use inn"), Refusal::HouseholdShort { needed: 11, held: 10 });
    state.board.household = 11;
    assert_eq!(play(&state, 0, "use inn, discard goods").board.household, 0);
}

#[test]
fn a_hand_too_small_to_pay() {
    let state = table("kiln", "emporium kiln");
    assert_eq!(refusal(&state, 0, "use emporium"), Refusal::TooFewCards { needed: 2, held: 1 });
    assert_eq!(refusal(&state, 0, "send yard"), Refusal::NothingToBuild);
    let drawn = play(&table("", "kiln"), 0, "use kiln");
    assert_eq!(drawn.due(0), Some(Due::Discard(1)), "what it draws first can pay");
}

#[test]
fn a_building_cannot_pay_for_itself() {
    assert_eq!(refusal(&table("inn goods", ""), 0, "send yard"), Refusal::NothingToBuild);
    let asked = play(&table("inn goods garden kiln", ""), 0, "send yard");
    assert_eq!(refusal(&asked, 0, "build inn inn goods"), Refusal::NotThere { card: card("inn") });
    let twins = play(&table("inn inn goods", ""), 0, "send yard, build inn inn goods");
    assert_eq!(twins.players[0].owned(), pile("inn"));
}

#[test]
fn a_wrong_choice_is_refused_with_its_reason() {
    let state = table("garden crane goods", "");
    let asked = play(&state, 0, "send yard");
    for (state, text, expected) in [
        (&state, "send fair", Refusal::NotThere { card: card("fair") }),
        (&state, "use library", Refusal::NotThere { card: card("library") }),
        (&state, "confirm", Refusal::NotNow { due: Due::Send }),
        (&asked, "send library", Refusal::NotNow { due: Due::Build(0) }),
        (&asked, "build goods", Refusal::NotABuilding),
        (&asked, "build crane goods garden", Refusal::TooDear { needed: 4, held: 2 }),
        (&asked, "build garden goods crane", Refusal::WrongCount { needed: 1, chosen: 2 }),
    ] {
        assert_eq!(refusal(state, 0, text), expected, "{text}");
    }
    assert_eq!(refusal(&state, 1, "send library"), Refusal::NotYourTurn);
    assert_eq!(refusal(&state, 9, "send library"), Refusal::NotYourTurn);
}

#[test]
fn most_workplaces_take_one_worker_and_the_library_any_number() {
    let state = play(&table("", ""), 0, "send allotments");
    assert_eq!(refusal(&state, 1, "send allotments"), Refusal::Occupied);
    let state = play(&play(&play(&state, 1, "send library"), 0, "send library"), 1, "send library");
    assert_eq!(state.board.public[0].workers, [1, 2, 0, 0]);
    let yard_slots = |players| State::new(VERSION, players, 0).board.public[2].slots;
    assert_eq!([1, 2, 3, 4].map(yard_slots), [1, 1, 2, 3].map(Some));
}

#[test]
fn the_last_round_has_no_use_for_what_comes_in_the_next() {
    let mut state = table("goods goods", "orchard garden");
    state.board.round = ROUNDS;
    assert_eq!(refusal(&state, 0, "use orchard"), Refusal::LastRound);
    assert_eq!(refusal(&state, 0, "send school"), Refusal::LastRound);
    assert_eq!(play(&state, 0, "use garden").players[0].hand.len(), 4);
}

#[test]
fn a_sale_is_no_larger_than_needed_and_becomes_public() {
    let state = pay_day("", "garden bakery kiln windmill", 0, 4);
    assert_eq!(state.due(0), Some(Due::Sell(8)));
    assert_eq!(choices(&state, 0), ["sell kiln", "sell garden bakery"]);
    assert_eq!(refusal(&state, 0, "sell garden"), Refusal::SaleTooSmall { missing: 2 });
    let needless = Refusal::SaleTooLarge { card: card("garden") };
    assert_eq!(refusal(&state, 0, "sell garden kiln"), needless);
    assert_eq!(refusal(&state, 0, "sell windmill garden"), Refusal::Unsaleable);
    assert_eq!(refusal(&state, 0, "confirm"), Refusal::NotNow { due: Due::Sell(8) });

    let next = play(&play(&state, 0, "sell kiln, confirm"), 1, "confirm");
    assert_eq!((next.players[0].cash, next.board.household), (4, 50 + 8 + 4));
    assert!(choices(&next, 1).contains(&"send kiln".into()));
}

#[test]
fn the_last_saleable_building_goes_and_the_rest_is_a_penalty() {
    let state = pay_day("", "garden windmill", 0, 4);
    assert_eq!(choices(&state, 0), ["sell garden"]);
    let paid = play(&state, 0, "sell garden, confirm");
    let player = &paid.players[0];
    assert_eq!((player.cash, player.unpaid, paid.board.household), (0, 2, 56));
    assert_eq!((player.score().penalty, player.score().total), (6, 0));
    assert_eq!(pay_day("", "windmill", 0, 2).due(0), Some(Due::Wages(4)));
}

#[test]
fn a_sale_can_lower_the_hand_limit() {
    let hand = "goods ".repeat(8);
    assert_eq!(pay_day(&hand, "granary", 4, 2).due(0), Some(Due::Wages(4)));
    assert_eq!(play(&pay_day(&hand, "granary", 0, 2), 0, "sell granary").due(0), Some(Due::Cut(2)));
}

#[test]
fn a_sale_that_lowers_the_worker_limit_stops_hiring_but_sends_nobody_away() {
    let sold = play(&pay_day("goods goods", "cottages", 1, 5), 0, "sell cottages, confirm");
    let next = play(&play(&sold, 1, "confirm"), 1, "send library");
    assert_eq!(next.players[0].available, 5);
    assert_eq!(refusal(&next, 0, "send school"), Refusal::WorkerLimit { limit: 4 });
}

#[test]
fn a_new_round_brings_trainees_reserved_goods_a_workplace_and_the_next_start_player() {
    let mut state = table(&"goods ".repeat(6), "");
    state.players[0].training = 1;
    state.players[0].reserved = Pile::of(Card::GOODS, 3);
    let end = at_round_end(&state);
    assert_eq!(end.due(0), Some(Due::Wages(6)), "trainees are paid, and reserved goods not cut");
    let next = play(&play(&end, 0, "confirm"), 1, "confirm");
    assert_eq!((next.players[0].available, next.players[0].hand.len()), (3, 9));
    assert_eq!((next.board.round, next.due(1)), (2, Some(Due::Send)));
    assert_eq!(next.board.public.last().unwrap().card, card("stall"));
}

#[test]
fn round_end_choices_give_one_state_in_any_order() {
    let mut state = table("inn goods goods goods goods goods goods", "kiln");
    state.players[1] =
        table("bank bank goods goods goods goods goods", "garden").players[0].clone();
    for player in &mut state.players {
        player.cash = 0;
    }
    let end = at_round_end(&state);
    let plans =
        [["sell kiln", "discard inn", "confirm"], ["sell garden", "discard bank", "confirm"]];
    let orders = (0..64u8).filter(|order| order.count_ones() == 3);
    let outcomes = orders.map(|order| {
        let mut next = plans.map(|plan| plan.into_iter());
        (0..6).fold(end.clone(), |state, place| {
            let seat = order >> place & 1;
            play(&state, seat, next[usize::from(seat)].next().unwrap())
        })
    });
    let outcomes: Vec<_> = outcomes.collect();
    assert_eq!((outcomes.len(), outcomes[0].board.round), (20, 2));
    assert!(outcomes.iter().all(|outcome| *outcome == outcomes[0]));
}

#[test]
fn cash_breaks_a_tie_and_else_the_win_is_shared() {
    let winners = |cash: [u16; 2], tokens: u8| {
        let mut state = table("", "");
        state.board.round = ROUNDS;
        (state.players[0].cash, state.players[1].cash) = cash.into();
        state.players[0].tokens = tokens;
        let end = at_round_end(&state);
        assert!(end.winners().is_empty());
        let over = play(&play(&end, 1, "confirm"), 0, "confirm");
        assert_eq!(refusal(&over, 0, "confirm"), Refusal::GameOver);
        over.winners()
    };
    assert_eq!(winners([20, 22], 1), [0]);
    assert_eq!(winners([20, 23], 1), [1]);
    assert_eq!(winners([20, 20], 0), [0, 1]);
}

#[test]
fn a_score_alone_has_a_rank() {
    let ranks = [-9, 49, 50, 200].map(Rank::of).map(|rank| (rank.title, rank.next));
    let expected =
        [("camp", Some(25)), ("hamlet", Some(50)), ("village", Some(90)), ("city", None)];
    assert_eq!(ranks, expected);
}
