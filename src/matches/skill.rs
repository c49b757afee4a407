//! How well a computer plays, computed exactly from its memory. A win rate would only say how
//! weak its opponents were.

use serde::{Deserialize, Serialize};

use super::computer::Computer;
use super::game::{Game, PlayError};
use super::learner::Learner;
use super::learners::FixedPlayer;
use super::memory::Memory;
use super::rules::Player;

/// An exact measure of a computer's play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Skill {
    /// How many piles it can face, after any legal moves, from which a win can be forced.
    pub winnable: u8,
    /// The number of winnable piles in which the computer prefers a move that forces the win to
    /// every move that does not.
    pub right: u8,
    /// The chance, from 0 to 1, of beating a perfect player who moves at random when losing.
    pub chance: f64,
    /// Whether no sequence of a person's moves beats any move that it might play.
    pub unbeatable: bool,
}

/// A pile from which the computer could force a win, but prefers a move that does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct BadHabit {
    /// The pile that it faces.
    pub pile: u8,
    /// The take that it prefers there.
    pub take: u8,
    /// The smallest take that would force the win.
    pub better: u8,
}

#[derive(PartialEq)]
enum Habit {
    Right,
    /// A right and a wrong take are equally likely.
    Undecided,
    Bad(BadHabit),
}

impl<L: Learner> Computer<L> {
    /// The computer's skill in games that `first` starts.
    pub fn skill(&self, first: Player) -> Skill {
        SkillEvaluator { learner: &self.learner, memory: &self.memory }.skill(first)
    }

    /// The winnable piles that it plays wrongly in games that `first` starts, smallest first.
    pub fn bad_habits(&self, first: Player) -> Vec<BadHabit> {
        SkillEvaluator { learner: &self.learner, memory: &self.memory }.bad_habits(first)
    }

    /// The winnable piles at which a right and a wrong take share the highest chance, as in a
    /// matchbox with equally many beads for both. They are neither [right](Skill::right) nor
    /// [bad habits](Self::bad_habits).
    pub fn undecided_piles(&self, first: Player) -> Vec<u8> {
        let evaluator = SkillEvaluator { learner: &self.learner, memory: &self.memory };
        let is_undecided = |&pile: &u8| evaluator.habit(pile) == Habit::Undecided;
        evaluator.winnable_piles(first).filter(is_undecided).collect()
    }

    /// Whether the computer wins `game` from its present pile, whatever the person does.
    pub fn is_sure_to_win(&self, game: &Game) -> Result<bool, PlayError> {
        self.expect_rules_of(game)?;
        let Some(mover) = game.turn() else {
            return Ok(game.winner() == Some(Player::Computer));
        };
        let evaluator = SkillEvaluator { learner: &self.learner, memory: &self.memory };
        Ok(evaluator.prospect(game.pile(), mover).is_certain)
    }
}

/// Measures a learner by asking it for the chance of each move.
pub(super) struct SkillEvaluator<'a> {
    pub learner: &'a dyn Learner,
    pub memory: &'a Memory,
}

/// The computer's prospects at some point of a game.
#[derive(Clone, Copy)]
struct Prospect {
    /// The chance of winning against perfect play.
    chance: f64,
    /// Whether the computer wins against anyone. This is separate from `chance`, because rounding
    /// can lift that to 1.
    is_certain: bool,
}

impl Prospect {
    const WON: Self = Self { chance: 1.0, is_certain: true };
    const LOST: Self = Self { chance: 0.0, is_certain: false };
}

impl SkillEvaluator<'_> {
    pub fn skill(&self, first: Player) -> Skill {
        let mut winnable = 0;
        let mut right = 0;
        for pile in self.winnable_piles(first) {
            winnable += 1;
            right += u8::from(self.habit(pile) == Habit::Right);
        }
        let prospect = self.prospect(self.memory.rules().matches(), first);
        Skill { winnable, right, chance: prospect.chance.min(1.0), unbeatable: prospect.is_certain }
    }

    fn bad_habits(&self, first: Player) -> Vec<BadHabit> {
        let bad_habit = |pile| match self.habit(pile) {
            Habit::Bad(habit) => Some(habit),
            Habit::Right | Habit::Undecided => None,
        };
        self.winnable_piles(first).filter_map(bad_habit).collect()
    }

    fn winnable_piles(&self, first: Player) -> impl Iterator<Item = u8> {
        let rules = self.memory.rules().with_first(first);
        let faced = rules.piles_faced(Player::Computer);
        faced.filter(move |&pile| !rules.winning_takes(pile).is_empty())
    }

    /// How it plays a pile from which a win can be forced, judged by its likeliest takes.
    fn habit(&self, pile: u8) -> Habit {
        let rules = self.memory.rules();
        let chance = |take| self.learner.chance(self.memory, pile, take);
        let highest = rules.legal_takes(pile).map(chance).fold(0.0, f64::max);
        let likeliest = rules.legal_takes(pile).keep(|take| chance(take) == highest);
        let mut winning = rules.winning_takes(pile);
        let mut wrong = likeliest.keep(|take| !winning.has(take));
        if !wrong.is_empty() && wrong != likeliest {
            return Habit::Undecided;
        }
        match wrong.next().zip(winning.next()) {
            Some((take, better)) => Habit::Bad(BadHabit { pile, take, better }),
            None => Habit::Right,
        }
    }

    /// The prospect when `mover` faces `pile`. Each pile's follows from those of the smaller
    /// ones, so this works upwards from the end of the game.
    fn prospect(&self, pile: u8, mover: Player) -> Prospect {
        let mut by_pile = Vec::with_capacity(usize::from(pile) + 1);
        for pile in 0..=pile {
            let movers = [Player::You, Player::Computer];
            by_pile.push(movers.map(|mover| self.prospect_from(&by_pile, pile, mover)));
        }
        by_pile[usize::from(pile)][mover as usize]
    }

    /// `smaller` has the prospects of all smaller piles, by pile and then by who is to move.
    fn prospect_from(&self, smaller: &[[Prospect; 2]], pile: u8, mover: Player) -> Prospect {
        let rules = self.memory.rules();
        match rules.winner(mover.other(), pile) {
            Some(Player::Computer) => return Prospect::WON,
            Some(Player::You) => return Prospect::LOST,
            None => {}
        }
        let player = match mover {
            Player::You => &FixedPlayer::Perfect,
            Player::Computer => self.learner,
        };
        let mut prospect = Prospect { chance: 0.0, is_certain: true };
        for take in rules.legal_takes(pile) {
            let chance = player.chance(self.memory, pile, take);
            let after = smaller[usize::from(pile - take)][mover.other() as usize];
            prospect.chance += chance * after.chance;
            // A person might play anything, even what the perfect player never would.
            let might_be_played = mover == Player::You || chance > 0.0;
            if might_be_played && !after.is_certain {
                prospect.is_certain = false;
            }
        }
        prospect
    }
}
