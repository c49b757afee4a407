//! All that the page needs to draw the game.

use matchwits::pegs::{Board, Figure, Hole, Position};
use serde::Serialize;

use super::course::CoursePlace;
use super::game::{Aid, Author, Game, is_standard};
use super::line::{Guide, LineKind};
use super::link::LinkNotes;
use super::progress::Progress;
use super::run::RunView;
use super::session::ViewState;
use super::show::{Show, ShowKind};
use super::table::PegTable;
use super::verdicts::{Solvability, Verdicts, WayBack};
use super::views::{JumpView, LineView, Picture, index};
use crate::site::host::Host;
use crate::site::kept_games::TableGame;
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
    /// A line over the game, or a replay in its place.
    Following,
    Counting,
    Proof,
    LearnerValues,
    Backtracking,
    /// The games of all five players, or of one that is not the learner.
    Race,
    Practice,
}

/// The stage as it is now. Holes are given by their places in `holes`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    /// Goes up whenever the person changes what is on the stage.
    pub(super) revision: u32,
    pub(super) activity: Activity,
    /// Whether a show has the game's place. The fields below then describe the show's board.
    pub(super) is_show: bool,
    /// The runs that are being shown, or the one whose learner's values are.
    pub(super) runs: Vec<RunView>,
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
    pub(super) storage_problem: Option<StorageProblem>,
    pub(super) is_light_on: bool,
    pub(super) course: Option<CoursePlace>,
    pub(super) progress: Progress,

    #[serde(flatten)]
    pub(super) picture: Picture,
    /// The position as a drawing in text.
    pub(super) text: String,
    /// The hole in the very middle of the board.
    pub(super) centre: Option<u8>,
    pub(super) legal: Vec<JumpView>,
    pub(super) state: State,
    pub(super) is_usual_start: bool,

    /// The start, and the jumps that have been made.
    pub(super) game: LineView,
    pub(super) game_link: String,
    pub(super) made: u8,
    pub(super) credit: Author,
    pub(super) is_helped: bool,
    /// Whether the game starts from a figure, or from a full board with one hole empty.
    pub(super) is_preset: bool,
    /// The English title of that figure.
    pub(super) figure: Option<&'static str>,
    /// Whether that hole is the centre.
    pub(super) starts_at_centre: bool,
    /// Whether there is an unfinished game to return to, and no jump has been made in this one.
    pub(super) offers_kept_game: bool,

    pub(super) guide: Option<GuideView>,
    pub(super) hint: Option<JumpView>,
    pub(super) solvability: Solvability,
    /// Whether the colour argument shows that the position cannot be won.
    pub(super) is_ruled_out: bool,
    pub(super) has_answer: bool,
    pub(super) way_back: Option<WayBack>,
    /// When the game is stuck: the fewest pegs that it could have left, if that is proved.
    pub(super) best_possible: Option<u8>,
    /// If the colours rule out a one-hole start: the other starts that may work, each with its empty
    /// hole. Once all have been searched, only those that were solved are left.
    pub(super) other_starts: Vec<(Hole, Position)>,
    /// A position to search next, for the sake of `bestPossible` or `otherStarts`.
    pub(super) wanted_search: Option<Position>,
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
    pub pegs_left: u8,
    /// How many of its jumps lead to the last position that the game has shared with it.
    pub place: u8,
    /// Whether the game has left it there.
    pub is_detour: bool,
    /// Null during a detour, and at the end.
    pub next_jump: Option<JumpView>,
}

