//! The long searches, as a worker runs them: a little at a time, reporting after each slice.

use matchwits::pegs::{
    BestFinish, Counter, Ending, FewestMoves, FewestVerdict, Hole, Jump, Move, Proof, Solver,
    Verdict, WorstGame,
};
use serde::{Deserialize, Serialize};

use super::line::{Guide, Line, LineKind};
use super::refusal::Refusal;
use super::views::JumpView;

/// What to search for. Without a goal, solving and the fewest moves prefer to end in the hole that
/// was empty at the game's start.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum SearchKind {
    Solve,
    MostPegs,
    Count,
    FewestMoves,
    FewestMovesAnywhere,
}

/// One search from the position at the end of a game.
pub struct Search {
    game: Line,
    preferred_finish: Option<Hole>,
    work: Work,
    report: SearchReport,
}

enum Work {
    Solve(Box<Solver>),
    /// What solving turns into once it has a proof. A hint needs no more, and stops there.
    BestFinish(Box<BestFinish>),
    WorstGame(Box<WorstGame>),
    Count(Box<Counter>),
    FewestMoves(Box<FewestMoves>),
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SearchReport {
    pub done: bool,
    pub proof: Option<Proof>,
    /// Positions looked at so far, in a search for a solution.
    searched: f64,
    /// The share of a count that is done, from 0 to 1.
    progress: f64,
    /// Whether solving may go on for longer than is worth waiting for.
    may_never_end: bool,
    /// The solution, or the best or the worst game found.
    pub(super) guide: Option<Guide>,
    pegs_left: u8,
    pub(super) fewest: Option<FewestFound>,
}

/// The shortest solution so far.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FewestFound {
    /// These include the moves that the game has made.
    pub moves: u8,
    pub is_proved: bool,
    /// Where it ends, unless it was free to end anywhere.
    hole: Option<Hole>,
}

/// Exact numbers of solutions, as text because they pass 2^53.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counts {
    pub(super) solutions: String,
    /// Each legal jump, and the solutions that begin with it. Null if the count was too large to
    /// keep anything but its total.
    jumps: Option<Vec<(JumpView, String)>>,
}

impl Search {
    pub fn new(kind: SearchKind, game: &str) -> Result<Self, Refusal> {
        let game = Line::from_link(game)?;
        let position = game.end();
        let is_free = matches!(kind, SearchKind::FewestMovesAnywhere);
        let preferred_finish = game.start().only_empty_hole().filter(|_| !is_free);
        let work = match kind {
            SearchKind::Solve => Work::Solve(Box::new(match preferred_finish {
                Some(hole) => Solver::preferring(position, hole),
                None => Solver::new(position),
            })),
            SearchKind::MostPegs => Work::WorstGame(Box::new(WorstGame::new(position))),
            SearchKind::Count => Work::Count(Box::new(Counter::new(position))),
            SearchKind::FewestMoves | SearchKind::FewestMovesAnywhere => {
                let mut search = match preferred_finish {
                    Some(hole) => FewestMoves::preferring(position, hole),
                    None => FewestMoves::new(position),
                };
                if let Some(jump) = game.jumps().last() {
                    search = search.after_landing_in(jump.to);
                }
                Work::FewestMoves(Box::new(search))
            }
        };
        Ok(Self { game, preferred_finish, work, report: SearchReport::default() })
    }

    /// Looks at about `budget` more positions.
    pub fn advance(&mut self, budget: u32) -> Result<&SearchReport, Refusal> {
        use LineKind::*;
        let report = &mut self.report;
        let mut found = None;
        match &mut self.work {
            Work::Solve(solver) => {
                let verdict = solver.advance(budget);
                report.searched = solver.searched() as f64;
                report.may_never_end = !solver.always_decides();
                match verdict {
                    Some(Verdict::Solvable(jumps)) => {
                        report.done = true;
                        found = Some((Solution, jumps));
                    }
                    Some(Verdict::Impossible(proof)) => {
                        report.proof = Some(proof);
                        report.may_never_end = false;
                        self.work = Work::BestFinish(Box::new(BestFinish::after(solver)));
                    }
                    _ => {}
                }
            }
            Work::BestFinish(search) => {
                if let Some(Ending { jumps, proved, .. }) = search.advance(budget) {
                    report.done = true;
                    found =
                        Some((if proved { BestPossibleFinish } else { BestFinishFound }, jumps));
                }
            }
            Work::WorstGame(search) => {
                report.done = search.advance(budget).is_some();
                if let Some(Ending { jumps, proved, .. }) = search.best() {
                    found = Some((if proved { WorstPossibleGame } else { WorstGameFound }, jumps));
                }
            }
            Work::FewestMoves(search) => {
                let verdict = search.advance(budget);
                report.done = verdict.is_some();
                report.searched = search.searched() as f64;
                if let Some(FewestVerdict::Impossible(proof)) = verdict {
                    report.proof = Some(proof);
                }
                if let Some(best) = search.best() {
                    let end = best.jumps.last().map(|jump| jump.to);
                    let preferred = self.preferred_finish.filter(|&hole| end == Some(hole));
                    report.fewest = Some(FewestFound {
                        moves: (Move::group(self.game.jumps()).len() + best.moves) as u8,
                        is_proved: best.proved,
                        hole: self.game.end().finish().or(preferred),
                    });
                    found = Some((Solution, best.jumps.clone()));
                }
            }
            Work::Count(counter) => {
                report.done = counter.advance(budget).map_err(Refusal::Count)?.is_some();
                report.progress = counter.progress();
            }
        }
        if let Some((kind, jumps)) = found {
            let line = Line::new(self.game.end(), &jumps)?;
            report.pegs_left = line.end().peg_count() as u8;
            report.guide = Some(Guide { kind, line });
        }
        Ok(report)
    }

    /// What a finished count knows of the game with this link, if that has passed the position that
    /// was counted. The largest counts forget their later positions.
    pub fn counts(&self, game: &str) -> Option<Counts> {
        let Work::Count(counter) = &self.work else { return None };
        let line = Line::from_link(game).ok()?.rest_from(self.game.end())?;
        let solutions_after = |more: &[Jump]| {
            let count = counter.solutions_after(&[line.jumps(), more].concat());
            count.map(|count| count.to_string())
        };
        let with_count = |jump: Jump| Some((jump.into(), solutions_after(&[jump])?));
        let jumps: Option<Vec<_>> = line.end().jumps().map(with_count).collect();
        if jumps.is_none() && !line.jumps().is_empty() {
            return None;
        }
        Some(Counts { solutions: solutions_after(&[])?, jumps })
    }
}
