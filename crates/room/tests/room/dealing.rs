//! Seeds, hands and rematches.

use fastrand::Rng;
use room::Phase;
use room::simulation::{Network, Peer};

use crate::cards::{Table, pick, view};

fn waiting_room(guests: usize) -> Network<Table> {
    let mut network = Network::new("9", 0);
    for guest in 1..=guests {
        network.join(&format!("guest{guest}"));
        network.settle();
    }
    network
}

fn seed(peer: &Peer<Table>) -> Option<u64> {
    peer.room.transcript().deal.map(|deal| deal.seed)
}

#[test]
fn the_seed_depends_on_every_secret_and_no_reload_changes_it() {
    let mut seeds = Vec::new();
    for changed in [None, Some(1), Some(2)] {
        let mut network = Network::<Table>::new("9", 0);
        for guest in 1..=2 {
            let key = format!("guest{guest}");
            network.join(&key);
            if changed == Some(guest) {
                network.peers[guest].room.restore_drafts("");
                network.peers[guest].identify(&key, "another secret", "");
                network.peers[guest].refresh();
            }
            network.settle();
        }
        network.peers[0].room.start(0);
        network.settle();
        let drawn = seed(&network.peers[0]).unwrap();
        network.peers[1].reload();
        assert_eq!(seed(&network.peers[1]), Some(drawn));
        assert!(!seeds.contains(&drawn));
        seeds.push(drawn);
    }
}

#[test]
fn a_secret_that_does_not_fit_its_commitment_deals_nothing() {
    let mut network = waiting_room(1);
    network.peers[0].room.start(0);
    network.peers[0].refresh();
    let start = network.send(0).unwrap();
    network.peers[1].receive(&start);
    let honest = network.peers[1].room.drafts();
    let reveal = honest.lines().find(|line| line.contains("reveal")).unwrap();
    let (kept, _secret) = reveal.rsplit_once(' ').unwrap();
    network.peers[1].room.restore_drafts(&format!("{kept} {}\n", "7".repeat(32)));
    let cheat = network.send(1).unwrap();
    network.peers[0].receive(&cheat);
    assert_eq!(network.peers[0].room.report().phase, Phase::Dealing);
}

#[test]
fn nobody_reveals_for_a_start_that_names_another_commitment() {
    let mut network = waiting_room(1);
    network.peers[0].room.restore_drafts("0 start 1 0 aa 1 bb\n");
    network.settle();
    assert!(network.events.iter().all(|event| !event.text.contains("reveal")));
}

#[test]
fn the_others_can_deal_without_one_who_is_away_and_a_late_secret_changes_nothing() {
    let mut network = waiting_room(2);
    network.peers[0].room.start(0);
    let mut away = network.peers.pop().unwrap();
    network.settle();
    away.receive(&network.events[network.events.len() - 1]);
    for event in &network.events {
        away.receive(event);
    }
    let late_secret = away.seal().unwrap();
    assert!(late_secret.text.contains("reveal"));
    assert_eq!(network.peers[0].room.report().phase, Phase::Dealing);

    network.peers[0].room.start(0);
    network.settle();
    pick(&mut network, 1);
    let dealt = network.peers[1].room.transcript().deal.unwrap();
    assert_eq!((dealt.round, dealt.players.as_slice()), (0, [0, 1].as_slice()));

    network.events.push(late_secret);
    network.peers.push(away);
    network.assert_agreement(&mut Rng::with_seed(0));
    assert_eq!(network.peers[2].room.transcript().deal, Some(dealt));
    assert_eq!(view(&network.peers[0]).has_picked, [false, true]);
}

#[test]
fn a_rematch_takes_one_press_from_each_and_has_a_new_seed() {
    let mut network = Network::<Table>::started("9", 3, 0);
    let first = seed(&network.peers[0]);
    pick(&mut network, 0);
    for peer in [2, 0] {
        network.peers[peer].room.ask_for_rematch(0);
        network.settle();
        assert_eq!(seed(&network.peers[3]), first);
    }
    network.peers[1].room.ask_for_rematch(0);
    network.peers[1].refresh();
    network.settle();
    assert_eq!(network.peers[3].room.transcript().deal.unwrap().round, 1);
    assert_ne!(seed(&network.peers[3]), first);
    assert_eq!(view(&network.peers[3]).has_picked, [false; 3]);
}

#[test]
fn nobody_can_deal_again_once_a_move_is_made() {
    let mut network = Network::<Table>::started("9", 3, 0);
    let first = seed(&network.peers[0]);
    pick(&mut network, 2);
    network.settle();
    network.peers[0].room.rename("later", 0);
    network.settle();
    for players in ["0 aa 1 bb", "0 aa 1 bb 2 cc", "0 aa 7 bb"] {
        network.peers[0].room.restore_drafts(&format!("0 start 2 {players}\n"));
        network.settle();
        assert_eq!(seed(&network.peers[1]), first);
    }
}

#[test]
fn no_hand_leaks_through_the_first_state_or_the_steps() {
    let mut network = Network::<Table>::started("9", 2, 0);
    let [first, second, spectator] = [0, 1, 2].map(|peer| view(&network.peers[peer]).hand);
    assert_eq!((first.len(), second.len(), spectator.len()), (9, 9, 0));
    assert!(first.iter().all(|card| !second.contains(card)));

    pick(&mut network, 0);
    network.settle();
    let steps = network.peers[2].room.transcript().steps;
    assert!(matches!(steps.as_slice(), [step] if step.text.ends_with(" pick 0 0")));
}

#[test]
fn a_move_is_not_shared_until_a_relay_has_it() {
    let mut network = Network::<Table>::started("9", 2, 0);
    pick(&mut network, 0);
    assert_eq!(network.peers[0].room.transcript().steps[0].shared_at, None);
    network.settle();
    assert_eq!(network.peers[0].room.transcript().steps[0].shared_at, Some(0));
}

#[test]
fn two_starts_that_cross_leave_a_way_to_deal_whichever_stands() {
    let mut spoilt = 0;
    for is_late_start_deeper in [false, true] {
        let mut network = Network::<Table>::started("9", 3, 0);
        for peer in [0, 1] {
            network.peers[peer].room.ask_for_rematch(0);
        }
        network.settle();
        let (pair, late) = ([0, 1], 2);
        let delayed = if is_late_start_deeper { late } else { 0 };
        for _ in 0..3 {
            network.peers[delayed].room.rename("busy", 0);
            network.send(delayed);
        }
        network.peers[late].room.ask_for_rematch(0);
        network.peers[0].room.start(0);
        for peer in [pair[0], late] {
            network.peers[peer].refresh();
            network.send(peer);
        }
        network.settle();

        if network.peers[1].room.report().phase == Phase::Dealing {
            spoilt += 1;
            network.peers[1].room.start(0);
            network.settle();
        }
        network.assert_agreement(&mut Rng::with_seed(0));
        assert_eq!(network.peers[3].room.transcript().deal.unwrap().round, 1);
    }
    assert_eq!(spoilt, 1);
}
