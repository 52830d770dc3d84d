//! Chess between simulated peers.

use chess_notation::{fen, uci};
use chess_room::{Action, End, Match, Offer};
use chess_rules::{Color, Status};
use fastrand::Rng;
use room::simulation::{Network, Peer};
use room::{Text, Words};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const WHITE: usize = 0;
const BLACK: usize = 1;

fn room(clock: &str, position: &str) -> Network<Match> {
    Network::started(&format!("White {clock} {position}"), 2, 0)
}

fn game(network: &Network<Match>) -> &Match {
    network.peers[2].fold.view().unwrap()
}

/// Nobody hears of it yet.
#[track_caller]
fn act(network: &mut Network<Match>, peer: usize, text: &str) {
    assert!(network.peers[peer].play(&Action::read(Words(text)).unwrap()), "{text}");
    network.send(peer);
}

/// Each is a move in UCI, with its seconds after a colon.
#[track_caller]
fn play(network: &mut Network<Match>, moves: &str) {
    for word in moves.split(' ') {
        let (text, seconds) = word.split_once(':').unwrap_or((word, "0"));
        let (turn, side) = (game(network).turn(), game(network).game().position().turn());
        act(
            network,
            usize::from(side == Color::Black),
            &format!("move {turn} {text} {seconds}000"),
        );
        network.settle();
    }
}

/// As a page that skips its own rules would.
fn force(network: &mut Network<Match>, peer: usize, text: &str) {
    network.peers[peer].room.play(format!("0 1 {text}"), 0);
    network.settle();
}

fn clocks(network: &Network<Match>) -> [u32; 2] {
    [Color::White, Color::Black].map(|side| game(network).millis_left(side).unwrap() / 1000)
}

fn any_action(peer: &Peer<Match>, random: &mut Rng) -> Option<Action> {
    let game = peer.fold.view()?;
    let (turn, position) = (game.turn(), game.game().position());
    let offer = if random.u8(..4) == 0 { Offer::Draw } else { Offer::TakeBack };
    Some(match random.u8(..100) {
        0 => Action::ClaimWin { turn },
        1..10 => Action::Offer { turn, offer },
        10..25 => Action::Accept { turn, offer: Offer::TakeBack },
        25..30 => Action::Decline { turn, offer },
        _ => {
            let legal = random.choice(position.legal_moves().to_vec())?;
            Action::Move { turn, millis: random.u32(..2000), uci: uci::write(position, legal) }
        }
    })
}

#[test]
fn in_any_weather_all_peers_end_on_one_legal_game() {
    let mut plies = 0;
    for seed in 0..40 {
        let mut random = Rng::with_seed(seed);
        let mut network = room("600000 1000", START);
        network.storm(&mut random, 1500, any_action);
        network.assert_agreement(&mut random);
        let state = |peer: &Peer<Match>| format!("{:?}", peer.fold.view());
        assert!(network.peers.iter().all(|peer| state(peer) == state(&network.peers[0])));
        assert!(
            game(&network).game().history().all(|(before, played)| before.check(played).is_ok())
        );
        plies += game(&network).game().moves().len();
    }
    assert!(plies > 400, "the games got somewhere: {plies}");
}

#[test]
fn delivery_out_of_order_admits_no_illegal_move() {
    let mut network = room("0 0", START);
    let mut late = network.latecomer(&mut Rng::with_seed(0));
    let known = network.events.len();
    // Black's second move is illegal before its first, and White's second is legal at any time.
    play(&mut network, "e2e4 e7e5 g1f3 f8c5");
    let mut plies = Vec::new();
    for event in network.events[known..].iter().rev() {
        late.receive(event);
        plies.push(late.fold.view().unwrap().game().moves().len());
    }
    assert_eq!(plies, [0, 0, 0, 4]);
}

#[test]
fn a_player_cannot_move_for_the_other_or_twice_or_illegally() {
    let mut network = room("0 0", START);
    for (peer, text) in
        [(BLACK, "move 0 e2e4 0"), (WHITE, "move 0 e2e5 0"), (WHITE, "move 1 e2e4 0")]
    {
        force(&mut network, peer, text);
    }
    assert_eq!(game(&network).turn(), 0);
    play(&mut network, "e2e4");
    for text in ["move 1 e7e5 0", "move 0 d2d4 0", "accept 1 draw", "lose 1 time", "claim 1 draw"] {
        force(&mut network, WHITE, text);
    }
    assert_eq!((game(&network).turn(), game(&network).end()), (1, None));
}

