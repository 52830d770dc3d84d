//! Three pages in a room: White's, Black's and a spectator's.

use chess_room::Match;
use chess_session::{Command, Denial, Ending, News, Standing};
use room::simulation::Network;

use crate::page::Page;

const DAY: u64 = 24 * 60 * 60 * 1000;

struct Room {
    network: Network<Match>,
    pages: [Page; 3],
    online_since: Option<u64>,
}

impl Room {
    /// `query` is the host's.
    fn open(query: &str) -> Self {
        let mut pages = [query, "", ""].map(|query| Page::open(query, ""));
        let terms = room::RoomTerms::read(&pages[0].session.usual_room_terms()).unwrap();
        pages.iter_mut().for_each(|page| page.session.enter_room("room".into()));
        let online_since = Some(pages[0].timestamp());
        let mut room = Self { network: Network::started(&terms.setup, 2, 0), pages, online_since };
        room.exchange();
        room
    }

    /// Each page and its room catch up with each other. Nothing is sent while offline.
    fn exchange(&mut self) {
        for (page, peer) in self.pages.iter_mut().zip(&mut self.network.peers) {
            page.report();
            peer.now = page.timestamp();
            page.sent.drain(..).for_each(|text| peer.room.play(text, peer.now));
        }
        if self.online_since.is_some() {
            self.network.settle();
        }
        for (page, peer) in self.pages.iter_mut().zip(&self.network.peers) {
            page.session.follow_room(peer.room.transcript(), self.online_since);
            page.report();
        }
    }

    fn play(&mut self, moves: &str) {
        for word in moves.split(' ') {
            let mover = usize::from(self.pages[0].session.choices().is_empty());
            self.pages[mover].play(word);
            self.exchange();
        }
    }

    #[track_caller]
    fn command(&mut self, page: usize, command: Command) {
        self.pages[page].command(command);
        self.exchange();
    }

    fn wait(&mut self, millis: u64) {
        self.pages.iter_mut().for_each(|page| page.wait(millis));
    }

    fn seconds(&mut self, page: usize) -> [u32; 2] {
        let report = self.pages[page].report();
        [&report.white, &report.black].map(|player| player.millis.unwrap() / 1000)
    }
}

#[test]
fn each_plays_their_own_side_with_no_help_and_a_spectator_neither() {
    let mut room = Room::open("side=black");
    let bottoms = [0, 1, 2].map(|page| room.pages[page].report().board.bottom.name());
    assert_eq!(bottoms, ["Black", "White", "White"]);
    assert_eq!(room.pages[0].session.play("e4"), Err(Denial::Waiting));
    assert_eq!(room.pages[2].session.play("e4"), Err(Denial::Watching));
    room.play("e4");
    for page in &mut room.pages {
        assert_eq!(page.moves(), "e4");
        assert!(
            ![Command::Hint, Command::Analyse, Command::Review].iter().any(|&it| page.offers(it))
        );
    }
    assert!(!room.pages[2].offers(Command::Resign));
}

#[test]
fn a_finished_game_is_shelved_and_a_rematch_changes_sides() {
    let mut room = Room::open("");
    room.play("f3 e5 g4 Qh4#");
    assert_eq!([0, 1, 2].map(|page| room.pages[page].shelf.len()), [1, 1, 0]);
    assert!(room.pages[2].news.contains(&News::Ended) && room.pages[0].offers(Command::Review));
    room.network.peers[..2].iter_mut().for_each(|peer| peer.room.ask_for_rematch(0));
    room.exchange();
    room.pages[1].play("d4");
    room.exchange();
    room.command(0, Command::Resign);
    assert_eq!(room.pages[2].outcome(), (Standing::Ended(Ending::Resigned), "1-0".into()));
    assert_ne!(room.pages[0].shelf[0].id, room.pages[0].shelf[1].id);
}

#[test]
fn the_pages_own_game_waits_behind_the_room() {
    let mut page = Page::open("opponent=friend", "");
    page.play("d4 d5");
    page.session.enter_room("room".into());
    assert_eq!(page.session.play("e4"), Err(Denial::NotStarted));
    assert_eq!(page.reopened().moves(), "d4 d5");
    page.command(Command::LeaveRoom);
    assert_eq!(page.moves(), "d4 d5");
    assert!(page.report().room.is_none());
}

