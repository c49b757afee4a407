//! Results that are published, or that a separate program has computed.

use std::collections::HashMap;

use super::*;
use crate::pegs::Figure;
use crate::pegs::search::beam::{Beam, Prefer};
use crate::pegs::search::tree::Tree;

/// From arXiv 0903.3696.
const ENGLISH_SOLUTIONS: u128 = 40_861_647_040_079_968;

#[test]
fn english_centre_solutions() {
    let position = start("english", "d4").finishing_at("d4").unwrap();
    let counter = counted(&position);
    assert_eq!(counter.solutions_from(position.pegs), Some(ENGLISH_SOLUTIONS));
    for jump in position.jumps() {
        let after = position.pegs ^ jump.holes();
        assert_eq!(counter.solutions_from(after), Some(ENGLISH_SOLUTIONS / 4));
    }

    // OEIS A112738: the positions on the way to a solution, up to symmetry.
    let tree = Tree::whole(&position.board);
    let (mut level, mut total) = (vec![position.pegs], 0);
    while !level.is_empty() {
        total += level.len();
        for pegs in std::mem::take(&mut level) {
            let children = position.board.jumps.iter().filter(|jump| jump.is_legal(pegs));
            level.extend(children.map(|jump| tree.symmetries.key(pegs ^ jump.holes())));
        }
        level.sort_unstable();
        level.dedup();
        level.retain(|&pegs| counter.solutions_from(pegs) != Some(0));
    }
    assert_eq!(total, 1_679_072);
}

#[test]
fn english_centre_solutions_that_end_anywhere() {
    assert_eq!(solutions(&start("english", "d4")), 2 * ENGLISH_SOLUTIONS);
}

/// Each position of the table, with its fewest moves and its number of solutions.
fn fewest_moves_table() -> impl Iterator<Item = (Position, usize, u128)> {
    include_str!("../../../../tests/data/fewest-moves.tsv").lines().skip(1).map(|row| {
        let [board, given, holes, finish, moves, count] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}");
        };
        let link = format!("board={board}&{given}={holes}&finish={finish}");
        (Position::from_link(&link).unwrap(), moves.parse().unwrap(), count.parse().unwrap())
    })
}

fn is_english_start_off_centre(position: &Position) -> bool {
    position.peg_count() == 32 && position.only_empty_hole() != Some(position.board.usual_empty())
}

#[test]
fn fewest_moves_are_proved() {
    for (position, moves, _) in fewest_moves_table() {
        let best = fewest_moves(&position).unwrap();
        assert_eq!((best.moves, best.proved), (moves, true), "{position:?}");
    }
}

#[test]
fn solutions_are_counted() {
    for (position, _, count) in
        fewest_moves_table().filter(|row| !is_english_start_off_centre(&row.0))
    {
        assert_eq!(solutions(&position), count, "{position:?}");
    }
}

#[test]
#[ignore = "goes through hundreds of millions of positions"]
fn solutions_are_counted_past_64_bits() {
    for (position, _, count) in
        fewest_moves_table().filter(|row| is_english_start_off_centre(&row.0))
    {
        assert_eq!(solutions(&position), count, "{position:?}");
    }
}

/// OEIS A127500.
#[test]
fn shortest_one_hole_problems_on_triangles() {
    for (name, expected) in [("triangle4", 5), ("triangle", 9), ("triangle6", 9), ("triangle7", 12)]
    {
        let board = Board::named(name).unwrap();
        let starts = board.starts_allowed_by_colours().into_iter();
        let results = starts
            .map(|hole| fewest_moves(&Position::with_one_empty(&board, hole).unwrap()).unwrap());
        assert_eq!(
            results.map(|best| (best.moves, best.proved)).min(),
            Some((expected, true)),
            "{name}"
        );
    }
}

