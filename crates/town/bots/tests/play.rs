//! The computers in whole, seeded games.

use fastrand::Rng;
use town_bots::choose;
use town_rules::{
    Action, Card, Due, Level, MOST_PLAYERS, Phase, Pile, Seat, Site, Stage, State, VERSION,
};

const LEVELS: [Level; 2] = [Level::Easy, Level::Hard];
const EASY: Option<Level> = Some(Level::Easy);
const HARD: Option<Level> = Some(Level::Hard);
const RANDOM: Option<Level> = None;
/// Far more than any game has.
const MOST_ACTIONS: usize = 2000;

fn choice(state: &State, seat: Seat, level: Level) -> Option<Action> {
    choose(&state.view(Some(seat)), level)
}

/// The last state. `watch` is shown each one before it, with the seat that acts.
fn play(table: &[Option<Level>], seed: u32, mut watch: impl FnMut(&State, Seat)) -> State {
    let mut state = State::new(VERSION, table.len() as u8, seed);
    let mut random = Rng::with_seed(seed.into());
    for _ in 0..MOST_ACTIONS {
        let Some(seat) = random.choice(state.awaited().collect::<Vec<_>>()) else { return state };
        watch(&state, seat);
        let action = match table[usize::from(seat)] {
            Some(level) => choice(&state, seat, level),
            None => random.choice(state.choices(seat)),
        };
        state.play_in_place(seat, &action.unwrap(), &mut Vec::new()).unwrap();
    }
    panic!("the game of seed {seed} does not end");
}

/// Random players reach states that the computers would avoid, and a hint may be asked in any.
fn each_position(seeds: u32, mut visit: impl FnMut(&State, Seat, Level)) {
    for seed in 0..seeds {
        play(&[HARD, RANDOM, EASY, RANDOM], seed, |state, seat| {
            for level in LEVELS {
                visit(state, seat, level);
            }
        });
    }
}

/// Of 40 two-player games, with the seats alternated.
fn wins(player: Option<Level>, rival: Option<Level>) -> usize {
    let is_won = |&seed: &u32| {
        let seat = (seed % 2) as Seat;
        let table = if seat == 0 { [player, rival] } else { [rival, player] };
        play(&table, seed, |_, _| {}).winners() == [seat]
    };
    (0..40).filter(is_won).count()
}

#[test]
fn games_end_for_any_number_of_players() {
    for level in LEVELS {
        for players in 1..=MOST_PLAYERS {
            for seed in 0..5 {
                let end = play(&vec![Some(level); players.into()], seed, |_, _| {});
                assert!(end.is_over());
                assert_eq!(choice(&end, 0, level), None);
            }
        }
    }
}

#[test]
fn there_is_a_legal_move_for_just_the_awaited_seats() {
    each_position(20, |state, _, level| {
        assert_eq!(choose(&state.view(None), level), None);
        for seat in state.seats() {
            let verdict = choice(state, seat, level).map(|action| state.check(seat, &action));
            assert_eq!(verdict, state.due(seat).map(|_| Ok(())));
        }
    });
}

#[test]
fn a_town_and_a_hand_of_every_building_are_played_legally() {
    let buildings = Card::all().filter(|card| card.is_building());
    for level in LEVELS {
        let mut state = State::new(VERSION, 1, 0);
        let player = state.player_mut(0);
        player.hand = buildings.clone().collect();
        player.buildings = buildings.clone().map(Site::new).collect();
        player.available = player.worker_limit();
        while let Some(action) = choice(&state, 0, level) {
            (state, _) = state.play(0, &action).unwrap();
        }
        assert!(state.is_over());
    }
}

#[test]
fn the_same_view_gives_the_same_move() {
    each_position(3, |state, seat, level| {
        assert_eq!(choice(state, seat, level), choice(state, seat, level));
    });
}

#[test]
fn hidden_cards_make_no_difference() {
    each_position(3, |state, seat, level| {
        let mut other = state.clone();
        other.board.deck.reverse();
        other.board.discards = Pile::of(Card::GOODS, state.board.discards.len());
        for rival in state.seats().filter(|&rival| rival != seat) {
            other.player_mut(rival).hand = Pile::of(Card::GOODS, state.player(rival).hand.len());
        }
        assert_eq!(choice(&other, seat, level), choice(state, seat, level));
    });
}

#[test]
fn a_round_end_choice_depends_only_on_the_own_player_and_the_round() {
    let (mut sales, mut cuts) = (0, 0);
    each_position(20, |state, seat, level| {
        let Phase::RoundEnd { stages } = &state.phase else { return };
        // A new game has another household, nothing sold, and other rivals.
        let mut other = State::new(VERSION, MOST_PLAYERS, 99);
        let mut other_stages = vec![Stage::Finished; stages.len()];
        other_stages[usize::from(seat)] = stages[usize::from(seat)];
        other.phase = Phase::RoundEnd { stages: other_stages };
        other.board.round = state.board.round;
        *other.player_mut(seat) = state.player(seat).clone();
        assert_eq!(choice(&other, seat, level), choice(state, seat, level));

        sales += u32::from(matches!(state.due(seat), Some(Due::Sell(_))));
        cuts += u32::from(matches!(state.due(seat), Some(Due::Cut(_))));
    });
    assert!(sales > 0 && cuts > 0);
}

#[test]
fn hard_hardly_ever_leaves_wages_unpaid() {
    let players = (0..20).flat_map(|seed| play(&[HARD; 4], seed, |_, _| {}).players);
    assert!(players.filter(|player| player.unpaid > 0).count() <= 3);
}

#[test]
fn hard_beats_easy() {
    assert!(wins(HARD, EASY) >= 28);
}

#[test]
fn easy_beats_random() {
    assert!(wins(EASY, RANDOM) >= 36);
}
