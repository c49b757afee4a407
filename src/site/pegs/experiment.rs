//! Many games by luck or by a rule of thumb, cut into parts that workers can play in any order.

use matchwits::Random;
use matchwits::pegs::{RandomGames, RandomKind, RuleOfThumb, Tally};
use serde::Serialize;

use super::line::Line;
use super::refusal::Refusal;
use super::run::{LUCK_GAMES_IN_A_PART, RULE_GAMES_IN_A_PART, Run};
use super::views::LineView;

/// One run of games by luck or by a rule. Every worker that has a copy of it plays the very same
/// games.
pub struct Experiment {
    run: Run,
    strategy: Strategy,
}

enum Strategy {
    Luck(Box<RandomGames>),
    Rule(RuleOfThumb),
}

/// How some games ended. Both lists are indexed by the number of pegs left.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Endings {
    pub(super) games: Vec<u32>,
    /// The number, from 0, of the first game that ended so.
    pub(super) first_game: Vec<Option<u32>>,
    /// How many left one peg, in the finishing hole if there is one.
    pub(super) wins: u32,
    pub(super) first_win: Option<u32>,
}

impl From<&Tally> for Endings {
    fn from(tally: &Tally) -> Self {
        Self {
            games: tally.endings().to_vec(),
            first_game: tally.first_games().to_vec(),
            wins: tally.wins(),
            first_win: tally.first_win(),
        }
    }
}

impl Experiment {
    /// The run that has this query.
    pub fn new(query: &str) -> Result<Self, Refusal> {
        let run = Run::from_query(query)?;
        let strategy = match run.player {
            "centre" => Strategy::Rule(RuleOfThumb::TowardsTheCentre),
            "together" => Strategy::Rule(RuleOfThumb::KeepTogether),
            "open" => Strategy::Rule(RuleOfThumb::KeepJumpsOpen),
            _ => {
                let kind = if run.is_any_jump { RandomKind::AnyJump } else { RandomKind::PegFirst };
                Strategy::Luck(Box::new(RandomGames::new(&run.position, kind, run.seed, run.games)))
            }
        };
        Ok(Self { run, strategy })
    }

    /// Plays one part, numbered from 0.
    pub fn play(&mut self, part: u32) -> Result<Endings, Refusal> {
        if part >= self.run.parts() {
            return Err(Refusal::NotPossible);
        }
        let tally = match &mut self.strategy {
            Strategy::Luck(games) => {
                let batches = LUCK_GAMES_IN_A_PART / RandomGames::BATCH_GAMES;
                games.play_batches(part * batches..(part + 1) * batches)
            }
            Strategy::Rule(rule) => {
                let first = part * RULE_GAMES_IN_A_PART;
                let end = self.run.games.min(first + RULE_GAMES_IN_A_PART);
                self.run.position.tally(rule, self.run.seed, first..end)
            }
        };
        Ok(Endings::from(&tally))
    }

    /// The jumps of one game, numbered from 0.
    pub fn replay(&mut self, game: u32) -> Result<LineView, Refusal> {
        let jumps = match &mut self.strategy {
            Strategy::Luck(games) => games.replay(game),
            Strategy::Rule(rule) => (game < self.run.games).then(|| {
                self.run.position.play_out(rule, &mut Random::stream(self.run.seed, &[game]))
            }),
        };
        Ok(LineView::from(&Line::new(&self.run.position, &jumps.ok_or(Refusal::NotPossible)?)?))
    }
}
