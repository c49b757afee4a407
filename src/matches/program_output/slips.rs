//! The mistakes that students often make in updating the scores, and the scores that each gives.

use serde::Serialize;

use super::tables::Scores;
use crate::matches::{Game, Player};

/// A common mistake in updating the scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    pub(super) const ALL: [Self; 14] = [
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

    /// What a program with this slip prints after these finished games.
    pub(super) fn scores_after(self, games: &[Game]) -> Scores {
        let games = match (self, games) {
            (Self::PrintsBeforeUpdating, [earlier @ .., _]) => earlier,
            (Self::ResetsScores, [.., last]) => std::slice::from_ref(last),
            _ => games,
        };
        let mut scores = Scores::default();
        let mut times_listed = [0; 9];
        for game in games {
            if self != Self::KeepsOldPiles {
                times_listed.fill(0);
            }
            for pile in self.piles_updated(game).into_iter().filter(|&pile| pile > 0) {
                times_listed[usize::from(pile) - 1] += 1;
            }
            let points = self.points(game.winner() == Some(Player::Computer));
            for (score, times) in scores.iter_mut().zip(times_listed) {
                if self == Self::Overwrites && times > 0 {
                    *score = 0;
                }
                *score += points * times;
            }
        }
        scores
    }

    fn points(self, has_won: bool) -> i32 {
        let (for_win, for_loss) = match self {
            Self::NeverLearns => (0, 0),
            Self::NeverSubtracts => (1, 0),
            Self::NeverAdds => (0, -1),
            Self::SwapsSigns => (-1, 1),
            Self::AlwaysAdds => (1, 1),
            Self::AlwaysSubtracts => (-1, -1),
            _ => (1, -1),
        };
        if has_won { for_win } else { for_loss }
    }

    fn piles_updated(self, game: &Game) -> Vec<u8> {
        let moves_by = |player| game.moves().iter().filter(move |made| made.by == player);
        let left_by = |player| moves_by(player).map(|made| made.leaves);
        match self {
            Self::OnlyLastPile => left_by(Player::Computer).next_back().into_iter().collect(),
            Self::PilesFaced => moves_by(Player::Computer).map(|made| made.pile()).collect(),
            Self::PersonsPiles => left_by(Player::You).collect(),
            Self::BothPlayersPiles => game.moves().iter().map(|made| made.leaves).collect(),
            _ => left_by(Player::Computer).collect(),
        }
    }
}
