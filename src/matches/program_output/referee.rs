//! Judges one reading of a program's output, game by game.
//!
//! The right program and one for each common slip play along with the text, through every game that
//! its piles allow. A candidate drops out when it would have printed another table. The verdict is
//! firm only if the first wrong line is the same for all that remain.

use super::candidate::Candidate;
use super::games::{PrintedGame, printed_games};
use super::piles::{Pace, Reading};
use super::report::{CheckedGame, Difference, Missing, OutputReport, OutputVerdict};
use super::slips::Program;
use super::tables::Table;
use crate::matches::{Game, Player};

#[derive(Default)]
struct Referee {
    /// The likeliest comes first.
    candidates: Vec<Candidate>,
    games: Vec<CheckedGame>,
    scored_games: usize,
    tables: usize,
}

/// `lines` are those of the text, for quoting.
pub fn judge(reading: &Reading, tables: &[Table], lines: &[&str]) -> OutputReport {
    let candidates = Program::all().map(|program| Candidate { program, ..Candidate::default() });
    let mut referee = Referee { candidates: candidates.collect(), ..Referee::default() };
    let outcome = referee.check_all(reading, tables).and_then(|()| referee.conclude());
    let (verdict, wrong_table) = match outcome {
        Ok(None) => (OutputVerdict::Agrees, None),
        Ok(Some(Difference { line, fault, table })) => {
            (OutputVerdict::Differs { line, text: lines[line - 1].trim().to_owned(), fault }, table)
        }
        Err(missing) => (OutputVerdict::Incomplete { missing }, None),
    };
    let mut pile_lines: Vec<_> = reading.piles.iter().map(|pile| pile.line).collect();
    pile_lines.dedup();
    let table_lines = tables.iter().flat_map(|table| table.lines.clone()).collect();
    let Referee { games, scored_games, tables, .. } = referee;
    OutputReport { verdict, wrong_table, games, scored_games, tables, pile_lines, table_lines }
}

impl Referee {
    /// Goes on until the text ends, or something in it is wrong for every candidate.
    fn check_all(&mut self, reading: &Reading, tables: &[Table]) -> Result<(), Missing> {
        let games = printed_games(&reading.piles, tables);
        if games.len() == 1 {
            return Err(Missing::Piles);
        }
        // A game that breaks off suggests a bad reading, which may have missed whole games too.
        if reading.pace == Pace::EveryRound || games.iter().any(|game| game.possible.is_empty()) {
            return Err(Missing::EveryPile);
        }
        for printed in &games {
            if self.candidates[0].difference.is_none() {
                self.check_game(printed)?;
            }
        }
        Ok(())
    }

    /// Has each candidate play each of the possible games, and keeps those that fit the tables.
    fn check_game(&mut self, printed: &PrintedGame) -> Result<(), Missing> {
        let mut played = Vec::new();
        for game in &printed.possible {
            for candidate in &self.candidates {
                played.push((game, candidate.clone().play(game, printed)));
            }
        }
        // One mistake is likelier than two. If nothing explains the tables, no slip is assumed.
        let took_last = |game: &Game| game.pile() == 0 && game.winner() == Some(Player::You);
        prefer(&mut played, |(_, candidate)| !candidate.is_refuted);
        prefer(&mut played, |(game, its)| {
            its.program.slip.is_none() || !(its.is_refuted || took_last(game))
        });
        prefer(&mut played, |(game, candidate)| !(candidate.is_refuted && took_last(game)));
        let kind = |its: &Candidate| (its.difference.is_some(), its.version, its.program.slip);
        played.sort_by_key(|(_, its)| kind(its));

        let (game, best) = &played[0];
        self.record(game, best, printed.tables);
        let mut faultless = played.iter().filter(|(_, candidate)| candidate.difference.is_none());
        if faultless.any(|(_, candidate)| candidate.right.scores != best.right.scores) {
            return Err(Missing::Scores);
        }
        // While the check goes on, one candidate of each kind is enough, and keeps the time linear.
        if best.difference.is_none() {
            played.dedup_by_key(|(_, its)| kind(its));
        }
        self.candidates = played.into_iter().map(|(_, candidate)| candidate).collect();
        Ok(())
    }

    /// Counts a game and its right tables. A right table also confirms the games before it.
    fn record(&mut self, game: &Game, best: &Candidate, tables: &[Table]) {
        let is_right =
            |table: &&Table| best.wrong_line().is_none_or(|line| table.lines.end <= line);
        let right_tables = tables.iter().filter(is_right).count();
        self.tables += right_tables;
        if right_tables > 0 {
            self.scored_games = self.games.len();
        }
        if !game.moves().is_empty() {
            self.games.push(CheckedGame { moves: game.moves().to_vec(), winner: game.winner() });
        }
        if best.is_scored && best.difference.is_none() {
            self.scored_games = self.games.len();
        }
    }

    /// The first difference, if all the candidates have the same one.
    fn conclude(&self) -> Result<Option<Difference>, Missing> {
        let best = &self.candidates[0];
        if let Some(rival) =
            self.candidates.iter().find(|its| its.wrong_line() != best.wrong_line())
        {
            let is_same_way = rival.version == best.version;
            return Err(if is_same_way { Missing::EveryPile } else { Missing::PilesBesideScores });
        }
        let Some(mut difference) = best.difference.clone() else {
            return match self.scored_games {
                0 if self.games[0].winner.is_none() => Err(Missing::FinishedGame),
                0 => Err(Missing::Scores),
                _ => Ok(None),
            };
        };
        if let Some(table) = &mut difference.table {
            let all =
                self.candidates.iter().filter_map(|its| its.difference.as_ref()?.table.as_ref());
            let alike = all.filter(|other| other.printed == table.printed);
            table.slips = alike.flat_map(|other| other.slips.clone()).collect();
            table.slips.dedup();
        }
        Ok(Some(difference))
    }
}

/// Keeps the items that pass a test, unless none does.
fn prefer<T>(items: &mut Vec<T>, test: impl Fn(&T) -> bool) {
    if items.iter().any(&test) {
        items.retain(test);
    }
}
