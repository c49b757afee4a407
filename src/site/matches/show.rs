//! What can be watched in the game's place. Its settings are in the address, so that a reload or a
//! copied link repeats it.

use std::ops::RangeInclusive;

use matchwits::matches::Teacher;
use serde::Serialize;

use super::link::read_name;
use crate::site::input::{InputError, read_choice, read_count};

const COPIES: RangeInclusive<u32> = 1..=5_000;
const GAMES: RangeInclusive<u32> = 1..=10_000;
/// The page shows its last step for any number past that.
const TRICK_STEPS: RangeInclusive<u32> = 1..=9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ShowKind {
    /// Practice is not in the address, because a reload that repeated it would change the memory
    /// again.
    Practice,
    Trick,
    Comparison,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Show {
    /// Null while the game has the stage.
    pub kind: Option<ShowKind>,
    /// The trick's step, counting from 1.
    pub step: u32,
    /// The comparison's teacher, its copies of each learner, and the games that each copy plays.
    pub teacher: Teacher,
    pub copies: u32,
    pub games: u32,
}

impl Default for Show {
    fn default() -> Self {
        Self { kind: None, step: 1, teacher: Teacher::Random, copies: 1000, games: 500 }
    }
}

impl Show {
    /// Changes one part of a link. Parts that are about something else pass in silence.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), InputError> {
        match name {
            "activity" => {
                let is_trick = read_choice(name, value, &["trick", "comparison"])? == "trick";
                self.kind = Some(if is_trick { ShowKind::Trick } else { ShowKind::Comparison });
            }
            "part" => self.step = read_count(name, value, TRICK_STEPS)?,
            "teacher" => self.teacher = read_name(name, value)?,
            "copies" => self.copies = read_count(name, value, COPIES)?,
            "games" => self.games = read_count(name, value, GAMES)?,
            _ => {}
        }
        Ok(())
    }

    /// The show's parts of the address, each with a leading `&`.
    pub fn query_parts(self) -> String {
        let Self { kind, step, teacher, copies, games } = self;
        match kind {
            None | Some(ShowKind::Practice) => String::new(),
            Some(ShowKind::Trick) => format!("&activity=trick&part={step}"),
            Some(ShowKind::Comparison) => {
                format!("&activity=comparison&teacher={teacher}&copies={copies}&games={games}")
            }
        }
    }
}
