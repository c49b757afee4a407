//! Everything that the peg page and its workers do, short of drawing and keeping time.
//!
//! An [`Action`] goes into the [`Session`], which answers with a snapshot. The session has one game
//! on the table, with at most one aid drawn over it, and perhaps a show in its place. The searches,
//! runs and readers that are exported beside it have no session, and run in workers.

mod action;
mod backtracking;
mod course;
mod experiment;
mod game;
mod kept_fields;
mod learned;
mod learning;
mod line;
mod link;
mod pasted_board;
mod pasted_moves;
mod presets;
mod progress;
mod proofs;
mod puzzles;
mod refusal;
mod run;
mod search;
mod session;
mod show;
mod snapshot;
mod stored_game;
mod table;
#[cfg(test)]
mod tests;
mod verdicts;
mod views;

pub use action::Action;
pub use backtracking::BacktrackingRun;
pub use course::Course;
pub use experiment::Experiment;
pub use learned::Advice;
pub use learning::Learning;
pub use pasted_board::PastedBoard;
pub use pasted_moves::PastedMoves;
pub use progress::ladder_pictures;
pub use proofs::PagodaView;
pub use puzzles::PuzzleRequest;
pub use refusal::Refusal;
pub use search::{Search, SearchRequest};
pub use session::Session;
