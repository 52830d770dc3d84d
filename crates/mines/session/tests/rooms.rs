//! Two pages in a room, and a spectator's.

mod common;

use common::{BOARD, Page, open, open_game};
use isomines_session::{ActivityKind, Command, News, Subject};
use mines_room::Sweep;
use room::simulation::Network;
use rules::{Move, Status, TileKey};

struct Room {
    network: Network<Sweep>,
    pages: [Page; 3],
}

impl Room {
    fn open(setup: &str) -> Self {
        let mut pages = [open(""), open(""), open("")];
        pages.iter_mut().for_each(|page| page.session.enter_room("room".into()));
        let mut room = Self { network: Network::started(setup, 2, 0), pages };
        room.exchange();
        room
    }

    fn exchange(&mut self) {
        self.network.settle();
        for (page, peer) in self.pages.iter_mut().zip(&self.network.peers) {
            page.session.follow_room(peer.room.transcript());
            page.finish();
        }
    }

    /// Nobody else hears of it yet.
    fn press(&mut self, seat: usize, press: Move) -> Vec<News> {
        let page = &mut self.pages[seat];
        page.session.make_move(press);
        for text in std::mem::take(&mut page.session.outbox().sent) {
            self.network.peers[seat].room.play(text, 0);
        }
        page.finish()
    }

    fn mine(&self) -> TileKey {
        let field = self.network.peers[2].fold.view().unwrap().field(0).unwrap();
        field.game().record().board.mines()[0]
    }
}

const START: Move = Move::Open(TileKey::new(4, 4));

#[test]
fn an_own_move_shows_at_once_and_the_others_follow_with_its_owner() {
    let mut room = Room::open("coop 9 9 16");
    assert!(matches!(room.press(1, START)[..], [News::Moved { opened: 9.., .. }]));
    assert_eq!(room.pages[0].report().status, Status::Ready);
    room.exchange();
    assert_eq!(room.pages[0].rows(), room.pages[1].rows());
    assert_eq!(room.pages[2].session.playfield().owner(TileKey::new(4, 4)), Some(1));
    assert_eq!(room.press(2, Move::Flag(room.mine())), []);
}

#[test]
fn nothing_gives_the_mines_away_before_the_end() {
    let mut room = Room::open("coop 9 9 16");
    room.press(0, START);
    let page = &mut room.pages[0];
    let rows = page.rows();
    for command in [
        Command::Hint,
        Command::Odds,
        Command::Undo,
        Command::Replay,
        Command::Review,
        Command::Retry,
    ] {
        assert_eq!(page.command(command), [], "{command:?}");
    }
    let report = page.report();
    assert_eq!((report.activity, report.exact_odds, page.rows()), (ActivityKind::Room, None, rows));
    let links =
        [Subject::Board, Subject::Position, Subject::Game].map(|it| page.session.link(it).unwrap());
    for text in links.into_iter().chain([page.session.text()]) {
        assert!(notation::read(text.as_bytes()).unwrap().content.board().is_none());
    }
}

#[test]
fn the_end_is_shelved_uncounted_and_can_be_replayed_without_leaving_the_room() {
    let mut room = Room::open("coop 9 9 16");
    room.press(0, START);
    room.press(1, Move::Open(room.mine()));
    room.exchange();
    assert_eq!([0, 1, 2].map(|page| room.pages[page].browser.my_games().len()), [1, 1, 0]);
    let page = &mut room.pages[0];
    assert_eq!(page.results(), []);
    page.command(Command::Replay);
    let report = page.report();
    assert!(
        report.activity == ActivityKind::Replay && report.room.is_some() && !report.offers.play_on
    );
    page.command(Command::BackToGame);
    assert_eq!((page.report().activity, page.report().status), (ActivityKind::Room, Status::Lost));
}

#[test]
fn in_a_race_a_rivals_board_is_for_spectators_and_for_those_who_have_finished() {
    let mut room = Room::open("race 9 9 16");
    room.press(1, START);
    room.exchange();
    room.pages.iter_mut().for_each(|page| page.session.watch(1));
    assert_eq!(
        [0, 2].map(|page| room.pages[page].report().status),
        [Status::Ready, Status::Playing]
    );
    room.press(0, Move::Open(room.mine()));
    room.pages[0].session.watch(1);
    room.pages[0].finish();
    assert_eq!(room.pages[0].rows(), room.pages[1].rows());
    assert_eq!(room.press(0, Move::Flag(room.mine())), []);
}

#[test]
fn the_pages_own_game_waits_behind_the_room() {
    let mut page = open_game("", BOARD);
    page.dig(4, 4);
    let rows = page.rows();
    page.session.enter_room("room".into());
    assert_ne!(page.rows(), rows);
    page.command(Command::LeaveRoom);
    assert_eq!((page.rows(), page.report().room), (rows, None));
}
