//! What the player's options make of a move, on its way from the stage to the session.

use rules::{Cell, Move, Position, TileKey};

use super::App;

impl App {
    /// `action` is on the cursor's tile.
    pub(super) fn act(&mut self, action: Move) {
        let options = &self.stage.options;
        let playfield = self.session.playfield();
        let position = playfield.position();
        match action {
            _ if !self.takes_marks() => self.make_move(action),
            Move::Flag(tile) if options.questions && self.stage.questions.contains(tile) => {
                self.stage.toggle_question(playfield);
            }
            Move::Flag(tile) if options.questions && position.is_flagged(tile) => {
                self.make_move(action);
                self.stage.questions.toggle(tile, self.session.playfield().position());
            }
            Move::Chord(number) if options.number_flags && lacks_only_flags(number, position) => {
                for tile in position.closed_around(number) {
                    self.make_move(Move::Flag(tile));
                }
            }
            _ => self.make_move(action),
        }
    }

    fn make_move(&mut self, action: Move) {
        self.with_session(|session| session.make_move(action));
    }

    /// Whether the board is the player's to mark.
    pub(super) fn takes_marks(&self) -> bool {
        self.session.offers_other_games() && self.session.playfield().takes_marks()
    }
}

/// Whether every unopened neighbour of a number must be a mine, and one of them has no flag yet.
fn lacks_only_flags(number: TileKey, position: &Position) -> bool {
    let unopened = position.around(number).filter(|(_, cell)| !cell.is_open()).count();
    position.cell(number) == Some(Cell::Open(unopened as u8))
        && !position.closed_around(number).is_empty()
}
