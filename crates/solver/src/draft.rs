//! A layout in the making, played by the two cheap rules as far as they go.
//!
//! Moving mines among undecided tiles never spoils an earlier deduction. The first rule decides
//! all of a number's tiles, so none of them moves later. The second leaves only tiles that both
//! numbers share, so a move changes both alike, and the rule looks only at their difference.
//! A stuck draft can therefore be nudged and played on, and needs no second solving.

use rules::{Random, Shape, TileKey};

use crate::around::directions;
use crate::field::{Field, Place, Spot, State};

pub struct Draft {
    field: Field,
    /// The field before any mine is laid.
    blank: Vec<Spot>,
    first: Place,
    mine_count: usize,
    tile_count: usize,
    is_mine: Vec<bool>,
    /// The tiles that may hold a mine: all but the first click and its neighbours.
    candidates: Vec<u32>,
    /// Every undecided tile, and some that were until lately. Empty before the first nudge.
    pool: Vec<u32>,
    /// Nudges since one last decided anything.
    idle: usize,
}

impl Draft {
    pub fn new(shape: &Shape, mine_count: usize, first: TileKey) -> Self {
        let far = TileKey::new(shape.width() - 1, shape.height() - 1);
        let mut field = Field::new(TileKey::default(), far, State::Clue);
        let mut candidates = Vec::with_capacity(shape.tile_count());
        for tile in shape.keys() {
            let place = field.place(tile);
            field.spots[place].state = State::Undecided;
            for (direction, near) in field.neighbours(place).into_iter().enumerate() {
                field.spots[near].undecided |= 0x80 >> direction;
            }
            if tile.steps_to(first) > 1 {
                candidates.push(place as u32);
            }
        }
        Self {
            blank: field.spots.clone(),
            first: field.place(first),
            mine_count,
            tile_count: shape.tile_count(),
            is_mine: vec![false; field.spots.len()],
            field,
            candidates,
            pool: Vec::new(),
            idle: 0,
        }
    }

    /// Scatters the mines afresh and plays. Returns the work done.
    pub fn redraw(&mut self, random: &mut Random) -> usize {
        self.field.reset(&self.blank);
        self.is_mine.fill(false);
        self.pool.clear();
        self.idle = 0;
        random.choose_front(&mut self.candidates, self.mine_count);
        for &mine in &self.candidates[..self.mine_count] {
            self.is_mine[mine as Place] = true;
            for near in self.field.neighbours(mine as Place) {
                self.field.spots[near].need += 1;
            }
        }
        self.field.decide(self.first, false);
        self.tile_count / 4 + self.play()
    }

    /// Returns how many tiles it decided.
    fn play(&mut self) -> usize {
        let before = self.undecided();
        let outcome = self.field.deduce();
        debug_assert!(outcome.is_ok(), "the numbers come from a real layout");
        before - self.undecided()
    }

    fn undecided(&self) -> usize {
        self.tile_count - self.field.mines_found - self.field.safe_found
    }

    fn mines_left(&self) -> usize {
        self.mine_count - self.field.mines_found
    }

    /// Every safe tile is open, or every mine is found and the total clears the rest.
    pub fn is_solved(&self) -> bool {
        self.mines_left() == self.undecided() || self.mines_left() == 0
    }

    /// The last pocket has nowhere to send a mine, or is walled off.
    pub fn is_hopeless(&self) -> bool {
        self.idle > 30 + 8 * self.undecided()
    }

    /// Tries one swap of a tile where play is stuck with any other undecided tile, and plays on.
    /// Returns the work done.
    pub fn nudge(&mut self, random: &mut Random) -> usize {
        self.idle += 1;
        let stuck = self.any_undecided(random);
        let is_walled_in = |place: Place| self.field.spots[place].undecided == 0;
        if !self.touches_clue(stuck) && (self.is_mine[stuck] || !is_walled_in(stuck)) {
            return 1;
        }
        let other = self.any_undecided(random);
        if self.is_mine[stuck] == self.is_mine[other] {
            return 1;
        }
        if !self.touches_clue(other) {
            let is_crowded = self.mines_left() as u64 * self.candidates.len() as u64
                > self.mine_count as u64 * self.undecided() as u64;
            let is_walled = self.field.spots[other].undecided == 0;
            if is_walled && self.is_mine[other]
                || !is_walled && self.touches_clue(stuck) && self.is_mine[stuck] == is_crowded
            {
                return 1;
            }
        }
        self.swap([stuck, other]);
        let decided = self.play();
        if decided > 0 {
            self.idle = 0;
        }
        10 + decided
    }

    fn any_undecided(&mut self, random: &mut Random) -> Place {
        if self.pool.is_empty() {
            let is_undecided =
                |&&place: &&u32| self.field.spots[place as Place].state == State::Undecided;
            self.pool.extend(self.candidates.iter().filter(is_undecided));
        }
        loop {
            let index = random.below(self.pool.len());
            let place = self.pool[index] as Place;
            if self.field.spots[place].state == State::Undecided {
                return place;
            }
            self.pool.swap_remove(index);
        }
    }

    fn touches_clue(&self, place: Place) -> bool {
        let decided = directions(!self.field.spots[place].undecided);
        decided
            .into_iter()
            .any(|d| self.field.spots[self.field.step(place, d)].state == State::Clue)
    }

    fn swap(&mut self, places: [Place; 2]) {
        for place in places {
            self.is_mine[place] ^= true;
            for near in self.field.neighbours(place) {
                self.field.spots[near].need += if self.is_mine[place] { 1 } else { -1 };
            }
        }
        // Only now, since a number that touches both has not changed after all.
        for place in places {
            for near in self.field.neighbours(place) {
                if self.field.spots[near].state == State::Clue {
                    self.field.notice(near);
                }
            }
        }
    }

    /// Whether the first click's cascade opens every safe tile.
    pub fn is_won_at_once(&self) -> bool {
        let mut is_closed: Vec<bool> =
            self.blank.iter().map(|s| s.state == State::Undecided).collect();
        let (mut pending, mut opened) = (Vec::with_capacity(self.tile_count), 0);
        pending.push(self.first);
        is_closed[self.first] = false;
        while let Some(place) = pending.pop() {
            opened += 1;
            let around = self.field.neighbours(place);
            if !around.iter().fold(false, |any, &near| any | self.is_mine[near]) {
                pending.extend(around.iter().filter(|&&near| std::mem::take(&mut is_closed[near])));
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
