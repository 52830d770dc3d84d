//! Entries that no honest page writes.

use fastrand::Rng;
use room::simulation::{Event, Network, Peer};
use room::{Fold, Phase, Room, RoomTerms, Transcript, Unplayable};

use crate::cards::{Pick, Table, names, pick, view};

/// Another entry in the place that this one has.
fn rival_of(event: &Event, action: &str) -> Event {
    Event::new(&event.author, &format!("{}\n{action}", event.text.lines().next().unwrap()))
}

fn renaming(network: &mut Network<Table>, peer: usize, name: &str) -> Event {
    network.peers[peer].room.rename(name, 0);
    network.peers[peer].seal().unwrap()
}

#[test]
fn of_a_fork_the_side_that_another_seat_built_on_stands() {
    for honest_is_cited in [true, false] {
        let mut network = Network::<Table>::started("9", 2, 0);
        let honest = renaming(&mut network, 1, "first");
        let rival = rival_of(&honest, "name second");
        network.peers[0].receive(if honest_is_cited { &honest } else { &rival });
        pick(&mut network, 0);
        network.send(0);
        network.events.extend([honest, rival]);
        network.assert_agreement(&mut Rng::with_seed(0));
        assert_eq!(names(&network.peers[2])[1], if honest_is_cited { "first" } else { "second" });
        assert_eq!(network.peers[2].room.report().forker, None);
        pick(&mut network, 1);
    }
}

#[test]
fn a_fork_that_was_built_on_from_both_sides_stops_the_room_and_names_its_seat() {
    let mut network = Network::<Table>::started("9", 3, 0);
    let honest = renaming(&mut network, 1, "first");
    let rival = rival_of(&honest, "name second");
    for (peer, event) in [(0, &honest), (2, &rival)] {
        network.peers[peer].receive(event);
        pick(&mut network, peer);
        network.send(peer);
    }
    network.events.extend([honest, rival]);
    network.assert_agreement(&mut Rng::with_seed(0));
    for peer in &mut network.peers {
        assert_eq!(peer.room.report().forker, Some(1));
        assert!(!peer.play(&Pick { trick: 0, place: 0 }));
    }
}

#[test]
fn only_its_own_author_vouches_for_an_entry() {
    let mut network = Network::<Table>::started("9", 2, 0);
    let first = renaming(&mut network, 1, "first");
    network.peers[0].receive(&first);
    let citing = renaming(&mut network, 0, "host");
    let second = renaming(&mut network, 1, "second");

    let spectator = &mut network.peers[2];
    spectator.receive(&citing);
    assert_eq!(spectator.room.gaps().collect::<Vec<_>>(), [&first.id]);
    assert!(!spectator.room.vouches_for(&first.id, "guest1"), "or the host could make it up");
    spectator.receive(&second);
    assert!(spectator.room.vouches_for(&first.id, "guest1"));
    assert!(!spectator.room.vouches_for(&first.id, "host"));
}

#[test]
fn a_seat_that_calls_anothers_entry_its_own_gains_nothing() {
    let mut network = Network::<Table>::started("9", 2, 0);
    let first = renaming(&mut network, 1, "first");
    let claim = Event::new("host", &format!("1 4000 9 {}\nname thief", first.id));
    network.peers[2].receive(&claim);
    assert!(!network.peers[2].room.vouches_for(&first.id, "guest1"));
    network.events.extend([claim, first]);
    network.peers.drain(..2);
    network.settle();
    assert_eq!(names(&network.peers[0]), ["", "first"]);
}

#[test]
fn strangers_and_guests_cannot_do_what_only_the_host_or_the_door_can() {
    let mut network = Network::<Table>::started("9", 2, 0);
    let before = network.peers[2].room.transcript();
    network.peers[1].room.restore_drafts("0 admit eve\n0 open eve cards 1 1 8 1 1 5\n");
    network.settle();
    // Past the page's own check of the author, too.
    for Event { id, author, text } in [
        Event::new("eve", &Room::knock("eve".into())),
        Event::new("guest1", &Room::knock("eve".into())),
        Event::new("eve", "1 0 0\nname Eve\nplay 1 0 0 pick 0 0"),
    ] {
        network.peers[2].room.add(&id, &author, &text, 0);
    }
    assert_eq!(network.peers[2].room.transcript(), before);
}

