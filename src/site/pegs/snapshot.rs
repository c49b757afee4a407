//! All that the page needs to draw the game.

use matchwits::pegs::{Board, Figure, Hole, Position};
use serde::Serialize;

use super::course::CoursePlace;
use super::game::{Aid, Author, Game};
use super::line::{Guide, LineKind};
use super::link::{self, LinkNotes};
use super::presets::Preset;
use super::progress::Progress;
use super::proofs::{ColouringView, other_starts, proving_colouring};
use super::run::RunView;
use super::session::ViewState;
use super::show::Show;
use super::table::PegTable;
use super::verdicts::{Outlook, Verdicts, WayBack};
use super::views::{HoleView, JumpView, LineView, MoveView, Picture, index, indexes};
use crate::site::host::Host;
use crate::site::kept_games::{Kept, TableGame};
use crate::site::peg_records::Records;
use crate::site::storage::StorageProblem;

/// What the stage is drawing: a show, or else the editor, or else an aid, or else the game alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Activity {
    Playing,
    Course,
    Editing,
    Following,
    Counting,
    Proof,
    LearnerValues,
    Backtracking,
    Race,
    Experiment,
    Practice,
    /// The best or the worst game of a run.
    PlayerReplay,
    Replay,
}

/// The stage as it is now. Holes are given by their places in `holes`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    pub(super) activity: Activity,
    /// Whether a show has the game's place. The fields below then describe the show's board.
    pub(super) is_show: bool,
    /// The run that is being shown, or whose learner's values are.
    pub(super) run: Option<RunView>,
    /// The five runs of the race that is being shown.
    pub(super) race: Option<Vec<RunView>>,
    /// Whether the person can make jumps.
    pub(super) takes_jumps: bool,
    pub(super) can_hint: bool,
    pub(super) can_undo: bool,
    pub(super) can_redo: bool,
    pub(super) can_restart: bool,
    /// The position of the game on the table, or of its editor, whatever show is in its place.
    pub(super) table_link: String,
    /// The query for the address bar. Null while the link that opened the page must stay there: so
    /// that its mistake can be corrected, or so that a reload asks for its day again.
    pub(super) address: Option<String>,
    pub(super) opening_link: LinkNotes,
    /// Why something is not being saved.
    pub(super) storage_problem: Option<StorageProblem>,
    pub(super) is_light_on: bool,
    pub(super) course: Option<CoursePlace>,
    pub(super) progress: Progress,

    /// The board's name in links, unless it is a shape of its own.
    pub(super) board: Option<&'static str>,
    /// The board's English title, unless it is a shape of its own.
    pub(super) title: Option<&'static str>,
    /// The English title of the figure that the game starts from.
    pub(super) figure: Option<&'static str>,
    pub(super) triangular: bool,
    pub(super) holes: Vec<HoleView>,
    pub(super) pegs: Vec<u8>,
    pub(super) finish: Option<u8>,
    /// The hole in the very middle of the board.
    pub(super) centre: Option<u8>,
    /// The hole that was empty at the start, if there was just one.
    pub(super) empty_at_start: Option<u8>,
    pub(super) legal: Vec<JumpView>,
    pub(super) state: State,
    pub(super) credit: Author,
    pub(super) is_helped: bool,
    pub(super) text: String,

    /// The position.
    pub(super) link: String,
    /// Whether the position is the one that a first visit shows.
    pub(super) is_usual_start: bool,
    /// The start, and the jumps that have been made.
    pub(super) game_link: String,

    /// The whole game, with the jumps that can be redone.
    pub(super) history: LineView,
    pub(super) made: u8,
    /// The jumps that have been made.
    pub(super) moves: Vec<MoveView>,
    /// Whether there is an unfinished game to return to, and no jump has been made in this one.
    pub(super) offers_kept_game: bool,

    /// The computer's line that is on show.
    pub(super) guide: Option<GuideView>,
    pub(super) hint: Option<JumpView>,
    pub(super) outlook: Outlook,
    /// Whether a solution, or else the best finish, is known from this position.
    pub(super) has_answer: bool,
    pub(super) way_back: Option<WayBack>,
    /// When the game is stuck: the fewest pegs that it could have left, if that is proved.
    pub(super) best_possible: Option<u8>,
    /// The link of a position to search next, for the sake of `bestPossible` or `workingStarts`.
    pub(super) wanted_search: Option<String>,

    pub(super) colourings: Vec<ColouringView>,
    /// The place in `colourings` of one that rules the goal out, or else 0.
    pub(super) proving_colouring: u8,
    /// Where the colour argument allows a last peg, whatever the goal.
    pub(super) possible_finishes: Vec<u8>,
    /// If the colours rule out a one-hole start: the starts that they allow, less mirror images.
    pub(super) other_starts: Vec<Preset>,
    /// The `otherStarts` that have been solved. The list is empty until all have been searched.
    pub(super) working_starts: Vec<Preset>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum State {
    Playing,
    Won,
    /// One peg is left, but not in the finishing hole.
    WrongHole,
    Stuck,
    NoPegs,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct GuideView {
    pub kind: LineKind,
    pub line: LineView,
    pub moves: Vec<MoveView>,
    pub pegs_after: Vec<u8>,
    /// How many of its jumps lead to the position. Null during a detour.
    pub place: Option<u8>,
    /// The place where the game last was on it.
    pub last_place: u8,
}

/// A game that the person can return to.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct KeptGameView {
    pub(super) id: u32,
    pub(super) picture: Picture,
    /// The number of jumps, including those that were undone.
    pub(super) jumps: u8,
    pub(super) is_course: bool,
}