#[test]
fn clocks_start_after_a_move_each_survive_a_reload_and_a_player_owns_up_to_the_flag() {
    let mut room = Room::open("clock=1+2");
    room.wait(DAY);
    room.play("e4 e5");
    room.wait(10_000);
    room.network.peers[0].reload();
    room.exchange();
    assert_eq!([0, 1, 2].map(|page| room.seconds(page)), [[50, 60]; 3]);
    room.play("Nf3");
    room.wait(60_000);
    assert_eq!(room.seconds(0), [52, 0]);
    assert!(!room.pages[0].report().black.is_clock_running);
    room.exchange();
    assert_eq!(room.pages[2].outcome(), (Standing::Ended(Ending::Timeout), "1-0".into()));
}

#[test]
fn the_opponents_clock_waits_for_delivery_and_a_claim_for_a_grace_after_connecting() {
    let mut room = Room::open("clock=1+0");
    room.play("e4 e5");
    room.online_since = None;
    room.play("Nf3");
    room.wait(600_000);
    assert_eq!(room.seconds(0), [60, 60]);
    assert!(!room.pages[0].offers(Command::ClaimWin));

    room.online_since = Some(room.pages[0].timestamp());
    room.pages[1].sent.clear();
    room.exchange();
    room.pages[0].wait(119_999);
    assert!(!room.pages[0].offers(Command::ClaimWin));
    room.pages[0].wait(1);
    assert!(room.pages[0].offers(Command::ClaimWin));

    room.online_since = Some(room.pages[0].timestamp());
    room.exchange();
    assert!(!room.pages[0].offers(Command::ClaimWin), "the opponent may be reconnecting too");
    room.pages[0].wait(60_000);
    room.command(0, Command::ClaimWin);
    assert_eq!(room.pages[1].outcome(), (Standing::Ended(Ending::Timeout), "1-0".into()));
}

#[test]
fn without_clocks_an_opponent_has_gone_after_three_days() {
    let mut room = Room::open("");
    room.play("e4");
    room.wait(3 * DAY - 1);
    assert!(!room.pages[0].offers(Command::ClaimWin));
    room.wait(1);
    assert!(!room.pages[1].offers(Command::ClaimWin));
    room.command(0, Command::ClaimWin);
    assert_eq!(room.pages[2].outcome(), (Standing::Ended(Ending::Abandoned), "1-0".into()));
}

#[test]
fn a_takeback_is_asked_for_and_a_repetition_is_claimed_with_its_move() {
    let mut room = Room::open("");
    room.play("e4");
    room.command(0, Command::TakeBack);
    assert_eq!(room.pages[0].moves(), "e4");
    room.command(1, Command::AcceptTakeBack);
    assert!(room.pages.iter().all(|page| page.moves().is_empty()));

    room.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    room.command(1, Command::ClaimDraw);
    assert_eq!(room.pages[0].outcome(), (Standing::Ended(Ending::Claimed), "1/2-1/2".into()));
}

#[test]
fn a_spectator_who_looks_back_is_left_there() {
    let mut room = Room::open("");
    room.play("e4 e5");
    room.command(2, Command::First);
    room.play("Nf3");
    assert_eq!(
        (room.pages[2].session.snapshot().ply, room.pages[2].moves().as_str()),
        (0, "e4 e5 Nf3")
    );
}

#[test]
fn a_page_that_has_not_caught_up_does_not_give_the_game_away_on_time() {
    let mut room = Room::open("clock=1+0");
    room.play("e4 e5");
    room.online_since = None;
    room.command(1, Command::Resign);
    room.wait(DAY);
    room.exchange();
    assert_eq!(room.pages[0].outcome().1, "*");

    room.online_since = Some(room.pages[0].timestamp());
    room.exchange();
    let results: Vec<_> = room.pages[0].shelf.iter().map(|game| game.status).collect();
    assert_eq!(results, [Standing::Ended(Ending::Resigned)]);
}
