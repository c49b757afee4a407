//! The long searches, as a worker runs them: a little at a time, reporting after each slice.

use matchwits::pegs::{
    BestFinish, Counter, Ending, FewestMoves, FewestVerdict, Jump, Position, Proof, Solver,
    Verdict, WorstGame,
};
use serde::{Deserialize, Serialize};

use super::line::Line;
use super::refusal::Refusal;
use super::views::{JumpView, LineView};

/// What to search for, and from where. Holes are given by their names.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SearchRequest {
    kind: SearchKind,
    link: String,
    /// The hole in which a solution should end, if it is free to choose.
    #[cfg_attr(test, ts(optional))]
    preferred_finish: Option<String>,
    /// For the fewest moves: the peg in this hole has just landed, so its further jumps cost no move.
    #[cfg_attr(test, ts(optional))]
    landed_in: Option<String>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum SearchKind {
    Solve,
    MostPegs,
    Count,
    FewestMoves,
}

/// One search from one position.
pub struct Search {
    position: Position,
    work: Work,
}

enum Work {
    Solve(Box<Solver>),
    /// What solving turns into once it has a proof. A hint needs no more, and stops there.
    BestFinish {
        search: Box<BestFinish>,
        proof: Proof,
        searched: u64,
    },
    WorstGame(Box<WorstGame>),
    Count(Box<Counter>),
    FewestMoves(Box<FewestMoves>),
}

/// How a search stands.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SearchReport {
    pub(super) done: bool,
    /// Positions looked at so far.
    pub(super) searched: f64,
    /// The share of the search that is done, from 0 to 1, if that can be told.
    pub(super) progress: Option<f64>,
    /// Whether the search is sure to end within a time worth waiting for.
    pub(super) always_ends: bool,
    /// Why there is no solution.
    pub(super) proof: Option<Proof>,
    /// The solution, or the best game found.
    pub(super) line: Option<LineView>,
    /// Whether it is proved that no game is better than `line`.
    pub(super) line_is_best: bool,
    /// The number of moves of `line`, in a search for the fewest moves.
    pub(super) moves: Option<u8>,
}

/// Exact numbers of solutions, as text because they pass 2^53.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Counts {
    pub(super) solutions: String,
    /// Each legal jump, and the solutions that begin with it.
    pub(super) jumps: Vec<(JumpView, String)>,
    /// Whether the count was too large to keep anything for `jumps`, or for later positions.
    pub(super) is_total_only: bool,
}

impl Search {
    /// A search that has not begun.
    pub fn new(request: SearchRequest) -> Result<Self, Refusal> {
        let position = Position::from_link(&request.link)?;
        let hole = |name: Option<String>| name.map(|name| position.board().hole(&name)).transpose();
        let (finish, landed_in) = (hole(request.preferred_finish)?, hole(request.landed_in)?);
        let work = match request.kind {
            SearchKind::Solve => Work::Solve(Box::new(match finish {
                Some(hole) => Solver::preferring(&position, hole),
                None => Solver::preferring_start(&position),
            })),
            SearchKind::MostPegs => Work::WorstGame(Box::new(WorstGame::new(&position))),
            SearchKind::Count => Work::Count(Box::new(Counter::new(&position))),
            SearchKind::FewestMoves => {
                let mut search = match finish {
                    Some(hole) => FewestMoves::preferring(&position, hole),
                    None => FewestMoves::new(&position),
                };
                if let Some(hole) = landed_in {
                    search = search.after_landing_in(hole);
                }
                Work::FewestMoves(Box::new(search))
            }
        };
        Ok(Self { position, work })
    }

    /// Looks at about `budget` more positions.
    pub fn advance(&mut self, budget: u32) -> Result<SearchReport, Refusal> {
        let start = &self.position;
        match &mut self.work {
            Work::Solve(solver) => {
                let verdict = solver.advance(budget);
                let searched = solver.searched();
                let mut report = SearchReport::after(searched);
                match verdict {
                    Some(Verdict::Solvable(jumps)) => {
                        report.done = true;
                        report.set_line(start, &jumps, true)?;
                    }
                    Some(Verdict::Impossible(proof)) => {
                        report.proof = Some(proof);
                        let search = Box::new(BestFinish::after(solver));
                        self.work = Work::BestFinish { search, proof, searched };
                    }
                    _ => report.always_ends = solver.always_decides(),
                }
                Ok(report)
            }
            Work::BestFinish { search, proof, searched } => {
                let mut report = SearchReport::after(*searched);
                report.proof = Some(*proof);
                if let Some(Ending { jumps, proved, .. }) = search.advance(budget) {
                    report.done = true;
                    report.set_line(start, &jumps, proved)?;
                }
                Ok(report)
            }
            Work::WorstGame(search) => {
                let done = search.advance(budget).is_some();
                let mut report = SearchReport { done, ..SearchReport::after(search.searched()) };
                if let Some(Ending { jumps, proved, .. }) = search.best() {
                    report.set_line(start, &jumps, proved)?;
                }
                Ok(report)
            }
            Work::FewestMoves(search) => {
                let verdict = search.advance(budget);
                let mut report = SearchReport::after(search.searched());
                report.done = verdict.is_some();
                if let Some(FewestVerdict::Impossible(proof)) = verdict {
                    report.proof = Some(proof);
                }
                if let Some(best) = search.best() {
                    report.set_line(start, &best.jumps, best.proved)?;
                    report.moves = Some(best.moves as u8);
                }
                Ok(report)
            }
            Work::Count(counter) => {
                let done = counter.advance(budget)?.is_some();
                let progress = Some(counter.progress());
                Ok(SearchReport { done, progress, ..SearchReport::after(counter.searched()) })
            }
        }
    }

    /// The counts after the jumps with these names from the position that was counted.
    pub fn counts(&self, jumps: &[String]) -> Result<Counts, Refusal> {
        let line = Line::named(&self.position, jumps)?;
        let Work::Count(counter) = &self.work else { return Err(Refusal::NotPossible) };
        let solutions_after = |more: &[Jump]| {
            let count = counter.solutions_after(&[line.jumps(), more].concat());
            count.map(|count| count.to_string())
        };
        let solutions = solutions_after(&[]).ok_or(Refusal::NotPossible)?;
        let with_count = |jump: Jump| Some((jump.into(), solutions_after(&[jump])?));
        let jumps: Option<Vec<_>> = line.end().jumps().map(with_count).collect();
        Ok(Counts { solutions, is_total_only: jumps.is_none(), jumps: jumps.unwrap_or_default() })
    }
}

impl SearchReport {
    /// The report of a search that has found nothing yet.
    fn after(searched: u64) -> Self {
        Self {
            done: false,
            searched: searched as f64,
            progress: None,
            always_ends: true,
            proof: None,
            line: None,
            line_is_best: false,
            moves: None,
        }
    }

    fn set_line(&mut self, start: &Position, jumps: &[Jump], is_best: bool) -> Result<(), Refusal> {
        self.line = Some(LineView::from(&Line::new(start, jumps)?));
        self.line_is_best = is_best;
        Ok(())
    }
}