impl KeptGameView {
    /// `None` for an untouched game, and for a solved puzzle, which has its stars instead.
    pub(super) fn of(kept: &Kept<Game>) -> Option<Self> {
        let game = kept.game();
        let is_solved_exercise = game.is_over() && game.is_exercise();
        (game.holds_work() && !is_solved_exercise).then(|| Self {
            id: kept.id(),
            picture: game.visible_position().into(),
            jumps: game.authors().len() as u8,
            is_course: game.is_course,
        })
    }
}

impl Activity {
    fn of(game: &Game, show: Option<&Show>) -> Self {
        match (show, game.aid()) {
            (Some(Show::Backtracking(_)), _) => Self::Backtracking,
            (Some(Show::Run(run)), _) if run.is_learner() => Self::Practice,
            (Some(Show::Run(_)), _) => Self::Experiment,
            (Some(Show::Race(_)), _) => Self::Race,
            (Some(Show::Replay { guide, .. }), _) => match guide.kind {
                LineKind::WorstPossibleGame | LineKind::WorstGameFound => Self::Replay,
                _ => Self::PlayerReplay,
            },
            _ if !game.drafts.is_empty() => Self::Editing,
            (_, Some(Aid::Line(_))) => Self::Following,
            (_, Some(Aid::Count)) => Self::Counting,
            (_, Some(Aid::Proof)) => Self::Proof,
            (_, Some(Aid::Values(_))) => Self::LearnerValues,
            _ if game.is_course => Self::Course,
            _ => Self::Playing,
        }
    }
}

