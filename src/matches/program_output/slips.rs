//! The mistakes that students often make in updating the scores, and the scores that each gives.

use serde::Serialize;

use super::tables::Scores;
use crate::matches::{Game, Player};

/// A common mistake in updating the scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Slip {
    /// No score ever changes.
    NeverLearns,
    /// The scores are printed before the game's points are added.
    PrintsBeforeUpdating,
    /// A loss changes nothing.
    NeverSubtracts,
    /// A win changes nothing.
    NeverAdds,
    /// A win subtracts, and a loss adds.
    SwapsSigns,
    /// A loss adds, as a win does.
    AlwaysAdds,
    /// A win subtracts, as a loss does.
    AlwaysSubtracts,
    /// Only the last pile that the computer left is updated.
    OnlyLastPile,
    /// The piles that the computer faced are updated, and not those that it left.
    PilesFaced,
    /// The piles that the person left are updated, and not the computer's.
    PersonsPiles,
    /// The piles that either player left are updated.
    BothPlayersPiles,
    /// The scores go back to 0 for each game.
    ResetsScores,
    /// The list of piles left is not emptied for the next game.
    KeepsOldPiles,
    /// A score is set to 1 or −1, and not changed by that much.
    Overwrites,
}

impl Slip {
    const ALL: [Self; 14] = [
        Self::NeverLearns,
        Self::PrintsBeforeUpdating,
        Self::NeverSubtracts,
        Self::NeverAdds,
        Self::SwapsSigns,
        Self::AlwaysAdds,
        Self::AlwaysSubtracts,
        Self::OnlyLastPile,
        Self::PilesFaced,
        Self::PersonsPiles,
        Self::BothPlayersPiles,
        Self::ResetsScores,
        Self::KeepsOldPiles,
        Self::Overwrites,
    ];
}

/// The scores of a program that has one slip, or none.
#[derive(Clone, Copy, Default)]
pub struct Program {
    pub slip: Option<Slip>,
    pub scores: Scores,
    pub printed: Scores,
    /// How often each pile is in its list of piles left.
    times_listed: [i32; 9],
}

impl Program {
    /// The right program, and then one for each slip.
    pub fn all() -> impl Iterator<Item = Self> {
        [None].into_iter().chain(Slip::ALL.map(Some)).map(|slip| Self { slip, ..Self::default() })
    }

    /// An unfinished game changes nothing.
    pub fn learn(&mut self, game: &Game) {
        let Some(winner) = game.winner() else { return };
        let has = |slip| self.slip == Some(slip);
        let (for_win, for_loss) = match self.slip {
            Some(Slip::NeverLearns) => (0, 0),
            Some(Slip::NeverSubtracts) => (1, 0),
            Some(Slip::NeverAdds) => (0, -1),
            Some(Slip::SwapsSigns) => (-1, 1),
            Some(Slip::AlwaysAdds) => (1, 1),
            Some(Slip::AlwaysSubtracts) => (-1, -1),
            _ => (1, -1),
        };
        let points = if winner == Player::Computer { for_win } else { for_loss };

        let moves_by = |player| game.moves().iter().filter(move |made| made.by == player);
        let left_by = |player| moves_by(player).map(|made| made.leaves);
        let piles: Vec<_> = match self.slip {
            Some(Slip::OnlyLastPile) => left_by(Player::Computer).rev().take(1).collect(),
            Some(Slip::PilesFaced) => moves_by(Player::Computer).map(|made| made.pile()).collect(),
            Some(Slip::PersonsPiles) => left_by(Player::You).collect(),
            Some(Slip::BothPlayersPiles) => game.moves().iter().map(|made| made.leaves).collect(),
            _ => left_by(Player::Computer).collect(),
        };

        let old_scores = self.scores;
        for (pile, (score, times)) in (1..).zip(self.scores.iter_mut().zip(&mut self.times_listed))
        {
            *times = i32::from(piles.contains(&pile))
                + if has(Slip::KeepsOldPiles) { *times } else { 0 };
            if has(Slip::ResetsScores) || (has(Slip::Overwrites) && *times > 0) {
                *score = 0;
            }
            *score += points * *times;
        }
        self.printed = if has(Slip::PrintsBeforeUpdating) { old_scores } else { self.scores };
    }
}
