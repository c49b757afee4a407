//! Everything that can change the peg page's session.

use serde::Deserialize;

use super::kept_fields::KeptFields;
use super::line::LineKind;
use super::run::RunSettings;
use super::verdicts::Finding;
use crate::site::peg_records::PuzzleFacts;

/// Positions are the queries of their links, and jumps and holes are their names.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Action {
    /// Only takes a new snapshot.
    Refresh,

    /// The person's jump.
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
    PlayMoves { link: String, jumps: Vec<String> },
    /// Names the hole where the last peg must stand. `None` means anywhere.
    SetGoal(Option<String>),

    /// Resumes the game from this start, or begins one.
    Choose(String),
    /// Like `Choose`, for the present board and goal with just this hole empty.
    ChooseEmptyHole(String),
    /// Like `Choose`, for the whole course or one of its packages.
    ChooseCourse(String),
    /// Like `Choose`, for a puzzle of the ladder or one that a worker has made or rated.
    ChoosePuzzle { link: String, facts: PuzzleFacts },
    /// Puts this very position on the table.
    SetUp(String),
    /// Resumes the kept game with this id, or else the latest unfinished one.
    Resume(Option<u32>),

    /// Opens the editor, as any edit does.
    StartEditing,
    /// Changes the pegs in the editor.
    Edit(Edit),
    /// Makes the edited position the game, and ends any show. Whatever needs a position does this.
    FinishEditing,
    /// Ends the show, or else cancels the editing, or else puts the aid away.
    Close,

    /// Remembers how a search for a solution from this position stands.
    RecordSearch { link: String, report: Finding },
    /// Draws a winning jump, if one is known.
    ShowHint,
    /// Draws the solution that is known from the position, or else the best finish.
    ShowAnswer,
    /// Draws a solution that another search found from this position.
    ShowSolution { link: String, jumps: Vec<String> },
    /// Goes to the position after this many jumps of the line or the replay.
    FollowLine(u8),
    /// Goes back to the last position that is known to be winnable.
    BackToWinnable,
    /// Marks the jumps that still win.
    ShowCount,
    /// Paints the proof that applies to the position.
    ShowProof,
    /// Draws the values of the learner that the run with this query trains, over this position.
    ShowValues { query: String, link: String },
    /// The page has told good jumps from bad with a result that the session never sees.
    NoteHelp,
    /// Switches the "still winnable?" light.
    SetLight(bool),

    /// Shows backtracking from the game's position, or else from the small example.
    WatchBacktracking { example: bool },
    /// Shows a player's games from the game's position.
    WatchRun(RunSettings),
    /// Shows all five players side by side. The settings are luck's, and the others share its seed.
    WatchRace(RunSettings),
    /// Shows one game that the computer played.
    WatchReplay { kind: LineKind, link: String, jumps: Vec<String> },

    /// Keeps what is typed into the tabs for a reload.
    KeepFields(KeptFields),
}

/// One step in the editor.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// Adds or removes a peg in each of these holes.
    Toggle(Vec<String>),
    /// Swaps pegs and empty holes.
    Swap,
    /// Takes every peg away.
    Clear,
    /// Puts a peg in every hole.
    Fill,
}
