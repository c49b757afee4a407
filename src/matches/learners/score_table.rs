//! The score table: a score for each pile, and the computer leaves the pile that scores highest.
//! After a game, every pile that it left gains a point if it won and loses one if it lost.

use crate::matches::memory::{Cause, Memory};
use crate::matches::strategy::{Strategy, Turn, is_whole};

pub struct ScoreTable;

impl Strategy for ScoreTable {
    fn can_hold(&self, score: f64) -> bool {
        is_whole(score)
    }

    fn learn(&self, scores: &mut Memory, turns: &[Turn], won: bool) {
        let point = if won { 1.0 } else { -1.0 };
        for &Turn { pile, take, .. } in turns {
            scores.rate(pile, take, scores.rating(pile, take) + point, Cause::result(won));
        }
    }
}
