use std::collections::BTreeMap;

use super::*;
use crate::pegs::Board;
use crate::pegs::board::MAX_HOLES;

const BATCH_GAMES: u32 = RandomGames::BATCH_GAMES;

const KINDS: [RandomKind; 2] = [RandomKind::AnyJump, RandomKind::PegFirst];

fn tally(start: &Position, choice: RandomKind, games: u32) -> Tally {
    start.random_games(choice, 7, games)
}

fn english() -> Position {
    Position::start("english", "d4").unwrap()
}

fn rectangle(rows: u8, columns: u8, pegs: u64) -> Position {
    let places: Vec<_> = (0..rows * columns).map(|at| (at / columns, at % columns)).collect();
    Position::from_bits(
        &Board::new(crate::pegs::Lattice::Square, places.iter().copied()).unwrap(),
        pegs,
    )
}

fn figure(board: &str, holes: &str) -> Position {
    let board = Board::named(board).unwrap();
    let pegs = holes.split(' ').map(|name| board.hole(name).unwrap().bit()).sum();
    Position::from_bits(&board, pegs)
}

/// Pearson's chi-square test, at a level that a fair sample fails about one time in 10,000.
fn fits(tally: &Tally, odds: &[f64]) -> bool {
    let games = f64::from(tally.endings().iter().sum::<u32>());
    let (mut chi_square, mut classes) = (0.0, 0.0);
    for (&seen, &chance) in tally.endings().iter().zip(odds) {
        if chance == 0.0 && seen > 0 {
            return false;
        }
        if chance * games >= 10.0 {
            chi_square += (f64::from(seen) - chance * games).powi(2) / (chance * games);
            classes += 1.0;
        }
    }
    chi_square < classes + 4.0 * f64::sqrt(2.0 * classes) + 7.0
}

fn published_odds(choice: RandomKind) -> Vec<f64> {
    let mut odds = vec![0.0; MAX_HOLES + 1];
    for line in include_str!("../../../tests/data/english-random-odds.tsv").lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let column = if choice == RandomKind::AnyJump { 1 } else { 2 };
        odds[fields[0].parse::<usize>().unwrap()] = fields[column].parse().unwrap();
    }
    odds
}

/// Spreads the chance of every position over its successors, one jump at a time.
fn exact_odds(start: &Position, choice: RandomKind) -> Vec<f64> {
    let mut odds = vec![0.0; MAX_HOLES + 1];
    let mut reached = BTreeMap::from([(start.pegs, 1.0)]);
    while !reached.is_empty() {
        for (pegs, chance) in std::mem::take(&mut reached) {
            let jumps: Vec<_> = start.with_pegs(pegs).jumps().collect();
            let by_peg: Vec<_> = jumps.chunk_by(|a, b| a.from == b.from).collect();
            for own in &by_peg {
                let one_in = match choice {
                    RandomKind::AnyJump => jumps.len(),
                    RandomKind::PegFirst => by_peg.len() * own.len(),
                };
                for jump in *own {
                    *reached.entry(pegs ^ jump.holes()).or_default() += chance / one_in as f64;
                }
            }
            if jumps.is_empty() {
                odds[pegs.count_ones() as usize] += chance;
            }
        }
    }
    odds
}

#[test]
fn english_endings_fit_the_odds_of_their_own_kind_only() {
    for choice in KINDS {
        let tally = tally(&english(), choice, 4_000_000);
        for kind in KINDS {
            assert_eq!(fits(&tally, &published_odds(kind)), kind == choice, "{choice:?}, {kind:?}");
        }
    }
}

#[test]
fn endings_on_other_boards_fit_odds_found_by_brute_force() {
    let starts = [
        Position::start("triangle", "1").unwrap(),
        Position::start("triangle", "5").unwrap(),
        figure("european", "d2 c3 d3 e3 b4 c4 d4 e4 d5 b2"),
        figure("wiegleb", "e3 e4 d5 e5 f5 e6 h5 h4 i4"),
        // The middle peg has three ways to jump, which no number of coins divides evenly.
        figure("diamond", "e5 e4 d5 f5 e2"),
        rectangle(8, 8, 0xe0e0_6000_0000_0003),
        rectangle(1, 9, 0b0_1101_1011),
    ];
    for start in starts {
        for choice in KINDS {
            let odds = exact_odds(&start, choice);
            assert!(fits(&tally(&start, choice, 500_000), &odds), "{choice:?}\n{start}");
        }
    }
}

#[test]
fn a_peg_draws_evenly_among_three_jumps() {
    let start = figure("english", "d4 d3 c4 e4");
    let odds = exact_odds(&start, RandomKind::PegFirst);
    assert!(fits(&tally(&start, RandomKind::PegFirst, 4_000_000), &odds));
}

#[test]
fn replayed_games_are_legal_and_end_as_tallied() {
    let triangle = Position::start("triangle", "4").unwrap();
    for start in
        [english(), triangle.finishing_at("4").unwrap(), triangle, rectangle(8, 8, !(1 << 27))]
    {
        for choice in KINDS {
            let games = LANES + 70;
            let mut experiment = RandomGames::new(&start, choice, 7, games);
            let mut replayed = Tally::default();
            for game in 0..games {
                let jumps = experiment.replay(game).unwrap().into_iter();
                let end = jumps.fold(start.clone(), |position, jump| position.after(jump).unwrap());
                assert_eq!(end.jumps().count(), 0);
                replayed.record(game, &end);
            }
            assert_eq!(replayed, tally(&start, choice, games));
        }
    }
}

#[test]
fn the_order_of_batches_does_not_matter_but_the_seed_does() {
    let games = 3 * BATCH_GAMES + 1000;
    let shuffled = |seed| {
        let mut tally = Tally::default();
        for batch in [2, 3, 0, 1] {
            RandomGames::new(&english(), RandomKind::PegFirst, seed, games)
                .play_into(batch..batch + 1, &mut tally);
        }
        tally
    };
    assert_eq!(shuffled(7), tally(&english(), RandomKind::PegFirst, games));
    assert_ne!(shuffled(7), shuffled(8));
    let mut in_steps = RandomGames::new(&english(), RandomKind::PegFirst, 7, games);
    assert_eq!([1, 0, BATCH_GAMES + 1].map(|budget| in_steps.advance(budget)), [None, None, None]);
    assert_eq!(in_steps.advance(u32::MAX), Some(shuffled(7)));
}

#[test]
fn exactly_the_games_asked_for_are_tallied() {
    for games in [0, 1, 63, 64, 65, LANES, LANES + 1, BATCH_GAMES - 1, BATCH_GAMES + 1] {
        assert_eq!(
            tally(&english(), RandomKind::AnyJump, games).endings().iter().sum::<u32>(),
            games
        );
    }
    let mut experiment = RandomGames::new(&english(), RandomKind::PegFirst, 7, u32::MAX);
    let tally = experiment.play_batches(experiment.batches() - 1..u32::MAX);
    assert_eq!(tally.endings().iter().sum::<u32>(), BATCH_GAMES - 1);
}

#[test]
fn a_position_without_jumps_ends_at_once() {
    for start in [english().with_pegs(0), rectangle(8, 8, u64::MAX), rectangle(1, 1, 1)] {
        for choice in KINDS {
            assert_eq!(tally(&start, choice, 100).endings()[start.peg_count()], 100);
            assert_eq!(RandomGames::new(&start, choice, 7, 100).replay(99), Some(vec![]));
        }
    }
}
