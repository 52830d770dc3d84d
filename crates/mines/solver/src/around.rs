//! Sets of a tile's eight neighbours, as one bit each in reading order.

use rules::TileKey;

/// The step to each neighbour. Direction `d` is opposite to `7 - d`.
pub const STEPS: [(i32, i32); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// The step to each tile that can share a neighbour with this one. Index `i` is opposite to
/// `23 - i`.
pub const PARTNER_STEPS: [(i32, i32); 24] = {
    let mut steps = [(0, 0); 24];
    let mut index = 0;
    while index < 24 {
        let in_square = if index < 12 { index } else { index + 1 } as i32;
        steps[index] = (in_square % 5 - 2, in_square / 5 - 2);
        index += 1;
    }
    steps
};

/// For each partner, the neighbours that touch it too.
pub const SHARED: [u8; 24] = {
    let mut shared = [0; 24];
    let mut index = 0;
    while index < 24 * 8 {
        let partner = PARTNER_STEPS[index / 8];
        let step = STEPS[index % 8];
        if (partner.0 - step.0).abs() <= 1 && (partner.1 - step.1).abs() <= 1 {
            shared[index / 8] |= 1 << (index % 8);
        }
        index += 1;
    }
    shared
};

/// The directions in a set.
#[inline]
pub fn directions(mut set: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let direction = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(direction)
    })
}

#[inline]
pub fn size(set: u8) -> i8 {
    // A table, since baseline x86-64 has no instruction that counts bits.
    static SIZES: [i8; 256] = {
        let mut sizes = [0; 256];
        let mut set = 0;
        while set < 256 {
            sizes[set] = set.count_ones() as i8;
            set += 1;
        }
        sizes
    };
    SIZES[usize::from(set)]
}

/// The tiles in a set around `centre`.
pub fn tiles(centre: TileKey, set: u8) -> impl Iterator<Item = TileKey> {
    directions(set).filter_map(move |d| centre.offset(STEPS[d].0, STEPS[d].1))
}

/// The set that holds only `tile`. It is empty unless `tile` touches `centre`.
pub fn set_of(centre: TileKey, tile: TileKey) -> u8 {
    if centre.steps_to(tile) != 1 {
        return 0;
    }
    let in_square = 3 * (tile.y + 1 - centre.y) + (tile.x + 1 - centre.x);
    1 << if in_square < 4 { in_square } else { in_square - 1 }
}
