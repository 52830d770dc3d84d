//! Whatever a player does, in whatever order.

use chess_engine::{Answer, Task};
use chess_rules::{Game, Position, Role, Square};
use chess_session::{Command, News, Opponent, Start, Terms};
use fastrand::Rng;

use crate::page::Page;

const PAGES: [(&str, &str); 7] = [
    ("clock=0.2+1&side=black", ""),
    ("opponent=friend&variant=chess960&clock=1", ""),
    ("", "4k3/1P6/8/8/8/8/6p1/4K3 b - - 96 70"),
    ("", "1. e4 {A} e5 (1... -- 2. d4) 2. Nf3 1-0\n\n[White \"B\"] 1. d4 Ke3 *"),
    ("kind=figure", "1. f3 e5 2. g4 Qh4# 0-1\n\n1. c4 *"),
    ("kind=puzzle&embed=1", "[FEN \"7k/8/8/8/8/8/R7/1R2K3 w - - 0 1\"] 1. Ra7 Kg8 2. Rb8#"),
    ("embed=1", "hello"),
];

/// Any legal move, with any score. The real engine would take too long.
fn answer_at_random(page: &mut Page, random: &mut Rng) {
    let Some(job) = page.session.job() else { return };
    let mut game = Game::new(Position::from_setup(job.start).unwrap());
    job.moves.iter().for_each(|&played| game.play_unchecked(played));
    let chosen = match job.task {
        Task::Advise { given: Some(given) } => given,
        _ => random.choice(game.position().legal_moves().to_vec()).expect("a job has a move"),
    };
    if random.u8(..5) == 0 {
        act(page, random);
    }
    let score = random.i16(-500..500);
    page.session.take_answer(Some(Answer { chosen, score, played_score: 0, point: None }));
}

fn act(page: &mut Page, random: &mut Rng) {
    let session = &mut page.session;
    match random.u8(..100) {
        0..35 => session.command(random.choice(Command::ALL).unwrap()),
        35..70 => _ = random.choice(session.choices()).map(|choice| session.play(&choice)),
        70..85 => session.press(Square::from_index(random.u8(..))),
        85..87 => session.promote(random.choice(Role::ALL).unwrap()),
        87..92 => session.go_to(random.usize(..12)),
        92 => session.choose_game(random.usize(..4)),
        93 => _ = session.open(random.choice(PAGES).unwrap().1.as_bytes()),
        94 => {
            let opponent = random.choice([Opponent::Computer, Opponent::Friend, Opponent::None]);
            session.begin(Terms { opponent: opponent.unwrap(), ..Terms::default() }, Start::Shown);
        }
        _ => page.wait(random.u64(..20_000)),
    }
}

#[test]
fn nothing_panics_and_no_game_with_a_move_is_lost() {
    for seed in 0..140 {
        let mut random = Rng::with_seed(seed);
        let (query, game) = PAGES[seed as usize % PAGES.len()];
        let mut page = Page::open(query, game);
        let mut played = Vec::new();
        for _ in 0..150 {
            act(&mut page, &mut random);
            answer_at_random(&mut page, &mut random);
            page.report();
            page.session.listing();
            let Some(save) = &page.stored else { continue };
            assert!(save.is_readable(), "seed {seed}: {save:?}");
            let own = save.shelved_game();
            played.extend(own.iter().map(|game| game.id.clone()));
            for id in &played {
                assert!(own.iter().chain(&page.shelf).any(|game| game.id == *id), "seed {seed}");
            }
        }
        let has_moved = page.news.iter().any(|news| matches!(news, News::Moved { .. }));
        if query.contains("kind") || query.contains("embed") || !has_moved {
            continue;
        }
        let again = page.reopened();
        assert_eq!(again.moves(), page.moves(), "seed {seed}");
    }
}
