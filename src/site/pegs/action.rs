//! Everything that can change the peg page's session.

use matchwits::pegs::{Position, Proof};
use serde::Deserialize;

use super::kept_fields::KeptFields;
use super::line::Guide;
use crate::site::peg_records::PuzzleFacts;

/// Jumps and holes are their names. A `game` is a link with a start and the moves from it.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Only takes a new snapshot.
    Refresh,

    Jump(String),
    /// A jump that the learner chose.
    ComputerJump(String),
    /// Takes back a jump or an edit.
    Undo,
    /// Makes the next jump of the line, the course or the replay, or else the one that was undone.
    Redo,
    /// Goes to the position after this many of the game's jumps.
    GoTo(u8),
    /// Begins a new attempt from the game's start.
    Restart,
    /// Plays jumps that were pasted, from this position of the game.
    PlayMoves {
        start: Position,
        jumps: Vec<String>,
    },
    /// Names the hole where the last peg must stand. `None` means anywhere.
    SetGoal(Option<String>),

    /// Resumes the game from this start, or begins one.
    Choose(Position),
    /// Like `Choose`, for the present board and goal with just this hole empty.
    ChooseEmptyHole(String),
    /// Like `Choose`, for the whole course or one of its packages.
    ChooseCourse(Position),
    /// Like `Choose`, for a puzzle of the ladder or one that a worker has made or rated.
    ChoosePuzzle {
        link: Position,
        facts: PuzzleFacts,
    },
    /// Puts this very position on the table.
    SetUp(Position),
    /// Resumes the kept game with this id, or else the latest unfinished one.
    Resume(Option<u32>),

    StartEditing,
    Edit(Edit),
    /// Makes the edited position the game, and ends any show. Whatever needs a position does this.
    FinishEditing,
    /// Ends the show, or else cancels the editing, or else puts the aid away.
    Close,

    /// Remembers what a search has found about the position at the end of `game`.
    RecordSearch {
        game: String,
        proof: Option<Proof>,
        guide: Option<Guide>,
    },
    /// Draws a winning jump, if one is known.
    ShowHint,
    /// Draws the solution that is known from the position, or else the best finish.
    ShowAnswer,
    /// Draws a line that another search has found, over the game that stands at its start.
    ShowLine(Guide),
    /// Goes to the position after this many jumps of the line or the replay.
    FollowLine(u8),
    /// Goes back to the last position that is known to be winnable.
    BackToWinnable,
    /// Marks the jumps that still win.
    ShowCount,
    /// Paints the proof that applies to the position.
    ShowProof,
    /// Draws the values of the learner that the run with this query trains, over this position.
    ShowValues {
        query: String,
        link: Position,
    },
    /// The page has told good jumps from bad with a result that the session never sees.
    NoteHelp,

    /// Starts the show that this query names, as a link would, but from the game on the table.
    Watch(String),
    /// Keeps the switches and what is typed into the tabs for a reload.
    KeepFields(KeptFields),
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// Adds or removes a peg in each of these holes.
    Toggle(Vec<String>),
    Swap,
    Clear,
    Fill,
}
