//! The two cheap rules, run to exhaustion on a padded grid. Odds and the generator both start here.
//!
//! - One number: if it needs no more mines, or needs all its undecided tiles, they are decided.
//! - Two numbers: if one needs as many more mines than the other as it has tiles of its own,
//!   those are mines, and the other's own tiles are safe.

use rules::TileKey;

use crate::around::{self, PARTNER_STEPS, SHARED, STEPS, directions};
use crate::clues::Clue;
use crate::{Chance, Impossible};

/// An index into the grid.
pub type Place = usize;

/// Rows and columns of nothing around the tiles, so that no step needs a check.
const PADDING: usize = 3;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum State {
    #[default]
    Nothing,
    Undecided,
    Mine,
    /// Safe, with its number unseen.
    Safe,
    /// Open, with a number to reason from.
    Clue,
}

/// Which list a clue is on, so that it is not put there twice.
#[derive(Clone, Copy, Default, PartialEq)]
enum Queue {
    /// It is no clue, or the first rule has it, and will leave nothing of it.
    #[default]
    Done,
    Neither,
    Changed,
}

/// What is known about one place of the grid.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub struct Square {
    /// The neighbours that are undecided.
    pub undecided: u8,
    /// The mines among them.
    pub need: i8,
    pub state: State,
    queue: Queue,
}

/// Two clues, of which `mine_side` needs every tile that it does not share with `safe_side`.
pub struct Pair {
    pub mine_side: Place,
    pub safe_side: Place,
    /// Neighbours of `mine_side`.
    pub mines: u8,
    /// Neighbours of `safe_side`.
    pub safe: u8,
}

impl Pair {
    /// What the second rule makes of a clue, and of the square that is its `partner`.
    #[inline]
    pub fn of(
        (place, here): (Place, Square),
        (other, there): (Place, Square),
        partner: usize,
    ) -> Option<Self> {
        if (there.state != State::Clue) | (here.undecided & SHARED[partner] == 0) {
            return None;
        }
        let only_here = here.undecided & !SHARED[partner];
        let only_there = there.undecided & !SHARED[23 - partner];
        if only_here | only_there == 0 {
            None
        } else if here.need - there.need == around::size(only_here) {
            Some(Self { mine_side: place, safe_side: other, mines: only_here, safe: only_there })
        } else if there.need - here.need == around::size(only_there) {
            Some(Self { mine_side: other, safe_side: place, mines: only_there, safe: only_here })
        } else {
            None
        }
    }
}

pub struct Field {
    pub squares: Vec<Square>,
    /// How many tiles have been decided each way.
    pub mines_found: usize,
    pub safe_found: usize,
    /// Each place that was decided, and again if it was then opened, oldest first. The generator,
    /// whose safe tiles open at once, does not keep it.
    pub trail: Vec<u32>,
    /// What a tile becomes when it is proved safe.
    state_when_safe: State,
    origin: TileKey,
    pub stride: usize,
    steps: [isize; 8],
    partner_steps: [isize; 24],
    /// Clues that the first rule decides.
    ready: Vec<u32>,
    /// Clues that have changed since the second rule last looked at them.
    changed: Vec<u32>,
}

impl Field {
    /// An empty grid that reaches from one corner to the other.
    pub fn new(origin: TileKey, far: TileKey, state_when_safe: State) -> Self {
        // Rows wrap round, so one margin serves as both the left and the right.
        let stride = usize::from(far.x - origin.x) + 1 + PADDING;
        let rows = usize::from(far.y - origin.y) + 1 + 2 * PADDING;
        let step = |(dx, dy): (i32, i32)| dy as isize * stride as isize + dx as isize;
        Self {
            squares: vec![Square::default(); stride * rows + PADDING],
            mines_found: 0,
            safe_found: 0,
            trail: Vec::new(),
            state_when_safe,
            origin,
            stride,
            steps: STEPS.map(step),
            partner_steps: PARTNER_STEPS.map(step),
            ready: Vec::with_capacity(64),
            changed: Vec::with_capacity(64),
        }
    }

