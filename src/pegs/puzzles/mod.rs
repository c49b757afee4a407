//! Puzzles: small positions that can be won, each with a par and a measured difficulty.

mod daily;
mod ladder;
mod shapes;

use serde::{Deserialize, Serialize};

use super::search::FewestVerdict;
use super::{Board, Position};
use crate::random::Random;

/// Chances are kept as whole numbers of wins in this many games, so that they compare exactly.
const GAMES: f64 = 1e12;
/// The boards of new puzzles. Each has a line of holes down its middle for a shape to stand on.
const BOARDS: [&str; 6] = ["english", "english", "european", "diamond", "triangle6", "triangle7"];
/// With more pegs than this, the larger boards have too many games to rate a puzzle while someone
/// waits.
const MAX_PEGS_ON_ANY_BOARD: usize = 12;
/// The first steps of the paths to each kind of puzzle's random streams.
const DAILY_STREAM: u32 = 0;
const LADDER_STREAM: u32 = 1;

/// A position that can be won, with the fewest moves that it takes.
///
/// Its [position](Self::position) identifies it, whatever made it.
///
/// ```
/// use matchwits::Random;
/// use matchwits::pegs::{Difficulty, Puzzle};
///
/// let puzzle = Puzzle::generate(Difficulty::Easy, &mut Random::new(1));
/// println!("{}\nPar is {} moves.", puzzle.position(), puzzle.par());
/// assert_eq!(puzzle.difficulty(), Difficulty::Easy);
/// assert_eq!(Puzzle::daily(2030, 1, 31), Puzzle::daily(2030, 1, 31));
/// assert_eq!(Puzzle::ladder().len(), 60);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    position: Position,
    par: usize,
    /// How many of `GAMES` random games win.
    wins: u64,
}

impl Puzzle {
    /// The most pegs of a position that [`of`](Self::of) rates.
    pub const MAX_PEGS: usize = 16;

    /// The most pegs with which a position on this board is rated while someone waits.
    pub fn most_pegs_on(board: &Board) -> usize {
        if board.name() == Some("english") { Self::MAX_PEGS } else { MAX_PEGS_ON_ANY_BOARD }
    }

    /// A new puzzle of this difficulty, made by playing backwards from one peg. It is never one
    /// of the [ladder](Self::ladder)'s.
    pub fn generate(difficulty: Difficulty, random: &mut Random) -> Self {
        let ladder = Self::ladder();
        loop {
            let name = BOARDS[random.below(BOARDS.len() as u32) as usize];
            let pegs = difficulty.draw_peg_count(random);
            let name = if pegs > MAX_PEGS_ON_ANY_BOARD { "english" } else { name };
            let board = Board::named(name).expect("the board is a known one");
            let Some(position) = shapes::random_symmetric(&board, pegs, random) else { continue };
            let wins = wins_of(&position);
            if Difficulty::of_wins(wins) == difficulty
                && ladder.iter().all(|rung| rung.position != position)
                && let Some(puzzle) = Self::with_wins(position, wins)
            {
                return puzzle;
            }
        }
    }

    /// The position as a puzzle, if it can be won and has from 2 to 16 pegs.
    ///
    /// It blocks, and keeps every position that the pegs can lead to. With 16 pegs close together on
    /// a large triangular board, that takes many seconds and 100 MiB or more.
    pub fn of(position: &Position) -> Option<Self> {
        let is_small = (2..=Self::MAX_PEGS).contains(&position.peg_count());
        is_small.then(|| Self::with_wins(position.clone(), wins_of(position)))?
    }

    /// There is none unless its par is proved.
    fn with_wins(position: Position, wins: u64) -> Option<Self> {
        match position.fewest_moves() {
            FewestVerdict::Solvable(best) if best.proved => {
                Some(Self { position, par: best.moves, wins })
            }
            _ => None,
        }
    }

    /// Its board, its pegs and its goal.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The fewest [moves](super::Move) that solve it, which is proved.
    pub fn par(&self) -> usize {
        self.par
    }

    /// The chance of solving it by drawing evenly among all legal jumps, to 12 decimal places.
    pub fn chance(&self) -> f64 {
        self.wins as f64 / GAMES
    }

    /// The band in which that chance lies.
    pub fn difficulty(&self) -> Difficulty {
        Difficulty::of_wins(self.wins)
    }
}

fn wins_of(position: &Position) -> u64 {
    (position.chance_of_winning() * GAMES).round() as u64
}

/// How seldom random play solves a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// Random play wins at least 1 time in 16.
    Easy,
    /// Random play wins at least 1 time in 125.
    Medium,
    /// Random play wins at least 1 time in 800.
    Hard,
    /// Less often than that.
    Expert,
}

impl Difficulty {
    /// All of them, from the easiest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The difficulty of a puzzle that random play wins this often in a million million games.
    fn of_wins(wins: u64) -> Self {
        match wins {
            62_500_000_000.. => Self::Easy,
            8_000_000_000.. => Self::Medium,
            1_250_000_000.. => Self::Hard,
            _ => Self::Expert,
        }
    }

    /// A number of pegs with which this difficulty is common.
    fn draw_peg_count(self, random: &mut Random) -> usize {
        let fewest = match self {
            Self::Easy => 5,
            Self::Medium => 8,
            Self::Hard => 11,
            Self::Expert => 12,
        };
        fewest + random.below(4) as usize
    }
}
