//! The minesweeper between simulated peers.

use fastrand::Rng;
use mines_room::{Action, Contest, Deed, Field, Setup, Sweep};
use room::simulation::{Network, Peer};
use room::{Deal, Rules};
use rules::{Cell, Move, Status, TileKey};

const START: TileKey = TileKey::new(4, 4);

fn field(peer: &Peer<Sweep>, seat: usize) -> &Field {
    peer.fold.view().unwrap().field(seat as u8).unwrap()
}

fn closed_tiles(field: &Field, are_mines: bool) -> Vec<TileKey> {
    let (position, board) = (field.game().position(), &field.game().record().board);
    let is_wanted = |&(tile, cell): &_| cell == Cell::Closed && board.is_mine(tile) == are_mines;
    position.tiles().filter(is_wanted).map(|(tile, _)| tile).collect()
}

/// Nobody hears of it yet.
fn press(network: &mut Network<Sweep>, seat: usize, press: Move, millis: u32) {
    let action = field(&network.peers[seat], seat).action_for(press, millis).unwrap();
    assert!(network.peers[seat].play(&action));
    network.send(seat);
}

fn clear(network: &mut Network<Sweep>, seat: usize, millis: u32) {
    while let Some(&tile) = closed_tiles(field(&network.peers[seat], seat), false).first() {
        press(network, seat, Move::Open(tile), millis);
    }
}

fn opened_room() -> Network<Sweep> {
    let mut network = Network::started("coop 9 9 16", 2, 0);
    press(&mut network, 0, Move::Open(START), 0);
    network.settle();
    network
}

fn any_action(peer: &Peer<Sweep>, random: &mut Rng) -> Option<Action> {
    let field = peer.fold.view()?.field(peer.fold.transcript().own?)?;
    let tile = TileKey::new(random.u8(..16), random.u8(..16));
    let is_careful = field.game().record().board.is_mine(tile) && random.u8(..40) > 0;
    let press = match random.u8(..4) {
        0 => Move::Chord(tile),
        _ if is_careful || random.u8(..10) == 0 => Move::Flag(tile),
        _ => Move::Open(tile),
    };
    field.action_for(press, random.u32(..60_000)).ok()
}

#[test]
fn in_any_weather_up_to_eight_peers_end_on_the_same_boards() {
    let mut moves = 0;
    for seed in 0..16 {
        let mut random = Rng::with_seed(seed);
        let setup = if seed % 2 == 0 { "coop 16 16 40" } else { "race 16 16 40" };
        let players = if seed < 2 { 8 } else { random.usize(2..8) };
        let mut network = Network::started(setup, players, seed);
        network.storm(&mut random, 600, any_action);
        network.assert_agreement(&mut random);
        for seat in 0..players {
            let [own, watched] = [seat, players].map(|peer| field(&network.peers[peer], seat));
            assert_eq!(
                (own.game().record(), own.owners()),
                (watched.game().record(), watched.owners())
            );
        }
        moves += network.peers[0].fold.accepted().count();
    }
    assert!(moves > 300, "the games got somewhere: {moves}");
}

#[test]
fn every_board_that_a_room_allows_is_dealt_and_needs_no_guess() {
    let mut random = Rng::with_seed(0);
    let extremes = [(5, 5), (5, 40), (40, 5), (40, 40)];
    let others: Vec<_> = (0..12).map(|_| (random.u32(5..20), random.u32(5..20))).collect();
    for (width, height) in extremes.into_iter().chain(others) {
        let mines = width * height * 21 / 100;
        assert_eq!(Setup::new(Contest::Coop, width, height, mines + 1), None);
        let setup = Setup::new(Contest::Coop, width, height, mines).unwrap().write();
        let deal = Deal { round: 0, seed: random.u64(..), players: vec![0, 1] };
        let sweep = Sweep::start(&Sweep::terms(setup.clone()), &deal).expect(&setup);
        let mut game = sweep.view(None).field(0).unwrap().game().clone();
        game.play(Move::Open(game.unused_start().unwrap()), 0).unwrap();
        while game.status() == Status::Playing {
            let odds = solver::odds(&game.position()).unwrap();
            let safe = odds.tiles().filter(|(_, chance)| *chance == solver::Chance::Safe);
            let opened = safe.filter(|(tile, _)| game.play(Move::Open(*tile), 0).is_ok()).count();
            assert!(opened > 0, "{setup} needs a guess");
        }
    }
}