#[test]
fn both_spellings_of_castling_are_one_move() {
    let after = ["e1g1", "e1h1"].map(|spelling| {
        let mut network = room("0 0", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1");
        play(&mut network, &format!("{spelling} e8c8"));
        fen::write(game(&network).game().position())
    });
    assert_eq!(after, ["2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2"; 2]);
}

#[test]
fn a_takeback_gives_each_side_its_own_time_back_and_leaves_one_side_to_move() {
    for (asker, clocks_after, turn) in
        [(BLACK, [51, 41], Color::Black), (WHITE, [51, 41], Color::White)]
    {
        let mut network = room("60000 1000", START);
        play(&mut network, "e2e4:99 e7e5:99 g1f3:10 b8c6:20 f1c4:1 f8c5:7");
        assert_eq!(clocks(&network), [51, 35]);
        act(&mut network, asker, "offer 6 takeback");
        network.settle();
        act(&mut network, 1 - asker, "accept 6 takeback");
        network.settle();
        assert_eq!(
            (clocks(&network), game(&network).game().position().turn()),
            (clocks_after, turn)
        );
        play(&mut network, if asker == BLACK { "g8f6" } else { "d2d4" });
    }
}

#[test]
fn a_move_that_crosses_a_takeback_is_never_played_in_the_earlier_position() {
    let mut network = room("0 0", START);
    play(&mut network, "e2e4 e7e5");
    act(&mut network, WHITE, "offer 2 takeback");
    network.settle();
    act(&mut network, BLACK, "accept 2 takeback");
    act(&mut network, WHITE, "move 2 g1f3 0");
    network.assert_agreement(&mut Rng::with_seed(0));
    assert!([0, 3].contains(&game(&network).game().moves().len()));
}

#[test]
fn offers_that_cross_leave_nobody_waiting() {
    let mut network = room("0 0", START);
    play(&mut network, "e2e4 e7e5");
    act(&mut network, WHITE, "offer 2 takeback");
    act(&mut network, BLACK, "offer 2 takeback");
    network.settle();
    act(&mut network, WHITE, "accept 2 takeback");
    network.settle();
    assert_eq!(game(&network).game().moves().len(), 1);
    assert_eq!(game(&network).offer(Offer::TakeBack, Color::White), None);

    act(&mut network, WHITE, "offer 3 draw");
    act(&mut network, BLACK, "offer 3 draw");
    network.settle();
    assert_eq!(game(&network).end(), Some(End::Agreed));
}

#[test]
fn an_offer_of_a_draw_outlasts_its_own_sides_move_only_and_is_made_once_a_turn() {
    let mut network = room("0 0", START);
    act(&mut network, WHITE, "offer 0 draw");
    play(&mut network, "e2e4");
    assert_eq!(game(&network).offer(Offer::Draw, Color::White), Some(0));
    play(&mut network, "e7e5");
    assert_eq!(game(&network).offer(Offer::Draw, Color::White), None);

    act(&mut network, WHITE, "offer 2 draw");
    network.settle();
    act(&mut network, BLACK, "decline 2 draw");
    network.settle();
    assert!(!network.peers[WHITE].play(&Action::Offer { turn: 2, offer: Offer::Draw }));
}

#[test]
fn a_claim_wins_unless_it_crosses_a_move_in_either_order() {
    for is_claim_first in [true, false] {
        let mut network = room("60000 0", START);
        play(&mut network, "e2e4 e7e5");
        // Whoever has written more since sorts later.
        network.peers[if is_claim_first { WHITE } else { BLACK }].room.rename("later", 0);
        network.peers[BLACK].room.rename("also", 0);
        network.send(if is_claim_first { WHITE } else { BLACK });
        act(&mut network, BLACK, "claim 2 win");
        let view = network.peers[BLACK].fold.view().unwrap();
        assert_eq!((view.end(), view.winner()), (Some(End::WinClaimed), Some(Color::Black)));
        act(&mut network, WHITE, "move 2 g1f3 59000");
        network.assert_agreement(&mut Rng::with_seed(0));

        let last = network.peers[2].fold.accepted().next_back().unwrap().1;
        assert_eq!(matches!(last, Action::Move { .. }), is_claim_first);
        assert!(game(&network).is_disputed() && !game(&network).is_over());
    }
}

#[test]
fn time_does_not_win_for_a_bare_king_and_a_move_cannot_take_more_than_is_left() {
    let mut network = room("60000 0", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
    play(&mut network, "a1a2 e8d8");
    force(&mut network, WHITE, "move 2 a2a3 60000");
    act(&mut network, WHITE, "lose 2 time");
    network.settle();
    assert_eq!((game(&network).end(), game(&network).winner()), (Some(End::Flagged), None));
}

#[test]
fn the_frozen_log_is_the_same_game() {
    let network = Network::<Match>::read(include_str!("../../../../tests/fixtures/room-chess.txt"));
    let peer = network.latecomer(&mut Rng::with_seed(0));
    let game = peer.fold.view().unwrap();
    let position = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";
    assert_eq!(
        (fen::write(game.game().position()).as_str(), game.game().status()),
        (position, Status::Checkmate)
    );
    assert_eq!((game.turn(), game.clock_after(3), peer.fold.drifted()), (6, Some(296_000), None));
}
