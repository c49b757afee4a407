//! Everything that the peg page and its workers do, short of drawing and keeping time.
//!
//! This module is public for the page's own binary. It is no part of the library's interface.

mod experiment;
mod history;
mod search;
mod session;
mod snapshot;
#[cfg(test)]
mod tests;
mod views;
mod watching;

pub use experiment::Experiment;
pub use search::Search;
pub use session::Session;
pub use watching::Watching;
