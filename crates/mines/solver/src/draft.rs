//! A layout in the making, played by the two cheap rules as far as they go.
//!
//! Moving mines among undecided tiles never spoils an earlier deduction. The first rule decides
//! all of a number's tiles, so none of them moves later. The second leaves only tiles that both
//! numbers share, so a move changes both alike, and the rule looks only at their difference.
//! A stuck draft can therefore swap two tiles and play on, and needs no second solving.

use rules::{Random, Shape, TileKey};

use crate::around::{self, directions};
use crate::field::{Field, Place, Square, State};
use crate::pocket::Pocket;

/// Tiles from anywhere that join a reshuffle, so that a corner can gain or shed mines.
const EXTRA_TILES: usize = 6;

/// Where an undecided tile lies.
enum Location {
    /// Beside an open number.
    Frontier,
    /// With only found mines around it.
    WalledIn,
    Unexplored,
}

pub struct Draft {
    field: Field,
    /// The field before any mine is laid.
    blank: Vec<Square>,
    first: Place,
    mine_count: usize,
    tile_count: usize,
    is_mine: Vec<bool>,
    /// The tiles that may hold a mine: all but the first click and its neighbours, and those
    /// that a pocket has fixed.
    candidates: Vec<u32>,
    /// Every undecided tile, and some that were until lately. Empty before the first swap.
    pool: Vec<u32>,
    /// Swaps tried since one last decided anything.
    tries_without_progress: usize,
    /// Without it, play uses one number at a time.
    uses_pairs: bool,
    /// The pockets are left for last, so these count as neither decided nor undecided.
    pocket_tiles: usize,
    pocket_mines: usize,
    /// In the pockets and around them.
    fixed_mines: usize,
}

impl Draft {
    #[inline(never)]
    pub fn new(shape: &Shape, mine_count: usize, first: TileKey, uses_pairs: bool) -> Self {
        let far = TileKey::new(shape.width() - 1, shape.height() - 1);
        let mut field = Field::new(TileKey::default(), far, State::Clue);
        let mut candidates = Vec::with_capacity(shape.tile_count());
        for tile in shape.keys() {
            let place = field.place(tile);
            field.squares[place].state = State::Undecided;
            for (direction, near) in field.neighbours(place).into_iter().enumerate() {
                field.squares[near].undecided |= 0x80 >> direction;
            }
            if tile.steps_to(first) > 1 {
                candidates.push(place as u32);
            }
        }
        Self {
            blank: field.squares.clone(),
            first: field.place(first),
            mine_count,
            tile_count: shape.tile_count(),
            is_mine: vec![false; field.squares.len()],
            field,
            candidates,
            pool: Vec::new(),
            tries_without_progress: 0,
            uses_pairs,
            pocket_tiles: 0,
            pocket_mines: 0,
            fixed_mines: 0,
        }
    }

    /// Before the first reshuffle. False if it meets another pocket, or the mines would not fit.
    pub fn plant(&mut self, pocket: &Pocket) -> bool {
        let first = self.field.tile(self.first);
        let mut candidates = self.candidates.clone();
        let mut fixed_mines = self.fixed_mines;
        for &(tile, is_mine) in &pocket.fixed {
            let place = self.field.place(tile) as u32;
            match candidates.iter().position(|&candidate| candidate == place) {
                Some(index) => drop(candidates.swap_remove(index)),
                None if tile.steps_to(first) > 1 => return false,
                None => {}
            }
            fixed_mines += usize::from(is_mine);
        }
        if fixed_mines > self.mine_count || self.mine_count > fixed_mines + candidates.len() {
            return false;
        }
        for &(tile, is_mine) in &pocket.fixed {
            self.is_mine[self.field.place(tile)] = is_mine;
        }
        self.candidates = candidates;
        self.fixed_mines = fixed_mines;
        self.pocket_tiles += pocket.tiles;
        self.pocket_mines += pocket.mines;
        true
    }

