//! Town in a simulated room.

use fastrand::Rng;
use room::simulation::{Network, Peer};
use room::{Deal, Rules};
use town_room::{Move, Table};
use town_rules::{Action, Game, Phase, Seat};

fn table(peer: &Peer<Table>) -> &Table {
    peer.fold.view().expect("the game has begun")
}

fn act(peer: &Peer<Table>, seat: Seat, text: &str) -> Move {
    table(peer).act(seat, Action::read(text).unwrap())
}

/// For any seat that is awaited, so many are not this peer's to make.
fn any_move(peer: &Peer<Table>, random: &mut Rng) -> Option<Move> {
    let table = peer.fold.view()?;
    let state = table.game().state();
    let seat = random.choice(state.awaited().collect::<Vec<_>>())?;
    Some(match random.u8(..20) {
        0 => Move::Cover(seat),
        1 => Move::Return,
        _ => table.act(seat, random.choice(state.choices(seat))?),
    })
}

#[test]
fn computers_fill_the_seats_that_people_leave() {
    let seating = |setup: &str, people: u8| {
        let deal = Deal { round: 0, seed: 1, players: (0..people).collect() };
        let setup = Table::start(&Table::terms(setup.into()), &deal)?.game().setup();
        Some((setup.players, setup.bots))
    };
    assert_eq!(seating("easy 1 4 3", 2), Some((4, 2)));
    assert_eq!(seating("easy 1 4 1", 2), Some((3, 1)));
    assert_eq!(seating("hard 1 2 1", 3), Some((3, 0)));
    for bad in
        ["easy 1 9 9", "easy 1 255 255", "easy", "easy 99 2 1", "easy 0 2 1", "best 1 2 1", ""]
    {
        assert_eq!(seating(bad, 2), None, "{bad}");
    }
}

#[test]
fn any_player_may_move_for_a_computer_and_of_two_copies_one_counts() {
    let mut network = Network::<Table>::started("easy 1 3 1", 2, 1);
    for seat in 0..2 {
        let sent = act(&network.peers[usize::from(seat)], seat, "send library");
        assert!(!network.peers[usize::from(1 - seat)].play(&sent));
        assert!(network.peers[usize::from(seat)].play(&sent));
        network.settle();
    }
    let sent = act(&network.peers[0], 2, "send library");
    assert_eq!([0, 1, 2].map(|peer| network.peers[peer].play(&sent)), [true, true, false]);
    network.assert_agreement(&mut Rng::with_seed(1));
    assert_eq!(table(&network.peers[2]).game().turns().len(), 3);
}

#[test]
fn an_absent_players_seat_goes_to_a_computer_and_comes_back() {
    let mut network = Network::<Table>::started("easy 1 2 0", 2, 1);
    assert!(!network.peers[0].play(&Move::Cover(0)));
    assert!(!network.peers[1].play(&Move::Cover(200)));
    assert!(network.peers[1].play(&Move::Cover(0)));
    let sent = act(&network.peers[1], 0, "send library");
    assert!(network.peers[1].play(&sent));
    network.settle();
    assert!(table(&network.peers[0]).is_covered(0));
    assert!(network.peers[0].play(&Move::Return));
    network.settle();
    assert!(!table(&network.peers[1]).is_covered(0));
}

/// Those peers play on, each for every seat that it may, and hear only each other.
fn play_on(network: &mut Network<Table>, peers: &[usize], turns: usize, random: &mut Rng) -> Game {
    let goal = table(&network.peers[peers[0]]).game().turns().len() + turns;
    for &peer in peers.iter().cycle().take(turns * 20) {
        let table = table(&network.peers[peer]);
        let state = table.game().state();
        let Some(seat) = random.choice(state.awaited().collect::<Vec<_>>()) else { break };
        if table.game().turns().len() >= goal {
            break;
        }
        let sent = table.act(seat, random.choice(state.choices(seat)).unwrap());
        network.peers[peer].play(&sent);
        exchange(network, peer, peers);
    }
    table(&network.peers[peers[0]]).game().clone()
}

fn exchange(network: &mut Network<Table>, sender: usize, peers: &[usize]) {
    let Some(event) = network.send(sender) else { return };
    for &peer in peers {
        network.peers[peer].receive(&event);
    }
}

/// One peer does something as its connection dies. The others hand its seat over and play on.
#[test]
fn an_event_that_comes_late_and_sorts_early_undoes_nothing() {
    for salt in 0..60 {
        let mut random = Rng::with_seed(salt);
        let mut network = Network::<Table>::started("easy 1 4 1", 3, salt);
        play_on(&mut network, &[0, 1, 2], salt as usize % 25, &mut random);
        let state = table(&network.peers[0]).game().state();
        let absent = state.awaited().find(|&seat| seat < 3).unwrap_or(0);
        let (cut_off, others) = (usize::from(absent), [1, 2].map(|it| (absent + it) % 3));
        let present = others.map(usize::from);
        match salt % 3 {
            0 => assert!(network.peers[cut_off].play(&Move::Cover(others[0]))),
            1 => {
                assert!(network.peers[present[0]].play(&Move::Cover(absent)));
                exchange(&mut network, present[0], &[0, 1, 2]);
                assert!(network.peers[cut_off].play(&Move::Return));
            }
            _ => {}
        }
        play_on(&mut network, &[cut_off], 3, &mut random);

        assert!(network.peers[present[1]].play(&Move::Cover(absent)));
        exchange(&mut network, present[1], &present);
        let game = play_on(&mut network, &present, 30, &mut random);
        network.assert_agreement(&mut random);
        assert!(table(&network.peers[cut_off]).game().state() == game.state(), "{salt}");
    }
}

#[test]
fn round_end_choices_that_cross_all_count() {
    let mut network = Network::<Table>::started("easy 1 3 0", 3, 1);
    for seat in [0, 1, 2, 0, 1, 2] {
        let sent = act(&network.peers[usize::from(seat)], seat, "send library");
        assert!(network.peers[usize::from(seat)].play(&sent));
        network.settle();
    }
    assert!(matches!(table(&network.peers[3]).game().state().phase, Phase::RoundEnd { .. }));
    for seat in 0..3 {
        let sent = act(&network.peers[usize::from(seat)], seat, "confirm");
        assert!(network.peers[usize::from(seat)].play(&sent));
    }
    network.assert_agreement(&mut Rng::with_seed(1));
    assert!(network.peers.iter().all(|peer| table(peer).game().state().board.round == 2));
}

#[test]
fn peers_agree_after_a_storm() {
    for seed in 0..6 {
        let mut random = Rng::with_seed(seed);
        let mut network = Network::<Table>::started("easy 1 4 3", 2 + seed as usize % 3, seed);
        network.storm(&mut random, 1500, any_move);
        network.assert_agreement(&mut random);
        let game = table(&network.peers[0]).game();
        assert!(game.turns().len() > 8, "{}", game.turns().len());
        assert!(network.peers.iter().all(|peer| table(peer).game() == game));
    }
}

#[test]
fn a_released_log_gives_the_same_game() {
    let network = Network::<Table>::read(include_str!("../../../../tests/fixtures/room-town.txt"));
    let peer = network.latecomer(&mut Rng::with_seed(0));
    let state = table(&peer).game().state();
    let totals: Vec<_> = state.players.iter().map(|player| player.score().total).collect();
    assert_eq!((state.is_over(), totals, peer.fold.drifted()), (true, vec![-3, -75, 3], None));
}
