//! Games between a learner and a teacher.

use super::computer::Computer;
use super::game::Game;
use super::memory::Change;
use super::named::Named;
use super::rules::{Player, Rules};
use super::strategy::{Mode, Strategy, Turn, Why};
use super::teachers::Unlearning;
use crate::Random;

/// Each side makes at most every other move, of at least one match.
const MOST_TURNS: usize = (*Rules::MATCHES.end() as usize).div_ceil(2);

/// Who takes the person's place in practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Teacher {
    /// Plays at random.
    Random,
    /// Never misses a forced win, and plays at random when it has none.
    Perfect,
    /// The learner plays both sides, and learns from each side's result.
    Itself,
}

impl Named for Teacher {
    const NAMES: &[(&str, Self)] =
        &[("random", Self::Random), ("perfect", Self::Perfect), ("itself", Self::Itself)];
}

impl Computer {
    /// Plays `games` games that `first` starts, learns after each, and returns how many it won.
    ///
    /// ```
    /// use matchwits::Random;
    /// use matchwits::matches::{Computer, Opponent, Player, Rules, Teacher};
    ///
    /// let mut computer = Computer::new(Opponent::CrossingOut, Rules::default());
    /// let won = computer.practise(Teacher::Perfect, Player::You, 100, &mut Random::new(7));
    /// assert!(won >= 95);
    /// assert!(computer.skill(Player::You).unbeatable);
    /// ```
    pub fn practise(
        &mut self,
        teacher: Teacher,
        first: Player,
        games: u32,
        random: &mut Random,
    ) -> u32 {
        let mut table = Table::new(self, teacher, first);
        (0..games).map(|_| u32::from(table.play(random, |_, _, _| {}))).sum()
    }

    /// Plays one game as `practise` would, and keeps every move, reason and change for showing.
    pub(crate) fn practise_aloud(
        &mut self,
        teacher: Teacher,
        first: Player,
        random: &mut Random,
    ) -> (Game, Vec<Change>) {
        let mut game = Game::new(self.memory.rules.with_first(first));
        self.memory.journal = Some(Vec::new());
        Table::new(self, teacher, first).play(random, |computer, take, why| {
            let is_learner = teacher == Teacher::Itself || game.turn() == Some(Player::Computer);
            let thought = is_learner.then(|| computer.thought(game.pile(), take, why));
            let recorded = game.record(take, thought);
            debug_assert!(recorded.is_ok(), "strategies choose legal takes");
        });
        (game, self.memory.journal.take().unwrap_or_default())
    }
}

/// Where practice games are played. It allocates nothing, since it sees millions a second.
struct Table<'a> {
    computer: &'a mut Computer,
    first: Player,
    /// These two are indexed by `Player`.
    strategies: [&'static dyn Strategy; 2],
    turns: [[Turn; MOST_TURNS]; 2],
}

impl<'a> Table<'a> {
    fn new(computer: &'a mut Computer, teacher: Teacher, first: Player) -> Self {
        let learner = computer.opponent.strategy();
        let teacher = match teacher {
            Teacher::Random => &Unlearning::Random,
            Teacher::Perfect => &Unlearning::Perfect,
            Teacher::Itself => learner,
        };
        let turns = [[Turn { pile: 0, take: 0, rating: 0.0 }; MOST_TURNS]; 2];
        Self { computer, first, strategies: [teacher, learner], turns }
    }

    /// Plays one game, and returns whether the computer's side won.
    #[inline]
    fn play(&mut self, random: &mut Random, mut watch: impl FnMut(&Computer, u8, Why)) -> bool {
        let rules = self.computer.memory.rules;
        let (mut pile, mut mover) = (rules.matches(), self.first);
        let mut turns_made = [0; 2];
        let winner = loop {
            let (side, memory) = (mover as usize, &self.computer.memory);
            let (take, why) = self.strategies[side].choose(memory, pile, Mode::Practice, random);
            watch(self.computer, take, why);
            self.turns[side][turns_made[side]] =
                Turn { pile, take, rating: memory.rating(pile, take) };
            turns_made[side] += 1;
            pile -= take;
            match rules.winner(mover, pile) {
                Some(winner) => break winner,
                None => mover = mover.other(),
            }
        };
        for player in [Player::Computer, Player::You] {
            let side = player as usize;
            let turns = &self.turns[side][..turns_made[side]];
            self.strategies[side].learn(&mut self.computer.memory, turns, winner == player);
        }
        winner == Player::Computer
    }
}
