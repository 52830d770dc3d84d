//! Games of each version must play as they did, or saves and links would open as other games.

use town_rules::Game;

/// Each has its totals on the line before it.
const VERSION_1: &str = include_str!("../../../../../tests/fixtures/town-games-v1.txt");

#[test]
fn released_games_end_with_their_scores() {
    for text in VERSION_1.split("\n\n") {
        let (heading, record) = text.trim_end().split_once('\n').unwrap();
        let game = Game::read(text).unwrap();
        let totals: Vec<_> = game.state().players.iter().map(|it| it.score().total).collect();
        assert_eq!(format!("# totals {totals:?}"), heading);
        assert_eq!(game.write(), record);
        assert!(game.state().is_over());
    }
}
