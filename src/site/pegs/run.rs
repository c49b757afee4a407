//! A run: many games by one player from one position. Its settings decide all of its games.

use matchwits::pegs::{Position, RandomGames};
use serde::{Deserialize, Serialize};

use super::refusal::Refusal;
use super::views::Picture;
use crate::site::input::{InputError, query_parts, read_choice, read_count};

const PLAYERS: [&str; 5] = ["luck", "centre", "together", "open", "learner"];
const MAX_GAMES: u32 = 1_000_000_000;
const MAX_PRACTICE_GAMES: u32 = 1_000_000;
/// A part is long enough to dwarf the cost of a message, and short enough to keep a phone's progress
/// bar moving. Luck is thousands of times faster than a rule.
pub const LUCK_GAMES_IN_A_PART: u32 = 16 * RandomGames::BATCH_GAMES;
pub const RULE_GAMES_IN_A_PART: u32 = 1000;

/// The settings as a person typed them, or as a link has them. `None` asks for the default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunSettings {
    pub player: Option<String>,
    pub games: Option<String>,
    pub seed: Option<String>,
    pub kind: Option<String>,
    pub starts: Option<String>,
    pub until: Option<String>,
}

/// A run whose settings have been checked.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Run {
    #[serde(rename = "link")]
    #[cfg_attr(test, ts(type = "string"))]
    pub(super) position: Position,
    #[cfg_attr(test, ts(type = r#""luck" | "centre" | "together" | "open" | "learner""#))]
    pub(super) player: &'static str,
    pub(super) games: u32,
    pub(super) seed: u32,
    /// Whether luck draws among all jumps, and not first among the pegs.
    pub(super) is_any_jump: bool,
    /// Whether the learner practises on every start of the board.
    pub(super) is_all_starts: bool,
    /// Whether it ends with its first win.
    pub(super) is_until_win: bool,
}

/// A run, with all that the page needs to draw it and to share it out among workers.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RunView {
    settings: Run,
    pub(super) query: String,
    parts: u32,
    picture: Picture,
    /// Whether the colour argument shows that no game can win.
    is_ruled_out: bool,
}

impl RunSettings {
    pub(super) fn in_query(query: &str) -> Self {
        let part =
            |name| query_parts(query).filter(|part| part.0 == name).last().map(|part| part.1);
        let [player, games, seed, kind, starts, until] =
            ["player", "games", "seed", "kind", "starts", "until"].map(part);
        Self { player, games, seed, kind, starts, until }
    }

    /// The run from `position`, or else every setting that is not allowed.
    pub(super) fn check(
        &self,
        position: &Position,
        fresh_seed: u32,
    ) -> Result<Run, Vec<InputError>> {
        let mut errors = Vec::new();
        let mut choice = |name, text: &Option<String>, choices: &[&'static str]| {
            let chosen = text.as_ref().map(|text| read_choice(name, text, choices));
            chosen.and_then(|chosen| chosen.map_err(|error| errors.push(error)).ok())
        };
        let player = choice("player", &self.player, &PLAYERS).unwrap_or("luck");
        let kind = choice("kind", &self.kind, &["peg-first", "any-jump"]);
        let starts = choice("starts", &self.starts, &["this", "all"]);
        let is_until_win = choice("until", &self.until, &["win"]).is_some() && player != "learner";
        let is_all_starts = player == "learner" && starts == Some("all");

        let mut count = |name, text: &Option<String>, allowed| {
            let typed = text.as_ref().filter(|text| name == "games" || !text.trim().is_empty());
            let count = typed.map(|text| read_count(name, text, allowed));
            count.and_then(|count| count.map_err(|error| errors.push(error)).ok())
        };
        let max_games = if player == "learner" { MAX_PRACTICE_GAMES } else { MAX_GAMES };
        let games = count("games", &self.games, 1..=max_games).unwrap_or(if is_until_win {
            MAX_GAMES
        } else {
            usual_games(player, is_all_starts)
        });
        let seed = count("seed", &self.seed, 0..=u32::MAX).unwrap_or(fresh_seed);
        if !errors.is_empty() {
            return Err(errors);
        }
        let (position, is_any_jump) =
            (position.clone(), player == "luck" && kind == Some("any-jump"));
        Ok(Run { position, player, games, seed, is_any_jump, is_all_starts, is_until_win })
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

impl Run {
    /// The run that has this [`query`](Self::query).
    pub(super) fn from_query(query: &str) -> Result<Self, Refusal> {
        Self::new(&Position::from_link(query)?, &RunSettings::in_query(query), 0)
    }

    /// Refuses with the first setting that is not allowed.
    pub(super) fn new(
        position: &Position,
        settings: &RunSettings,
        fresh_seed: u32,
    ) -> Result<Self, Refusal> {
        settings.check(position, fresh_seed).map_err(|mut errors| errors.swap_remove(0).into())
    }

    /// The query of a link that repeats it.
    pub(super) fn query(&self) -> String {
        let Self { position, player, games, seed, .. } = self;
        let mut query = format!("{}&player={player}&games={games}&seed={seed}", position.link());
        let options = [
            (self.is_any_jump, "&kind=any-jump"),
            (self.is_all_starts, "&starts=all"),
            (self.is_until_win, "&until=win"),
        ];
        query.extend(options.into_iter().filter_map(|(is_set, part)| is_set.then_some(part)));
        query
    }

    /// A run for each player, with this one's position and seed. Luck also takes its number of
    /// games and its kind of random.
    pub(super) fn race(&self) -> [Self; PLAYERS.len()] {
        PLAYERS.map(|player| {
            let is_same_luck = player == "luck" && self.player == "luck" && !self.is_until_win;
            Self {
                player,
                games: if is_same_luck { self.games } else { usual_games(player, false) },
                is_any_jump: is_same_luck && self.is_any_jump,
                is_all_starts: false,
                is_until_win: false,
                ..self.clone()
            }
        })
    }

    pub(super) fn is_learner(&self) -> bool {
        self.player == "learner"
    }

    /// How many parts workers can share it out in.
    pub(super) fn parts(&self) -> u32 {
        let is_luck = self.player == "luck";
        self.games.div_ceil(if is_luck { LUCK_GAMES_IN_A_PART } else { RULE_GAMES_IN_A_PART })
    }
}

impl From<&Run> for RunView {
    fn from(run: &Run) -> Self {
        Self {
            settings: run.clone(),
            query: run.query(),
            parts: run.parts(),
            picture: (&run.position).into(),
            is_ruled_out: run.position.colour_proof().is_some(),
        }
    }
}
