//! The map of a game: every pile, every take, and what a learner makes of them.

use matchwits::matches::{Computer, Last, Player, Rules};
use serde::Serialize;

/// A pile on the map.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PileNode {
    pub pile: u8,
    /// Whether whoever leaves it can force a win. The full pile is marked too, though nobody leaves it.
    pub is_to_leave: bool,
    /// Whether it can be the computer's turn here, after any legal moves.
    pub computer_can_face: bool,
    /// Whether the computer can face this pile, and likes a right and a wrong take equally there.
    pub is_undecided: bool,
    /// The legal takes from this pile, fewest first. There are none where the game has ended.
    pub takes: Vec<TakeArrow>,
}

/// A take on the map.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TakeArrow {
    pub take: u8,
    pub leaves: u8,
    /// The chance, from 0 to 1, that the computer plays it from this pile against a person.
    pub preference: f64,
    /// Whether this take forces a win.
    pub wins: bool,
    /// Whether the computer can face this pile, could force a win from it, and prefers this instead.
    pub is_bad_habit: bool,
}

/// Every pile from 0 to the full one, so a pile is its own index.
pub fn map(computer: &Computer, rules: Rules) -> Vec<PileNode> {
    let first = rules.first();
    let habits = computer.bad_habits(first);
    let undecided = computer.undecided_piles(first);
    let is_to_leave = |pile| {
        if pile == rules.matches() {
            rules.favoured() != first
        } else {
            rules.piles_to_leave().any(|to_leave| to_leave == pile)
        }
    };
    let arrow = |pile: u8, take: u8| TakeArrow {
        take,
        leaves: pile - take,
        preference: computer.chance(pile, take),
        wins: is_to_leave(pile - take),
        is_bad_habit: habits.iter().any(|habit| habit.pile == pile && habit.take == take),
    };
    let node = |pile: u8| {
        let is_end = pile == 0 || (pile == 1 && rules.last() == Last::Loses);
        let legal = rules.takes().filter(|&take| !is_end && take <= pile);
        PileNode {
            pile,
            is_to_leave: is_to_leave(pile),
            computer_can_face: rules.piles_faced(Player::Computer).any(|faced| faced == pile),
            is_undecided: undecided.contains(&pile),
            takes: legal.map(|take| arrow(pile, take)).collect(),
        }
    };
    (0..=rules.matches()).map(node).collect()
}
