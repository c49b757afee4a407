//! The worst game: the one that gets stuck with the most pegs.
//!
//! A beam of up to 65,536 positions follows those with the fewest possible jumps until one is stuck. The
//! result is proved when every shallower position was seen. The European board's 21 pegs are found but
//! not proved in this way. A slow test proves them:
//! `cargo test --lib european_most_pegs_is_proved -- --ignored`.

use std::fmt;

use super::beam::{Beam, Prefer};
use super::ending::Ending;
use super::to_the_end;
use super::tree::Tree;
use crate::pegs::position::Position;

const FIRST_WIDTH: usize = 64;
/// A width that takes well under a second in a browser.
const USUAL_MAX_WIDTH: usize = 1 << 16;

/// Finds the game that gets stuck with the most pegs.
///
/// It runs ever wider beam searches for a shorter game than the best so far. A beam that had room
/// for every position on the way is a proof.
///
/// ```
/// use matchwits::pegs::{Position, WorstGame};
///
/// let mut search = WorstGame::new(&Position::start("english", "d4")?);
/// while search.advance(1000).is_none() {
///     println!("So far: {:?}", search.best());
/// }
/// assert!(search.best().is_some_and(|game| game.pegs_left == 26 && game.proved));
/// # Ok::<(), matchwits::pegs::PositionError>(())
/// ```
pub struct WorstGame {
    position: Position,
    tree: Tree,
    beam: Beam,
    max_width: usize,
    best: Option<Ending>,
    searched: u64,
}

impl WorstGame {
    /// A search that keeps up to 65,536 positions at each depth.
    pub fn new(position: &Position) -> Self {
        Self::with_max_width(position, USUAL_MAX_WIDTH)
    }

    /// A search that keeps up to `max_width` positions at each depth. A wider one takes more time
    /// and memory, and proves more.
    pub fn with_max_width(position: &Position, max_width: usize) -> Self {
        let width = FIRST_WIDTH.min(max_width).max(1);
        Self {
            position: position.clone(),
            tree: Tree::whole(&position.board),
            beam: Beam::new(position.pegs, Prefer::FewJumps, width, position.peg_count()),
            max_width,
            best: None,
            searched: 0,
        }
    }

    /// Searches about `budget` more positions. Returns the worst game once the search has ended.
    pub fn advance(&mut self, mut budget: u32) -> Option<Ending> {
        loop {
            let before = budget;
            let has_ended = self.beam.advance(&self.tree, &mut budget);
            self.searched += u64::from(before - budget);
            if !has_ended {
                return None;
            }

            let end = self.position.with_pegs(self.beam.deepest()[0]);
            if end.is_over() {
                let jumps = self.beam.jumps_to(&end.board, end.pegs);
                self.best = Some(Ending { jumps, pegs_left: end.peg_count(), proved: false });
            }
            // The first beam goes on until it is stuck, so there is a game by now.
            let best = self.best.as_mut()?;
            best.proved = self.beam.is_complete_before(best.jumps.len());
            if best.proved || self.beam.width >= self.max_width {
                return self.best();
            }
            let width = self.beam.width.saturating_mul(4).min(self.max_width);
            self.beam =
                Beam::new(self.position.pegs, Prefer::FewJumps, width, best.jumps.len() - 1);
        }
    }

    /// The game with the most pegs left that it has found so far.
    pub fn best(&self) -> Option<Ending> {
        self.best.clone()
    }

    /// The number of positions searched so far.
    pub fn searched(&self) -> u64 {
        self.searched
    }
}

impl fmt::Debug for WorstGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WorstGame").field("position", &self.position).finish_non_exhaustive()
    }
}

impl Position {
    /// The game that gets stuck with the most pegs, as [`WorstGame`] finds it.
    ///
    /// ```
    /// let start = matchwits::pegs::Position::start("triangle", "5")?;
    /// assert_eq!(start.worst_game().pegs_left, 10);
    /// # Ok::<(), matchwits::pegs::PositionError>(())
    /// ```
    pub fn worst_game(&self) -> Ending {
        let mut search = WorstGame::new(self);
        to_the_end(|budget| search.advance(budget))
    }
}