#[test]
fn an_entry_that_lies_about_its_place_counts_for_nothing() {
    let mut network = Network::<Table>::started("9", 2, 0);
    let honest = renaming(&mut network, 1, "liar");
    let words: Vec<&str> = honest.text.lines().next().unwrap().split(' ').collect();
    for (index, lie) in [(1, "7"), (2, "0"), (2, "4294967295"), (3, network.events[0].id.as_str())]
    {
        let mut heading = words.clone();
        heading[index] = lie;
        network.peers[2]
            .receive(&Event::new("guest1", &format!("{}\nname liar", heading.join(" "))));
    }
    assert_eq!(names(&network.peers[2])[1], "guest1");
}

#[test]
fn garbled_entries_never_panic_and_everyone_makes_the_same_of_them() {
    const PIECES: [&str; 9] =
        [" ", "\n", "0", "1", "255", "4294967296", "é", "start 2 0 a 1 b", "\0"];
    for seed in 0..150 {
        let mut random = Rng::with_seed(seed);
        let mut network = Network::<Table>::started("9", 2, seed);
        for _ in 0..6 {
            let model = network.events[random.usize(..network.events.len())].clone();
            let mut text = model.text;
            let at = boundary(&text, random.usize(..=text.len()));
            let end = boundary(&text, at + random.usize(..4));
            text.replace_range(at..end, PIECES[random.usize(..PIECES.len())]);
            network.events.push(Event::new(&model.author, &text));
        }
        network.peers.drain(..2);
        network.assert_agreement(&mut random);
    }
}

#[test]
fn a_flood_is_kept_only_up_to_a_limit_and_the_others_play_on() {
    let mut network = Network::<Table>::started("9", 3, 0);
    let honest = renaming(&mut network, 2, "flooder");
    let room = &mut network.peers[0].room;
    let mut count_kept = |events: &mut dyn Iterator<Item = Event>| {
        let is_kept = |Event { id, author, text }: &Event| {
            let is_wanted = room.counter_if_wanted(id, author, text).is_some();
            room.add(id, author, text, 0);
            is_wanted
        };
        events.filter(is_kept).count()
    };
    assert_eq!(count_kept(&mut [rival_of(&honest, &"x".repeat(4096))].into_iter()), 0);
    let forks =
        count_kept(&mut (0..8000).map(|number| rival_of(&honest, &format!("name {number}"))));
    assert!((5000..5100).contains(&forks), "{forks}");
    let knocks = count_kept(
        &mut (100..400).rev().map(|key| Event::new("door", &Room::knock(key.to_string()))),
    );
    assert!(knocks <= 64, "{knocks}");

    network.peers[0].refresh();
    pick(&mut network, 0);
}

#[test]
fn a_room_that_is_newer_or_on_other_terms_is_not_played() {
    let mut peer: Peer<Table> = Peer::default();
    peer.receive(&Event::new("host", "2 anything at all"));
    assert_eq!(peer.room.report().phase, Phase::Newer);

    let transcript = Network::<Table>::started("9", 2, 0).peers[0].room.transcript();
    for (terms, expected) in [
        ("cards 2 2 4 0 1 9", Unplayable::Newer),
        ("dice 1 2 4 0 1 9", Unplayable::OtherGame),
        ("cards 1 2 4 0 1 many", Unplayable::BadSetup),
        // With no draw, or a draw by the host alone.
        ("cards 1 2 4 0 0 9", Unplayable::BadSetup),
        ("cards 1 1 4 0 1 9", Unplayable::BadSetup),
    ] {
        let mut fold = Fold::<Table>::default();
        fold.follow(Transcript { terms: RoomTerms::read(terms), ..transcript.clone() });
        assert_eq!(fold.unplayable(), Some(expected));
        assert_eq!(fold.play(&Pick { trick: 0, place: 0 }, 0), None);
    }
}

#[test]
fn a_page_that_made_another_game_of_the_same_steps_is_named() {
    let mut network = Network::<Table>::started("9", 2, 0);
    let text = network.peers[1].fold.play(&Pick { trick: 0, place: 0 }, 0).unwrap();
    let (_digest, rest) = text.split_once(' ').unwrap();
    network.peers[1].room.play(format!("70000 {rest}"), 0);
    network.send(1);
    let event = network.events.last().unwrap().clone();
    network.peers[0].receive(&event);
    assert_eq!(network.peers[0].fold.drifted(), Some(1));
    assert_eq!(view(&network.peers[0]).has_picked, [false, true]);
}

/// The last place between characters that is not past `index`.
fn boundary(text: &str, index: usize) -> usize {
    (0..=index).rev().find(|&place| text.is_char_boundary(place)).unwrap()
}
