//! Everything that the match page can do to its session.

use matchwits::matches::{Player, Teacher};
use serde::Deserialize;

use super::archive::ExportContents;
use super::show::TrickStep;
use super::stored_memory::Loss;
use super::training::Practised;

/// An action that is refused changes nothing.
#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Action {
    /// Catches up with what other tabs have stored. Every action begins with that.
    Refresh,

    /// The person's move, or that of whichever of two people is to move.
    Take(u8),
    /// The computer's move.
    Reply,
    /// Starts a new game with the same settings. One that was in progress teaches nothing.
    Restart,

    /// Changes one part of the link, such as `matches`, `opponent` or `challenge`, to a typed text.
    ChangeSetting { name: String, value: String },
    /// Changes the rules to those of the preset with this id.
    ApplyPreset(String),
    /// Gives the learner its usual settings again.
    UseUsualSettings,
    /// Gives the person the side that can force a win, for the last round of the story.
    NowBeatMe,
    /// Plays against the saved memory with this id.
    OpenMemory(String),
    /// Sets up the lesson's slide with this number, counting from 1.
    OpenSlide(u8),
    /// Sets up Program it.
    OpenProgram,
    /// Ends a show, or else returns to the latest game against the computer.
    BackToMyGame,
    /// Returns to the latest game against a saved memory.
    LeaveScratch,

    /// Says who starts the challenge's game.
    ChooseFirst(Player),
    /// Reveals the challenge's next hint.
    NextHint,
    /// Clears the progress and the games of every challenge, for the next person at this device.
    ResetChallenges,

    /// Gives the stage to practice.
    ShowPractice,
    /// Gives the stage to the trick, at this step.
    ShowTrick(TrickStep),
    /// Gives the stage to a comparison. A number is a typed text, or null for the usual one.
    ShowComparison { teacher: Teacher, copies: Option<String>, games: Option<String> },
    /// Stores the games that a run of practice has played.
    KeepPractice(Box<Practised>),

    /// Replaces memories. Where that would lose a state, it is refused unless `consent` names the
    /// loss that the refusal announced.
    Replace { replacement: Replacement, consent: Option<Loss> },
    /// Deletes one state from a memory's history.
    DeleteEarlierState { memory: String, state: u32 },
    /// Moves the unreadable text with this id to a backup, so that saving can go on.
    SetAside(String),
    /// Deletes the unreadable text with this id.
    DeleteUnreadable(String),
}

impl Action {
    /// Whether the action can change a memory other than the one in use, or a stored text that
    /// cannot be read.
    pub(super) fn changes_data(&self) -> bool {
        matches!(
            self,
            Self::Replace { .. }
                | Self::DeleteEarlierState { .. }
                | Self::SetAside(_)
                | Self::DeleteUnreadable(_)
        )
    }
}

/// A way of replacing memories as a whole.
#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Replacement {
    /// Empties the memory with this id.
    Forget(String),
    /// Empties every saved memory that can be read.
    ForgetAll,
    /// Brings back a state from a memory's history.
    Restore { memory: String, state: u32 },
    /// Adopts all of a file, or none of it.
    Import(Box<ExportContents>),
}
