//! The facts that the searches rest on, and their limits.

use std::collections::HashSet;

use super::*;
use crate::pegs::search::depth_first::Failures;
use crate::pegs::search::pagoda::{Pagodas, Weights};
use crate::pegs::search::solver::{Limits, SolutionSearch};
use crate::pegs::search::tables::Symmetries;
use crate::pegs::{Colouring, Proof};
use crate::random::Random;

#[test]
fn every_jump_covers_three_letters() {
    for Position { board, .. } in empty_boards() {
        for colouring in Colouring::all(&board) {
            for jump in board.jumps() {
                assert_eq!(
                    colouring.counts(&Position::from_bits(&board, jump.holes())),
                    [1, 1, 1],
                    "{jump}"
                );
            }
        }
    }
}

#[test]
fn no_jump_raises_a_pagoda_function() {
    for Position { board, .. } in empty_boards() {
        for spared in [0, 1, board.full()] {
            let candidates = Weights::candidates(&board, &[spared]);
            assert!(!candidates.is_empty());
            for weights in &candidates {
                for jump in board.jumps() {
                    let before = weights.total(jump.from.bit() | jump.over.bit());
                    assert!(before >= weights.total(jump.to.bit()), "{jump}");
                }
            }
        }
    }
}

#[test]
fn fitted_pagoda_functions_rule_out_no_position_on_the_way_to_a_win() {
    for (board, empty) in
        [("english", "d4"), ("european", "c1"), ("diamond", "d2"), ("triangle7", "2")]
    {
        let mut position = start(board, empty);
        let goals = position.last_pairs();
        let pagodas = Pagodas::fit(&position.board, &[position.pegs], &goals);
        let Verdict::Solvable(jumps) = solve(&position) else { panic!("{board}") };
        for jump in jumps {
            assert!(!pagodas.slack(position.pegs).is_lost(), "{position}");
            assert!(
                Weights::fitted(&position.board, position.pegs, &goals).is_none(),
                "{position}"
            );
            position = position.after(jump).unwrap();
        }
    }
}

#[test]
fn fitted_pagoda_functions_shorten_long_proofs() {
    // Without them, the search reaches the same verdict after 17 and 8 million positions.
    for empty in ["c1,d1,c2,b3,c3,d3,b4,f4,f5", "d1,c2,e2,b3,c3,e3,g3,d4,g4,f5"] {
        let position = Position::from_link(&format!("board=european&empty={empty}")).unwrap();
        let verdict = Solver::new(&position).advance(1_000_000);
        assert_eq!(verdict, Some(Verdict::Impossible(Proof::Search)));
    }
}

#[test]
fn only_symmetries_that_keep_the_goal_are_used() {
    for (name, finish, count) in [
        ("english", "d4", 8),
        ("english", "d2", 2),
        ("english", "c3", 2),
        ("english", "c1", 1),
        ("triangle", "1", 2),
        ("triangle", "2", 1),
    ] {
        let board = Board::named(name).unwrap();
        let symmetries = Symmetries::keeping(&board, board.hole(finish).unwrap().bit());
        assert_eq!(HashSet::from(symmetries.images(0b1011).0).len(), count, "{name} {finish}");
    }
    let triangle = Board::named("triangle").unwrap();
    assert_eq!(HashSet::from(Symmetries::keeping(&triangle, 0).images(0b11).0).len(), 6);
}

#[test]
fn positions_of_one_colour_class_have_a_bit_each() {
    let board = shape(Lattice::Square, "..ooo/ooooo/ooooo/oooo");
    let mut seen = Failures::new(&board, 1 << 20);
    let class = |pegs| Position::from_bits(&board, pegs).possible_finish_set();
    for pegs in (0..=board.full()).filter(|&pegs| class(pegs) == class(1)) {
        assert!(seen.insert(pegs));
        assert!(!seen.insert(pegs));
    }
}

#[test]
fn a_full_table_forgets_but_invents_nothing() {
    let mut table = Failures::new(&Board::named("wiegleb").unwrap(), 1 << 16);
    let mut random = Random::new(1);
    let keys: Vec<_> = (0..100_000).map(|_| random.bits()).collect();
    for &key in &keys {
        assert!(table.insert(key));
        assert!(!table.insert(key));
    }
    let remembered = keys.iter().rev().filter(|&&key| !table.insert(key)).count();
    assert!(remembered < 10_000, "{remembered}");
}

/// The beam stays narrow, so that it leaves the proofs to the search that has to forget.
#[test]
fn verdicts_stay_true_when_the_table_must_forget() {
    let limits = Limits { failure_bytes: 1 << 15, beam_width: 1 };
    let mut verdicts_after_forgetting = HashSet::new();
    for row in include_str!("../../../../tests/data/peg-positions.tsv").lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let position = with_named_pegs(fields[0], fields[1]);
        let is_solvable = fields[2] == "1";
        if position.peg_count() > if is_solvable { 22 } else { 20 } {
            continue;
        }
        let Ok(mut search) = SolutionSearch::new(&position, limits) else { continue };
        let verdict = until_some(|| search.take_turn(&mut { BUDGET }));
        let is_won =
            matches!(verdict, Verdict::Solvable(jumps) if replay(&position, &jumps).is_won());
        assert_eq!(is_won, is_solvable, "{row}");
        if let Failures::Hashed { table, max_bytes } = &search.depth_first.failures
            && table.bytes() >= *max_bytes
        {
            verdicts_after_forgetting.insert(is_won);
        }
    }
    assert_eq!(verdicts_after_forgetting, HashSet::from([true, false]));
}

#[test]
fn small_boards_are_always_decided() {
    assert!(Solver::new(&start("english", "d4")).always_decides());
    assert!(Solver::new(&start("triangle", "1")).always_decides());
    assert!(!Solver::new(&start("european", "c1")).always_decides());
}

#[test]
fn a_count_stops_at_the_memory_limit() {
    let mut counter = Counter::new(&start("european", "c1"));
    counter.max_bytes = 4 << 20;
    let refusal = CountError::OutOfMemory { limit_mib: 256 };
    assert_eq!(finish_counting(&mut counter), Err(refusal));
    assert!(counter.searched() > 0);
    assert_eq!(counter.advance(1), Err(refusal));
    assert_eq!(counter.solutions_after(&[]), None);
}

#[test]
fn a_count_that_is_short_of_memory_keeps_its_total() {
    let position = start("triangle6", "2").finishing_at("8").unwrap();
    let Verdict::Solvable(jumps) = position.solve() else { panic!() };
    for is_dense in [true, false] {
        let mut roomy = Counter::with_levels(&position, is_dense);
        finish_counting(&mut roomy).unwrap();
        assert_eq!(roomy.solutions_after(&jumps), Some(1));

        let mut tight = Counter::with_levels(&position, is_dense);
        tight.max_bytes = roomy.bytes() * 9 / 10;
        finish_counting(&mut tight).unwrap();
        assert_eq!(tight.solutions_after(&[]), Some(34_757_978_061));
        assert_eq!(tight.solutions_after(&jumps), None);
    }
}