#[test]
fn simultaneous_moves_all_count_and_two_flags_on_one_tile_leave_it_flagged() {
    let mut network = opened_room();
    let [mines, safe] =
        [true, false].map(|are_mines| closed_tiles(field(&network.peers[0], 0), are_mines));
    for seat in [0, 1] {
        press(&mut network, seat, Move::Flag(mines[0]), 0);
        press(&mut network, seat, Move::Flag(mines[1 + seat]), 0);
    }
    press(&mut network, 0, Move::Open(safe[0]), 0);
    press(&mut network, 1, Move::Open(safe[safe.len() - 1]), 0);
    network.settle();

    let common = field(&network.peers[2], 0);
    let position = common.game().position();
    assert!(mines[..3].iter().all(|&mine| position.is_flagged(mine)));
    assert!(position.is_open(safe[0]) && position.is_open(safe[safe.len() - 1]));
    let owner = |tile| common.owners()[position.shape.entity(tile).unwrap()];
    assert_eq!([mines[1], mines[2], START].map(owner), [Some(0), Some(1), Some(0)]);
}

#[test]
fn a_dig_that_crosses_a_flag_opens_the_tile_in_either_order() {
    for digger in [0, 1] {
        let mut network = opened_room();
        let tile = closed_tiles(field(&network.peers[0], 0), false)[0];
        press(&mut network, digger, Move::Open(tile), 0);
        press(&mut network, 1 - digger, Move::Flag(tile), 0);
        network.settle();
        assert!(field(&network.peers[2], 0).game().position().is_open(tile));
    }
}

#[test]
fn a_chord_names_the_tiles_that_its_player_meant() {
    let mut network = opened_room();
    for mine in closed_tiles(field(&network.peers[0], 0), true) {
        press(&mut network, 0, Move::Flag(mine), 0);
    }
    let own = field(&network.peers[0], 0);
    let position = own.game().position();
    let chord =
        position.tiles().find_map(|(tile, _)| own.action_for(Move::Chord(tile), 0).ok()).unwrap();
    assert_eq!(chord.deed, Deed::Open);
    assert!(chord.tiles.iter().all(|tile| closed_tiles(own, false).contains(tile)));
}

#[test]
fn a_racer_sees_a_rivals_progress_but_no_tile_until_their_own_board_ends() {
    let mut network = Network::<Sweep>::started("race 9 9 16", 3, 0);
    clear(&mut network, 1, 9000);
    network.settle();
    let view = network.peers[0].fold.view().unwrap();
    assert!(view.field(1).is_none());
    assert_eq!(
        (view.work_of(1), view.place(1), view.status(0)),
        ((100, false), Some(1), Status::Ready)
    );

    clear(&mut network, 0, 8000);
    let mine = closed_tiles(field(&network.peers[2], 2), true)[0];
    press(&mut network, 2, Move::Open(mine), 10);
    network.settle();
    let view = network.peers[0].fold.view().unwrap();
    assert!(view.field(1).is_some());
    assert_eq!([0, 1, 2].map(|seat| view.place(seat)), [Some(1), Some(2), None]);
}

#[test]
fn whoever_comes_after_the_deal_plays_too() {
    let mut network = opened_room();
    network.peers.pop();
    let late = network.join("late");
    clear(&mut network, late, 0);
    network.assert_agreement(&mut Rng::with_seed(0));
    assert_eq!(field(&network.peers[0], 0).game().status(), Status::Won);
}

#[test]
fn the_frozen_logs_are_the_same_games() {
    let [coop, race] = [
        include_str!("../../../../tests/fixtures/room-coop.txt"),
        include_str!("../../../../tests/fixtures/room-race.txt"),
    ]
    .map(|text| Network::<Sweep>::read(text).latecomer(&mut Rng::with_seed(0)));
    assert_eq!(
        field(&coop, 0).game().position().rows().join("/"),
        "0001F1/221111/FF2000/4F3000/2F2000"
    );
    assert_eq!([0, 1].map(|seat| coop.fold.view().unwrap().work_of(seat).0), [64, 36]);
    assert_eq!([0, 1].map(|seat| race.fold.view().unwrap().place(seat)), [Some(2), Some(1)]);
    assert_eq!((coop.fold.drifted(), race.fold.drifted()), (None, None));
}

#[test]
fn a_latecomer_to_a_race_ranks_after_those_who_could_not_watch_first() {
    let mut network = Network::<Sweep>::started("race 9 9 16", 2, 0);
    network.peers.pop();
    let late = network.join("late");
    clear(&mut network, late, 1000);
    clear(&mut network, 1, 9000);
    network.settle();
    let view = network.peers[0].fold.view().unwrap();
    assert_eq!([1, 2].map(|seat| view.place(seat)), [Some(1), Some(2)]);
}
