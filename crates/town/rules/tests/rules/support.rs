use fastrand::Rng;
use town_rules::{Action, Card, Game, Level, Pile, Refusal, Seat, Setup, Site, State, VERSION};

pub fn card(id: &str) -> Card {
    Card::named(id).unwrap_or_else(|| panic!("no card is called {id}"))
}

pub fn pile(ids: &str) -> Pile {
    ids.split_whitespace().map(card).collect()
}

/// Two players, of whom the first is to move, with that hand and that town.
pub fn table(hand: &str, town: &str) -> State {
    let mut state = State::new(VERSION, 2, 1);
    state.board.household = 50;
    state.players[0].hand = pile(hand);
    state.players[0].buildings = town.split_whitespace().map(card).map(Site::new).collect();
    state
}

/// Moves with commas between, all by one seat.
pub fn play(state: &State, seat: Seat, moves: &str) -> State {
    moves.split(',').fold(state.clone(), |state, text| {
        let played = state.play(seat, &Action::read(text).unwrap());
        played.unwrap_or_else(|refusal| panic!("{text}: {refusal:?}")).0
    })
}

pub fn refusal(state: &State, seat: Seat, text: &str) -> Refusal {
    state.play(seat, &Action::read(text).unwrap()).unwrap_err()
}

/// Everyone's workers have been sent, and nothing else has changed.
pub fn at_round_end(state: &State) -> State {
    let mut state = state.clone();
    for player in &mut state.players {
        player.employed = player.workers() - player.training;
        player.available = 0;
    }
    // The last worker draws from a deck of one, and that card is put away again.
    let (hand, first) = (state.players[0].hand, state.player_mut(0));
    first.employed -= 1;
    first.available = 1;
    let Some(spare) = hand.cards().next() else {
        let mut state = play(&state, 0, "send library");
        state.players[0].hand = hand;
        return state;
    };
    first.hand = hand.without(spare.into());
    state.board.deck.push(spare);
    play(&state, 0, "send library")
}

/// `visit` sees the game before its first move, and after each.
pub fn random_game(seed: u32, mut visit: impl FnMut(&Game)) -> Game {
    let mut random = Rng::with_seed(seed.into());
    let players = (seed % 4) as u8 + 1;
    let mut game = Game::new(Setup::new(players, 0, Level::Easy, seed).unwrap());
    visit(&game);
    while let Some(seat) = random.choice(game.state().awaited().collect::<Vec<_>>()) {
        let action = random.choice(game.state().choices(seat)).expect("there is always a move");
        game.play(seat, action).unwrap();
        visit(&game);
        assert!(game.turns().len() < 1000, "game {seed} does not end");
    }
    game
}
