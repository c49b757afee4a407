//! What the page's searches have found out, and what follows from that for a game.

use matchwits::pegs::{Position, Proof};
use serde::Serialize;

use super::game::Game;
use super::line::{Guide, Line, LineKind};

/// A game asks about each of its at most 63 positions, so this holds those of several games.
const MOST_VERDICTS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Solvability {
    NotSearched,
    /// A search ended before it could tell.
    Undecided,
    Winnable,
    Lost {
        proof: Proof,
    },
}

/// Where a lost game could last be won. There is no such place if both options are null.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct WayBack {
    /// The link of a shorter game, whose end must be searched first.
    pub needs_search: Option<String>,
    /// How many jumps lead to the last position that is known to be winnable.
    pub made: Option<u8>,
    /// Whether a later position is undecided.
    pub is_uncertain: bool,
}

pub struct SearchedPosition {
    pub position: Position,
    pub proof: Option<Proof>,
    /// A solution, or else the best finish.
    pub guide: Option<Guide>,
}

/// The latest findings, newest first.
#[derive(Default)]
pub struct Verdicts(Vec<SearchedPosition>);

impl Verdicts {
    pub fn record(&mut self, searched: SearchedPosition) {
        self.0.insert(0, searched);
        self.0.truncate(MOST_VERDICTS);
    }

    /// A solution, or else the best finish. Every position along a solution is solved too, so
    /// following hints needs one search in all.
    pub fn answer(&self, position: &Position) -> Option<Guide> {
        let guides = self.0.iter().filter_map(|searched| searched.guide.as_ref());
        guides
            .filter(|guide| guide.kind == LineKind::Solution || guide.line.start() == position)
            .find_map(|guide| Some(Guide { line: guide.line.rest_from(position)?, ..*guide }))
    }

    pub fn solution(&self, position: &Position) -> Option<Line> {
        let answer = self.answer(position)?;
        (answer.kind == LineKind::Solution).then_some(answer.line)
    }

    pub fn solvability(&self, position: &Position) -> Solvability {
        if position.is_won() || self.solution(position).is_some() {
            return Solvability::Winnable;
        }
        let searches = || self.0.iter().filter(|searched| searched.position == *position);
        match plain_proof(position).or_else(|| searches().find_map(|searched| searched.proof)) {
            Some(proof) => Solvability::Lost { proof },
            None if searches().next().is_some() => Solvability::Undecided,
            None => Solvability::NotSearched,
        }
    }

    /// Where the game could last be won, if it is known to be lost and has jumps to take back.
    pub fn way_back(&self, game: &Game) -> Option<WayBack> {
        let is_lost = |position| matches!(self.solvability(position), Solvability::Lost { .. });
        if game.made() == 0 || !is_lost(game.position()) {
            return None;
        }
        let mut way = WayBack::default();
        if is_lost(game.start()) {
            return Some(way);
        }
        for made in (0..game.made()).rev() {
            let line = game.history().first(made);
            match self.solvability(line.end()) {
                Solvability::NotSearched => {
                    return Some(WayBack { needs_search: Some(line.link()), ..way });
                }
                Solvability::Winnable => return Some(WayBack { made: Some(made as u8), ..way }),
                Solvability::Undecided => way.is_uncertain = true,
                Solvability::Lost { .. } => {}
            }
        }
        Some(way)
    }
}

fn plain_proof(position: &Position) -> Option<Proof> {
    if position.peg_count() == 0 {
        Some(Proof::NoPegs)
    } else if position.is_over() {
        Some(Proof::NoJump)
    } else {
        position.colour_proof().map(|_| Proof::Colours)
    }
}
