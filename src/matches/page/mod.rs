//! Everything that the match page does, short of drawing: it keeps a tab's game, the saved
//! learning and the lab, and answers with snapshots.
//!
//! This module is public for the page's own binary. It is no part of the library's interface.

mod archive;
mod lab;
mod link;
mod save;
mod session;
mod shelf;
mod snapshot;
mod tab;
#[cfg(test)]
mod tests;
mod transfer;

pub use super::comparison::ComparisonReport;
pub use archive::MAX_FILE_BYTES;
pub use lab::{LabReport, PracticeGame, PracticeReport};
pub use session::Session;
pub use snapshot::Snapshot;
pub use transfer::{Export, ImportPreview};
