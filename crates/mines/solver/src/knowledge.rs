//! What a player can prove, kept up to date through a game, so that a move costs what it touches.
//!
//! The cheap rules run after every move. Counting waits for a move that they do not prove.

use rules::{Cell, Event, Game, Move, TileKey};

use crate::budget::Budget;
use crate::field::{Field, Place, State};
use crate::safe_tiles::SafeTiles;
use crate::tally::Tally;
use crate::weighing::Weighing;
use crate::{Chance, Impossible, estimate};

/// The density drifts slowly. It is fitted again once one in so many undecided tiles is decided.
const REFIT_AFTER: usize = 256;

pub struct Knowledge {
    field: Field,
    tally: Tally,
    safe_tiles: SafeTiles,
    tile_count: usize,
    mine_count: usize,
    /// What stands for the mine total in an estimate, and how many tiles were undecided when it
    /// was fitted.
    density: f64,
    fitted_at: usize,
    /// How much of the field's trail `tally` and `safe_tiles` have been told of.
    told: usize,
    /// The length of the trail before each move that still stands.
    before_moves: Vec<u32>,
}

impl Knowledge {
    pub fn of(game: &Game) -> Self {
        let board = &game.record().board;
        let shape = board.shape();
        let far = TileKey::new(shape.width() - 1, shape.height() - 1);
        let mut field = Field::new(TileKey::default(), far, State::Safe);
        for tile in shape.keys() {
            let place = field.place(tile);
            field.squares[place].state = State::Undecided;
        }
        let mut knowledge = Self {
            tally: Tally::new(&field),
            safe_tiles: SafeTiles::new(&field),
            field,
            tile_count: shape.tile_count(),
            mine_count: board.mine_count(),
            density: estimate::density(board.mine_count() as f64, shape.tile_count()),
            fitted_at: 0,
            told: 0,
            before_moves: Vec::new(),
        };
        for tile in shape.keys() {
            knowledge.see(tile, game.cell(tile).unwrap_or(Cell::Closed));
        }
        // The numbers of a real game always fit.
        let _ = knowledge.deduce();
        knowledge
    }

    /// Takes in a move that was played. False if it undid one from before this knowledge began.
    pub fn follow(&mut self, action: Move, events: &[Event]) -> bool {
        if action == Move::Undo {
            let Some(length) = self.before_moves.pop() else { return false };
            self.go_back(length as usize);
        } else {
            self.before_moves.push(self.field.trail.len() as u32);
        }
        for (tile, cell) in events.iter().filter_map(|event| event.change()) {
            self.see(tile, cell);
        }
        self.deduce().is_ok()
    }

    /// The chance of a mine on any of `tiles`, and whether it is exact. Only a proof gives 0 or 1.
    pub fn risk(&mut self, tiles: &[TileKey]) -> (f64, bool) {
        let mut before_supposing = None;
        let found = self.joint_risk(tiles, &mut before_supposing);
        if let Some(length) = before_supposing {
            self.go_back(length);
        }
        found.unwrap_or((1.0, true))
    }

    /// Call it after a [`risk`](Self::risk) above zero, which has found every safe tile.
    pub fn simplest_safe_tile(&mut self, near: TileKey) -> Option<TileKey> {
        self.safe_tiles.simplest(&self.field, near)
    }

    /// A chord's tiles are not independent, so each one's chance is found supposing that those
    /// before it were safe. `before_supposing` gets the length of the trail to go back to.
    ///
    /// # Errors
    /// When they cannot all be safe.
    fn joint_risk(
        &mut self,
        tiles: &[TileKey],
        before_supposing: &mut Option<usize>,
    ) -> Result<(f64, bool), Impossible> {
        let budget = &mut Budget::for_odds(0);
        let mut risk = 0.0;
        let mut all_exact = true;
        for (index, &tile) in tiles.iter().enumerate() {
            let place = self.field.place(tile);
            let (chance, exact) = self.chance(place, budget)?;
            if chance == Chance::Mine {
                return Err(Impossible);
            }
            risk += (1.0 - risk) * chance.risk();
            all_exact &= exact;
            if index + 1 < tiles.len() && chance != Chance::Safe {
                before_supposing.get_or_insert(self.field.trail.len());
                self.field.decide(place, false);
                self.deduce()?;
            }
        }
        Ok((risk.min(1.0 - f64::EPSILON), all_exact))
    }

    /// One tile's chance, and whether it is exact. Unless the tile is safe, this goes on to decide
    /// every tile that is certain.
    fn chance(&mut self, place: Place, budget: &mut Budget) -> Result<(Chance, bool), Impossible> {
        while self.field.squares[place].state != State::Safe
            && !budget.is_spent()
            && let Some(clue) = self.tally.next_uncounted(&self.field, place)
        {
            self.tally.count(&mut self.field, clue, budget)?;
            self.deduce()?;
        }
        let state = self.field.squares[place].state;
        if state == State::Safe {
            return Ok((Chance::Safe, true));
        }
        let tiles = self.tile_count - self.field.safe_found - self.field.mines_found;
        let mines = self.mine_count.checked_sub(self.field.mines_found).ok_or(Impossible)?;
        self.tally.prune();
        let weighing = Weighing::new(&self.tally, place, tiles, mines)?;
        let found = match weighing.exact(&mut self.field)? {
            Some(chance) => (chance, true),
            None => {
                if tiles.abs_diff(self.fitted_at) > tiles / REFIT_AFTER {
                    self.density = weighing.fit(self.density);
                    self.fitted_at = tiles;
                }
                (weighing.estimate(&self.field, self.density), false)
            }
        };
        self.deduce()?;
        Ok(if state == State::Mine { (Chance::Mine, true) } else { found })
    }

    #[inline(never)]
    fn see(&mut self, tile: TileKey, cell: Cell) {
        let place = self.field.place(tile);
        match cell {
            Cell::Open(number) => self.field.open(place, number),
            _ => self.safe_tiles.set_flag(&self.field, place, cell.is_flag()),
        }
    }

    fn deduce(&mut self) -> Result<(), Impossible> {
        self.field.deduce()?;
        while let Some(&place) = self.field.trail.get(self.told) {
            self.tell(place as Place);
            self.told += 1;
        }
        Ok(())
    }

    /// Forgets all that was learned since the trail had this length.
    fn go_back(&mut self, length: usize) {
        while self.field.trail.len() > length
            && let Some(place) = self.field.take_back()
        {
            self.tell(place);
        }
        self.told = length;
    }

    fn tell(&mut self, changed: Place) {
        self.tally.note_change(&self.field, changed);
        self.safe_tiles.note_change(&self.field, changed);
    }
}
