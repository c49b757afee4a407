//! The game tree as the searches see it: symmetric positions are one, and lost ones are cut off.

use super::pagoda::{JumpCost, Pagodas, Slack};
use super::tables::{ByteTable, Images, Pattern, Symmetries, TripleSet, triples};
use crate::pegs::{Board, Jump, Position};

pub(super) struct Tree {
    pub symmetries: Symmetries,
    pub pagodas: Pagodas,
    /// The holes that nothing jumps over.
    pub corners: u64,
    patterns: ByteTable<Pattern>,
    /// The step of each triple.
    steps: Vec<Step>,
}

/// What a jump along a triple changes.
pub(super) struct Step {
    pub holes: u64,
    pub ends: u64,
    pub images: Images,
    pub pattern: Pattern,
    first_end: u64,
    /// The costs of the jump towards the first end, and of the jump from it.
    costs: [JumpCost; 2],
}

/// A position that is being expanded.
pub(super) struct Node {
    pub pegs: u64,
    pub images: Images,
    pub pattern: Pattern,
    slack: Slack,
    untried: TripleSet,
}

impl Tree {
    /// The tree for a goal that depends on the set `targets` alone.
    pub fn new(board: &Board, targets: u64, pagodas: Pagodas) -> Self {
        let symmetries = Symmetries::keeping(board, targets);
        let patterns = Pattern::table(board);
        let mut steps = Vec::new();
        for jump in triples(board) {
            let holes = jump.holes();
            steps.push(Step {
                holes,
                ends: holes ^ jump.over.bit(),
                images: symmetries.images(holes),
                pattern: patterns.sum(holes, Pattern::xor),
                first_end: jump.from.bit(),
                costs: [jump.from, jump.to].map(|to| pagodas.cost(holes ^ to.bit(), to.bit())),
            });
        }
        let corners = board.jumps.iter().fold(board.full(), |left, jump| left & !jump.over.bit());
        Self { symmetries, pagodas, corners, patterns, steps }
    }

    /// The tree for the position's goal, with pagoda functions that are quick to choose.
    pub fn towards_goal(position: &Position) -> Self {
        let Position { board, pegs, .. } = position;
        Self::new(
            board,
            position.targets(),
            Pagodas::choose(board, &[*pegs], &position.last_pairs()),
        )
    }

    /// The same tree with pagoda functions that are fitted to games from `starts`.
    pub fn fitted(position: &Position, starts: &[u64]) -> Self {
        let board = &position.board;
        Self::new(board, position.targets(), Pagodas::fit(board, starts, &position.last_pairs()))
    }

    /// The tree of all games, won or lost.
    pub fn whole(board: &Board) -> Self {
        Self::new(board, board.full(), Pagodas::none(board))
    }

    #[inline(always)]
    pub fn node(&self, pegs: u64) -> Node {
        let images = self.symmetries.images(pegs);
        let pattern = self.patterns.sum(pegs, Pattern::xor);
        Node { pegs, images, pattern, slack: self.pagodas.slack(pegs), untried: pattern.jumps() }
    }

    /// Appends the keys of the node's children. The same as calling `next_step` until it ends, but
    /// with no branch on the pagoda functions, whose answers cannot be predicted.
    #[inline(always)]
    pub fn list_children(&self, node: &Node, keys: &mut Vec<u64>) {
        for triple in node.untried {
            let step = &self.steps[triple];
            let len = keys.len();
            keys.push(node.key_after(step));
            keys.truncate(len + usize::from(!node.slack_after(step).is_lost()));
        }
    }

    /// The node's next jump that the pagoda functions allow.
    #[inline(always)]
    pub fn next_step(&self, node: &mut Node) -> Option<&Step> {
        loop {
            let step = &self.steps[node.untried.next()?];
            if !node.slack_after(step).is_lost() {
                return Some(step);
            }
        }
    }
}

impl Node {
    #[inline(always)]
    pub fn after(&self, step: &Step) -> Self {
        let pattern = self.pattern.xor(step.pattern);
        Self {
            pegs: self.pegs ^ step.holes,
            images: self.images.xor(step.images),
            pattern,
            slack: self.slack_after(step),
            untried: pattern.jumps(),
        }
    }

    #[inline(always)]
    pub fn key_after(&self, step: &Step) -> u64 {
        self.images.xor(step.images).key()
    }

    #[inline(always)]
    fn slack_after(&self, step: &Step) -> Slack {
        self.slack.after(step.costs[usize::from(self.pegs & step.first_end != 0)])
    }
}

impl Position {
    /// The jumps into a hole where the last peg could win.
    pub(super) fn last_jumps(&self) -> impl Iterator<Item = Jump> {
        let targets = self.targets();
        self.board.jumps.iter().copied().filter(move |jump| jump.to.bit() & targets != 0)
    }

    /// The two-peg positions before those jumps. Searches aim for these, because they weigh more
    /// than the last peg, and so let the pagoda functions rule out more.
    pub(super) fn last_pairs(&self) -> Vec<u64> {
        self.last_jumps().map(|jump| jump.from.bit() | jump.over.bit()).collect()
    }
}
