//! A pagoda function as a proof that a person can check.

use super::tree::last_pairs;
use super::weights::Weights;
use crate::pegs::{Jump, Position};

/// Weights for the holes which show that a position cannot be won.
///
/// No jump makes the pegs heavier: `from` and `over` together weigh at least as much as `to`. The
/// two pegs of any winning last jump weigh at least `needed`, and the pegs already weigh less.
///
/// ```
/// use matchwits::pegs::Position;
///
/// let position = Position::from_link("pegs=c1,d1,e1,a3,a4,a5,d3,d2")?;
/// let proof = position.pagoda_proof().unwrap();
/// assert_eq!(position.pegs().map(|hole| proof.weights[hole.index()]).sum::<i32>(), proof.total);
/// assert!(proof.total < proof.needed);
/// # Ok::<(), matchwits::pegs::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PagodaProof {
    /// The weight of each of [`Board::holes`](crate::pegs::Board::holes). Some may be negative.
    pub weights: Vec<i32>,
    /// What the position's pegs weigh.
    pub total: i32,
    /// What the two pegs of `lightest_last_jump` weigh.
    pub needed: i32,
    /// Of the jumps into a winning hole that the [colours allow](Position::possible_finishes), the
    /// one whose two pegs weigh least.
    pub lightest_last_jump: Jump,
}

impl Position {
    /// The proof with the smallest weights that the solver knows. There is one whenever its verdict
    /// is [`Proof::Pagoda`](super::Proof::Pagoda).
    pub fn pagoda_proof(&self) -> Option<PagodaProof> {
        // The argument is about the last jump, which a single peg does not need.
        if self.peg_count() < 2 {
            return None;
        }
        let (board, targets) = (&self.board, self.targets());
        let in_every_goal =
            last_pairs(board, targets).iter().fold(board.full(), |all, pair| all & pair);
        let proof_by = |weights: Weights| {
            let weight_before = |jump: &Jump| weights.of(jump.from) + weights.of(jump.over);
            let last_jumps = board.jumps.iter().filter(|jump| jump.to.bit() & targets != 0);
            let lightest_last_jump = last_jumps.copied().min_by_key(weight_before)?;
            let (total, needed) = (weights.total(self.pegs), weight_before(&lightest_last_jump));
            let weights = board.holes.iter().map(|&hole| weights.of(hole)).collect();
            (total < needed).then_some(PagodaProof { weights, total, needed, lightest_last_jump })
        };
        let proofs = Weights::candidates(board, in_every_goal).into_iter().filter_map(proof_by);
        proofs.min_by_key(|proof| proof.weights.iter().map(|weight| weight.abs()).sum::<i32>())
    }
}
