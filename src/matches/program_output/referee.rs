//! Judges one reading of a program's output, game by game, against the real score-table learner.

use super::numbers::Number;
use super::piles::{self, Pile, Reading};
use super::replay::PrintedGame;
use super::report::{CheckedGame, Missing, OutputFault, OutputReport, OutputVerdict, WrongTable};
use super::slips::Slip;
use super::tables::{Scores, Table, wrong_piles};
use super::trial::{Mismatch, Trial};
use crate::matches::{Computer, Game, Opponent, Player, Rules};

/// Why the referee stopped before the end of the text.
enum Stop {
    Differs(Difference),
    Unclear(Missing),
}

struct Difference {
    line: usize,
    fault: OutputFault,
    table: Option<Box<WrongTable>>,
}

impl Difference {
    fn has_slip(&self) -> bool {
        self.table.as_ref().is_some_and(|table| !table.slips.is_empty())
    }
}

struct Referee<'a> {
    numbers: &'a [Number<'a>],
    computer: Computer,
    games: Vec<Game>,
    /// How many of the games a right table has followed.
    scored_games: usize,
    /// The scores in that table.
    last_right_scores: Scores,
    choices: usize,
    tables: usize,
}

/// `lines` are those of the text, for quoting.
pub fn judge(
    reading: &Reading,
    numbers: &[Number],
    tables: &[Table],
    lines: &[&str],
) -> OutputReport {
    let computer = Computer::new(Opponent::ScoreTable, Rules::default());
    let mut referee = Referee {
        numbers,
        computer,
        games: Vec::new(),
        scored_games: 0,
        last_right_scores: Scores::default(),
        choices: 0,
        tables: 0,
    };
    let outcome = referee.check_all(reading, tables);

    let incomplete = |missing| (OutputVerdict::Incomplete { missing }, None);
    let (verdict, wrong_table) = match outcome {
        Err(Stop::Differs(Difference { line, fault, table })) => {
            (OutputVerdict::Differs { line, text: lines[line - 1].trim().to_owned(), fault }, table)
        }
        Err(Stop::Unclear(missing)) => incomplete(missing),
        Ok(()) if referee.scored_games > 0 => (OutputVerdict::Agrees, None),
        Ok(()) if referee.games.iter().all(|game| game.winner().is_none()) => {
            incomplete(Missing::FinishedGame)
        }
        Ok(()) => incomplete(Missing::Scores),
    };
    let scored = &referee.games[..referee.scored_games];
    let has_won = |player| scored.iter().any(|game| game.winner() == Some(player));
    let checked = |game: &Game| CheckedGame { moves: game.moves().to_vec(), winner: game.winner() };
    OutputReport {
        verdict,
        wrong_table: wrong_table.map(|table| *table),
        games: referee.games.iter().map(checked).collect(),
        scored_games: referee.scored_games,
        has_win_and_loss: has_won(Player::You) && has_won(Player::Computer),
        choices: referee.choices,
        tables: referee.tables,
        pile_lines: lines_of(numbers, reading.piles.iter().map(|pile| pile.index)),
        table_lines: lines_of(numbers, tables.iter().flat_map(|table| table.span.clone())),
    }
}

fn lines_of(numbers: &[Number], indices: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut lines: Vec<_> = indices.map(|index| numbers[index].line).collect();
    lines.dedup();
    lines
}

/// The piles that moves have left in each game. A prompt may repeat a pile any number of times.
fn piles_left(reading: &Reading) -> Vec<Vec<Pile>> {
    let without_repeats = |game: &[Pile]| {
        let mut piles: Vec<_> = game.iter().copied().skip_while(|pile| pile.value == 10).collect();
        piles.dedup_by_key(|pile| pile.value);
        piles
    };
    piles::games(&reading.piles).map(without_repeats).filter(|piles| !piles.is_empty()).collect()
}

