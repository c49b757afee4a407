//! Reading the peg page's links. docs/links.md describes their parts.

use matchwits::pegs::Position;
use serde::Serialize;

use super::game::{Author, Game};
use super::line::Line;
use super::refusal::Refusal;
use super::show::Show;
use crate::site::input::{excerpt, query_parts};
use crate::site::peg_records::parse_date;

const BOARD_PARTS: [&str; 3] = ["board", "shape", "lattice"];
const HOLE_PARTS: [&str; 3] = ["empty", "pegs", "finish"];
const RUN_PARTS: [&str; 5] = ["player", "games", "seed", "kind", "starts"];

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
#[serde(rename_all = "camelCase")]
pub struct LinkNotes {
    /// One for each part that could not be used.
    pub problems: Vec<Refusal>,
    /// Whether the usual start stands in for the link's position.
    pub has_bad_position: bool,
    /// The date whose puzzle a worker has yet to make.
    pub day: Option<String>,
    /// Moves that are wrong or not in the site's own notation, for the reader of pasted moves.
    pub moves: Option<String>,
    /// The names and values that the link puts into the fields of a run.
    pub run: Vec<(String, String)>,
}

impl LinkNotes {
    /// Whether the link has a mistake, or asks for something that has yet to come.
    pub fn is_unsettled(&self) -> bool {
        !self.problems.is_empty() || self.day.is_some() || self.moves.is_some()
    }
}

impl Link {
    pub fn read(query: &str, fresh_seed: u32) -> Self {
        let run = query_parts(query).filter(|part| RUN_PARTS.contains(&&*part.0)).collect();
        let mut notes = LinkNotes { run, day: part(query, "day"), ..LinkNotes::default() };
        let game = match (Line::from_link(query), Position::from_link(query)) {
            (Ok(line), _) => Game::played(line.clone(), vec![Author::Pasted; line.jumps().len()]),
            (_, Ok(start)) => {
                notes.moves = part(query, "moves");
                Game::new(start)
            }
            _ => {
                notes.problems = position_faults(query);
                notes.has_bad_position = true;
                Game::default()
            }
        };
        if let Some(text) = notes.day.take_if(|text| parse_date(text).is_none()) {
            notes.problems.push(Refusal::NoSuchDay { day: excerpt(&text) });
        }
        let show = Show::read(query, &game, fresh_seed).unwrap_or_else(|refusals| {
            notes.problems.extend(refusals);
            None
        });
        let mut game_parts =
            BOARD_PARTS.iter().chain(&HOLE_PARTS).chain(&["moves", "player", "show"]);
        Self {
            game: game_parts.any(|name| part(query, name).is_some()).then_some(game),
            show: show.filter(|_| notes.problems.is_empty() && notes.moves.is_none()),
            notes,
        }
    }
}

/// The value of a query's last part with this name.
pub fn part(query: &str, name: &str) -> Option<String> {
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
