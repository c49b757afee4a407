//! Skill over games played, in bounded space.

use serde::Serialize;

use super::skill::Skill;

/// The first number of games above `games` at which skill is noted: after every game while most
/// learning happens, then in steps of an eighth. Four billion games need under 200 points.
pub(crate) fn next_milestone(games: u32) -> u32 {
    let mut milestone = 0u32;
    while milestone <= games && milestone < u32::MAX {
        milestone = milestone.saturating_add((milestone / 8).max(1));
    }
    milestone
}

/// Games played, winnable piles played rightly, and wins in 10,000 games against perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Point(pub u32, pub u8, pub u16);

impl Point {
    pub const CERTAIN: u16 = 10_000;

    pub fn new(games: u32, skill: Skill) -> Self {
        let wins = (skill.chance * f64::from(Self::CERTAIN) + 0.5) as u16;
        // Rounding must not promise a certainty that is not there.
        let wins = if skill.unbeatable { Self::CERTAIN } else { wins.min(Self::CERTAIN - 1) };
        Self(games, skill.right, wins)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_games_needs_few_points() {
        let next = |&games: &u32| (games < u32::MAX).then(|| next_milestone(games));
        let milestones: Vec<_> = std::iter::successors(Some(0), next).collect();
        assert_eq!(milestones[..17], (0..=16).collect::<Vec<_>>());
        assert!(milestones.len() < 200, "{}", milestones.len());
    }
}
