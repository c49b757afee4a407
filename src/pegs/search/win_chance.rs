//! The exact chance that random play wins.

use super::count::Winnable;
use super::position_map::PositionMap;
use super::tree::Tree;
use crate::pegs::Position;

/// From this many pegs, it pays to work out first which positions can be won.
const MIN_PEGS_TO_SIEVE: usize = 20;

struct WinChance<'a> {
    start: &'a Position,
    tree: Tree,
    winnable: Option<Winnable>,
    known: PositionMap<f64>,
}

impl Position {
    /// The exact chance of reaching the goal by drawing evenly among all legal jumps.
    ///
    /// It blocks, and keeps every position on the way. That suits puzzles and the English board,
    /// whose centre start takes some seconds, but a larger board can run out of memory.
    ///
    /// ```
    /// let pair = matchwits::pegs::Position::from_link("pegs=c4,d4&finish=e4")?;
    /// assert_eq!(pair.chance_of_winning(), 0.5);
    /// # Ok::<(), matchwits::pegs::PositionError>(())
    /// ```
    pub fn chance_of_winning(&self) -> f64 {
        let is_large = self.peg_count() >= MIN_PEGS_TO_SIEVE;
        let winnable = is_large.then(|| Winnable::search(self)).flatten();
        let tree = Tree::towards_goal(self);
        WinChance { start: self, tree, winnable, known: PositionMap::new() }.chance(self.pegs)
    }
}

impl WinChance<'_> {
    fn chance(&mut self, pegs: u64) -> f64 {
        // Pagoda functions hold only down to two pegs.
        if pegs.count_ones() <= 2 {
            return chance_with_last_pegs(&self.start.with_pegs(pegs));
        }
        if self.winnable.as_ref().is_some_and(|set| !set.contains(pegs)) {
            return 0.0;
        }
        let key = self.tree.symmetries.key(pegs);
        if let Some(chance) = self.known.get(key) {
            return chance;
        }
        let mut node = self.tree.node(pegs);
        let mut sum = 0.0;
        while let Some(holes) = self.tree.next_step(&mut node).map(|step| step.holes) {
            sum += self.chance(pegs ^ holes);
        }
        let chance = sum / f64::from(node.pattern.jump_count().max(1));
        self.known.insert(key, chance);
        chance
    }
}

fn chance_with_last_pegs(position: &Position) -> f64 {
    let wins = position.jumps().filter(|&jump| position.after(jump).is_ok_and(|end| end.is_won()));
    (wins.count() + usize::from(position.is_won())) as f64 / position.jumps().count().max(1) as f64
}