impl Activity {
    fn of(game: &Game, show: Option<&Show>) -> Self {
        match (show.map(|show| &show.kind), game.aid()) {
            (Some(ShowKind::Backtracking), _) => Self::Backtracking,
            (Some(ShowKind::Runs(runs)), _) if runs[0].is_learner() => Self::Practice,
            (Some(ShowKind::Runs(_)), _) => Self::Race,
            (Some(ShowKind::Replay(_)), _) => Self::Following,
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
        let stand_in = show.map(|show| &show.game).or(draft.as_ref());
        let (game, takes_jumps) = (stand_in.unwrap_or(own), stand_in.is_none());
        let (start, position) = (game.start(), game.position());
        let table_link = own.visible_position().link();
        let address = show.map_or(table_link.clone(), |show| show.query(own.visible_position()));
        let course = game.course_place();
        let is_astray = course.as_ref().is_some_and(|place| place.next_jump.is_none());
        // A hint would only repeat a line's arrow, and take the line's place.
        let has_arrow = game.guide().is_some_and(|guide| guide.line.jump_from(position).is_some());
        let centre = centre_of(position.board());
        // Offering a way back in mid-game would tell an unhelped person that they have gone wrong.
        let may_offer_way_back = takes_jumps && (game.is_helped() || position.is_over());

        let state = state_of(position);
        let is_stuck = state == State::Stuck && game.made() > 0;
        let best_finish = verdicts.answer(start).filter(|_| is_stuck);
        let wants_best_finish = is_stuck
            && best_finish.is_none()
            && verdicts.solvability(start) != Solvability::Undecided;
        let (other_starts, unsearched_start) = other_starts(start, verdicts);
        Self {
            revision: view.revision,
            activity: Activity::of(own, show),
            is_show: show.is_some(),
            runs: match (show.map(|show| &show.kind), game.aid()) {
                (Some(ShowKind::Runs(runs)), _) => runs.iter().map(RunView::from).collect(),
                (_, Some(Aid::Values(run))) => vec![run.into()],
                _ => Vec::new(),
            },
            takes_jumps,
            can_hint: !position.is_won() && !is_astray && !has_arrow,
            can_undo: game.made() > 0 || own.drafts.len() > 1,
            can_redo: game.jump_to_redo().is_some(),
            can_restart: game.made() > 0 || (takes_jumps && game.is_helped() && !game.is_course),
            table_link,
            address: (!view.link.is_unsettled()).then_some(address),
            opening_link: view.link.clone(),
            storage_problem: table.storage().problem(),
            is_light_on: view.is_light_on,
            course,
            progress: Progress::new(game, &Records::load(table.storage()).0),

            picture: position.into(),
            text: position.to_string(),
            centre: centre.map(index),
            legal: position.jumps().map(JumpView::from).collect(),
            state,
            is_usual_start: position == Game::default().start(),

            game: LineView::new(start, game.jumps_made()),
            game_link: game.line().link(),
            made: game.made() as u8,
            credit: game.credit(),
            is_helped: game.is_helped(),
            is_preset: game.is_preset(),
            figure: game.figure().map(Figure::title),
            starts_at_centre: centre.is_some() && start.only_empty_hole() == centre,
            offers_kept_game: own.authors().is_empty()
                && table.other_games().any(|kept| kept.game().is_unfinished()),

            guide: game.guide().map(|guide| GuideView::new(guide, game)),
            hint: match game.aid() {
                Some(&Aid::Hint(jump)) => Some(jump.into()),
                _ => None,
            },
            solvability: verdicts.solvability(position),
            is_ruled_out: position.colour_proof().is_some(),
            has_answer: verdicts.answer(position).is_some(),
            way_back: may_offer_way_back.then(|| verdicts.way_back(game)).flatten(),
            best_possible: best_finish
                .filter(|guide| guide.kind != LineKind::BestFinishFound)
                .map(|guide| guide.line.end().peg_count() as u8),
            other_starts,
            wanted_search: unsearched_start.or(wants_best_finish.then(|| start.clone())),
        }
    }
}

/// The starts to offer in the place of one that the colours rule out, less mirror images, and the
/// first of them that has not been searched.
fn other_starts(
    start: &Position,
    verdicts: &Verdicts,
) -> (Vec<(Hole, Position)>, Option<Position>) {
    if !is_standard(start) || start.possible_finishes().next().is_some() {
        return (Vec::new(), None);
    }
    let with_start = |hole| Some((hole, Position::with_one_empty(start.board(), hole).ok()?));
    let holes = start.board().starts_allowed_by_colours();
    let mut starts: Vec<_> = holes.into_iter().filter_map(with_start).collect();
    let unsearched = (starts.iter().map(|(_, start)| start.clone()))
        .find(|start| verdicts.solvability(start) == Solvability::NotSearched);
    if unsearched.is_none() {
        starts.retain(|(_, start)| verdicts.solvability(start) == Solvability::Winnable);
    }
    (starts, unsearched)
}

impl GuideView {
    fn new(&Guide { kind, ref line }: &Guide, game: &Game) -> Self {
        let visited = &game.history().positions()[..=game.made()];
        let place = visited.iter().rev().find_map(|position| line.place_of(position));
        Self {
            kind,
            line: LineView::new(line.start(), line.jumps()),
            pegs_left: line.end().peg_count() as u8,
            place: place.unwrap_or(0) as u8,
            is_detour: line.place_of(game.position()).is_none(),
            next_jump: line.jump_from(game.position()).map(JumpView::from),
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
