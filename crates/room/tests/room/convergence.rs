//! Whatever the network does, everyone ends on the same game.

use fastrand::Rng;
use room::Phase;
use room::simulation::{Network, Peer};

use crate::cards::{Pick, Table, first_card, names, pick, view};

#[test]
fn under_reordering_duplicates_gaps_partitions_and_reloads_no_move_is_lost() {
    let mut tricks = 0;
    for seed in 0..40 {
        let mut random = Rng::with_seed(seed);
        let mut network = Network::<Table>::started("60", random.usize(2..=4), seed);
        network.storm(&mut random, 500, |peer, _| first_card(peer));
        let players = network.peers.len() - 1;
        let hands: Vec<_> = network.peers[..players].iter().map(|peer| view(peer).hand).collect();

        network.assert_agreement(&mut random);
        for (peer, hand) in network.peers.iter().zip(hands) {
            assert_eq!(view(peer).hand, hand, "seed {seed}: what a player saw played stays played");
        }
        tricks += view(&network.peers[0]).winners.len();
    }
    assert!(tricks > 150, "the games got somewhere: {tricks}");
}

#[test]
fn joins_starts_and_rematches_at_any_moment_end_the_same_for_all() {
    let mut rounds = 0;
    for seed in 0..200 {
        let mut random = Rng::with_seed(seed);
        let mut network = Network::<Table>::new("60", seed);
        for step in 0..25 {
            let peer = random.usize(..network.peers.len());
            match random.u8(..4) {
                0 if network.peers.len() < 6 => {
                    _ = network.join(&format!("{}-{step}", random.u8(..)))
                }
                1 => network.peers[peer].room.start(0),
                _ => network.peers[peer].room.ask_for_rematch(0),
            }
            network.storm(&mut random, 30, |peer, _| first_card(peer));
        }
        network.assert_agreement(&mut random);
        // Whatever state that left, a press of Start by each leads to a game.
        for peer in 0..network.peers.len() {
            if network.peers[peer].room.report().phase != Phase::Playing {
                network.peers[peer].room.start(0);
                network.settle();
            }
        }
        let report = network.peers[0].room.report();
        assert!(report.phase == Phase::Playing || report.seats.len() == 1, "seed {seed}");
        rounds += network.peers[0].room.transcript().deal.map_or(0, |deal| deal.round);
    }
    assert!(rounds > 20, "there were rematches: {rounds}");
}

#[test]
fn with_a_seat_on_two_devices_at_once_all_agree_on_the_game_or_on_who_stopped_it() {
    let mut stopped = 0;
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let mut network = Network::<Table>::started("60", 3, seed);
        let forker = random.usize(..3);
        let mut twin: Peer<Table> = network.latecomer(&mut random);
        let key = ["host", "guest1", "guest2"][forker];
        twin.identify(key, &format!("{key} {seed}"), "");
        twin.refresh();
        network.peers.push(twin);
        // Each device moves, and each of the others answers whichever it hears first.
        let sides = [(forker, 0), (4, 1)].map(|(device, place)| {
            assert!(network.peers[device].play(&Pick { trick: 0, place }));
            network.send(device).unwrap()
        });
        for other in (0..3).filter(|&other| other != forker) {
            network.peers[other].receive(&sides[random.usize(..2)]);
            pick(&mut network, other);
        }
        let ticks = random.usize(20..300);
        network.storm(&mut random, ticks, |peer, random| {
            first_card(peer).map(|card| Pick { place: random.u8(..9), ..card })
        });

        network.assert_agreement(&mut random);
        let named = network.peers[0].room.report().forker;
        assert!(named.is_none_or(|seat| usize::from(seat) == forker), "seed {seed}");
        stopped += usize::from(named.is_some());
    }
    assert!((5..55).contains(&stopped), "both outcomes came up: {stopped}");
}

#[test]
fn of_two_simultaneous_moves_neither_is_dropped() {
    let mut network = Network::<Table>::started("3", 2, 0);
    pick(&mut network, 0);
    pick(&mut network, 1);
    network.settle();
    assert!(network.peers.iter().all(|peer| view(peer).winners.len() == 1));
}

#[test]
fn a_reload_after_one_move_leaves_everyone_able_to_play() {
    for is_sealed in [false, true] {
        let mut network = Network::<Table>::started("3", 2, 0);
        pick(&mut network, 0);
        if is_sealed {
            network.settle();
        }
        network.peers.iter_mut().for_each(Peer::reload);
        assert_eq!(view(&network.peers[0]).has_picked, [true, false], "the reload undid nothing");
        pick(&mut network, 1);
        network.settle();
        pick(&mut network, 0);
        pick(&mut network, 1);
    }
}

#[test]
fn an_entry_waits_for_its_parents_and_names_them_as_gaps() {
    let mut network = Network::<Table>::started("9", 2, 0);
    let mut late = network.latecomer(&mut Rng::with_seed(0));
    let known = network.events.len();
    for _ in 0..3 {
        pick(&mut network, 0);
        pick(&mut network, 1);
        network.settle();
    }
    let (lost, rest) = network.events[known..].split_first().unwrap();
    rest.iter().for_each(|event| late.receive(event));
    assert_eq!(late.room.gaps().collect::<Vec<_>>(), [&lost.id]);
    assert_eq!(view(&late).winners, []);

    late.receive(lost);
    assert_eq!(view(&late).winners.len(), 3);
    assert_eq!(late.room.report().phase, Phase::Playing);
}

#[test]
fn more_drafts_than_fit_into_one_entry_go_into_the_next() {
    let mut network = Network::<Table>::started("3", 2, 0);
    for number in 0..400 {
        network.peers[1].room.rename(&format!("a name of some length{number}"), 0);
    }
    let known = network.events.len();
    network.settle();
    assert_eq!(network.events.len() - known, 3);
    assert_eq!(names(&network.peers[0])[1], "a name of some length399");
}
