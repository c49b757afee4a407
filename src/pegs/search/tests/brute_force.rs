//! Every search against one that just tries everything.

use std::collections::HashMap;

use super::*;
use crate::pegs::search::depth_first::{DepthFirst, Failures};
use crate::pegs::search::tree::Tree;
use crate::pegs::{Hole, PagodaProof, Proof};
use crate::random::Random;

#[derive(Clone, Copy)]
struct Truth {
    solutions: u128,
    fewest_pegs: usize,
    most_pegs: usize,
}

fn brute_force(position: &Position, known: &mut HashMap<u64, Truth>) -> Truth {
    if let Some(&truth) = known.get(&position.pegs) {
        return truth;
    }
    let children = position.jumps().map(|jump| brute_force(&position.after(jump).unwrap(), known));
    let combined = children.reduce(|one, other| Truth {
        solutions: one.solutions + other.solutions,
        fewest_pegs: one.fewest_pegs.min(other.fewest_pegs),
        most_pegs: one.most_pegs.max(other.most_pegs),
    });
    let pegs = position.peg_count();
    let stuck = Truth { solutions: position.is_won().into(), fewest_pegs: pegs, most_pegs: pegs };
    *known.entry(position.pegs).or_insert(combined.unwrap_or(stuck))
}

/// The fewest moves that are still to begin, when a peg has just landed in this hole.
fn brute_force_moves(
    position: &Position,
    landed: Option<Hole>,
    truths: &HashMap<u64, Truth>,
    known: &mut HashMap<(u64, Option<Hole>), Option<usize>>,
) -> Option<usize> {
    if position.is_won() || truths[&position.pegs].solutions == 0 {
        return position.is_won().then_some(0);
    }
    if let Some(&moves) = known.get(&(position.pegs, landed)) {
        return moves;
    }
    let after = |jump: Jump| {
        let later =
            brute_force_moves(&position.after(jump).unwrap(), Some(jump.to), truths, known)?;
        Some(later + usize::from(landed != Some(jump.from)))
    };
    let fewest = position.jumps().filter_map(after).min();
    *known.entry((position.pegs, landed)).or_insert(fewest)
}

/// The solver's beam settles most small positions before backtracking gets a turn.
fn backtracking_solves(position: &Position) -> bool {
    let (board, last_pairs) = (&position.board, position.last_pairs());
    let tree = Tree::towards_goal(position);
    let mut search = DepthFirst::new(&tree, position.pegs, Failures::new(board, 64 << 20));
    until_some(|| search.advance(&tree, &last_pairs, &mut { BUDGET }))
        && last_pairs.contains(&replay(position, &search.jumps(board)).pegs)
}

fn compare(position: &Position) -> Verdict {
    let mut known = HashMap::new();
    let truth = brute_force(position, &mut known);

    let verdict = solve(position);
    if let Verdict::Solvable(jumps) = &verdict {
        assert!(replay(position, jumps).is_won(), "{position:?}");
    } else {
        assert_eq!(truth.solutions, 0, "{position:?}");
    }
    let best = best_finish(position);
    assert_eq!((best.pegs_left, best.proved), (truth.fewest_pegs, true), "{position:?}");
    if position.peg_count() >= 2 && position.targets() != 0 {
        assert_eq!(backtracking_solves(position), truth.solutions > 0, "{position:?}");
    }

    let worst = most_pegs(position, 1 << 16);
    assert_eq!((worst.pegs_left, worst.proved), (truth.most_pegs, true), "{position:?}");
    let hasty = most_pegs(position, 1);
    assert!(!hasty.proved || hasty.pegs_left == truth.most_pegs, "{position:?}");

    for is_dense in [false, true] {
        // A dense count walks thousands of pages on the largest boards, however few the pegs.
        if is_dense && position.board.holes.len() > 28 {
            continue;
        }
        let mut counter = Counter::with_levels(position, is_dense);
        finish_counting(&mut counter).unwrap();
        for (&pegs, truth) in &known {
            assert_eq!(
                counter.solutions_from(pegs),
                Some(truth.solutions),
                "{pegs} in {position:?}"
            );
        }
    }

    let fewest = brute_force_moves(position, None, &known, &mut HashMap::new());
    let found = fewest_moves(position).map(|best| (best.moves, best.proved));
    assert_eq!(found, fewest.map(|moves| (moves, true)), "{position:?}");
    for landed in position.jumps().map(|jump| jump.from).filter(|_| truth.solutions > 0) {
        let mut search = FewestMoves::new(position).after_landing_in(landed);
        let FewestVerdict::Solvable(best) = until_some(|| search.advance(BUDGET)) else { panic!() };
        let fewest = brute_force_moves(position, Some(landed), &known, &mut HashMap::new());
        assert_eq!((Some(best.moves), best.proved), (fewest, true), "{landed} in {position:?}");
        assert!(replay(position, &best.jumps).is_won());
        let goes_on = best.jumps[0].from == landed;
        assert_eq!(Move::group(&best.jumps).len(), best.moves + usize::from(goes_on));
    }

    let proof = position.pagoda_proof();
    assert!(proof.is_some() || verdict != Verdict::Impossible(Proof::Pagoda), "{position:?}");
    if let Some(PagodaProof { weights, total, needed, .. }) = proof {
        let of = |hole: Hole| weights[hole.index()];
        assert!(
            position.board.jumps.iter().all(|jump| of(jump.from) + of(jump.over) >= of(jump.to))
        );
        assert_eq!((position.pegs().map(of).sum::<i32>(), truth.solutions), (total, 0));
        assert!(total < needed);
    }
    verdict
}

