//! Q-learning: a value for each pile left. The last pile of a game learns from the result, and
//! each earlier one from the best value on offer at the next turn, whatever was then played. That
//! is why it can explore in practice without being misled by its own experiments.

use crate::Random;
use crate::matches::memory::{Cause, Memory};
use crate::matches::strategy::{Mode, Strategy, Turn, Why};

/// How far a value moves towards its target.
const STEP: f64 = 0.2;
/// How much a value one turn away is worth now.
const DISCOUNT: f64 = 0.9;
/// The share of practice moves that are random.
const EXPLORATION: f64 = 0.2;

pub struct QLearning;

impl Strategy for QLearning {
    fn can_hold(&self, value: f64) -> bool {
        value.abs() <= 1.0
    }

    fn choose(&self, values: &Memory, pile: u8, mode: Mode, random: &mut Random) -> (u8, Why) {
        if mode == Mode::Practice && random.fraction() < EXPLORATION {
            (values.rules.options(pile).draw(random), Why::Explored)
        } else {
            (values.favourite(pile), Why::Best)
        }
    }

    fn learn(&self, values: &mut Memory, turns: &[Turn], won: bool) {
        let (mut target, mut cause) = (if won { 1.0 } else { -1.0 }, Cause::result(won));
        for &Turn { pile, take, .. } in turns.iter().rev() {
            let value = values.rating(pile, take);
            values.rate(pile, take, value + STEP * (target - value), cause);
            (target, cause) =
                (DISCOUNT * values.rating(pile, values.favourite(pile)), Cause::Outlook);
        }
    }
}