    /// Whether play has decided all around a pocket.
    pub fn has_surrounded(&self, pocket: &Pocket) -> bool {
        let state = |tile| self.field.squares[self.field.place(tile)].state;
        let undecided = pocket.fixed.iter().filter(|&&(tile, _)| state(tile) == State::Undecided);
        undecided.count() == pocket.tiles
    }

    /// Forgets all that was decided, so that the next reshuffle moves every mine.
    pub fn clear_deductions(&mut self) {
        self.field.reset(&self.blank);
    }

    /// Shuffles the undecided tiles and the wall around them, keeps the rest of the layout, and
    /// plays from the first click. Returns the work done.
    pub fn reshuffle(&mut self, random: &mut Random) -> usize {
        let mut mines_to_place = self.mine_count - self.fixed_mines;
        self.pool.clear();
        for &place in &self.candidates {
            let square = self.field.squares[place as Place];
            let is_stuck = square.state == State::Undecided || square.undecided != 0;
            if is_stuck || random.below(self.tile_count) < EXTRA_TILES {
                self.pool.push(place);
                self.is_mine[place as Place] = false;
            }
            mines_to_place -= usize::from(self.is_mine[place as Place]);
        }
        random.choose_front(&mut self.pool, mines_to_place);
        for &mine in &self.pool[..mines_to_place] {
            self.is_mine[mine as Place] = true;
        }
        self.pool.clear();
        self.play_from_first_click()
    }

    /// Returns the work done.
    #[inline(never)]
    fn play_from_first_click(&mut self) -> usize {
        self.clear_deductions();
        for mine in (0..self.is_mine.len()).filter(|&place| self.is_mine[place]) {
            for near in self.field.neighbours(mine) {
                self.field.squares[near].need += 1;
            }
        }
        self.tries_without_progress = 0;
        self.field.decide(self.first, false);
        self.tile_count / 2 + self.play()
    }

    /// Whether one number at a time would clear a solved draft. This plays it afresh.
    pub fn is_solved_singly(&mut self) -> bool {
        let uses_pairs = std::mem::replace(&mut self.uses_pairs, false);
        self.play_from_first_click();
        self.uses_pairs = uses_pairs;
        self.is_solved()
    }

    /// Returns how many tiles it decided.
    fn play(&mut self) -> usize {
        let before = self.undecided_count();
        let outcome =
            if self.uses_pairs { self.field.deduce() } else { self.field.deduce_singly() };
        debug_assert!(outcome.is_ok(), "the numbers come from a real layout");
        before - self.undecided_count()
    }

    fn undecided_count(&self) -> usize {
        self.tile_count - self.pocket_tiles - self.field.mines_found - self.field.safe_found
    }

    fn mines_left(&self) -> usize {
        self.mine_count - self.pocket_mines - self.field.mines_found
    }

    /// Every safe tile is open, or every mine is found and the total clears the rest.
    /// Pockets open only once all else is known.
    pub fn is_solved(&self) -> bool {
        if self.pocket_tiles > 0 {
            return self.undecided_count() == 0;
        }
        self.mines_left() == self.undecided_count() || self.mines_left() == 0
    }

    /// The last tiles have nowhere to send a mine, or are walled off.
    pub fn is_hopeless(&self) -> bool {
        self.tries_without_progress > 30 + 8 * self.undecided_count()
    }

    /// Tries to swap a tile where play is stuck with any other undecided tile, and plays on.
    /// Returns the work done.
    pub fn try_swap(&mut self, random: &mut Random) -> usize {
        self.tries_without_progress += 1;
        let Some(stuck) = self.random_undecided(random) else { return 1 };
        let Some(other) = self.random_undecided(random) else { return 1 };
        let (from, to) = if self.is_mine[stuck] { (stuck, other) } else { (other, stuck) };
        let should_swap = self.is_mine[from]
            && !self.is_mine[to]
            && self.is_worth_swapping(stuck, other)
            && self.passes_edge_check(from, to, random);
        if !should_swap {
            return 1;
        }
        self.toggle(stuck);
        self.toggle(other);
        // Only now, since a number that touches both has not changed after all.
        for place in [stuck, other] {
            for direction in 0..8 {
                self.field.enqueue(self.field.step(place, direction));
            }
        }
        let decided = self.play();
        if decided > 0 {
            self.tries_without_progress = 0;
        }
        10 + decided
    }

