//! The peg solver, through the public interface.

use matchwits::pegs::{Position, Proof, Solver, Verdict};

fn solve(position: &Position, budget: u32) -> (Verdict, u64) {
    let mut solver = Solver::new(position);
    loop {
        if let Some(verdict) = solver.advance(budget) {
            assert_eq!(solver.advance(0).as_ref(), Some(&verdict));
            return (verdict, solver.searched());
        }
    }
}

fn assert_solved(start: &Position, name: &str) {
    let (Verdict::Solvable(jumps), _) = solve(start, 10_000) else { panic!("{name} is solvable") };
    let end = jumps.iter().fold(start.clone(), |position, &jump| position.after(jump).unwrap());
    assert!(end.is_won(), "{name}");
}

fn hole_names(board: &str, any_hole: &str) -> Vec<String> {
    let others = Position::start(board, any_hole).unwrap();
    others.pegs().map(|hole| hole.to_string()).chain([any_hole.to_owned()]).collect()
}

#[test]
fn every_english_wiegleb_and_triangle_start_is_solved() {
    for (board, any_hole) in [("english", "d4"), ("wiegleb", "e5"), ("triangle", "1")] {
        for hole in hole_names(board, any_hole) {
            assert_solved(&Position::start(board, &hole).unwrap(), &format!("{board} {hole}"));
        }
    }
}

#[test]
fn european_starts_are_solved_or_ruled_out_by_colours() {
    let solvable = "c1 e1 a3 g3 a5 g5 c7 e7 d2 b4 f4 d6 d3 c4 e4 d5";
    for hole in hole_names("european", "d4") {
        let start = Position::start("european", &hole).unwrap();
        if solvable.contains(&hole) {
            assert_solved(&start, &hole);
        } else {
            assert_eq!(solve(&start, 1), (Verdict::Impossible(Proof::Colours), 0), "{hole}");
        }
    }
}

#[test]
fn the_solvable_diamond_starts_are_solved() {
    for hole in "d2 f2 b4 h4 b6 h6 d8 f8 e3 c5 g5 e7".split(' ') {
        assert_solved(&Position::start("diamond", hole).unwrap(), hole);
    }
}

#[test]
fn every_english_start_can_end_in_its_own_hole() {
    for hole in hole_names("english", "d4") {
        let start = Position::start("english", &hole).unwrap();
        assert_solved(&start.finishing_at(&hole).unwrap(), &hole);
    }
}

#[test]
fn a_finishing_hole_can_make_a_start_impossible() {
    let verdict = |board, empty, finish| {
        solve(&Position::start(board, empty).unwrap().finishing_at(finish).unwrap(), 100).0
    };
    assert_eq!(verdict("english", "d4", "d3"), Verdict::Impossible(Proof::Colours));
    assert!(matches!(verdict("triangle", "5", "5"), Verdict::Impossible(_)));
}

#[test]
fn the_budget_changes_neither_the_solution_nor_the_work() {
    let start = Position::start("european", "d3").unwrap();
    assert_eq!(solve(&start, 1), solve(&start, u32::MAX));
}
