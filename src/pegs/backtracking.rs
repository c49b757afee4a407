//! Plain backtracking, one step at a time, for watching.

use serde::Serialize;

use super::{Jump, Position};

/// What the latest step of [`Backtracking`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum BacktrackingEvent {
    /// No step has been taken.
    Ready,
    /// A jump was made, and more are possible.
    Tried,
    /// A jump was made that leaves no jump.
    DeadEnd,
    /// A jump was taken back.
    TookBack,
    /// The position is won.
    Solved,
    /// Every jump from the start has been tried and taken back.
    Exhausted,
}

/// Tries every jump in turn, and takes it back if it leads nowhere. It has none of the
/// [`Solver`](super::Solver)'s cleverness, and can need years for a large position.
///
/// ```
/// use matchwits::pegs::{Backtracking, BacktrackingEvent, Position};
///
/// let mut search = Backtracking::new(&Position::start("triangle", "1")?);
/// assert_eq!(search.advance(1), BacktrackingEvent::Tried);
/// while !search.is_over() {
///     search.advance(100);
/// }
/// assert!(search.position().is_won() && search.dead_ends() > 0);
/// # Ok::<(), matchwits::pegs::PositionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Backtracking {
    position: Position,
    /// The jumps made, by their places in the board's list.
    path: Vec<usize>,
    /// The index of the next jump to try.
    next: usize,
    event: BacktrackingEvent,
    last_jump: Option<Jump>,
    tried: u64,
    dead_ends: u64,
}

impl Backtracking {
    /// Ready to start from this position.
    pub fn new(start: &Position) -> Self {
        Self {
            position: start.clone(),
            path: Vec::new(),
            next: 0,
            event: if start.is_won() {
                BacktrackingEvent::Solved
            } else {
                BacktrackingEvent::Ready
            },
            last_jump: None,
            tried: 0,
            dead_ends: 0,
        }
    }

    /// Takes up to this many steps, each of which makes a jump or takes one back.
    pub fn advance(&mut self, steps: u32) -> BacktrackingEvent {
        for _ in 0..steps {
            if self.is_over() {
                break;
            }
            self.event = self.step();
        }
        self.event
    }

    /// Whether the search has solved the position, or tried everything.
    pub fn is_over(&self) -> bool {
        matches!(self.event, BacktrackingEvent::Solved | BacktrackingEvent::Exhausted)
    }

    /// The position that it has come to.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The jumps that lead there from the start.
    pub fn path(&self) -> impl Iterator<Item = Jump> {
        self.path.iter().map(|&index| self.position.board.jumps[index])
    }

    /// The jump that the latest step made or took back.
    pub fn last_jump(&self) -> Option<Jump> {
        self.last_jump
    }

    /// How many jumps it has made, including those since taken back.
    pub fn tried(&self) -> u64 {
        self.tried
    }

    /// How many of them left it stuck.
    pub fn dead_ends(&self) -> u64 {
        self.dead_ends
    }

    fn step(&mut self) -> BacktrackingEvent {
        let jumps = self.position.board.jumps();
        let is_legal = |&index: &usize| jumps[index].is_legal(self.position.pegs);
        match (self.next..jumps.len()).find(is_legal) {
            Some(index) => self.try_jump(index),
            None => self.take_back(),
        }
    }

    fn try_jump(&mut self, index: usize) -> BacktrackingEvent {
        self.flip(index);
        self.path.push(index);
        self.next = 0;
        self.tried += 1;
        if self.position.is_won() {
            BacktrackingEvent::Solved
        } else if self.position.is_over() {
            self.dead_ends += 1;
            BacktrackingEvent::DeadEnd
        } else {
            BacktrackingEvent::Tried
        }
    }

    fn take_back(&mut self) -> BacktrackingEvent {
        let Some(index) = self.path.pop() else {
            self.last_jump = None;
            return BacktrackingEvent::Exhausted;
        };
        self.flip(index);
        self.next = index + 1;
        BacktrackingEvent::TookBack
    }

    fn flip(&mut self, index: usize) {
        let jump = self.position.board.jumps[index];
        self.position.pegs ^= jump.holes();
        self.last_jump = Some(jump);
    }
}

impl Position {
    /// The first solution that plain [`Backtracking`] finds, however long that takes.
    ///
    /// ```
    /// let start = matchwits::pegs::Position::start("triangle", "1")?;
    /// assert_eq!(start.backtrack().map(|jumps| jumps.len()), Some(13));
    /// # Ok::<(), matchwits::pegs::PositionError>(())
    /// ```
    pub fn backtrack(&self) -> Option<Vec<Jump>> {
        let mut search = Backtracking::new(self);
        while !search.is_over() {
            search.advance(u32::MAX);
        }
        search.position.is_won().then(|| search.path().collect())
    }
}
