//! What the player can do now. The page shows a control when this offers it.

use rules::{Status, tag};
use serde::Serialize;

use crate::{ActivityKind, Kind, Session, Subject};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Offers {
    /// Choosing a level, opening a file, sharing: all that a puzzle or a figure leaves out.
    pub other_games: bool,
    pub undo: bool,
    pub hint: bool,
    pub odds: bool,
    pub pause: bool,
    pub retry: bool,
    pub play_on: bool,
    pub review: bool,
    pub show_mistake: bool,
    pub cancel: bool,
    pub links: Vec<Subject>,
    /// Whether there is a game to save as a file, and not only a position.
    pub record: bool,
    pub daily_result: bool,
    /// The games that are no longer on the board.
    pub ways: Vec<Way>,
    /// The first of them, while the player has nothing under way.
    pub suggested_way: Option<Way>,
    /// The id on the shelf of the game that [`Way::PreviousGame`] leads to.
    pub previous_game: Option<String>,
}

/// Each is the [`Command`](crate::Command) of the same name, but for the previous game, which the
/// page must fetch from the shelf.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Way {
    BackToGame,
    PreviousGame,
    AddressBoard,
    RestoreAnswers,
}

impl Offers {
    pub(crate) fn of(session: &Session) -> Self {
        let playfield = session.playfield();
        let activity = &playfield.activity;
        let status = activity.status();
        let game = activity.play().map(|play| play.game());
        let replay = activity.replay();
        let is_reviewed = replay.is_some_and(|replay| !replay.judgements().is_empty());
        let is_daily = game.is_some_and(|game| game.record().tag(tag::DAILY).is_some());
        let ways = ways(session);
        Self {
            other_games: session.offers_other_games(),
            undo: game.is_some_and(|game| game.can_undo()),
            hint: !status.is_over() && playfield.allows_hints(),
            odds: !status.is_over() && playfield.allows_odds(),
            pause: game.is_some() && status == Status::Playing,
            retry: game.is_some() && status != Status::Ready,
            play_on: replay.is_some()
                && !status.is_over()
                && session.address.kind != Kind::Figure
                && session.room.is_none(),
            review: match replay {
                Some(_) => !is_reviewed && !playfield.is_working(),
                None => {
                    playfield.summary().is_some() || (session.room.is_some() && status.is_over())
                }
            },
            show_mistake: replay.is_some_and(|replay| !replay.mistakes().is_empty()),
            cancel: playfield.is_working(),
            links: links(session),
            record: activity.record().is_some(),
            daily_result: is_daily && status.is_over(),
            suggested_way: if is_idle(session) { ways.first().copied() } else { None },
            ways,
            previous_game: session.save.left.clone(),
        }
    }
}

impl Session {
    /// As in [`Offers`], without the work of a whole report.
    pub fn offers_other_games(&self) -> bool {
        self.address.kind == Kind::Play && self.broken.is_none()
    }
}

fn links(session: &Session) -> Vec<Subject> {
    let activity = &session.playfield().activity;
    let status = activity.status();
    match activity.kind() {
        ActivityKind::Analysis | ActivityKind::Puzzle => vec![Subject::Position],
        ActivityKind::Room if !status.is_over() => vec![Subject::Position],
        ActivityKind::Play if status == Status::Ready => vec![Subject::Board],
        _ if status == Status::Won => vec![Subject::Board, Subject::Game],
        _ => vec![Subject::Board, Subject::Position, Subject::Game],
    }
}

fn ways(session: &Session) -> Vec<Way> {
    if session.shows_exercise() {
        return vec![Way::BackToGame];
    }
    if let Some(puzzle) = session.playfield().activity.puzzle() {
        let can_restore = puzzle.found().is_empty() && !session.cleared_answers.is_empty();
        return if can_restore { vec![Way::RestoreAnswers] } else { Vec::new() };
    }
    if session.room.is_some() {
        let is_away = session.playfield().activity.shared().is_none();
        return if is_away { vec![Way::BackToGame] } else { Vec::new() };
    }
    let save = &session.save;
    let is_playing = session.playfield().activity.play().is_some();
    let mut ways = Vec::new();
    if !is_playing && save.game.is_some() {
        ways.push(Way::BackToGame);
    }
    if is_playing && save.left.is_some() {
        ways.push(Way::PreviousGame);
    }
    if session.has_left_address() {
        ways.push(Way::AddressBoard);
    }
    ways
}

/// Whether leaving would interrupt nothing.
fn is_idle(session: &Session) -> bool {
    let playfield = session.playfield();
    if playfield.has_advice() || playfield.is_working() || session.shows_exercise() {
        return false;
    }
    match playfield.activity.play() {
        Some(play) => !play.is_unfinished() && playfield.summary().is_none(),
        None => playfield.activity.kind() != ActivityKind::Replay,
    }
}
