//! What the searches' tests share: positions to try, and ways to run a search to its end.

mod brute_force;
mod known_values;
mod parts;

use super::{BestFinish, CountError, Counter, Line, MostPegs, Solver, Verdict};
use crate::pegs::board::{Board, Jump};
use crate::pegs::position::Position;

/// Small and odd, so that searches are interrupted at all kinds of places.
const BUDGET: u32 = 97;

const CUSTOM_SHAPES: &[&str] = &[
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

fn shape(rows: &str) -> Board {
    let places = (0..).zip(rows.split('/')).flat_map(|(row, text)| {
        text.match_indices('o').map(move |(column, _)| (row, column as u8))
    });
    Board::from_places(&places.collect::<Vec<_>>()).unwrap()
}

/// Every known board and custom shape, without pegs.
fn empty_boards() -> impl Iterator<Item = Position> {
    let custom = CUSTOM_SHAPES.iter().map(|rows| shape(rows));
    Board::all_known().chain(custom).map(|board| Position::new(board, 0))
}

fn with_named_pegs(board: &str, names: &str) -> Position {
    let board = Board::named(board).unwrap();
    let pegs = names.split(',').map(|name| board.hole_named(name).unwrap().bit()).sum();
    Position::new(board, pegs)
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

fn checked(position: &Position, line: Line) -> Line {
    let end = replay(position, &line.jumps);
    assert_eq!((end.peg_count(), end.jumps().count()), (line.pegs_left, 0));
    line
}

fn solve(position: &Position) -> Verdict {
    let mut solver = Solver::new(position);
    until_some(|| solver.advance(BUDGET))
}

fn best_finish(position: &Position) -> Line {
    let mut search = BestFinish::new(position);
    checked(position, until_some(|| search.advance(BUDGET)))
}

fn most_pegs(position: &Position, max_width: usize) -> Line {
    let mut search = MostPegs::new(position, max_width);
    let line = until_some(|| search.advance(BUDGET));
    assert_eq!(search.best().unwrap().jumps, line.jumps);
    checked(position, line)
}

fn finish_counting(counter: &mut Counter) -> Result<(), CountError> {
    let mut progress = 0.0;
    while !counter.advance(BUDGET)? {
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

fn solutions(position: &Position) -> u64 {
    counted(position).solutions_from(position.pegs).unwrap()
}
