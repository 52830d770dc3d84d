//! Whether any seat, card or suit is too strong or too weak, when four hard players meet.

use town_rules::{Score, Suit};

use crate::figures::verdict;
use crate::games::{HARD, seeds};
use crate::tally::{SUITS, Tally};

pub fn measure(games: u32) {
    let mut tally = Tally::default();
    for seed in seeds(games) {
        tally.add_game(&[HARD; 4], seed);
    }
    println!("\n{games} four-player games of hard against hard. ± is a 95% interval.");
    print_seats(&tally);
    print_buildings(&tally);
    print_workplaces(&tally);
    print_suits(&tally, games);
    print_scores(&tally.scores);
    print_course(&tally);
}

fn print_seats(tally: &Tally) {
    println!("\nTarget: each seat wins 21 to 29%.");
    println!("seat         wins");
    for (seat, wins) in &tally.seat_wins {
        let verdict = verdict((21.0..=29.0).contains(&wins.percent()));
        println!("{:4} {:5.1}% ± {:3.1}{verdict}", seat + 1, wins.percent(), wins.error());
    }
}

fn print_buildings(tally: &Tally) {
    println!("\nTarget: each is built in at least 5% of games, and its builders win at most 45%.");
    println!("building     cost  worth  built in  builders win  uses a game");
    for (card, tally) in tally.cards.iter().filter(|(card, _)| card.is_building()) {
        let (built, wins) = (tally.is_built.percent(), tally.builder_wins.percent());
        println!(
            "{:12} {:4} {:6} {built:8.1}% {wins:6.1}% ± {:3.1} {:12.1}{}",
            card.id(),
            card.row().cost,
            card.row().worth,
            tally.builder_wins.error(),
            tally.uses.get(),
            verdict(built >= 5.0 && wins <= 45.0)
        );
    }
}

fn print_workplaces(tally: &Tally) {
    println!("\nworkplace    opens  uses a game");
    for (card, tally) in tally.cards.iter().filter(|(card, _)| card.row().suit == Suit::Public) {
        println!("{:12} {:5} {:12.1}", card.id(), card.row().opens, tally.uses.get());
    }
}

fn print_suits(tally: &Tally, games: u32) {
    println!(
        "\nWinners by leading suit: the most worth built, or for landmarks the bonuses alone."
    );
    println!("Target: at least 8% each.");
    for (suit, wins) in SUITS.iter().zip(tally.suit_wins) {
        let share = 100.0 * wins / f64::from(games);
        let name = format!("{suit:?}").to_lowercase();
        println!("{name:12} {share:5.1}%{}", verdict(share >= 8.0));
    }
}

fn print_scores(scores: &[Score]) {
    let mean = |part: fn(&Score) -> i32| {
        scores.iter().map(|score| f64::from(part(score))).sum::<f64>() / scores.len() as f64
    };
    println!(
        "\nMean score {:.1}: cash {:.1}, buildings {:.1}, tokens {:.1}, bonuses {:.1}, penalty {:.2}",
        mean(|score| score.total),
        mean(|score| score.cash),
        mean(|score| score.buildings),
        mean(|score| score.tokens),
        mean(|score| score.bonus),
        mean(|score| score.penalty)
    );
}

fn print_course(tally: &Tally) {
    let turns = tally.turns.get();
    let verdict = verdict((90.0..=120.0).contains(&turns));
    println!("\nturns a game                 {turns:5.1}  target 90 to 120{verdict}");
    println!("buildings built a game       {:5.1}", tally.built.get());
    println!("buildings sold a game        {:5.1}", tally.sold.get());
    println!("largest town                 {:5}", tally.largest_town);
    println!("a player's workers at last   {:5.1}", tally.workers.get());
    println!("players with unpaid wages    {:5.1}%", tally.has_unpaid.percent());
    println!(
        "household too short          {:5.1}% of the times that a shop could otherwise be used",
        tally.shop_is_short.percent()
    );
}