/// Takes jumps back from one peg, which keeps the position solvable, and then perhaps spoils it
/// by flipping three holes in a row, which the colour argument does not notice.
fn random_position(empty: &Position, random: &mut Random) -> Position {
    let board = &empty.board;
    let mut pick = |count: usize| random.below(count as u32) as usize;
    let last = board.holes[pick(board.holes.len())];
    let mut pegs = last.bit();
    for _ in 0..pick(12) {
        let back: Vec<_> = board.jumps.iter().filter(|jump| jump.is_legal(!pegs)).collect();
        pegs ^= back.get(pick(back.len())).map_or(0, |jump| jump.holes());
    }
    match pick(4) {
        0 => pegs ^= board.holes[pick(board.holes.len())].bit(),
        1 | 2 => pegs ^= board.jumps.get(pick(board.jumps.len())).map_or(0, |jump| jump.holes()),
        _ => {}
    }
    let finishes = [None, None, Some(last), Some(board.holes[pick(board.holes.len())])];
    Position { finish: finishes[pick(finishes.len())], ..empty.with_pegs(pegs) }
}

#[test]
fn random_small_positions() {
    let mut random = Random::new(1);
    let mut verdicts = Vec::new();
    for empty in empty_boards() {
        verdicts.extend((0..30).map(|_| compare(&random_position(&empty, &mut random))));
    }
    for proof in [Proof::NoPegs, Proof::NoJump, Proof::Colours, Proof::Pagoda, Proof::Search] {
        assert!(verdicts.contains(&Verdict::Impossible(proof)), "no case of {proof:?}");
    }
    assert!(
        verdicts.iter().filter(|verdict| matches!(verdict, Verdict::Solvable(_))).count() > 100
    );
}

/// These include games that are their own mirror, on boards of odd and of even size.
#[test]
fn one_hole_starts_of_small_boards() {
    for empty in empty_boards().filter(|empty| empty.board.holes.len() <= 16) {
        for &hole in empty.board.holes() {
            for finish in [None, Some(hole)] {
                compare(&Position { finish, ..empty.with_pegs(empty.board.full() ^ hole.bit()) });
            }
        }
    }
}

#[test]
fn random_small_shapes() {
    let mut random = Random::new(2);
    for lattice in [Lattice::Square, Lattice::Triangular].repeat(100) {
        let places = (0..20).map(|place| (place / 5, place % 5)).filter(|_| random.below(5) > 0);
        let empty = Position::from_bits(&Board::new(lattice, places).unwrap(), 0);
        compare(&random_position(&empty, &mut random));
    }
}

#[test]
fn empty_and_full_boards() {
    for empty in empty_boards() {
        assert_eq!(compare(&empty), Verdict::Impossible(Proof::NoPegs));
        assert_eq!(compare(&empty.with_pegs(1)), Verdict::Solvable(Vec::new()));
        if empty.board.holes.len() > 1 {
            let full = empty.with_pegs(empty.board.full());
            assert_eq!(compare(&full), Verdict::Impossible(Proof::NoJump));
        }
    }
}
