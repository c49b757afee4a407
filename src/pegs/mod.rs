//! Peg solitaire: jump a peg over its neighbour into the empty hole beyond, remove the neighbour,
//! and try to end with one peg.
//!
//! A [`Position`] comes from a [`Board`], from a link or from text. Each question about it has a
//! method that blocks until it knows, and a search whose `advance(budget)` works a little at a time.
//!
//! | Question | Blocking | A little at a time |
//! |---|---|---|
//! | Can it be won, and how? | [`Position::solve`] | [`Solver`] |
//! | In how few moves? | [`Position::fewest_moves`] | [`FewestMoves`] |
//! | How few pegs can be left? | [`Position::best_finish`] | [`BestFinish`] |
//! | How many can one be stuck with? | [`Position::worst_game`] | [`WorstGame`] |
//! | How many solutions are there? | [`Position::count_solutions`] | [`Counter`] |
//! | How do random games end? | [`Position::random_games`] | [`RandomGames`] |
//! | What does trial and error find? | [`Position::backtrack`] | [`Backtracking`] |
//!
//! A [`Player`] looks just one jump ahead: [`Luck`], a [`RuleOfThumb`], a [`Learner`] that has
//! practised, or one of your own. [`Position::tally`] says how its games end.
//!
//! For people to play, there are [`Puzzle`]s, and the English centre game in [`Stage`]s.

mod backtracking;
mod board;
mod boards;
mod characters;
mod colours;
mod error;
mod hole;
mod jump;
mod learner;
mod link;
mod moves;
mod on_board;
mod packages;
mod player;
mod position;
mod puzzles;
mod random_games;
mod search;
mod symmetry;

pub mod text;

pub use backtracking::{Backtracking, BacktrackingEvent};
pub use board::Board;
pub use boards::Figure;
pub use colours::{ColourProof, Colouring, Letter};
pub use error::{BoardError, PositionError};
pub use hole::{Hole, Lattice};
pub use jump::{Jump, Move};
pub use learner::{Learner, LearnerError, PracticeGame, ScoredPattern};
pub use moves::*;
pub use on_board::{BoardBound, OnBoard};
pub use packages::{Package, Stage};
pub use player::{Luck, Player, RuleOfThumb, Tally};
pub use position::Position;
pub use puzzles::{Difficulty, Puzzle};
pub use random_games::{RandomGames, RandomKind};
pub use search::{
    BestFinish, CountError, Counter, Ending, FewestMoves, FewestVerdict, PagodaProof,
    ParseProofError, Proof, ShortSolution, Solver, Verdict, WorstGame,
};
pub use text::TextError;