#[test]
fn figure_solutions() {
    let expected = [2, 16, 4, 5_071_224, 1_942_100, 51_986_959_602_344];
    assert_eq!(Figure::ALL.len(), expected.len());
    for (figure, count) in Figure::ALL.iter().zip(expected) {
        let title = figure.title();
        let figure = figure.position();
        assert_eq!(solutions(&figure.finishing_at("d4").unwrap()), count, "{title}");
        assert_eq!(solutions(&figure), 2 * count, "{title}");
    }
}

#[test]
fn triangle_solutions_and_most_pegs() {
    for (hole, anywhere, in_same_hole, most) in [
        ("1", 29_760, 6_816, 8),
        ("2", 14_880, 720, 8),
        ("4", 85_258, 51_452, 7),
        ("5", 1_550, 0, 10),
    ] {
        let position = start("triangle", hole);
        assert_eq!(solutions(&position), anywhere);
        assert_eq!(solutions(&position.finishing_at(hole).unwrap()), in_same_hole);
        let worst = most_pegs(&position, 1 << 16);
        assert_eq!((worst.pegs_left, worst.proved), (most, true));
    }
}

/// OEIS A350561.
#[test]
fn english_jump_sequences() {
    let position = start("english", "d4");
    let tree = Tree::whole(&position.board);
    let mut ways_to = HashMap::from([(position.pegs, 1)]);
    for expected in [1, 4, 12, 60, 400, 2960, 24600] {
        assert_eq!(ways_to.values().sum::<u32>(), expected);
        for (pegs, ways) in std::mem::take(&mut ways_to) {
            let mut node = tree.node(pegs);
            while let Some(step) = tree.next_step(&mut node) {
                *ways_to.entry(pegs ^ step.holes).or_default() += ways;
            }
        }
    }
}

/// OEIS A112737.
#[test]
fn english_positions_up_to_symmetry() {
    let position = start("english", "d4");
    let tree = Tree::whole(&position.board);
    for (depth, count) in [1, 1, 2, 8, 39, 171, 719, 2757, 9751, 31312].into_iter().enumerate() {
        let mut beam = Beam::new(position.pegs, Prefer::ShortOutline, count, depth);
        assert!(beam.advance(&tree, &mut { u32::MAX }) && beam.is_complete());
        assert_eq!(beam.deepest().len(), count);
    }
}

#[test]
fn most_pegs_from_the_centre() {
    let english = most_pegs(&start("english", "d4"), 1 << 16);
    assert_eq!((english.pegs_left, english.proved), (26, true));
    let european = most_pegs(&start("european", "d4"), 1 << 16);
    assert_eq!((european.pegs_left, european.proved), (21, false));
}

#[test]
#[ignore = "goes through more than 20 million positions"]
fn european_most_pegs_is_proved() {
    let worst = most_pegs(&start("european", "d4"), usize::MAX);
    assert_eq!((worst.pegs_left, worst.proved), (21, true));
}

#[test]
fn best_finishes_of_impossible_starts() {
    let off_centre = |board, empty, finish| start(board, empty).finishing_at(finish).unwrap();
    for (position, pegs) in [
        (start("european", "d4"), 2),
        (start("diamond", "e5"), 2),
        (off_centre("english", "d4", "d3"), 1),
        (off_centre("wiegleb", "e5", "e4"), 1),
    ] {
        let best = best_finish(&position);
        assert_eq!((best.pegs_left, best.proved), (pegs, true));
    }
}

#[test]
fn positions_from_play() {
    for row in include_str!("../../../../tests/data/peg-positions.tsv").lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let position = with_named_pegs(fields[0], fields[1]);
        let fewest: usize = fields[2].parse().unwrap();
        let mut solver = Solver::new(&position);
        if let Verdict::Solvable(jumps) = until_some(|| solver.advance(BUDGET)) {
            assert!(replay(&position, &jumps).is_won(), "{row}");
        } else {
            assert!(fewest > 1, "{row}");
            let mut search = BestFinish::after(&solver);
            let best = checked(&position, until_some(|| search.advance(BUDGET)));
            assert_eq!(best.pegs_left, fewest, "{row}");
        }
    }
}
