//! The tallies and the learning curve of a memory.

use matchwits::matches::{Skill, next_milestone};
use serde::{Deserialize, Serialize};

const MOST_POINTS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SideStats {
    pub played: Tally,
    pub practice: Tally,
    pub curve: Vec<Point>,
}

/// Games won by each side. In practice, the teacher counts as `you`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    pub you: u32,
    pub computer: u32,
}

/// Games played, winnable piles played rightly, and wins in 10,000 games against perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Point(pub u32, pub u8, pub u16);

impl Tally {
    pub fn add(&mut self, games: u32, computer_wins: u32) {
        self.you = self.you.saturating_add(games - computer_wins);
        self.computer = self.computer.saturating_add(computer_wins);
    }

    pub fn games(self) -> u32 {
        self.you.saturating_add(self.computer)
    }
}

impl Point {
    const CERTAIN: u16 = 10_000;

    pub fn new(games: u32, skill: Skill) -> Self {
        let wins = (skill.chance * f64::from(Self::CERTAIN) + 0.5) as u16;
        // Rounding must not turn a chance into a certainty, either way.
        let least = u16::from(skill.chance > 0.0);
        let wins =
            if skill.unbeatable { Self::CERTAIN } else { wins.clamp(least, Self::CERTAIN - 1) };
        Self(games, skill.right, wins)
    }

    pub fn games(self) -> u32 {
        self.0
    }
}

impl SideStats {
    pub fn games(&self) -> u32 {
        self.played.games().saturating_add(self.practice.games())
    }

    /// Adds a point for the present, in the place of a last point that lies between milestones.
    pub fn end_curve_with(&mut self, skill: Skill) {
        let games = self.games();
        let is_interim = |last: &mut Point| {
            last.games() < games
                && last
                    .games()
                    .checked_sub(1)
                    .is_some_and(|earlier| next_milestone(earlier) != last.games())
        };
        self.curve.pop_if(is_interim);
        if self.curve.len() < MOST_POINTS
            && self.curve.last().is_none_or(|last| last.games() < games)
        {
            self.curve.push(Point::new(games, skill));
        }
    }

    /// Whether the games have reached a milestone that the curve has no point for.
    pub fn is_point_due(&self) -> bool {
        let games = self.games();
        let is_past = |last: &Point| games > last.games() && games >= next_milestone(last.games());
        self.curve.last().is_none_or(is_past)
    }

    /// Whether play could have drawn its curve, under rules with so many `winnable` piles.
    pub fn has_possible_curve(&self, winnable: u8) -> bool {
        let is_possible = |&Point(games, right, wins): &Point| {
            games <= self.games() && right <= winnable && wins <= Point::CERTAIN
        };
        self.curve.len() <= MOST_POINTS
            && self.curve.is_sorted_by(|earlier, later| earlier.games() < later.games())
            && self.curve.iter().all(is_possible)
    }
}