    fn is_worth_swapping(&self, stuck: Place, other: Place) -> bool {
        match (self.location(stuck), self.location(other)) {
            (Location::Unexplored, _) | (Location::WalledIn, Location::WalledIn) => false,
            // No number will ever reach such a tile, so it had better be a mine.
            (Location::WalledIn, _) => !self.is_mine[stuck],
            (_, Location::WalledIn) => !self.is_mine[other],
            (Location::Frontier, Location::Frontier) => true,
            // Clearing the frontier unsticks it more often than filling it does. Left alone, that
            // would push the mines into the far corners, so they may only flow back to even.
            (Location::Frontier, Location::Unexplored) => {
                self.is_mine[other] == self.has_excess_mines_left()
            }
        }
    }

    /// A mine on the edge is in nobody's way, so swapping would heap them there. To keep the board
    /// even, a mine sometimes refuses a tile with fewer neighbours than its own.
    fn passes_edge_check(&self, from: Place, to: Place, random: &mut Random) -> bool {
        let score = |place: Place| around::size(self.blank[place].undecided).max(2) as usize - 1;
        random.below(score(from)) < score(to)
    }

    /// Whether the undecided tiles have more than their share of the mines.
    fn has_excess_mines_left(&self) -> bool {
        self.mines_left() as u64 * self.candidates.len() as u64
            > self.mine_count as u64 * self.undecided_count() as u64
    }

    /// None when only fixed tiles are left.
    fn random_undecided(&mut self, random: &mut Random) -> Option<Place> {
        if self.pool.is_empty() {
            let is_undecided =
                |&&place: &&u32| self.field.squares[place as Place].state == State::Undecided;
            self.pool.extend(self.candidates.iter().filter(is_undecided));
        }
        while !self.pool.is_empty() {
            let index = random.below(self.pool.len());
            let place = self.pool[index] as Place;
            if self.field.squares[place].state == State::Undecided {
                return Some(place);
            }
            self.pool.swap_remove(index);
        }
        None
    }

    fn location(&self, place: Place) -> Location {
        let undecided = self.field.squares[place].undecided;
        let is_clue = |d| self.field.squares[self.field.step(place, d)].state == State::Clue;
        if directions(!undecided).any(is_clue) {
            Location::Frontier
        } else if undecided == 0 {
            Location::WalledIn
        } else {
            Location::Unexplored
        }
    }

    #[inline]
    fn toggle(&mut self, place: Place) {
        self.is_mine[place] = !self.is_mine[place];
        let change = if self.is_mine[place] { 1 } else { -1 };
        for near in self.field.neighbours(place) {
            self.field.squares[near].need += change;
        }
    }

    /// Whether the first click's cascade opens every safe tile.
    pub fn is_won_at_once(&self) -> bool {
        let mut is_closed: Vec<bool> =
            self.blank.iter().map(|square| square.state == State::Undecided).collect();
        let mut opened = 0;
        let mut pending = Vec::with_capacity(self.tile_count);
        pending.push(self.first);
        is_closed[self.first] = false;
        while let Some(place) = pending.pop() {
            opened += 1;
            let around = self.field.neighbours(place);
            // Not `any`, which would branch on every neighbour.
            let touches_mine = around.iter().fold(false, |any, &near| any | self.is_mine[near]);
            if touches_mine {
                continue;
            }
            for near in around {
                if is_closed[near] {
                    is_closed[near] = false;
                    pending.push(near);
                }
            }
        }
        opened + self.mine_count == self.tile_count
    }

    /// In reading order.
    pub fn mines(&self) -> Vec<TileKey> {
        let mut mines = Vec::with_capacity(self.mine_count);
        let places = (0..self.is_mine.len()).filter(|&place| self.is_mine[place]);
        mines.extend(places.map(|place| self.field.tile(place)));
        mines
    }
}
