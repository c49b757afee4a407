//! What the searches' tests share: positions to try, and ways to run a search to its end.

mod brute_force;
mod known_values;
mod parts;

use super::{
    BestFinish, CountError, Counter, Ending, FewestMoves, FewestVerdict, ShortSolution, Solver,
    Verdict, WorstGame,
};
use crate::pegs::position::Position;
use crate::pegs::{Board, Jump, Lattice, Move};

/// Small and odd, so that searches are interrupted at all kinds of places.
const BUDGET: u32 = 97;

/// A rhombus, a triangle on its tip, two hexagons, a lopsided shape and the largest triangle.
const TRIANGULAR_SHAPES: &[&str] = &[
    "oooo/oooo/oooo/oooo",
    "ooooo/.oooo/..ooo/...oo/....o",
    "ooo/oooo/ooooo/.oooo/..ooo",
    "oooo/ooooo/oooooo/ooooooo/.oooooo/..ooooo/...oooo",
    "oo/oooo/.oooo/.oo.oo",
    "o/oo/ooo/oooo/ooooo/oooooo/ooooooo/oooooooo/ooooooooo",
];

const SQUARE_SHAPES: &[&str] = &[
    "o",
    "oo/oo",
    "ooo",
    "oooooo",
    "oooo/oooo/oooo",
    "oooo/oooo/oooo/oooo",
    "ooooo/o...o/o...o/o...o/ooooo",
    "ooo..../ooooo../ooooooo/..o.ooo",
    "ooo.ooo/ooo.ooo/ooo.ooo",
    "oooooooo/oooooooo/oooooooo/oooooooo/oooooooo/oooooooo/oooooooo/oooooooo",
    "ooooooooo/ooooooooo/ooooooooo/ooooooooo/ooooooooo/ooooooooo/ooooooooo/o",
];

fn shape(lattice: Lattice, rows: &str) -> Board {
    let places = (0..).zip(rows.split('/')).flat_map(|(row, text)| {
        text.match_indices('o').map(move |(column, _)| (row, column as u8))
    });
    Board::new(lattice, places).unwrap()
}

/// Every known board and custom shape, without pegs.
fn empty_boards() -> impl Iterator<Item = Position> {
    let custom = SQUARE_SHAPES.iter().map(|rows| shape(Lattice::Square, rows));
    let custom =
        custom.chain(TRIANGULAR_SHAPES.iter().map(|rows| shape(Lattice::Triangular, rows)));
    Board::all_known().chain(custom).map(|board| Position::from_bits(&board, 0))
}

fn with_named_pegs(board: &str, names: &str) -> Position {
    let board = Board::named(board).unwrap();
    let pegs = names.split(',').map(|name| board.hole(name).unwrap().bit()).sum();
    Position::from_bits(&board, pegs)
}

fn start(board: &str, empty: &str) -> Position {
    Position::start(board, empty).unwrap()
}

fn replay(position: &Position, jumps: &[Jump]) -> Position {
    jumps.iter().fold(position.clone(), |position, &jump| position.after(jump).unwrap())
}

fn until_some<T>(advance: impl FnMut() -> Option<T>) -> T {
    std::iter::repeat_with(advance).flatten().next().unwrap()
}

fn checked(position: &Position, line: Ending) -> Ending {
    let end = replay(position, &line.jumps);
    assert_eq!((end.peg_count(), end.jumps().count()), (line.pegs_left, 0));
    line
}

fn solve(position: &Position) -> Verdict {
    let mut solver = Solver::new(position);
    until_some(|| solver.advance(BUDGET))
}

fn best_finish(position: &Position) -> Ending {
    let mut search = BestFinish::new(position);
    checked(position, until_some(|| search.advance(BUDGET)))
}

fn most_pegs(position: &Position, max_width: usize) -> Ending {
    let mut search = WorstGame::with_max_width(position, max_width);
    let line = until_some(|| search.advance(BUDGET));
    assert_eq!(search.best().unwrap().jumps, line.jumps);
    checked(position, line)
}

fn fewest_moves(position: &Position) -> Option<ShortSolution> {
    let mut search = FewestMoves::new(position);
    let FewestVerdict::Solvable(best) = until_some(|| search.advance(BUDGET)) else { return None };
    assert!(replay(position, &best.jumps).is_won());
    assert_eq!((Move::group(&best.jumps).len(), search.best()), (best.moves, Some(&best)));
    Some(best)
}

fn finish_counting(counter: &mut Counter) -> Result<(), CountError> {
    let mut progress = 0.0;
    while counter.advance(BUDGET)?.is_none() {
        assert!((progress..=1.0).contains(&counter.progress()));
        progress = counter.progress();
    }
    Ok(())
}

fn counted(position: &Position) -> Counter {
    let mut counter = Counter::new(position);
    finish_counting(&mut counter).unwrap();
    counter
}

fn solutions(position: &Position) -> u128 {
    counted(position).solutions_from(position.pegs).unwrap()
}
