//! Everything that the pages do short of drawing and keeping time: sessions, saves, links and
//! snapshots.
//!
//! It is a client of the library like any other, and so names it `matchwits`. It reaches the
//! browser only through [`host::Host`], which lets it be tested natively.

#![allow(missing_docs, reason = "this is no API, so a comment is only where it adds to the name")]

#[cfg(test)]
mod fake_host;
pub mod format;
pub mod host;
pub mod input;
pub mod kept_games;
pub mod matches;
pub mod peg_records;
pub mod pegs;
pub mod storage;
#[cfg(test)]
pub(crate) mod typescript;

/// The last version of the peg game that was stored under `peg-game` and `peg-earlier-games`. The
/// match page needs it to list unreadable values.
pub const PEG_GAME_VERSION: u32 = 3;
