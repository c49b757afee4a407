//! A run: many games by one player from one position. Its settings decide all of its games, so
//! workers can play its parts in any order.

use matchwits::Random;
use matchwits::pegs::{Position, RandomGames, RandomKind, RuleOfThumb, Tally};
use serde::Serialize;

use super::link::part;
use super::refusal::Refusal;
use super::views::{LineView, Picture};
use crate::site::input::{read_choice, read_count};

const PLAYERS: [&str; 5] = ["luck", "centre", "together", "open", "learner"];
const MAX_GAMES: u32 = 1_000_000_000;
const MAX_PRACTICE_GAMES: u32 = 1_000_000;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Run {
    #[serde(skip)]
    pub(super) position: Position,
    #[cfg_attr(test, ts(type = r#""luck" | "centre" | "together" | "open" | "learner""#))]
    player: &'static str,
    pub(super) games: u32,
    pub(super) seed: u32,
    kind: RandomKind,
    pub(super) is_all_starts: bool,
    is_until_win: bool,
}

/// A run, with all that the page needs to draw it and to share it out among workers.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunView {
    settings: Run,
    pub(super) query: String,
    parts: u32,
    picture: Picture,
}

/// How some games ended. Both lists are indexed by the number of pegs left.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Endings {
    pub(super) played: u32,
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
            played: tally.games(),
            games: tally.endings().to_vec(),
            first_game: tally.first_games().to_vec(),
            wins: tally.wins(),
            first_win: tally.first_win(),
        }
    }
}

impl Run {
    pub fn from_query(query: &str) -> Result<Self, Refusal> {
        Self::read(query, &Position::from_link(query)?, 0).map_err(|mut all| all.swap_remove(0))
    }

    /// The run from `position` with the settings in `query`, or else every one that is not allowed.
    pub(super) fn read(
        query: &str,
        position: &Position,
        fresh_seed: u32,
    ) -> Result<Self, Vec<Refusal>> {
        let mut refusals = Vec::new();
        let mut choice = |name, choices: &[&'static str]| {
            let chosen = read_choice(name, &part(query, name)?, choices);
            chosen.map_err(|error| refusals.push(Refusal::Input(error))).ok()
        };
        let player = choice("player", &PLAYERS).unwrap_or("luck");
        let kind = match choice("kind", &["peg-first", "any-jump"]) {
            Some("any-jump") if player == "luck" => RandomKind::AnyJump,
            _ => RandomKind::PegFirst,
        };
        let is_learner = player == "learner";
        let is_all_starts = choice("starts", &["this", "all"]) == Some("all") && is_learner;
        let is_until_win = choice("until", &["win"]).is_some() && !is_learner;

        let mut count = |name, allowed| {
            // The seed's field is optional, so it may be left blank.
            let text = part(query, name).filter(|text| name != "seed" || !text.is_empty())?;
            read_count(name, &text, allowed)
                .map_err(|error| refusals.push(Refusal::Input(error)))
                .ok()
        };
        let max_games = if is_learner { MAX_PRACTICE_GAMES } else { MAX_GAMES };
        let usual = if is_until_win { MAX_GAMES } else { usual_games(player, is_all_starts) };
        let games = count("games", 1..=max_games).unwrap_or(usual);
        let seed = count("seed", 0..=u32::MAX).unwrap_or(fresh_seed);
        if is_until_win && position.colour_proof().is_some() {
            refusals.push(Refusal::WinRuledOut);
        }
        if !refusals.is_empty() {
            return Err(refusals);
        }
        let position = position.clone();
        Ok(Self { position, player, games, seed, kind, is_all_starts, is_until_win })
    }

    pub(super) fn query(&self) -> String {
        let Self { position, player, games, seed, .. } = self;
        let mut query = format!("{}&player={player}&games={games}&seed={seed}", position.link());
        let options = [
            (self.kind == RandomKind::AnyJump, "&kind=any-jump"),
            (self.is_all_starts, "&starts=all"),
            (self.is_until_win, "&until=win"),
        ];
        query.extend(options.into_iter().filter_map(|(is_set, part)| is_set.then_some(part)));
        query
    }

    /// A run for each player, with this one's position and seed. Luck also takes its number of
    /// games and its kind of random.
    pub(super) fn race(&self) -> [Self; PLAYERS.len()] {
        PLAYERS.map(|player| match player {
            "luck" if self.player == "luck" && !self.is_until_win => self.clone(),
            _ => Self {
                player,
                games: usual_games(player, false),
                kind: RandomKind::PegFirst,
                is_all_starts: false,
                is_until_win: false,
                ..self.clone()
            },
        })
    }

    pub(super) fn is_learner(&self) -> bool {
        self.player == "learner"
    }

    /// Plays one part, numbered from 0. In a run until a win, the part ends with its first win.
    pub fn play_part(&self, part: u32) -> Endings {
        let first = part.saturating_mul(self.games_in_a_part());
        let end = self.games.min(first.saturating_add(self.games_in_a_part()));
        let mut tally = self.tally(first, end);
        if let Some(win) = tally.first_win().filter(|_| self.is_until_win) {
            tally = self.tally(first, win + 1);
        }
        Endings::from(&tally)
    }

    /// One game, numbered from 0.
    pub fn replay(&self, game: u32) -> Result<LineView, Refusal> {
        let Self { position, kind, seed, games, .. } = self;
        let jumps = match self.rule() {
            Some(rule) => Some(position.play_out(&rule, &mut Random::stream(*seed, &[game]))),
            None => RandomGames::new(position, *kind, *seed, *games).replay(game),
        };
        Ok(LineView::new(position, &jumps.ok_or(Refusal::NotPossible)?))
    }

    /// Plays the games from `first`, which begins a part, up to `end`.
    fn tally(&self, first: u32, end: u32) -> Tally {
        if let Some(rule) = self.rule() {
            return self.position.tally(&rule, self.seed, first..end);
        }
        let mut games = RandomGames::new(&self.position, self.kind, self.seed, end);
        games.play_batches(first / RandomGames::BATCH_GAMES..games.batches())
    }

    fn rule(&self) -> Option<RuleOfThumb> {
        match self.player {
            "centre" => Some(RuleOfThumb::TowardsTheCentre),
            "together" => Some(RuleOfThumb::KeepTogether),
            "open" => Some(RuleOfThumb::KeepJumpsOpen),
            _ => None,
        }
    }

    /// A part is long enough to dwarf the cost of a message, and short enough to keep a phone's
    /// progress bar moving. Luck is thousands of times faster than a rule.
    fn games_in_a_part(&self) -> u32 {
        if self.rule().is_some() { 1000 } else { 16 * RandomGames::BATCH_GAMES }
    }
}

/// The players differ a thousandfold in speed, and each of these numbers takes about a second.
fn usual_games(player: &str, is_all_starts: bool) -> u32 {
    match player {
        "luck" => 5_000_000,
        "learner" if !is_all_starts => 2000,
        _ => 20_000,
    }
}

impl From<&Run> for RunView {
    fn from(run: &Run) -> Self {
        Self {
            settings: run.clone(),
            query: run.query(),
            parts: run.games.div_ceil(run.games_in_a_part()),
            picture: (&run.position).into(),
        }
    }
}