impl Snapshot {
    pub(super) fn new(table: &PegTable<impl Host>, view: &ViewState) -> Self {
        let (own, show, verdicts) = (table.game(), view.show.as_ref(), &view.verdicts);
        let draft = own.drafts.last().map(|draft| Game::new(draft.clone()));
        let stand_in = show.map(Show::as_game).or(draft);
        let (game, takes_jumps) = (stand_in.as_ref().unwrap_or(own), stand_in.is_none());
        let run = match (show, game.aid()) {
            (Some(Show::Run(run)), _) | (_, Some(Aid::Values(run))) => Some(run),
            _ => None,
        };
        let hint = match game.aid() {
            Some(&Aid::Hint(jump)) => Some(jump.into()),
            _ => None,
        };
        let keeps_address = view.link.is_unsettled();
        // Offering a way back in mid-game would tell an unhelped person that they have gone wrong.
        let may_offer_way_back = takes_jumps && (game.is_helped() || game.position().is_over());
        let course = game.course_place();
        let is_astray = course.as_ref().is_some_and(|place| place.way_on.is_none());
        let position = game.position();
        let Picture { board, triangular, holes, pegs, finish } = position.into();
        let other_starts = other_starts(game.start());
        let records = Records::load(table.storage()).0;
        let start_preset = |start| Preset::of_start(start, &records);
        let outlook_of = |start: &Position| verdicts.outlook(start);
        let unsearched =
            other_starts.iter().find(|start| outlook_of(start) == Outlook::NotSearched);
        let works =
            |start: &&Position| unsearched.is_none() && outlook_of(start) == Outlook::Winnable;
        Self {
            activity: Activity::of(own, show),
            is_show: show.is_some(),
            run: run.map(RunView::from),
            race: match show {
                Some(Show::Race(run)) => Some(run.race().iter().map(RunView::from).collect()),
                _ => None,
            },
            takes_jumps,
            can_hint: show.is_none() && !position.is_won() && !is_astray,
            can_undo: game.made() > 0 || own.drafts.len() > 1,
            can_redo: game.jump_to_redo().is_some(),
            can_restart: game.made() > 0 || (takes_jumps && game.is_helped() && !game.is_course),
            table_link: own.visible_position().link(),
            address: (!keeps_address).then(|| link::address(own, show)),
            opening_link: view.link.clone(),
            storage_problem: table.storage().problem(),
            is_light_on: view.is_light_on,
            course,
            progress: Progress::new(game, &records),

            board,
            title: position.board().title(),
            figure: game.figure().map(Figure::title),
            triangular,
            holes,
            pegs,
            finish,
            centre: centre_of(position.board()).map(index),
            empty_at_start: game.start().only_empty_hole().map(index),
            legal: position.jumps().map(JumpView::from).collect(),
            state: state_of(position),
            credit: game.credit(),
            is_helped: game.is_helped(),
            text: position.to_string(),

            link: position.link(),
            is_usual_start: position == Game::default().start(),
            game_link: link::of_game(game),

            history: game.history().into(),
            made: game.made() as u8,
            moves: MoveView::list(game.history(), game.made()),
            offers_kept_game: own.authors().is_empty()
                && table.other_games().any(|kept| kept.game().is_unfinished()),

            guide: game.guide().map(|guide| GuideView::new(guide, game)),
            hint,
            outlook: outlook_of(position),
            has_answer: verdicts.answer(position).is_some(),
            way_back: verdicts.way_back(game).filter(|_| may_offer_way_back),
            best_possible: stuck_start(game).and_then(|start| fewest_pegs_from(start, verdicts)),
            wanted_search: unsearched.or(unanswered_start(game, verdicts)).map(Position::link),

            colourings: ColouringView::all(position),
            proving_colouring: proving_colouring(position),
            possible_finishes: indexes(position.possible_finishes()),
            working_starts: other_starts.iter().filter(works).map(start_preset).collect(),
            other_starts: other_starts.iter().map(start_preset).collect(),
        }
    }
}

/// The game's start, if it has been played until it is stuck.
fn stuck_start(game: &Game) -> Option<&Position> {
    (state_of(game.position()) == State::Stuck && game.made() > 0).then(|| game.start())
}

fn unanswered_start<'a>(game: &'a Game, verdicts: &Verdicts) -> Option<&'a Position> {
    stuck_start(game).filter(|start| {
        verdicts.outlook(start) != Outlook::Undecided && verdicts.answer(start).is_none()
    })
}

fn fewest_pegs_from(start: &Position, verdicts: &Verdicts) -> Option<u8> {
    let Guide { kind, line } = verdicts.answer(start)?;
    (kind != LineKind::BestFinishFound).then(|| line.end().peg_count() as u8)
}

impl GuideView {
    fn new(&Guide { kind, ref line }: &Guide, game: &Game) -> Self {
        let visited = &game.history().positions()[..=game.made()];
        let last_place = visited.iter().rev().find_map(|position| line.place_of(position));
        Self {
            kind,
            line: line.into(),
            moves: MoveView::list(line, line.jumps().len()),
            pegs_after: indexes(line.end().pegs()),
            place: line.place_of(game.position()).map(|place| place as u8),
            last_place: last_place.unwrap_or(0) as u8,
        }
    }
}

fn state_of(position: &Position) -> State {
    match position.peg_count() {
        0 => State::NoPegs,
        1 if position.is_won() => State::Won,
        1 => State::WrongHole,
        _ if position.is_over() => State::Stuck,
        _ => State::Playing,
    }
}

/// The hole at the mean of all holes, which many boards lack.
fn centre_of(board: &Board) -> Option<Hole> {
    let holes = board.holes();
    let mean = |coordinate: fn(Hole) -> u8| {
        let sum: usize = holes.iter().map(|&hole| usize::from(coordinate(hole))).sum();
        sum.is_multiple_of(holes.len()).then_some((sum / holes.len()) as u8)
    };
    board.hole_at(mean(Hole::row)?, mean(Hole::column)?)
}
