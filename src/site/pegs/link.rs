//! Reading and writing the peg page's links. docs/links.md describes their parts.

use matchwits::pegs::{Move, Position, PositionError};
use matchwits::query::list_items;
use serde::Serialize;

use super::game::{Author, Game};
use super::line::{Guide, Line, LineKind};
use super::refusal::Refusal;
use super::run::RunSettings;
use super::show::Show;
use crate::site::input::{excerpt, query_parts, read_choice};
use crate::site::peg_records::parse_date;

const BOARD_PARTS: [&str; 3] = ["board", "shape", "lattice"];
const HOLE_PARTS: [&str; 3] = ["empty", "pegs", "finish"];
const BACKTRACKING: &str = "backtracking";
const BACKTRACKING_EXAMPLE: &str = "backtracking-example";
const RACE: &str = "race";
const REPLAYS: [(&str, LineKind); 6] = [
    ("worst-possible-game", LineKind::WorstPossibleGame),
    ("worst-game-found", LineKind::WorstGameFound),
    ("best-random-game", LineKind::BestRandomGame),
    ("worst-random-game", LineKind::WorstRandomGame),
    ("players-best-game", LineKind::PlayersBestGame),
    ("players-worst-game", LineKind::PlayersWorstGame),
];

/// What a link asks for. Where it is faulty, that is the nearest that can be played.
pub struct Link {
    /// `None` if the link says nothing about the game, as when it only picks a language.
    pub game: Option<Game>,
    pub show: Option<Show>,
    pub notes: LinkNotes,
}

/// What the page needs to know of the link that opened it, until the game changes.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LinkNotes {
    pub problems: Vec<LinkProblem>,
    /// The date whose puzzle a worker has yet to make.
    pub day: Option<String>,
    /// Moves that are wrong or not in the site's own notation, for the reader of pasted moves.
    pub moves: Option<String>,
    /// What the link puts into the fields of a run.
    pub run: RunSettings,
}

/// A part of a link that could not be used.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LinkProblem {
    pub part: LinkPart,
    pub refusal: Refusal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum LinkPart {
    Position,
    Day,
    Show,
}

impl LinkNotes {
    /// Whether the link has a mistake, or asks for something that has yet to come.
    pub fn is_unsettled(&self) -> bool {
        !self.problems.is_empty() || self.day.is_some() || self.moves.is_some()
    }
}

impl Link {
    pub fn read(query: &str, fresh_seed: u32) -> Self {
        let mut problems = Vec::new();
        let mut note = |part, refusal| problems.push(LinkProblem { part, refusal });

        let start = Position::from_link(query).ok();
        let mut game = start.clone().map(Game::new).unwrap_or_default();
        if start.is_none() {
            position_faults(query).into_iter().for_each(|fault| note(LinkPart::Position, fault));
        }
        let mut moves = part(query, "moves").filter(|_| start.is_some());
        if let Some(Ok(line)) = moves.as_ref().map(|moves| read_line(game.start(), moves)) {
            let authors = vec![Author::Pasted; line.jumps().len()];
            (game, moves) = (Game::played(line, authors), None);
        }

        let mut day = part(query, "day");
        if let Some(text) = day.take_if(|text| parse_date(text).is_none()) {
            note(LinkPart::Day, Refusal::NoSuchDay { day: excerpt(&text) });
        }

        let settings = RunSettings::in_query(query);
        let show_name = part(query, "show");
        let is_race = show_name.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(RACE));
        let mut show = None;
        match settings.check(game.position(), fresh_seed) {
            Ok(run) if is_race => show = Some(Show::Race(run)),
            Ok(run) => show = settings.player.is_some().then_some(Show::Run(run)),
            Err(errors) => errors.into_iter().for_each(|error| note(LinkPart::Show, error.into())),
        }
        match show_name.filter(|_| !is_race).map(|name| read_show(query, &name, game.position())) {
            Some(Ok(named)) => show = Some(named),
            Some(Err(refusal)) => note(LinkPart::Show, refusal),
            None => {}
        }

