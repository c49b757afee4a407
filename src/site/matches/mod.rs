//! Everything that the match page does, short of drawing.
//!
//! [`Session`] is the way in: it takes an [`Action`] and answers with a snapshot. It holds only
//! what belongs to one tab, and hands each job to the module that owns it:
//!
//! | Job | Module |
//! |---|---|
//! | Reading a link, and finding the game that it or a setting asks for | `link`, `show`, `choosing` |
//! | One game and its stored form | `match_game` |
//! | Learning from a finished game, exactly once | `finished_games`, `memory_state` |
//! | Memories in storage, and their histories | `stored_memory`, `save`, `notebook` |
//! | Your data, export and import | `data_report`, `archive` |
//!
//! [`PracticeRun`], [`ComparisonRun`] and [`read_export`] need no session, and run in a worker.

mod action;
mod archive;
mod challenge;
mod choosing;
mod claims;
mod comparison;
mod data_report;
mod finished_games;
mod lesson;
mod link;
mod match_game;
mod memory_state;
mod migration;
mod notebook;
mod progress;
mod refusal;
mod replay;
mod save;
mod scratch;
mod session;
mod setup;
mod show;
mod side_stats;
mod snapshot;
mod stored_memory;
mod story;
#[cfg(test)]
mod tests;
mod training;
mod trick;
mod unfinished_import;

pub use action::Action;
pub use archive::read_export;
pub use comparison::ComparisonRun;
pub use lesson::SlideExperiment;
pub use refusal::Refusal;
pub use session::Session;
pub use training::PracticeRun;
