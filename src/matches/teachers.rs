//! The two players that do not learn. They are opponents for a person and teachers for a learner.

use super::memory::{Layout, Memory};
use super::strategy::{Mode, Strategy, Turn, Why};
use crate::Random;

/// A player that goes by the rules alone.
pub enum Unlearning {
    /// Draws from all legal takes, even a last match that loses.
    Random,
    /// Takes the fewest that force a win, and plays like `Random` when nothing does.
    Perfect,
}

impl Unlearning {
    #[inline]
    fn winning_take(&self, memory: &Memory, pile: u8) -> Option<u8> {
        match self {
            Self::Random => None,
            Self::Perfect => memory.rules.winning_takes(pile).next(),
        }
    }
}

impl Strategy for Unlearning {
    fn layout(&self) -> Layout {
        Layout::Nothing
    }

    fn can_hold(&self, _: f64) -> bool {
        false
    }

    fn choose(&self, memory: &Memory, pile: u8, _: Mode, random: &mut Random) -> (u8, Why) {
        match (self.winning_take(memory, pile), self) {
            (Some(take), _) => (take, Why::Winning),
            (None, Self::Random) => (memory.rules.legal_takes(pile).draw(random), Why::Random),
            (None, Self::Perfect) => (memory.rules.legal_takes(pile).draw(random), Why::Losing),
        }
    }

    fn chance(&self, memory: &Memory, pile: u8, take: u8) -> f64 {
        match self.winning_take(memory, pile) {
            Some(winning) => f64::from(u8::from(take == winning)),
            None => 1.0 / f64::from(memory.rules.legal_takes(pile).size()),
        }
    }

    fn learn(&self, _: &mut Memory, _: &[Turn], _: bool) {}
}
