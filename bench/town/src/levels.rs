//! How the levels compare, and how the game goes with fewer than four.

use town_rules::Seat;

use crate::figures::{Mean, percentile, verdict};
use crate::games::{Contestant, EASY, HARD, outcome, seeds, win_share};

pub fn measure(games: u32) {
    println!("\nTwo players, {games} games each, seats alternated. ± is a 95% interval.");
    println!("match                        wins  target  mean lead in points");
    duel(HARD, EASY, 70.0, games);
    duel(EASY, Contestant::Random, 90.0, games);

    println!("\nHard against hard, {games} games each.");
    println!("players  mean score  wins by seat");
    seat_shares(2, games);
    seat_shares(3, games);

    println!("\nScores alone, {games} games each.");
    println!("player  lowest    25%  median    75%  highest");
    for contestant in [Contestant::Random, EASY, HARD] {
        solo(contestant, games);
    }
}

fn duel(stronger: Contestant, weaker: Contestant, target: f64, games: u32) {
    let (mut wins, mut lead) = (Mean::default(), Mean::default());
    for seed in seeds(games) {
        let seat = (seed % 2) as Seat;
        let table = if seat == 0 { [stronger, weaker] } else { [weaker, stronger] };
        let end = outcome(&table, seed);
        wins.add(win_share(&end, seat));
        lead.add(end.player(seat).score().total - end.player(1 - seat).score().total);
    }
    println!(
        "{:19} {:5.1}% ± {:3.1} {target:6}% {:20.1}{}",
        format!("{} against {}", stronger.name(), weaker.name()),
        wins.percent(),
        wins.error(),
        lead.get(),
        verdict(wins.percent() >= target)
    );
}

fn seat_shares(players: usize, games: u32) {
    let (mut wins, mut score) = (vec![Mean::default(); players], Mean::default());
    for seed in seeds(games) {
        let end = outcome(&vec![HARD; players], seed);
        for (seat, wins) in end.seats().zip(&mut wins) {
            wins.add(win_share(&end, seat));
            score.add(end.player(seat).score().total);
        }
    }
    let shares: Vec<_> = wins.iter().map(|wins| format!("{:.1}%", wins.percent())).collect();
    println!("{players:7} {:11.1}  {}", score.get(), shares.join("  "));
}

fn solo(contestant: Contestant, games: u32) {
    let score = |seed| outcome(&[contestant], seed).player(0).score().total;
    let mut scores: Vec<_> = seeds(games).map(score).collect();
    let [lowest, lower, median, upper, highest] =
        [0, 25, 50, 75, 100].map(|percent| percentile(&mut scores, percent));
    println!("{:6} {lowest:7} {lower:6} {median:7} {upper:6} {highest:8}", contestant.name());
}
