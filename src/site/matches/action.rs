//! Everything that the match page can do to its session.

use matchwits::matches::Player;
use serde::Deserialize;

use super::archive::ExportContents;
use super::stored_memory::Loss;
use super::training::Practised;

/// An action that is refused changes nothing.
#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Catches up with what other tabs have stored. Every action begins with that.
    Refresh,

    /// The person's move, or that of whichever of two people is to move.
    Take(u8),
    Reply,
    /// Starts a new game with the same settings. One that was in progress teaches nothing.
    Restart,

    /// Changes the settings by the parts of a query, such as `matches=21&takes=1,2,3`.
    Change(String),
    /// Gives the person the side that can force a win, for the last round of the story.
    NowBeatMe,
    /// Plays against the saved memory with this id.
    OpenMemory(String),
    /// Sets up the view that a query names, such as `step=3` or `show=check`, afresh.
    OpenView(String),
    /// Ends a show, or else returns to the latest game against the computer.
    BackToMyGame,
    /// Returns to the latest game against a saved memory.
    LeaveScratch,

    ChooseFirst(Player),
    NextHint,
    /// Clears the progress and the games of every challenge, for the next person at this device.
    ResetChallenges,

    /// Starts or changes a show by the parts of a query, such as `activity=trick&part=2`.
    Show(String),
    ShowPractice,
    /// Stores the games that a run of practice has played.
    KeepPractice(Box<Practised>),

    /// Replaces memories. Where that would lose a state, it is refused unless `consent` names the
    /// loss that the refusal announced.
    Replace {
        replacement: Replacement,
        consent: Option<Loss>,
    },
    DeleteEarlierState {
        memory: String,
        state: u32,
    },
    /// Moves the unreadable text with this id to a backup, so that saving can go on.
    SetAside(String),
    DeleteUnreadable(String),
}

#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Replacement {
    Forget(Vec<String>),
    Restore {
        memory: String,
        state: u32,
    },
    /// Adopts all of a file, or none of it.
    Import(Box<ExportContents>),
}
