//! What makes a board hard: a patch that the cheap rules cannot open even with all around it known,
//! and that three or more numbers, or the mine total, can.
//!
//! Such patches are too rare to wait for on a whole board. So they are found on a scrap of it, and
//! planted before the rest is drafted. Less knowledge never proves more, so a pocket stays shut to
//! the cheap rules however the board around it is played.
//!
//! A scrap is 8×8, so that a set of its tiles is one `u64`. Its layout is known, so a rule needs no
//! sums: it applies exactly when the tiles that it would decide are all as it would say.

use rules::{Random, Shape, TileKey};

/// One bit for each tile of a scrap, in reading order.
type Set = u64;

const LEFT_EDGE: Set = 0x0101_0101_0101_0101;
const RIGHT_EDGE: Set = LEFT_EDGE << 7;
/// All but the rim, which stands for the rest of the board.
const INSIDE: Set = 0x007e_7e7e_7e7e_7e00;

/// Three numbers prove nothing new in a smaller pocket.
const FEWEST_TILES: u32 = 5;
/// A larger pocket would be a chore, and slow to count.
const MOST_TILES: u32 = 9;
/// From the middle of a scrap to the tiles of other pockets, so that they seldom meet.
const CLEARANCE: u8 = 5;
const TRIES: usize = 128;
pub const SEARCH_WORK: usize = 10 * TRIES;

pub struct Pocket {
    /// The pocket's tiles and their neighbours, and whether each is a mine.
    pub fixed: Vec<(TileKey, bool)>,
    /// Those of the pocket alone.
    pub tiles: usize,
    pub mines: usize,
}

#[derive(Clone, Copy)]
pub struct Wanted {
    pub uses_total: bool,
    /// In the pocket and around it.
    pub most_mines: usize,
}

/// Tries some layouts at one random place.
pub fn search(
    shape: &Shape,
    first: TileKey,
    wanted: Wanted,
    others: &[Pocket],
    random: &mut Random,
) -> Option<Pocket> {
    let mut below = |bound: u8| random.below(bound.into()) as u8;
    let middle = TileKey::new(below(shape.width()), below(shape.height()));
    if others
        .iter()
        .flat_map(|other| &other.fixed)
        .any(|(tile, _)| tile.steps_to(middle) < CLEARANCE)
    {
        return None;
    }
    let tile_at = |bit: u32| middle.offset((bit % 8) as i32 - 4, (bit / 8) as i32 - 4);
    let (mut tiles, mut start) = (0, 0);
    for bit in bits(Set::MAX) {
        if let Some(tile) = tile_at(bit).filter(|&tile| shape.entity(tile).is_some()) {
            tiles |= 1 << bit;
            start |= Set::from(tile.steps_to(first) <= 1) << bit;
        }
    }

    let fewest_tiles = if wanted.uses_total { 3 } else { FEWEST_TILES };
    let mut halves = [half(random), half(random), 0];
    for _ in 0..TRIES {
        // Three tiles in eight. Each half serves three times, since drawing them is not free.
        halves = [half(random), halves[0], halves[1]];
        let mines = tiles & !start & halves[0] & (halves[1] | halves[2]);
        let scrap = Scrap { mines, safe: tiles & !mines };
        if scrap.has_coin_toss() {
            continue;
        }
        let pocket = scrap.play_cheaply(tiles & INSIDE & !start);
        let fixed = spread(pocket) & tiles;
        let is_found = pocket & mines != 0
            && pocket & scrap.safe != 0
            && (fewest_tiles..=MOST_TILES).contains(&pocket.count_ones())
            && (fixed & mines).count_ones() as usize <= wanted.most_mines
            && scrap.is_cleared_by_counting(pocket, wanted.uses_total);
        if is_found {
            let fixed = bits(fixed).filter_map(|bit| Some((tile_at(bit)?, mines >> bit & 1 == 1)));
            return Some(Pocket {
                fixed: fixed.collect(),
                tiles: pocket.count_ones() as usize,
                mines: (pocket & mines).count_ones() as usize,
            });
        }
    }
    None
}

struct Scrap {
    mines: Set,
    safe: Set,
}

impl Scrap {
    /// What is still undecided once the two cheap rules are stuck.
    fn play_cheaply(&self, mut undecided: Set) -> Set {
        loop {
            let clues = self.safe & !undecided;
            let mixed = spread(undecided & self.mines) & spread(undecided & self.safe);
            let mut decided = undecided & spread(clues & !mixed);
            if decided == 0 {
                decided = self.decided_by_pairs(clues & mixed, undecided);
            }
            if decided == 0 {
                return undecided;
            }
            undecided ^= decided;
        }
    }

    fn decided_by_pairs(&self, clues: Set, undecided: Set) -> Set {
        let mut decided = 0;
        for mine_side in bits(clues) {
            let here = spread(1 << mine_side) & undecided;
            // A partner must share every safe tile of this clue.
            let a_safe_tile = 1 << (here & self.safe).trailing_zeros();
            for safe_side in bits(clues & spread(a_safe_tile)) {
                let there = spread(1 << safe_side) & undecided;
                if here & !there & self.safe == 0 && there & !here & self.mines == 0 {
                    decided |= here ^ there;
                }
            }
        }
        decided
    }

    /// Whether a mine and the safe tile beside it could change places unseen. Most layouts that
    /// get stuck have such a pair, and this finds it far sooner than play does.
    fn has_coin_toss(&self) -> bool {
        let Self { mines, safe } = *self;
        [(1, 8), (8, 1)].into_iter().any(|(along, across)| {
            let pairs = (mines & safe >> along | safe & mines >> along) & INSIDE & INSIDE >> along;
            let witnesses = safe | safe << across | safe >> across;
            pairs & !(witnesses << along) & !(witnesses >> (2 * along)) != 0
        })
    }

    fn is_cleared_by_counting(&self, mut undecided: Set, uses_total: bool) -> bool {
        while undecided != 0 {
            let in_doubt = self.in_doubt(undecided, undecided, 0, uses_total);
            if in_doubt == undecided {
                return false;
            }
            undecided = self.play_cheaply(in_doubt);
        }
        true
    }

    /// The tiles on which some layout that fits differs from the real one. `laid` has the mines of
    /// the layout that is being tried, and `rest` the tiles that it has yet to decide.
    fn in_doubt(&self, undecided: Set, rest: Set, laid: Set, uses_total: bool) -> Set {
        let real = undecided & self.mines;
        if rest == 0 {
            let fits = !uses_total || laid.count_ones() == real.count_ones();
            return if fits { laid ^ real } else { 0 };
        }
        let tile = 1 << rest.trailing_zeros();
        let rest = rest ^ tile;
        let mut in_doubt = 0;
        for laid in [laid, laid | tile] {
            let may_fit = |clue: u32| {
                let count = |set: Set| (spread(1 << clue) & set).count_ones();
                (count(laid)..=count(laid | rest)).contains(&count(real))
            };
            if in_doubt != undecided && bits(spread(tile) & self.safe & !undecided).all(may_fit) {
                in_doubt |= self.in_doubt(undecided, rest, laid, uses_total);
            }
        }
        in_doubt
    }
}

/// A set with its neighbours.
fn spread(set: Set) -> Set {
    let row = set | (set & !LEFT_EDGE) >> 1 | (set & !RIGHT_EDGE) << 1;
    row | row >> 8 | row << 8
}

fn bits(mut set: Set) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(bit)
    })
}

/// Each tile by the toss of a coin.
fn half(random: &mut Random) -> Set {
    (0..3).fold(0, |set, _| set << 22 | random.below(1 << 22) as Set)
}
