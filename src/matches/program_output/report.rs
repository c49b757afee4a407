//! What a check of a program's output answers.

use serde::Serialize;

use super::slips::Slip;
use crate::matches::{Move, Player};

/// What [`check_program_output`](super::check_program_output) found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct OutputReport {
    /// Whether the program is right.
    pub verdict: OutputVerdict,
    /// The scores side by side, when the first wrong line is in a table.
    pub wrong_table: Option<WrongTable>,
    /// The games that were read, up to the first difference. Only the last can be unfinished.
    pub games: Vec<CheckedGame>,
    /// How many of the games, from the first on, were finished and followed by a right table.
    pub scored_games: usize,
    /// How many score tables agreed.
    pub tables: usize,
    /// The lines that were read as piles, in order and counting from 1.
    pub pile_lines: Vec<usize>,
    /// The lines that were read as score tables, in order and counting from 1.
    pub table_lines: Vec<usize>,
}

/// Whether a program's output is that of a correct score table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum OutputVerdict {
    /// The output has a finished game and its new scores, and nothing in it is wrong.
    Agrees,
    /// Something in it is wrong, in every fair reading.
    Differs {
        /// The first line that is wrong, counting from 1.
        line: usize,
        /// The text of the wrong line.
        text: String,
        /// What was expected.
        fault: OutputFault,
    },
    /// The output does not show enough to tell.
    Incomplete {
        /// What the program should print.
        missing: Missing,
    },
}

/// What a program must print before it can be judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Missing {
    /// The pile, as a number. None was found.
    Piles,
    /// The pile after every move. Those that were found leave a move in doubt.
    EveryPile,
    /// A game that is played to its end.
    FinishedGame,
    /// The scores of all the piles 1 to 9, after each game.
    Scores,
    /// Each pile beside its score. A bare list is right one way round, and has a slip another.
    PilesBesideScores,
}

/// A printed score table beside the right one. Both are of the piles 1 to 9.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct WrongTable {
    /// The right scores.
    pub expected: [i32; 9],
    /// The scores that the program printed.
    pub printed: [f64; 9],
    /// Each common slip that gives exactly those scores. A short output may not tell them apart.
    pub slips: Vec<Slip>,
}

/// A wrong line, before its text is quoted.
#[derive(Clone)]
pub(super) struct Difference {
    pub line: usize,
    pub fault: OutputFault,
    pub table: Option<WrongTable>,
}

/// A game as it was read from a program's output.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CheckedGame {
    /// The game's moves. There is at least one.
    pub moves: Vec<Move>,
    /// Who won, if it was finished.
    pub winner: Option<Player>,
}

/// What is wrong with a line of a program's output.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum OutputFault {
    /// No game is in progress, and none can begin with this pile.
    WrongStart {
        /// The pile that a game begins with.
        expected: u8,
    },
    /// No legal take leaves this pile.
    IllegalTake {
        /// Whose turn it was.
        by: Player,
        /// The pile that they faced.
        pile: u8,
        /// The piles that would have been right.
        expected: Vec<u8>,
    },
    /// The computer took the last match, when it could have left it to the person.
    TookLastMatch,
    /// The computer passed over a pile with a higher score.
    NotBest {
        /// The pile that it faced.
        pile: u8,
        /// The pile that it left.
        left: u8,
        /// The score of the pile that the computer left.
        left_score: i32,
        /// The pile that it should have left.
        best: u8,
        /// The score of the best pile that it could have left.
        best_score: i32,
    },
    /// A score is wrong in a table that should be the one from before the game.
    ScoreBeforeGame {
        /// The pile whose score it is.
        pile: u8,
        /// The right score.
        expected: i32,
    },
    /// A score is wrong in a table that should be the one from after the game.
    ScoreAfterGame {
        /// The pile whose score it is.
        pile: u8,
        /// The right score.
        expected: i32,
        /// What the game should have added to the score: 1, −1, or 0 for a pile that was not left.
        change: i32,
    },
}

/// The text was refused unread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("The output is too long: the limit is {kilobytes} KB.")]
#[serde(tag = "kind", rename = "output-too-long")]
#[non_exhaustive]
pub struct OutputTooLong {
    /// The limit.
    pub kilobytes: usize,
}
