//! Each step alone: what it changes, that it changes nothing else, and what it logs.

use town_rules::{Card, Due, EventKind, Pile, State, Step};

use crate::support::{pile, play, table};

/// `change` makes the expected state of the one before.
fn assert_step(step: Step, logged: (EventKind, u16), change: impl FnOnce(&mut State)) {
    let mut expected = table("inn", "");
    expected.board.deck = pile("kiln bank").cards().collect();
    let (after, log) = step.apply(&expected, 0);
    change(&mut expected);
    assert_eq!(after, expected);
    assert_eq!(log.iter().map(|event| (event.kind, event.amount)).collect::<Vec<_>>(), [logged]);
}

#[test]
fn draw() {
    assert_step(Step::Draw(1), (EventKind::Drew, 0), |state| {
        state.board.deck.pop();
        state.players[0].hand = pile("inn bank");
    });
}

#[test]
fn goods() {
    assert_step(Step::Goods(2), (EventKind::TookGoods, 2), |state| {
        state.players[0].hand = pile("inn goods goods");
    });
}

#[test]
fn earn() {
    assert_step(Step::Earn(7), (EventKind::Earned, 7), |state| {
        state.board.household -= 7;
        state.players[0].cash += 7;
    });
}

#[test]
fn hire() {
    assert_step(Step::Hire(1), (EventKind::Hired, 1), |state| state.players[0].available = 3);
}

#[test]
fn train() {
    assert_step(Step::Train(1), (EventKind::Trained, 1), |state| state.players[0].training = 1);
}

#[test]
fn reserve() {
    assert_step(Step::Reserve(2), (EventKind::Reserved, 2), |state| {
        state.players[0].reserved = Pile::of(Card::GOODS, 2);
    });
}

#[test]
fn token() {
    assert_step(Step::Token(2), (EventKind::GainedTokens, 2), |state| state.players[0].tokens = 2);
}

#[test]
fn lead() {
    assert_step(Step::Lead, (EventKind::Led, 0), |state| state.board.next_start = 0);
}

#[test]
fn discard() {
    let asked = play(&table("kiln goods bank", "emporium"), 0, "use emporium");
    assert_eq!(asked.due(0), Some(Due::Discard(2)));
    let after = play(&asked, 0, "discard goods kiln");
    assert_eq!(after.players[0].hand, pile("bank"));
    assert_eq!(after.board.discards, pile("kiln"), "goods do not join the deck");
}

#[test]
fn build() {
    let asked = play(&table("kiln goods bank", "masons"), 0, "use masons");
    assert_eq!(asked.due(0), Some(Due::Build(2)));
    let after = play(&asked, 0, "build kiln bank");
    assert_eq!(after.players[0].owned(), pile("masons kiln"));
    assert_eq!((after.players[0].hand, after.board.discards), (pile("goods"), pile("bank")));
}

#[test]
fn reveal() {
    let mut state = table("", "workshop");
    state.board.deck = pile("garden kiln inn bank windmill").cards().collect();
    let asked = play(&state, 0, "use workshop");
    assert_eq!((asked.due(0), asked.revealed()), (Some(Due::Pick), pile("kiln inn bank windmill")));
    let after = play(&asked, 0, "pick inn");
    assert_eq!(after.players[0].hand, pile("inn goods"));
    assert_eq!(after.board.discards, pile("kiln bank windmill"));
}
