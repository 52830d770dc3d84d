//! The one owner of a page's game. It lasts as long as the page.

mod answers;
mod exercises;
mod learning;
mod opening;
mod rooms;
mod saving;
mod sharing;
mod shelving;
mod starting;

pub use sharing::Subject;
pub use starting::Size;

use rules::{Logic, Mode, Move, tag};
use serde::Deserialize;

use crate::remote::Remote;
use crate::{
    Address, AddressProblem, Environment, Kind, LayoutFacts, News, Outbox, Playfield, Save,
};

pub struct Session {
    environment: Box<dyn Environment>,
    pub(crate) address: Address,
    /// The mode of the board that the address asks for.
    address_mode: Mode,
    pub(crate) save: Save,
    /// Whether storage holds an earlier state of `save`.
    is_stored: bool,
    playfield: Playfield,
    /// Whether the playfield is what the address asks for, and not something opened since.
    pub(crate) shows_address: bool,
    /// Why an embed has nothing to show. Another game in its place would pass for the author's.
    pub(crate) broken: Option<AddressProblem>,
    /// What storage was last told of the playfield's layout.
    exchanged_facts: Option<LayoutFacts>,
    /// The answers that Start over put away.
    pub(crate) cleared_answers: Vec<(u8, u8, bool)>,
    /// It lasts while its board, or a replay of that, is shown.
    pub(crate) room: Option<Remote>,
    page_visible: bool,
    outbox: Outbox,
}

/// What a key or a button can ask of the session. One that makes no sense now does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Undo,
    Hint,
    Odds,
    Pause,
    /// Stops long work, and puts a hint away.
    Cancel,
    /// After the deal gave up.
    PlayClassic,
    /// After the deal of a chosen depth gave up.
    PlayAnyLogic,
    /// Another game of the same shape, or a puzzle afresh.
    NewGame,
    /// The same board from its beginning.
    Retry,
    /// Takes over a replay's game at the move that is shown.
    PlayOn,
    Review,
    ShowMistake,
    /// From a replay or a position, to the game behind it.
    BackToGame,
    /// To the board that the address names.
    AddressBoard,
    /// Takes back a puzzle's Start over.
    RestoreAnswers,
    /// Before the first click, so that a link can carry the mines.
    LayMines,
    /// Of a room's finished board.
    Replay,
    /// Back to this page's own game.
    LeaveRoom,
}

impl Session {
    /// Resumes the stored game, or else begins what the address asks for.
    pub fn start(
        address: Address,
        preferred_mode: Mode,
        stored: Option<Save>,
        environment: Box<dyn Environment>,
    ) -> Self {
        let address_mode = address.mode(preferred_mode);
        let stored = if address.kind == Kind::Figure { None } else { stored };
        let mut session = Self {
            environment,
            save: Save { mode: address_mode, logic: Some(address.logic), ..Save::default() },
            address,
            address_mode,
            is_stored: false,
            playfield: Playfield::blank(),
            shows_address: false,
            broken: None,
            exchanged_facts: None,
            cleared_answers: Vec::new(),
            room: None,
            page_visible: true,
            outbox: Outbox::default(),
        };
        session.restore(stored);
        // How the board came to be as it is, is no news.
        session.outbox.news = vec![News::Began];
        for parameter in std::mem::take(&mut session.address.bad_parameters) {
            session.outbox.problems.push(AddressProblem::BadParameter { parameter });
        }
        session
    }

    pub fn playfield(&self) -> &Playfield {
        &self.playfield
    }

    /// Its lists grow until they are emptied.
    pub fn outbox(&mut self) -> &mut Outbox {
        &mut self.outbox
    }

    pub(crate) fn now(&self) -> f64 {
        self.environment.now()
    }

    pub fn make_move(&mut self, action: Move) {
        self.send_move(action);
        self.playfield.make_move(action, self.environment.now(), &mut self.outbox);
        self.save_changes();
    }

    pub fn command(&mut self, command: Command) {
        let now = self.now();
        match command {
            Command::Undo => self.playfield.make_move(Move::Undo, now, &mut self.outbox),
            Command::Hint => self.playfield.hint(now, &mut self.outbox),
            Command::Odds => self.playfield.toggle_odds(&mut self.outbox),
            Command::Pause => self.toggle_pause(now),
            Command::Cancel => self.playfield.cancel(),
            Command::PlayClassic => self.deal_again(tag::MODE, Mode::Classic.name()),
            Command::PlayAnyLogic => self.deal_again(tag::LOGIC, Logic::Any.name()),
            Command::NewGame => self.new_game(),
            Command::Retry => self.retry(),
            Command::PlayOn => self.play_on(),
            Command::Review => self.review(),
            Command::ShowMistake => self.playfield.show_mistake(&mut self.outbox),
            Command::BackToGame => self.back_to_game(),
            Command::AddressBoard => self.begin_address_board(),
            Command::RestoreAnswers => self.give_answers(&self.cleared_answers.clone()),
            Command::LayMines => self.lay_mines(),
            Command::Replay => self.replay_room(),
            Command::LeaveRoom => self.leave_room(),
        }
        self.save_changes();
    }

    /// One short step of long work: dealing or reviewing.
    pub fn work(&mut self) {
        self.playfield.work(self.environment.now(), &mut self.outbox);
        self.save_changes();
    }

    /// Shows a replay after `count` moves.
    pub fn seek(&mut self, count: usize) {
        self.playfield.seek(count, &mut self.outbox);
        self.exchange_facts();
    }

    /// Shows a replay up to `millis` on its clock, and returns the time of its next move.
    pub fn play_until(&mut self, millis: u32) -> Option<u32> {
        let next = self.playfield.play_until(millis, &mut self.outbox);
        self.exchange_facts();
        next
    }

    /// The clock stops while the page is hidden, or a dialog covers the board.
    pub fn set_page_visible(&mut self, visible: bool) {
        self.page_visible = visible;
        if let Some(play) = self.playfield.activity.play_mut() {
            play.set_visible(visible, self.environment.now());
        }
    }

    fn deal_again(&mut self, tag: &str, value: &str) {
        let play = self.playfield.activity.play_mut();
        if let Some(first) = play.and_then(|play| play.ask_for_less(tag, value)) {
            self.playfield.make_move(Move::Open(first), self.environment.now(), &mut self.outbox);
        }
    }

    fn toggle_pause(&mut self, now: f64) {
        if let Some(play) = self.playfield.activity.play_mut() {
            play.toggle_pause(now);
        }
    }
}
