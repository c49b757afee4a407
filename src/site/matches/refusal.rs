//! Every reason for which the match page refuses something.

use matchwits::matches::{Opponent, PlayError, Setting};
use serde::Serialize;

use crate::site::format::FormatError;
use crate::site::input::InputError;

/// An action that was refused and changed nothing, or a part of a link that was ignored.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Refusal {
    Play {
        error: PlayError,
    },
    BadTakes {
        value: String,
    },
    SettingNotOffered {
        opponent: Opponent,
        setting: Setting,
    },

    /// Games and turns count from 1, and the turns are the person's own.
    ReplayIllegalTake {
        game: u32,
        turn: u32,
        take: String,
        pile: u8,
        legal: Vec<u8>,
    },
    ReplayPastEnd {
        game: u32,
        turn: u32,
        take: String,
    },
    ReplayUnfinished {
        game: u32,
        pile: u8,
    },
    ReplayTooLong {
        limit: u32,
    },
    NeedsComputer,
    /// The page offers an action only while it is possible, so another tab has changed something.
    Unavailable,

    DoesNotLearn,
    PracticeOvertaken,

    NoRoomForBackup,
    /// A replacement would push out the earlier state with so many games. It needs consent to
    /// `Loss::Oldest`.
    HistoryFull {
        games: u32,
    },
    /// A replacement could not be taken back, for want of room. It needs consent to `Loss::Present`.
    NoRoomForHistory,
    /// The present state cannot be backed up, because the stored history cannot be read.
    HistoryUnreadable,

    NothingToExport,
    FileEmpty,
    FileTooLarge {
        megabytes: u32,
    },
    FileForeign,
    FileCutOff,
    FileNewer,
    FileDamaged {
        field: String,
    },
    FileRepeatsSave {
        key: String,
    },
    FileHoldsNothing,
    TooManySaves {
        limit: u32,
    },
    NoRoomForImport,

    #[serde(untagged)]
    Input(InputError),
}

impl From<InputError> for Refusal {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl From<PlayError> for Refusal {
    fn from(error: PlayError) -> Self {
        Self::Play { error }
    }
}

/// A format error in an action always comes from an imported file.
impl From<FormatError> for Refusal {
    fn from(error: FormatError) -> Self {
        match error {
            FormatError::NotJson => Self::FileCutOff,
            FormatError::Newer => Self::FileNewer,
            FormatError::BadField { field } => Self::FileDamaged { field },
        }
    }
}