        let mut game_parts =
            BOARD_PARTS.iter().chain(&HOLE_PARTS).chain(&["moves", "player", "show"]);
        Self {
            game: game_parts.any(|name| part(query, name).is_some()).then_some(game),
            show: show.filter(|_| problems.is_empty() && moves.is_none()),
            notes: LinkNotes { problems, day, moves, run: settings },
        }
    }
}

fn part(query: &str, name: &str) -> Option<String> {
    query_parts(query).filter(|part| part.0 == name).last().map(|part| part.1)
}

/// Reading a position ends at its first fault, so each list of holes is tried by itself.
fn position_faults(query: &str) -> Vec<Refusal> {
    let fault_with = |hole_part: &str| {
        let is_wanted = |text: &&str| {
            query_parts(text).any(|(name, _)| name == hole_part || BOARD_PARTS.contains(&&*name))
        };
        let parts: Vec<_> = query.split('&').filter(is_wanted).collect();
        Position::from_link(&parts.join("&")).err().map(Refusal::from)
    };
    match fault_with("board") {
        Some(fault_of_board) => vec![fault_of_board],
        None => HOLE_PARTS.into_iter().filter_map(fault_with).collect(),
    }
}

/// Moves in the site's own notation, such as `d2-d4,b4-d4-d6`.
fn read_line(start: &Position, moves: &str) -> Result<Line, PositionError> {
    let mut jumps = Vec::new();
    for text in list_items(moves) {
        let holes: Vec<_> = text.split('-').collect();
        if holes.len() < 2 {
            return Err(PositionError::IllegalJump);
        }
        jumps.extend(holes.windows(2).map(|pair| pair.join("-")));
    }
    Line::named(start, &jumps)
}

fn read_show(query: &str, name: &str, position: &Position) -> Result<Show, Refusal> {
    let mut names = vec![RACE, BACKTRACKING, BACKTRACKING_EXAMPLE];
    names.extend(REPLAYS.map(|replay| replay.0));
    let name = read_choice("show", name, &names)?;
    let Some(&(_, kind)) = REPLAYS.iter().find(|replay| replay.0 == name) else {
        let is_example = name == BACKTRACKING_EXAMPLE;
        return Ok(if is_example {
            Show::backtracking_example()
        } else {
            Show::Backtracking(position.clone())
        });
    };
    let start = match part(query, "from") {
        Some(link) => Position::from_link(&link)?,
        None => position.clone(),
    };
    let line = read_line(&start, &part(query, "line").unwrap_or_default())?;
    Ok(Show::Replay { guide: Guide { kind, line }, made: 0 })
}

/// The query for the address bar: the game's position, and the show that stands in its place.
pub fn address(game: &Game, show: Option<&Show>) -> String {
    let position = game.visible_position();
    let link = position.link();
    match show {
        None => link,
        Some(Show::Run(run)) => run.query(),
        Some(Show::Race(run)) => format!("{}&show={RACE}", run.query()),
        Some(Show::Backtracking(from)) if from == position => format!("{link}&show={BACKTRACKING}"),
        Some(Show::Backtracking(_)) => format!("{link}&show={BACKTRACKING_EXAMPLE}"),
        Some(Show::Replay { guide: Guide { kind, line }, .. }) => {
            let name = REPLAYS.iter().find(|replay| replay.1 == *kind).unwrap_or(&REPLAYS[0]).0;
            let mut address = format!("{link}&show={name}&line={}", line.names().join(","));
            if line.start() != position {
                address += "&from=";
                address.extend(form_urlencoded::byte_serialize(line.start().link().as_bytes()));
            }
            address
        }
    }
}

/// The query for the game's start and the jumps that have been made.
pub fn of_game(game: &Game) -> String {
    let moves: Vec<_> = Move::group(game.jumps_made()).iter().map(Move::to_string).collect();
    let start = game.start().link();
    if moves.is_empty() { start } else { format!("{start}&moves={}", moves.join(",")) }
}
