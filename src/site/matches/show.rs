//! What can be watched in the game's place. Its settings are in the address, so that a reload or a
//! copied link repeats it.

use std::ops::RangeInclusive;

use matchwits::matches::Teacher;
use serde::{Deserialize, Serialize};

use super::link::read_name;
use crate::site::input::{InputError, query_parts, read_choice, read_count};

const COPIES: RangeInclusive<u32> = 1..=5_000;
const GAMES: RangeInclusive<u32> = 1..=10_000;
/// The page shows its last step for any number past that.
const TRICK_STEPS: RangeInclusive<u32> = 1..=9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Show {
    /// Practice is not in the address, because a reload that repeated it would change the memory
    /// again.
    Practice,
    Trick(TrickStep),
    Comparison(ComparisonSettings),
}

/// How far the explanation of the trick has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum TrickStep {
    /// Counting from 1.
    Step(u8),
    /// The map of the whole game.
    Map,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ComparisonSettings {
    pub teacher: Teacher,
    /// The number of copies of each learner.
    pub copies: u32,
    /// The number of games that each copy plays.
    pub games: u32,
}

impl Default for ComparisonSettings {
    fn default() -> Self {
        Self { teacher: Teacher::Random, copies: 1000, games: 500 }
    }
}

impl ComparisonSettings {
    /// A number that was not typed keeps its default.
    pub fn typed(
        teacher: Teacher,
        copies: Option<String>,
        games: Option<String>,
    ) -> Result<Self, InputError> {
        let mut settings = Self { teacher, ..Self::default() };
        for (name, text) in [("copies", copies), ("games", games)] {
            if let Some(text) = text {
                settings.set(name, &text)?;
            }
        }
        Ok(settings)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), InputError> {
        match name {
            "teacher" => self.teacher = read_name(name, value)?,
            "copies" => self.copies = read_count(name, value, COPIES)?,
            "games" => self.games = read_count(name, value, GAMES)?,
            _ => {}
        }
        Ok(())
    }
}

impl Show {
    /// The show that a query asks for, and its parts that are not allowed.
    pub fn read(query: &str) -> (Option<Self>, Vec<InputError>) {
        let mut activity = None;
        let mut step = TrickStep::Step(1);
        let mut comparison = ComparisonSettings::default();
        let mut problems = Vec::new();
        for (name, value) in query_parts(query) {
            let outcome = match name.as_str() {
                "activity" => read_choice(&name, &value, &["trick", "comparison"])
                    .map(|chosen| activity = Some(chosen)),
                "part" => read_trick_step(&value).map(|chosen| step = chosen),
                _ => comparison.set(&name, &value),
            };
            problems.extend(outcome.err());
        }
        let show = activity.map(|name| match name {
            "trick" => Self::Trick(step),
            _ => Self::Comparison(comparison),
        });
        (show, problems)
    }

    /// The show's parts of the address, each with a leading `&`.
    pub fn query_parts(self) -> String {
        match self {
            Self::Practice => String::new(),
            Self::Trick(TrickStep::Step(1)) => "&activity=trick".into(),
            Self::Trick(TrickStep::Step(number)) => format!("&activity=trick&part={number}"),
            Self::Trick(TrickStep::Map) => "&activity=trick&part=map".into(),
            Self::Comparison(ComparisonSettings { teacher, copies, games }) => {
                format!("&activity=comparison&teacher={teacher}&copies={copies}&games={games}")
            }
        }
    }
}

fn read_trick_step(value: &str) -> Result<TrickStep, InputError> {
    if value.eq_ignore_ascii_case("map") {
        return Ok(TrickStep::Map);
    }
    Ok(TrickStep::Step(read_count("part", value, TRICK_STEPS)? as u8))
}
