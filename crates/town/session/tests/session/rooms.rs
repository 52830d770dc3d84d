//! Sessions in a simulated room.

use room::Unplayable;
use room::simulation::Network;
use town_room::Table;
use town_rules::{Card, EventKind};
use town_session::{Command, Denial, Mark, News, Pause, Session, Task};

use crate::page::Page;

/// A page for each peer. The last is a spectator's.
struct Party {
    network: Network<Table>,
    pages: Vec<Page>,
}

impl Party {
    fn new(setup: &str, people: usize) -> Self {
        let network = Network::started(setup, people, 1);
        let mut pages: Vec<_> = (0..=people).map(|_| Page::open("")).collect();
        for page in &mut pages {
            page.run(|session| session.enter_room("room".into()));
        }
        let mut party = Self { network, pages };
        party.deliver();
        party
    }

    /// Each page's moves become drafts of its own room, which no relay has yet.
    fn draft(&mut self) {
        for (page, peer) in self.pages.iter_mut().zip(&mut self.network.peers) {
            for text in page.sent.drain(..) {
                peer.room.play(text, 0);
            }
            page.run(|session| session.follow_room(peer.room.transcript(), true));
        }
    }

    fn deliver(&mut self) {
        self.draft();
        self.network.settle();
        self.draft();
    }

    fn play(&mut self, page: usize, moves: &str) {
        self.pages[page].play(moves);
        self.deliver();
    }
}

#[test]
fn a_drawn_card_stays_face_down_until_a_relay_has_the_move() {
    let mut party = Party::new("easy 1 1 0", 1);
    party.pages[0].press("library library");
    party.draft();
    let page = &party.pages[0];
    assert_eq!((&page.report.task, page.hand().matches("hidden").count()), (&Task::Deliver, 1));
    assert_eq!(page.session.log()[0][1].cards, Card::HIDDEN.into());
    assert!(!page.session.choices().is_empty(), "a script may go on");

    party.deliver();
    let page = &party.pages[0];
    let drawn = page.session.log()[0][1].cards;
    assert_eq!(page.news.last(), Some(&News::Unveiled { cards: drawn }));
    assert!(!page.hand().contains("hidden") && page.marked(Mark::Open).contains("library"));
}

#[test]
fn a_spectator_sees_no_hand_and_nobody_gets_the_seed() {
    let mut party = Party::new("easy 1 2 0", 2);
    party.play(0, "send library");
    let spectator = &mut party.pages[2];
    assert_eq!((spectator.hand(), spectator.session.choices()), (String::new(), Vec::new()));
    assert_eq!(spectator.run(|session| session.play("send library")), Err(Denial::Watching));
    for page in &party.pages[1..] {
        assert_eq!(page.session.log()[0][1].cards, Card::HIDDEN.into());
    }
    assert!(party.pages.iter().all(|page| page.session.record().is_none()));
    assert!(!serde_json::to_string(&party.pages[0].report).unwrap().contains("seed"));
}

#[test]
fn the_page_that_moved_last_moves_for_the_computer_and_the_others_stand_by() {
    let mut party = Party::new("easy 1 3 1", 2);
    for page in 0..2 {
        party.pages[page].press("library library");
        party.deliver();
    }
    let pauses: Vec<_> = party.pages.iter().map(|page| page.report.computer).collect();
    assert_eq!(pauses, [Some(Pause::StandBy), Some(Pause::Long), None]);
    for page in &mut party.pages {
        page.let_computers_move();
    }
    party.deliver();
    let sent = |event: &&town_rules::Event| event.kind == EventKind::Sent;
    assert_eq!(party.pages[2].session.log().concat().iter().filter(sent).count(), 3);

    party.play(0, "send library");
    party.play(1, "send library");
    let transcript = party.network.peers[1].room.transcript();
    party.pages[1].run(|session| session.follow_room(transcript, false));
    assert_eq!(party.pages[1].report.computer, None, "offline, it may have missed that move");
}

#[test]
fn an_absent_player_finds_a_computer_in_their_seat_and_takes_it_back() {
    let mut party = Party::new("easy 1 2 0", 2);
    assert_eq!(party.pages[1].report.room.as_ref().unwrap().coverable, [0]);
    party.pages[1].run(|session| session.cover(0));
    party.deliver();
    assert_eq!(party.pages[0].report.computer, None, "its own page must not move for it");
    party.pages[1].let_computers_move();
    party.deliver();
    assert_eq!(party.pages[0].report.task, Task::Away);
    assert!(party.pages[2].news.contains(&News::SeatChanged { seat: 0 }));

    party.pages[0].command(Command::TakeSeatBack);
    party.play(1, "send library");
    assert!(matches!(party.pages[0].report.task, Task::Choose { .. }));
}

#[test]
fn anothers_choice_at_a_rounds_end_leaves_the_own_alone_and_each_is_told_once() {
    let mut party = Party::new("easy 1 2 0", 2);
    for (page, text) in [(0, "allotments"), (1, "library"), (0, "library"), (1, "library")] {
        party.play(page, &format!("send {text}"));
    }
    party.pages[0].press("goods");
    party.play(1, "confirm");
    assert_eq!(party.pages[0].marked(Mark::Given), "goods");
    party.play(0, "discard goods, confirm");
    for page in &party.pages {
        let moves = page.news.iter().filter(|news| matches!(news, News::Moved { .. }));
        assert_eq!((moves.count(), page.report.table.round), (7, 2));
    }
}

#[test]
fn a_finished_game_is_shelved_for_its_players_and_leaving_brings_back_the_own() {
    let mut party = Party::new("easy 1 3 1", 2);
    while party.pages[2].report.table.phase != "result" {
        for page in &mut party.pages {
            page.run(Session::move_computer);
            page.command(Command::Hint);
            page.command(Command::Confirm);
        }
        party.deliver();
    }
    assert_eq!(party.pages.iter().map(|page| page.shelf.len()).collect::<Vec<_>>(), [1, 1, 0]);
    let page = &mut party.pages[1];
    assert_eq!(
        (&page.shelf[0].saved.record, &page.shelf[0].saved.names[1][..]),
        (&page.record(), "guest1")
    );
    assert_eq!(page.stored, None);
    page.command(Command::LeaveRoom);
    assert_eq!((page.report.room.is_none(), page.report.table.round), (true, 1));
}

#[test]
fn a_page_whose_move_has_lost_to_the_computers_is_told() {
    let mut party = Party::new("easy 1 2 0", 2);
    party.pages[0].play("send school");
    party.pages[0].press("goods");
    party.pages[1].run(|session| session.cover(0));
    party.pages[1].let_computers_move();
    party.pages[1].play("send library");
    party.deliver();
    let page = &party.pages[0];
    assert!(page.news.contains(&News::Rewritten) && page.marked(Mark::Given).is_empty());
    assert_eq!(page.session.log().len(), party.pages[1].session.log().len());
}

#[test]
fn a_room_with_a_later_deck_asks_for_a_reload() {
    let party = Party::new("easy 99 2 0", 2);
    assert_eq!(party.pages[1].report.room.as_ref().unwrap().unplayable, Some(Unplayable::Newer));
}
