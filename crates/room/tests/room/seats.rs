//! Who sits where.

use fastrand::Rng;
use room::Phase;
use room::simulation::{Network, Peer};

use crate::cards::{Duel, Table, first_card, names, pick, view};

#[test]
fn a_guest_sits_down_and_starts_a_full_room_while_the_host_is_away() {
    let mut network = Network::<Duel>::new("3", 0);
    let guest = network.join("guest");
    let report = network.peers[guest].room.report();
    assert_eq!((report.own, report.phase), (Some(1), Phase::Dealing));
    network.settle();
    assert_eq!(network.peers[0].room.report().phase, Phase::Playing);
}

#[test]
fn of_two_who_knock_at_once_the_one_whom_the_host_admits_keeps_the_seat() {
    let mut network = Network::<Duel>::new("3", 0);
    let opening = network.events.clone();
    let zed = network.join("zed");
    let knock = network.events.pop().unwrap();
    let abe = network.join("abe");
    assert_eq!(network.events.len(), opening.len() + 1);
    // The lesser key would win, but the host hears the other first.
    network.peers[0].receive(&knock);
    network.events.push(knock);
    network.send(zed);
    network.send(abe);
    network.assert_agreement(&mut Rng::with_seed(0));

    assert_eq!(names(&network.peers[abe]), ["", "zed"]);
    assert_eq!(network.peers[abe].room.report().own, None);
    pick(&mut network, zed);
}

#[test]
fn only_the_host_starts_the_first_game_and_not_alone() {
    let mut network = Network::<Table>::new("3", 0);
    assert!(!network.peers[0].room.report().can_start);
    network.join("guest");
    network.settle();
    let can_start = [0, 1].map(|peer| network.peers[peer].room.report().can_start);
    assert_eq!(can_start, [true, false]);
}

#[test]
fn a_spectator_writes_nothing_and_cannot_move() {
    let mut network = Network::<Table>::started("3", 2, 0);
    let spectator = &mut network.peers[2];
    assert!(!spectator.play(&first_card(spectator).unwrap()));
    spectator.room.rename("Eve", 0);
    spectator.room.ask_for_rematch(0);
    assert_eq!(spectator.seal(), None);
}

#[test]
fn a_seat_moves_to_another_device_and_back() {
    let mut network = Network::<Table>::started("9", 2, 0);
    let mut phone: Peer<Table> = Peer::default();
    phone.identify("guest1", "guest1 0", "phone");
    phone.room.play_here(0);
    assert_eq!(phone.seal(), None, "it would fork before it has read the room");
    network.peers.push(phone);
    network.settle();

    assert!(network.peers[1].room.report().is_elsewhere);
    let card = first_card(&network.peers[1]).unwrap();
    assert!(!network.peers[1].play(&card));
    assert_eq!(view(&network.peers[3]).hand, view(&network.peers[1]).hand);
    pick(&mut network, 3);
    network.settle();

    network.peers[1].room.play_here(0);
    network.settle();
    let is_elsewhere = [1, 3].map(|peer| network.peers[peer].room.report().is_elsewhere);
    assert_eq!(is_elsewhere, [false, true]);
}

#[test]
fn a_name_is_one_short_line_that_cannot_hold_an_action() {
    let mut network = Network::<Table>::started("3", 2, 0);
    network.peers[0].room.rename("  <b>\u{202e}Ann\nagain 1 and much more besides", 0);
    network.settle();
    assert_eq!(names(&network.peers[1])[0], "<b>Annagain 1 and much m");
    assert!(!network.peers[1].room.report().seats[0].is_ready);
}