    /// The smallest grid that holds `clues` and the tiles that they touch.
    pub fn of(clues: &[Clue]) -> Self {
        let first = clues.first().map_or(TileKey::default(), |clue| clue.tile);
        let mut origin = first;
        let mut far = first;
        for &Clue { tile, .. } in clues {
            origin = TileKey::new(origin.x.min(tile.x), origin.y.min(tile.y));
            far = TileKey::new(far.x.max(tile.x), far.y.max(tile.y));
        }
        let origin = TileKey::new(origin.x.saturating_sub(1), origin.y.saturating_sub(1));
        let mut field = Self::new(origin, TileKey::new(far.x + 1, far.y + 1), State::Safe);
        for &Clue { tile, closed, need } in clues {
            let place = field.place(tile);
            field.squares[place] =
                Square { undecided: closed, need, state: State::Clue, queue: Queue::Neither };
            for direction in directions(closed) {
                let near = field.step(place, direction);
                field.squares[near].state = State::Undecided;
            }
            field.enqueue(place);
        }
        field
    }

    /// Goes back to an earlier copy of the squares, in which nothing was decided.
    pub fn reset(&mut self, squares: &[Square]) {
        self.squares.copy_from_slice(squares);
        self.mines_found = 0;
        self.safe_found = 0;
        self.ready.clear();
        self.changed.clear();
    }

    #[inline]
    pub fn place(&self, tile: TileKey) -> Place {
        let (x, y) = (usize::from(tile.x - self.origin.x), usize::from(tile.y - self.origin.y));
        (y + PADDING) * self.stride + x + PADDING
    }

    #[inline(never)]
    pub fn tile(&self, place: Place) -> TileKey {
        let index = (place - PADDING) as u32;
        let stride = self.stride as u32;
        let x = index % stride;
        let y = index / stride - PADDING as u32;
        TileKey::new(self.origin.x + x as u8, self.origin.y + y as u8)
    }

    #[inline]
    pub fn step(&self, place: Place, direction: usize) -> Place {
        place.wrapping_add_signed(self.steps[direction])
    }

    #[inline]
    pub fn neighbours(&self, place: Place) -> [Place; 8] {
        self.steps.map(|step| place.wrapping_add_signed(step))
    }

    /// The set of neighbours that are in one state.
    #[inline(never)]
    pub fn around(&self, place: Place, state: State) -> u8 {
        let mut set = 0;
        for direction in 0..8 {
            set |= u8::from(self.squares[self.step(place, direction)].state == state) << direction;
        }
        set
    }

    /// The clues beside a place.
    #[inline]
    pub fn clues(&self, place: Place) -> impl Iterator<Item = Place> {
        directions(self.around(place, State::Clue))
            .map(move |direction| self.step(place, direction))
    }

    #[inline]
    pub fn partner(&self, place: Place, partner: usize) -> Place {
        place.wrapping_add_signed(self.partner_steps[partner])
    }

    #[inline(never)]
    pub fn clue_at(&self, place: Place) -> Clue {
        let square = self.squares[place];
        Clue { tile: self.tile(place), closed: square.undecided, need: square.need }
    }

    /// The undecided neighbours of a clue.
    #[inline]
    pub fn undecided(&self, clue: Place) -> impl Iterator<Item = Place> {
        directions(self.squares[clue].undecided).map(move |direction| self.step(clue, direction))
    }

    /// Applies both rules until neither decides anything more.
    ///
    /// # Errors
    /// When some clue can no longer be met.
    pub fn deduce(&mut self) -> Result<(), Impossible> {
        loop {
            self.deduce_singly()?;
            let Some(place) = self.changed.pop() else { return Ok(()) };
            let place = place as Place;
            if self.squares[place].queue == Queue::Done {
                continue;
            }
            self.squares[place].queue = Queue::Neither;
            if let Some(pair) = (0..24).find_map(|partner| self.pair(place, partner)) {
                self.decide_all(pair.mine_side, pair.mines, true);
                self.decide_all(pair.safe_side, pair.safe, false);
                // It may have more to say with another partner.
                self.enqueue(place);
            }
        }
    }

    /// As [`deduce`](Self::deduce), with the first rule alone.
    pub fn deduce_singly(&mut self) -> Result<(), Impossible> {
        while let Some(place) = self.ready.pop() {
            let Square { undecided, need, .. } = self.squares[place as Place];
            if need != 0 && need != around::size(undecided) {
                return Err(Impossible);
            }
            self.decide_all(place as Place, undecided, need > 0);
        }
        Ok(())
    }

