//! How well a computer plays, computed exactly from its memory. A win rate would only say how
//! weak its opponents were.

use serde::Serialize;

use super::computer::Computer;
use super::rules::{Player, Rules};
use super::strategy::Strategy;
use super::teachers::Unlearning;

const PILES: usize = *Rules::MATCHES.end() as usize + 1;

/// An exact measure of a computer's play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Skill {
    /// How many piles it can face, after any legal moves, from which a win can be forced.
    pub winnable: u8,
    /// In how many of those it prefers a move that forces the win.
    pub right: u8,
    /// Its chance, from 0 to 1, of beating a perfect player who moves at random when losing.
    pub chance: f64,
    /// Whether no sequence of a person's moves beats any move that it might play.
    pub unbeatable: bool,
}

/// A pile from which the computer could force a win, but prefers a move that does not.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BadHabit {
    pub pile: u8,
    pub take: u8,
    pub better: u8,
}

/// The computer's prospects at some point of a game.
#[derive(Clone, Copy)]
struct Prospect {
    /// Against perfect play.
    chance: f64,
    /// Against anyone. Kept apart from `chance`, which rounding can lift to 1.
    certain: bool,
}

impl Computer {
    /// Its skill in games that `first` starts.
    pub fn skill(&self, first: Player) -> Skill {
        let (mut winnable, mut right) = (0, 0);
        for pile in self.winnable_piles(first) {
            winnable += 1;
            right += u8::from(self.bad_habit(pile).is_none());
        }
        let Prospect { chance, certain } = self.prospect(first);
        Skill { winnable, right, chance: chance.min(1.0), unbeatable: certain }
    }

    pub(crate) fn bad_habits(&self, first: Player) -> Vec<BadHabit> {
        self.winnable_piles(first).filter_map(|pile| self.bad_habit(pile)).collect()
    }

    fn bad_habit(&self, pile: u8) -> Option<BadHabit> {
        let (rules, strategy) = (self.memory.rules, self.opponent.strategy());
        let (mut take, mut likeliest) = (1, 0.0);
        for option in rules.legal_takes(pile) {
            let chance = strategy.chance(&self.memory, pile, option);
            if chance > likeliest {
                (take, likeliest) = (option, chance);
            }
        }
        let mut winning = rules.winning_takes(pile);
        if winning.has(take) {
            None
        } else {
            Some(BadHabit { pile, take, better: winning.next()? })
        }
    }

    fn winnable_piles(&self, first: Player) -> impl Iterator<Item = u8> {
        let rules = self.memory.rules;
        // For each player, bit n says that they can be the one to move at a pile of n.
        let mut faced = [0u64; 2];
        faced[first as usize] = 1 << rules.matches();
        for pile in (1..=rules.matches()).rev() {
            for take in rules.legal_takes(pile) {
                faced[0] |= (faced[1] >> pile & 1) << (pile - take);
                faced[1] |= (faced[0] >> pile & 1) << (pile - take);
            }
        }
        let can_face = move |pile: &u8| faced[Player::Computer as usize] >> pile & 1 == 1;
        (1..=rules.matches())
            .filter(can_face)
            .filter(move |&pile| !rules.winning_takes(pile).is_empty())
    }

    /// Works upwards from the end of the game, for each pile and each side to move.
    fn prospect(&self, first: Player) -> Prospect {
        let rules = self.memory.rules;
        let settled = |won: bool| Prospect { chance: u8::from(won).into(), certain: won };
        let mut prospects = [[settled(false); 2]; PILES];
        for pile in 0..=rules.matches() {
            for mover in [Player::You, Player::Computer] {
                let prospect = match rules.winner(mover.other(), pile) {
                    Some(winner) => settled(winner == Player::Computer),
                    None => self.prospect_of_turn(mover, pile, &prospects),
                };
                prospects[usize::from(pile)][mover as usize] = prospect;
            }
        }
        prospects[usize::from(rules.matches())][first as usize]
    }

    fn prospect_of_turn(&self, mover: Player, pile: u8, smaller: &[[Prospect; 2]]) -> Prospect {
        let strategy: &dyn Strategy = match mover {
            Player::You => &Unlearning::Perfect,
            Player::Computer => self.opponent.strategy(),
        };
        let mut prospect = Prospect { chance: 0.0, certain: true };
        for take in self.memory.rules.legal_takes(pile) {
            let chance = strategy.chance(&self.memory, pile, take);
            let after = smaller[usize::from(pile - take)][mover.other() as usize];
            let might_happen = mover == Player::You || chance > 0.0;
            prospect.chance += chance * after.chance;
            prospect.certain &= after.certain || !might_happen;
        }
        prospect
    }
}
