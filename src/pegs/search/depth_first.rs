//! Depth-first search that tries every jump, and no position twice.

use super::failures::Failures;
use super::tree::{Node, Tree};
use crate::pegs::{Board, Jump};

pub(super) struct DepthFirst {
    /// The positions from the start to the one being tried. The path is empty once everything has
    /// failed.
    path: Vec<Node>,
    /// A position is entered here when it is first met. It cannot come up again while it is on the
    /// path, as those below it have fewer pegs, so any later meeting is with a failure.
    pub failures: Failures,
}

pub(super) enum Outcome {
    /// The path leads to these last two pegs.
    Reached(u64),
    Exhausted,
}

impl DepthFirst {
    pub fn new(tree: &Tree, start: u64, failures: Failures) -> Self {
        Self { path: vec![tree.node(start)], failures }
    }

    /// Looks for a way to one of the `last_pairs`, and takes its work off the budget.
    pub fn advance(
        &mut self,
        tree: &Tree,
        last_pairs: &[u64],
        budget: &mut u32,
    ) -> Option<Outcome> {
        while *budget > 0 {
            let Some(node) = self.path.last_mut() else { return Some(Outcome::Exhausted) };
            if node.pegs.count_ones() == 2 && last_pairs.contains(&node.pegs) {
                return Some(Outcome::Reached(node.pegs));
            }
            loop {
                let Some(step) = tree.next_step(node) else {
                    self.path.pop();
                    break;
                };
                if self.failures.insert(node.key_after(step)) {
                    let child = node.after(step);
                    self.path.push(child);
                    *budget -= 1;
                    break;
                }
            }
        }
        None
    }

    pub fn jumps(&self, board: &Board) -> Vec<Jump> {
        let pairs = self.path.windows(2);
        pairs.filter_map(|pair| board.jump_between(pair[0].pegs, pair[1].pegs)).collect()
    }
}