    /// What the second rule makes of a clue and one of its 24 possible partners.
    #[inline]
    pub fn pair(&self, place: Place, partner: usize) -> Option<Pair> {
        let other = self.partner(place, partner);
        Pair::of((place, self.squares[place]), (other, self.squares[other]), partner)
    }

    #[inline]
    fn decide_all(&mut self, centre: Place, set: u8, is_mine: bool) {
        for direction in directions(set) {
            self.decide(self.step(centre, direction), is_mine);
        }
    }

    pub fn decide(&mut self, place: Place, is_mine: bool) {
        self.mines_found += usize::from(is_mine);
        self.safe_found += usize::from(!is_mine);
        let mut clues = 0;
        let mut update = |square: &mut Square, direction: u8| {
            square.undecided &= !(0x80 >> direction);
            square.need -= i8::from(is_mine);
            // No branch here: which neighbours are live clues is too random to predict.
            clues |= u8::from(square.queue != Queue::Done) << direction;
        };
        // This is the generator's inner loop, written out so that it is fast at any opt-level.
        let above = &mut self.squares[place - self.stride - 1..][..3];
        update(&mut above[0], 0);
        update(&mut above[1], 1);
        update(&mut above[2], 2);
        let beside = &mut self.squares[place - 1..][..3];
        update(&mut beside[0], 3);
        update(&mut beside[2], 4);
        let below = &mut self.squares[place + self.stride - 1..][..3];
        update(&mut below[0], 5);
        update(&mut below[1], 6);
        update(&mut below[2], 7);
        for direction in directions(clues) {
            self.enqueue(self.step(place, direction));
        }

        let square = &mut self.squares[place];
        square.state = if is_mine { State::Mine } else { self.state_when_safe };
        if square.state == State::Clue && square.undecided != 0 {
            square.queue = Queue::Neither;
            self.enqueue(place);
        }
        if self.state_when_safe == State::Safe {
            self.trail.push(place as u32);
        }
    }

    /// Decides an undecided tile, if its chance is certain.
    #[inline(never)]
    pub fn learn(&mut self, place: Place, chance: Chance) {
        if matches!(chance, Chance::Safe | Chance::Mine) {
            self.decide(place, chance == Chance::Mine);
        }
    }

    /// Makes a clue of a tile that is undecided or safe.
    pub fn open(&mut self, place: Place, number: u8) {
        if self.squares[place].state == State::Undecided {
            self.decide(place, false);
        }
        self.squares[place] = Square {
            undecided: self.around(place, State::Undecided),
            need: number as i8 - around::size(self.around(place, State::Mine)),
            state: State::Clue,
            queue: Queue::Neither,
        };
        self.enqueue(place);
        self.trail.push(place as u32);
    }

    /// Reverses the last step of the trail, and returns its place. This empties the rules' queues,
    /// so stop only at a point where they had nothing more to decide.
    pub fn take_back(&mut self) -> Option<Place> {
        let place = self.trail.pop()? as Place;
        self.ready.clear();
        self.changed.clear();
        let square = &mut self.squares[place];
        if square.state == State::Clue {
            *square = Square { state: State::Safe, ..Square::default() };
            return Some(place);
        }
        let was_mine = square.state == State::Mine;
        square.state = State::Undecided;
        self.mines_found -= usize::from(was_mine);
        self.safe_found -= usize::from(!was_mine);
        for direction in directions(self.around(place, State::Clue)) {
            let near = self.step(place, direction);
            let clue = &mut self.squares[near];
            clue.undecided |= 0x80 >> direction;
            clue.need += i8::from(was_mine);
            clue.queue = Queue::Neither;
        }
        Some(place)
    }

    /// Queues a clue that has changed for whichever rule may now apply. Other tiles are ignored.
    #[inline]
    pub fn enqueue(&mut self, place: Place) {
        let square = &mut self.squares[place];
        if square.queue == Queue::Done {
            return;
        }
        if square.need <= 0 || square.need >= around::size(square.undecided) {
            square.queue = Queue::Done;
            self.ready.push(place as u32);
        } else if square.queue == Queue::Neither {
            square.queue = Queue::Changed;
            self.changed.push(place as u32);
        }
    }
}
