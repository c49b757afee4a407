//! What the page's searches have found out, and what follows from that for a game.

use std::collections::VecDeque;

use matchwits::pegs::{Position, PositionError, Proof};
use serde::{Deserialize, Serialize};

use super::game::Game;
use super::line::{Guide, Line, LineKind};

/// A game asks about each of its at most 63 positions, so this holds those of several games.
const MOST_VERDICTS: usize = 256;

/// The parts of a search's report that are worth remembering.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    proof: Option<Proof>,
    line: Option<FoundLine>,
    line_is_best: bool,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FoundLine {
    jumps: Vec<FoundJump>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FoundJump {
    name: String,
}

/// Whether a position can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Outlook {
    NotSearched,
    /// A search ended before it could tell.
    Undecided,
    Winnable,
    Lost {
        proof: Proof,
    },
}

/// Where a lost game could last be won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum WayBack {
    /// The position of this link must be searched first.
    NeedsSearch {
        link: String,
    },
    /// The position after `made` jumps can be won. It is certain to be the last such position
    /// unless a later one is undecided.
    Found {
        made: u8,
        is_certain: bool,
    },
    Nowhere {
        is_certain: bool,
    },
}

struct SearchedPosition {
    position: Position,
    proof: Option<Proof>,
    /// A solution, or else the best finish.
    answer: Option<Guide>,
}

/// The latest findings, newest first.
#[derive(Default)]
pub struct Verdicts(VecDeque<SearchedPosition>);

impl Verdicts {
    pub fn record(&mut self, position: Position, finding: &Finding) -> Result<(), PositionError> {
        let answer = finding.line.as_ref().map(|found| {
            let names = Vec::from_iter(found.jumps.iter().map(|jump| jump.name.clone()));
            let line = Line::named(&position, &names)?;
            let kind = match finding.line_is_best {
                _ if line.end().is_won() => LineKind::Solution,
                true => LineKind::BestPossibleFinish,
                false => LineKind::BestFinishFound,
            };
            Ok::<_, PositionError>(Guide { kind, line })
        });
        let answer = answer.transpose()?;
        self.0.push_front(SearchedPosition { position, proof: finding.proof, answer });
        self.0.truncate(MOST_VERDICTS);
        Ok(())
    }

    /// A solution, or else the best finish. Every position along a solution is solved too, so
    /// following hints needs one search in all.
    pub fn answer(&self, position: &Position) -> Option<Guide> {
        let mut answers = self.0.iter().filter_map(|searched| searched.answer.as_ref());
        answers.find_map(|&Guide { kind, ref line }| {
            let applies = kind == LineKind::Solution || line.start() == position;
            let line = applies.then(|| line.rest_from(position))??;
            Some(Guide { kind, line })
        })
    }

    pub fn solution(&self, position: &Position) -> Option<Line> {
        let answer = self.answer(position)?;
        (answer.kind == LineKind::Solution).then_some(answer.line)
    }

    pub fn outlook(&self, position: &Position) -> Outlook {
        if position.is_won() || self.solution(position).is_some() {
            return Outlook::Winnable;
        }
        let searches = || self.0.iter().filter(|searched| searched.position == *position);
        match plain_proof(position).or_else(|| searches().find_map(|searched| searched.proof)) {
            Some(proof) => Outlook::Lost { proof },
            None if searches().next().is_some() => Outlook::Undecided,
            None => Outlook::NotSearched,
        }
    }

    /// Where the game could last be won, if it is known to be lost and has jumps to take back.
    pub fn way_back(&self, game: &Game) -> Option<WayBack> {
        let is_lost = |position| matches!(self.outlook(position), Outlook::Lost { .. });
        if game.made() == 0 || !is_lost(game.position()) {
            return None;
        }
        let mut is_certain = true;
        if is_lost(game.start()) {
            return Some(WayBack::Nowhere { is_certain });
        }
        for (made, position) in game.history().positions()[..game.made()].iter().enumerate().rev() {
            match self.outlook(position) {
                Outlook::NotSearched => {
                    return Some(WayBack::NeedsSearch { link: position.link() });
                }
                Outlook::Winnable => return Some(WayBack::Found { made: made as u8, is_certain }),
                Outlook::Undecided => is_certain = false,
                Outlook::Lost { .. } => {}
            }
        }
        Some(WayBack::Nowhere { is_certain })
    }
}

/// A proof that takes no search.
fn plain_proof(position: &Position) -> Option<Proof> {
    if position.peg_count() == 0 {
        Some(Proof::NoPegs)
    } else if position.is_over() {
        Some(Proof::NoJump)
    } else {
        position.colour_proof().map(|_| Proof::Colours)
    }
}