impl Referee<'_> {
    fn check_all(&mut self, reading: &Reading, tables: &[Table]) -> Result<(), Stop> {
        let games = piles_left(reading);
        if games.is_empty() {
            return Err(Stop::Unclear(Missing::Piles));
        }
        // How many tables come before a game's first move.
        let tables_before = |game: usize| match games.get(game) {
            Some(piles) => tables.partition_point(|table| table.span.start < piles[0].index),
            None => tables.len(),
        };
        let pace = reading.pace;
        let opening = PrintedGame { pace, piles: &[], tables: &tables[..tables_before(0)] };
        self.check_game(opening, vec![Game::new(Rules::default())], true)?;

        for (index, piles) in games.iter().enumerate() {
            let tables = &tables[tables_before(index)..tables_before(index + 1)];
            let printed = PrintedGame { pace, piles, tables };
            let is_last = index + 1 == games.len();
            let (finished, unfinished): (Vec<_>, Vec<_>) =
                printed.replays().into_iter().partition(|game| game.winner().is_some());
            // An unprinted last move is assumed only if something is printed after it.
            let goes_on = !is_last || printed.tables_before_last_pile() < tables.len();
            match (finished.is_empty(), unfinished.is_empty()) {
                (true, true) => return self.check_illegal_game(printed),
                (false, true) => self.check_game(printed, finished, is_last)?,
                (false, false) if goes_on => self.check_game(printed, finished, is_last)?,
                _ if is_last => self.check_game(printed, shortest(unfinished), true)?,
                _ => return Err(Stop::Unclear(Missing::EveryPile)),
            }
        }
        Ok(())
    }

    /// Checks a game up to its first illegal pile, and then objects to that.
    fn check_illegal_game(&mut self, printed: PrintedGame) -> Result<(), Stop> {
        if printed.is_in_rounds() {
            return Err(Stop::Unclear(Missing::EveryPile));
        }
        let up_to = |count: usize| PrintedGame {
            piles: &printed.piles[..count],
            tables: &printed.tables[..printed.tables_before(printed.piles[count].index)],
            ..printed
        };
        let is_legal = |count: &usize| !up_to(*count).replays().is_empty();
        let legal = (1..printed.piles.len()).take_while(is_legal).count();
        let game = shortest(up_to(legal).replays()).remove(0);
        self.check_game(up_to(legal), vec![game.clone()], true)?;

        let illegal = printed.piles[legal];
        let pile = game.pile();
        let fault = if legal == 0 && !(1..10).contains(&illegal.value) {
            OutputFault::WrongStart { expected: pile }
        } else {
            let by = game.moves().last().map_or(Player::You, |last| last.by.other());
            let expected = game.rules().legal_takes(pile).map(|take| pile - take).collect();
            OutputFault::IllegalTake { by, pile, expected }
        };
        Err(Stop::Differs(Difference {
            line: self.numbers[illegal.index].line,
            fault,
            table: None,
        }))
    }

    /// Tries each of the games that the piles allow, and learns from the one that was played.
    fn check_game(
        &mut self,
        printed: PrintedGame,
        games: Vec<Game>,
        is_last: bool,
    ) -> Result<(), Stop> {
        let try_game = |game| Trial::new(printed, game, self.computer.clone());
        let mut trials: Vec<_> = games.into_iter().map(try_game).collect();
        // The tables tell which moves went unprinted. Failing that, the computer is trusted not to
        // have taken the last match, and a common slip is likelier than another mistake.
        prefer(&mut trials, |trial| trial.wrong_table.is_none());
        prefer(&mut trials, |trial| trial.shows_new_scores || !trial.computer_took_last_match());
        prefer(&mut trials, |trial| {
            self.table_difference(trial).is_some_and(|found| found.has_slip())
        });

        let trial = &trials[0];
        let wrong_line = |trial| self.first_difference(trial).map(|found| found.line);
        let do_trials_disagree = trials.iter().any(|other| wrong_line(other) != wrong_line(trial));
        // What looks like a round may be an illegal take, which would leave the scores unexplained.
        let is_unexplained = self.table_difference(trial).is_some_and(|found| !found.has_slip());
        let may_be_misread = printed.is_in_rounds() && is_unexplained;
        if do_trials_disagree || may_be_misread || trial.has_doubtful_table {
            return Err(Stop::Unclear(Missing::EveryPile));
        }

        let difference = self.first_difference(trial);
        self.record(printed, trial, difference.as_ref().map(|found| found.line));
        let is_learning_known = trials.iter().all(|other| other.new_scores == trial.new_scores);
        match difference {
            Some(difference) => Err(Stop::Differs(difference)),
            None if is_last || is_learning_known => Ok(()),
            None => Err(Stop::Unclear(Missing::Scores)),
        }
    }

    /// Counts what was right in a game before its first wrong line, and learns from the game.
    fn record(&mut self, printed: PrintedGame, trial: &Trial, wrong_line: Option<usize>) {
        let is_right = |index: usize| wrong_line.is_none_or(|line| self.numbers[index].line < line);
        let choices = trial.game.moves().iter().filter(|made| made.by == Player::Computer);
        self.choices += choices
            .filter(|made| printed.index_of(made.leaves).map_or(wrong_line.is_none(), is_right))
            .count();
        let tables = printed.tables.iter().filter(|table| is_right(table.span.end - 1)).count();
        self.tables += tables;

        if tables > 0 {
            (self.scored_games, self.last_right_scores) = (self.games.len(), trial.old_scores);
        }
        if !trial.game.moves().is_empty() {
            self.games.push(trial.game.clone());
        }
        if trial.shows_new_scores && wrong_line.is_none() {
            (self.scored_games, self.last_right_scores) = (self.games.len(), trial.new_scores);
        }
        // The computer refuses to learn from an unfinished game, which is what is wanted.
        self.computer.learn(&trial.game).ok();
    }

    fn first_difference(&self, trial: &Trial) -> Option<Difference> {
        let choice = trial.wrong_choice.clone().map(|(index, fault)| Difference {
            line: self.numbers[index].line,
            fault,
            table: None,
        });
        choice.into_iter().chain(self.table_difference(trial)).min_by_key(|found| found.line)
    }

    /// Explains a wrong table. That replays all the games, so it must wait until the check ends.
    fn table_difference(&self, trial: &Trial) -> Option<Difference> {
        let Mismatch { table, is_after_game } = trial.wrong_table?;
        let expected = if is_after_game { trial.new_scores } else { trial.old_scores };
        let mut games = self.games.clone();
        games.extend(is_after_game.then(|| trial.game.clone()));

        // A slip that would have spoiled an earlier table is not the cause.
        let explains = |slip: &Slip| {
            slip.scores_after(&games[..self.scored_games]) == self.last_right_scores
                && table.shows(&slip.scores_after(&games))
        };
        let slips: Vec<_> = Slip::ALL.into_iter().filter(explains).collect();

        let meant = slips.first().map_or(expected, |slip| slip.scores_after(&games));
        let printed =
            table.versions.iter().min_by_key(|version| wrong_piles(version, &meant).count())?;
        let (line, pile) = wrong_piles(printed, &expected).min()?;
        let index = usize::from(pile) - 1;
        let fault = if is_after_game {
            let change = expected[index] - trial.old_scores[index];
            OutputFault::ScoreAfterGame { pile, expected: expected[index], change }
        } else {
            OutputFault::ScoreBeforeGame { pile, expected: expected[index] }
        };
        let table = WrongTable { expected, printed: printed.map(|score| score.value), slips };
        Some(Difference { line, fault, table: Some(Box::new(table)) })
    }
}

/// The games that assume no move after the last pile.
fn shortest(mut games: Vec<Game>) -> Vec<Game> {
    let fewest = games.iter().map(|game| game.moves().len()).min();
    games.retain(|game| Some(game.moves().len()) == fewest);
    games
}

/// Keeps the trials that pass a test, unless none does.
fn prefer(trials: &mut Vec<Trial>, test: impl Fn(&Trial) -> bool) {
    if trials.iter().any(&test) {
        trials.retain(test);
    }
}
