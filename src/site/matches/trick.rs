//! The trick of a game: the piles to leave, and how each leads to the next.

use matchwits::matches::Rules;
use serde::Serialize;

/// A pile that forces the win for whoever leaves it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PileToLeave {
    pub pile: u8,
    /// One for each take from this pile. There are none where the game has ended.
    pub rounds: Vec<Round>,
}

/// A take, and the answer that leaves the next pile to leave.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Round {
    pub take: u8,
    pub answer: u8,
    pub leaves: u8,
}

/// The piles to leave, smallest first. The full pile is the last one if whoever goes second wins.
pub fn piles_to_leave(rules: Rules) -> Vec<PileToLeave> {
    let mut piles: Vec<u8> = rules.piles_to_leave().collect();
    if rules.favoured() != rules.first() {
        piles.push(rules.matches());
    }
    let round = |pile: u8, take: u8| {
        rules.takes().find_map(|answer| {
            let leaves = pile.checked_sub(take + answer)?;
            piles.contains(&leaves).then_some(Round { take, answer, leaves })
        })
    };
    let with_rounds = |&pile: &u8| PileToLeave {
        pile,
        rounds: rules.takes().filter_map(|take| round(pile, take)).collect(),
    };
    piles.iter().map(with_rounds).collect()
}
