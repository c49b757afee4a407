//! Everything that the peg page and its workers do, short of drawing and keeping time.
//!
//! An [`Action`] goes into the [`Session`], which answers with a snapshot. The session has one game
//! on the table, with at most one aid drawn over it, and perhaps a show in its place. The searches,
//! runs and readers that are exported beside it have no session, and run in workers.

mod action;
mod backtracking;
mod choices;
mod course;
mod game;
mod kept_fields;
mod learning;
mod line;
mod link;
mod pasted;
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
pub use learning::{Advice, Learning};
pub use pasted::{PastedBoard, PastedMoves};
pub use progress::ladder_pictures;
pub use proofs::ProofView;
pub use puzzles::PuzzleRequest;
pub use refusal::Refusal;
pub use run::Run;
pub use search::{Search, SearchKind};
pub use session::Session;
