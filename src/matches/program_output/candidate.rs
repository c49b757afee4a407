//! A program that may have printed the text, and the first line that is wrong if it did.

use super::games::PrintedGame;
use super::report::{Difference, OutputFault, WrongTable};
use super::slips::Program;
use super::tables::{Scores, Table};
use crate::matches::{Game, Move, Player};

#[derive(Clone, Default)]
pub struct Candidate {
    pub program: Program,
    /// A right program that has played the same games.
    pub right: Program,
    pub difference: Option<Difference>,
    /// Whether the text has a table that `program` would not have printed.
    pub is_refuted: bool,
    /// The least usual version in which a table had to be read.
    pub version: usize,
    /// Whether a table with the new scores followed the latest game.
    pub is_scored: bool,
}

impl Candidate {
    pub fn wrong_line(&self) -> Option<usize> {
        self.difference.as_ref().map(|difference| difference.line)
    }

    /// Plays `game`, which is one of those that can have printed `printed`.
    pub fn play(mut self, game: &Game, printed: &PrintedGame) -> Self {
        let either = printed.old_or_new(game);
        let is_old =
            |table: &&Table| table.versions.iter().any(|its| its.has(&self.program.printed));
        let old_count = either.start + printed.tables[either].iter().take_while(is_old).count();
        let (old_tables, new_tables) = printed.tables.split_at(old_count);
        self.is_scored = !new_tables.is_empty();

        let before = self.right.scores;
        let wrong_old = old_tables.iter().find_map(|table| self.check(table, None));
        self.program.learn(game);
        self.right.learn(game);
        let wrong_score = wrong_old
            .or_else(|| new_tables.iter().find_map(|table| self.check(table, Some(before))));
        let wrong_choice = game.moves().iter().find_map(|made| {
            let fault = check_choice(made, &before)?;
            Some(Difference { line: printed.line_of(made.leaves, old_count)?, fault, table: None })
        });

        let found = [self.difference.take(), wrong_choice, wrong_score, printed.illegal.clone()];
        self.difference = found.into_iter().flatten().min_by_key(|difference| difference.line);
        self
    }

    /// Reads a table as this program would have meant it, and holds it against the right scores.
    /// For a table after a game, `before` has the scores from before that game.
    fn check(&mut self, table: &Table, before: Option<Scores>) -> Option<Difference> {
        let closest = table.closest_to(&self.program.printed);
        let version = &table.versions[closest];
        self.version = self.version.max(closest);
        self.is_refuted |= !version.has(&self.program.printed);

        let expected = self.right.scores;
        let is_right = table.versions.iter().any(|other| other.is_trusted && other.has(&expected));
        if is_right || self.difference.is_some() {
            return None;
        }
        let index = version.wrong_piles(&expected).min_by_key(|&index| version.lines[index])?;
        let slips = Vec::from_iter(self.program.slip);
        let table = Some(WrongTable { expected, printed: version.scores, slips });
        let (pile, expected) = (index as u8 + 1, expected[index]);
        let fault = match before.map(|before| expected - before[index]) {
            Some(change) => OutputFault::ScoreAfterGame { pile, expected, change },
            None => OutputFault::ScoreBeforeGame { pile, expected },
        };
        Some(Difference { line: version.lines[index], fault, table })
    }
}

/// The computer must leave a pile with the best score, but may break a tie in any way.
fn check_choice(made: &Move, scores: &Scores) -> Option<OutputFault> {
    if made.by == Player::You {
        return None;
    }
    let (pile, left) = (made.pile(), made.leaves);
    if left == 0 {
        return Some(OutputFault::TookLastMatch);
    }
    let score = |pile: u8| scores[usize::from(pile) - 1];
    let is_better = |&other: &u8| other > 0 && score(other) > score(left);
    let best = [pile - 1, pile - 2].into_iter().find(is_better)?;
    let (left_score, best_score) = (score(left), score(best));
    Some(OutputFault::NotBest { pile, left, left_score, best, best_score })
}
