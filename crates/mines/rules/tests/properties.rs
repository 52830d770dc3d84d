//! Seeded random games against a naive model, and the fairness of mine placement.

use std::collections::BTreeSet;

use isomines_rules::*;

/// The rules as plainly as they can be written, with no thought for speed.
#[derive(Clone, Default)]
struct Model {
    tiles: BTreeSet<TileKey>,
    mines: BTreeSet<TileKey>,
    flags: BTreeSet<TileKey>,
    open: BTreeSet<TileKey>,
    hit: Option<TileKey>,
}

impl Model {
    fn around(set: &BTreeSet<TileKey>, tile: TileKey) -> Vec<TileKey> {
        let mut near: Vec<_> = set.iter().copied().filter(|t| t.steps_to(tile) == 1).collect();
        near.sort_by_key(|tile| (tile.y, tile.x));
        near
    }

    fn won(&self) -> bool {
        self.open.len() + self.mines.len() == self.tiles.len()
    }

    fn open(&mut self, tile: TileKey) {
        if self.flags.contains(&tile) {
        } else if self.mines.contains(&tile) {
            self.hit.get_or_insert(tile);
        } else if self.open.insert(tile) && Self::around(&self.mines, tile).is_empty() {
            Self::around(&self.tiles, tile).into_iter().for_each(|near| self.open(near));
        }
    }

    fn play(&mut self, action: Move, tile: TileKey) {
        let is_open = self.open.contains(&tile);
        let flagged =
            Self::around(&self.flags, tile).len() == Self::around(&self.mines, tile).len();
        match action {
            _ if self.won() || self.hit.is_some() || !self.tiles.contains(&tile) => {}
            Move::Open(_) => self.open(tile),
            Move::Flag(_) if !is_open => self.flags = &self.flags ^ &BTreeSet::from([tile]),
            Move::Chord(_) if is_open && flagged => {
                Self::around(&self.tiles, tile).into_iter().for_each(|near| self.open(near));
            }
            _ => {}
        }
    }

    fn cells(&self) -> Vec<Cell> {
        let cell = |tile: &TileKey| match (self.mines.contains(tile), self.flags.contains(tile)) {
            _ if self.hit == Some(*tile) => Cell::Hit,
            _ if self.open.contains(tile) => {
                Cell::Open(Self::around(&self.mines, *tile).len() as u8)
            }
            (false, true) if self.hit.is_some() => Cell::WrongFlag,
            (true, false) if self.hit.is_some() => Cell::Mine,
            (mine, flag) if flag || (mine && self.won()) => Cell::Flag,
            _ => Cell::Closed,
        };
        self.tiles.iter().map(cell).collect()
    }
}

#[test]
fn random_games_match_the_model_and_their_own_events() {
    let (mut wins, mut losses) = (0, 0);
    for seed in 0..600 {
        let mut random = Random::from_seed(seed);
        let (width, height) = (2 + random.below(6), 2 + random.below(5));
        let hole = TileKey::new(random.below(8) as u8, random.below(8) as u8);
        let shape = Shape::new(width, height, &|tile| tile != hole).unwrap();
        let mines: Vec<_> = shape.keys().skip(1).filter(|_| random.below(7) == 0).collect();
        let (tiles, mine_set) = (shape.keys().collect(), mines.iter().copied().collect());
        let mut models = vec![Model { tiles, mines: mine_set, ..Model::default() }];
        let mut game = Game::new(Board::laid(shape, &mines).unwrap());
        let mut shown = game.position();

        for millis in 0..80 {
            let tile = TileKey::new(random.below(width + 1) as u8, random.below(height) as u8);
            let choices = [Move::Open(tile), Move::Flag(tile), Move::Chord(tile), Move::Undo];
            let action = choices[random.below(7) / 2];
            let before = models.last().unwrap().clone();
            let mut after = before.clone();
            after.play(action, tile);
            if action == Move::Undo && models.len() > 1 && !before.won() {
                models.pop();
            } else if after.cells() != before.cells() {
                models.push(after);
            }
            let model = models.last().unwrap();

            let outcome = game.play(action, millis);
            assert_eq!(outcome.is_ok(), model.cells() != before.cells(), "seed {seed}");
            for (tile, cell) in outcome.into_iter().flatten().filter_map(Event::change) {
                shown.set(tile, cell);
            }
            let cells: Vec<_> = model.tiles.iter().map(|&tile| game.cell(tile).unwrap()).collect();
            assert_eq!(cells, model.cells(), "seed {seed}");
            assert_eq!(shown, game.position(), "seed {seed}");
            assert_eq!(game.status() == Status::Won, model.won(), "seed {seed}");
            assert_eq!(game.status() == Status::Lost, model.hit.is_some(), "seed {seed}");
        }
        let replayed = Game::replay(game.record(), usize::MAX).unwrap();
        assert_eq!((replayed.position(), replayed.status()), (game.position(), game.status()));
        wins += usize::from(game.status() == Status::Won);
        losses += usize::from(game.status() == Status::Lost);
    }
    assert!(wins > 50 && losses > 50, "{wins} wins, {losses} losses");
}

#[test]
fn placement_is_uniform_away_from_the_first_click() {
    const BOARDS: u64 = 40_000;
    let shape = Shape::rectangle(9, 9).unwrap();
    let first = TileKey::new(4, 4);
    let mut counts = shape.components(|_| 0.0);
    for seed in 0..BOARDS {
        for mine in scatter(&shape, 10, first, &mut Random::from_seed(seed)) {
            counts[shape.entity(mine).unwrap()] += 1.0;
        }
    }
    let expected = BOARDS as f64 * 10.0 / 72.0;
    let mut chi_squared = 0.0;
    for (tile, count) in shape.keys().zip(counts.values()) {
        if tile.steps_to(first) <= 1 {
            assert_eq!(*count, 0.0);
        } else {
            chi_squared += (count - expected) * (count - expected) / expected;
        }
    }
    // The 99.9th percentile at 71 degrees of freedom.
    assert!(chi_squared < 113.6, "{chi_squared}");
}

#[test]
fn on_every_level_the_first_click_opens_an_area_and_does_not_win() {
    for level in Level::ALL {
        let board = level.board();
        let keys: Vec<_> = board.shape().keys().collect();
        for seed in 0..if level == Level::Beginner { 40_000 } else { 500 } {
            let mut random = Random::from_seed(seed);
            let first = keys[random.below(keys.len())];
            let mut game = Game::new(board.clone());
            assert_eq!(game.play(Move::Open(first), 0), Err(Refusal::NoMinefield));
            let mines = scatter(board.shape(), board.mine_count(), first, &mut random);
            game.lay_mines(&mines, first).unwrap();
            game.play(Move::Open(first), 0).unwrap();
            assert_eq!((game.cell(first), game.status()), (Some(Cell::Open(0)), Status::Playing));
        }
    }
}
