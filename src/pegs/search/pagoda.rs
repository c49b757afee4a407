//! Pagoda functions: making them for any board, choosing the best, and showing one as a proof.
//!
//! A pagoda function gives each hole a weight such that no jump raises the total weight of the
//! pegs: `from + over >= to`. A position that weighs less than every goal is therefore lost.

use super::simplex::maximise;
use super::tables::ByteTable;
use crate::pegs::board::{MAX_HOLES, MAX_SIDE};
use crate::pegs::{Board, Hole, Jump, Position};
use crate::random::Random;

/// Weights along a row or column that no jump along it can raise.
type Profile = [i32; MAX_SIDE as usize];

/// A fitted function's weights are no larger, so that its totals are likely to fit a byte.
const MAX_FITTED_WEIGHT: u8 = 24;

/// One pagoda function.
pub(super) struct Weights([i32; MAX_HOLES]);

impl Weights {
    /// Many pagoda functions, each a sum or a product of a row profile and a column profile, and
    /// then made as light as possible outside the holes that every one of the `goals` fills.
    pub fn candidates(board: &Board, goals: &[u64]) -> Vec<Self> {
        let spared = goals.iter().fold(board.full(), |common, goal| common & goal);
        let profiles = profiles();
        let order = outside_in(board, spared);
        let mut candidates = Vec::new();
        for rows in &profiles {
            for columns in &profiles {
                for is_product in [true, false] {
                    let mut weights = Self([0; MAX_HOLES]);
                    for (hole, weight) in board.holes.iter().zip(&mut weights.0) {
                        let by_row = rows[usize::from(hole.row)];
                        let by_column = columns[usize::from(hole.column)];
                        *weight = if is_product { by_row * by_column } else { by_row + by_column };
                    }
                    order.iter().for_each(|(hole, jumps)| weights.lighten(*hole, jumps));
                    // Profiles only cover rows and columns, so a triangle's diagonal jumps may gain.
                    if weights.is_pagoda(board) {
                        candidates.push(weights);
                    }
                }
            }
        }
        candidates
    }

    /// A pagoda function by which `pegs` weigh less than every goal, if linear programming finds one.
    /// It is rounded to whole numbers and then checked exactly, so rounding errors cannot mislead.
    pub fn fitted(board: &Board, pegs: u64, goals: &[u64]) -> Option<Self> {
        // Each weight is the difference of two variables, as those cannot be negative. The last
        // variable is the margin by which every goal outweighs the pegs, which is to be largest.
        let holes = board.holes.len();
        let row = |added: u64, subtracted: u64, margin: f64| -> Vec<f64> {
            let sign = |hole: usize| (added >> hole & 1) as f64 - (subtracted >> hole & 1) as f64;
            (0..holes).flat_map(|hole| [sign(hole), -sign(hole)]).chain([margin]).collect()
        };
        let jumps = board
            .jumps
            .iter()
            .map(|jump| row(jump.to.bit(), jump.from.bit() | jump.over.bit(), 0.0));
        let rows = jumps.chain(goals.iter().map(|&goal| row(pegs, goal, 1.0)));
        // Limits of exactly 0 would all tie, and let the simplex method go round in circles.
        let mut constraints: Vec<_> = rows.zip((100..).map(|n| f64::from(n) * 1e-10)).collect();
        constraints.push((vec![1.0; 2 * holes + 1], 1.0));
        let solution = maximise(&row(0, 0, 1.0), &constraints)?;

        let real: Vec<f64> = solution.chunks_exact(2).map(|pair| pair[0] - pair[1]).collect();
        let largest =
            real.iter().fold(f64::MIN_POSITIVE, |largest, weight| weight.abs().max(largest));
        let rounded = |scale: u8| {
            let scaled =
                |hole| real.get(hole).map_or(0.0, |weight| weight / largest * f64::from(scale));
            Self(std::array::from_fn(|hole| scaled(hole).round() as i32))
        };
        (1..=MAX_FITTED_WEIGHT).map(rounded).find(|weights| {
            weights.is_pagoda(board)
                && goals.iter().all(|&goal| weights.total(pegs) < weights.total(goal))
        })
    }

    fn is_pagoda(&self, board: &Board) -> bool {
        board.jumps.iter().all(|&jump| self.cost(jump) >= 0)
    }

    #[inline(always)]
    pub fn of(&self, hole: Hole) -> i32 {
        self.0[usize::from(hole.index) % MAX_HOLES]
    }

    #[inline(always)]
    pub fn total(&self, mut pegs: u64) -> i32 {
        let mut total = 0;
        while pegs != 0 {
            total += self.0[pegs.trailing_zeros() as usize];
            pegs &= pegs - 1;
        }
        total
    }

    /// How much lighter the jump makes a position.
    #[inline(always)]
    pub fn cost(&self, jump: Jump) -> i32 {
        self.of(jump.from) + self.of(jump.over) - self.of(jump.to)
    }

    /// Lowers a weight until one of the jumps that empty the hole costs nothing. Jumps into the
    /// hole only come to cost more. This is how corners, which nothing jumps over, turn negative.
    fn lighten(&mut self, hole: Hole, emptying: &[Jump]) {
        let spare = emptying.iter().map(|&jump| self.cost(jump)).min();
        self.0[usize::from(hole.index)] -= spare.unwrap_or(0);
    }
}

fn profiles() -> Vec<Profile> {
    const REPEATING: [&[i32]; 3] = [&[1], &[1, 0], &[1, 1, 0]];
    const FIBONACCI_BY_DISTANCE: Profile = [5, 3, 2, 1, 1, 0, 1, 1, 0];
    let mut profiles = Vec::new();
    for period in REPEATING {
        for shift in 0..period.len() {
            profiles.push(std::array::from_fn(|place| period[(place + shift) % period.len()]));
        }
    }
    for peak in 0..usize::from(MAX_SIDE) {
        profiles.push(std::array::from_fn(|place| FIBONACCI_BY_DISTANCE[place.abs_diff(peak)]));
    }
    profiles
}

/// The holes that are not spared, each with the jumps that empty it. Those with the fewest such
/// jumps come first: corners, then edges, then the inside.
fn outside_in(board: &Board, spared: u64) -> Vec<(Hole, Vec<Jump>)> {
    let mut order: Vec<(Hole, Vec<Jump>)> = Vec::new();
    for hole in board.holes_in(!spared) {
        let mut emptying = board.jumps.to_vec();
        emptying.retain(|jump| jump.from == hole || jump.over == hole);
        let place = order.iter().take_while(|other| other.1.len() <= emptying.len()).count();
        order.insert(place, (hole, emptying));
    }
    order
}

const LANES: usize = 16;
/// The top bit of every byte.
const SIGNS: u128 = u128::from_le_bytes([0x80; LANES]);
const SAMPLE_WORDS: usize = 8;
/// How many functions are fitted for each one that is kept.
const FITS_PER_LANE: usize = 6;

/// A byte for each function: 128, plus what a position weighs above the lightest goal. Packed
/// values are added as whole numbers, which is right as long as every result fits its byte.
#[derive(Clone, Copy)]
pub(super) struct Slack(u128);

impl Slack {
    #[inline(always)]
    pub fn after(self, JumpCost(cost): JumpCost) -> Self {
        Self(self.0.wrapping_sub(cost))
    }

    #[inline(always)]
    pub fn is_lost(self) -> bool {
        self.0 & SIGNS != SIGNS
    }
}

/// What a jump takes from the slack.
#[derive(Clone, Copy)]
pub(super) struct JumpCost(u128);

/// Up to sixteen functions that suit a problem, packed so that all are checked at once.
pub(super) struct Pagodas {
    weights: ByteTable<u128>,
    slack_of_no_pegs: u128,
}

struct ScoredWeights {
    weights: Weights,
    lightest_goal: i32,
    /// A bit for each sample that it shows to be lost.
    refuted: [u64; SAMPLE_WORDS],
}

impl Pagodas {
    /// Functions that rule nothing out.
    pub fn none(board: &Board) -> Self {
        Self::packed(board, &[])
    }

    /// The functions that together best show, in random games from `starts`, that none of the
    /// positions `goals` can be reached any more.
    pub fn choose(board: &Board, starts: &[u64], goals: &[u64]) -> Self {
        let samples = samples(board, starts, &Self::none(board));
        let mut candidates = Vec::new();
        for weights in Weights::candidates(board, goals) {
            candidates.extend(ScoredWeights::new(board, weights, goals, &samples));
        }

        let mut chosen = Vec::new();
        let mut refuted = [0; SAMPLE_WORDS];
        while chosen.len() < LANES {
            let best = candidates.iter().max_by_key(|candidate| candidate.gain(&refuted));
            let Some(best) = best.filter(|best| best.gain(&refuted) > 0) else { break };
            refuted.iter_mut().zip(best.refuted).for_each(|(all, more)| *all |= more);
            chosen.push(best);
        }
        Self::packed(board, &chosen)
    }

    /// Like `choose`, but each function is fitted to positions that the earlier ones let through.
    /// That takes a tenth of a second or so, and can rule out a hundred times more.
    pub fn fit(board: &Board, starts: &[u64], goals: &[u64]) -> Self {
        let mut random = Random::new(0);
        let mut chosen: Vec<ScoredWeights> = Vec::new();
        for _ in 0..LANES {
            let samples = samples(board, starts, &Self::packed(board, &Vec::from_iter(&chosen)));
            let fit_to_a_sample = |_| {
                let pegs = samples[random.below(samples.len() as u32) as usize];
                ScoredWeights::new(board, Weights::fitted(board, pegs, goals)?, goals, &samples)
            };
            let candidates = (0..FITS_PER_LANE).filter_map(fit_to_a_sample);
            chosen.extend(candidates.max_by_key(|candidate| candidate.gain(&[0; SAMPLE_WORDS])));
        }
        Self::packed(board, &Vec::from_iter(&chosen))
    }

    fn packed(board: &Board, chosen: &[&ScoredWeights]) -> Self {
        let pack = |value: &dyn Fn(&ScoredWeights) -> i32| {
            chosen
                .iter()
                .fold(0, |lanes: u128, each| (lanes << 8).wrapping_add(value(each) as u128))
        };
        let of_hole = |hole| pack(&|each| each.weights.of(hole));
        Self {
            weights: ByteTable::new(board, of_hole, u128::wrapping_add),
            slack_of_no_pegs: SIGNS.wrapping_sub(pack(&|each| each.lightest_goal)),
        }
    }

    #[inline(always)]
    pub fn slack(&self, pegs: u64) -> Slack {
        Slack(self.weights.sum(pegs, u128::wrapping_add).wrapping_add(self.slack_of_no_pegs))
    }

    pub fn cost(&self, emptied: u64, filled: u64) -> JumpCost {
        JumpCost(self.slack(emptied).0.wrapping_sub(self.slack(filled).0))
    }
}

impl ScoredWeights {
    /// There is none if the slack of some position would not fit a byte.
    fn new(board: &Board, weights: Weights, goals: &[u64], samples: &[u64]) -> Option<Self> {
        let lightest_goal = goals.iter().map(|&goal| weights.total(goal)).min()?;
        let heaviest: i32 = board.holes.iter().map(|&hole| weights.of(hole).max(0)).sum();
        let lightest = weights.total(board.full()) - heaviest;
        if heaviest - lightest_goal > 127 || lightest_goal - lightest > 128 {
            return None;
        }
        let mut refuted = [0; SAMPLE_WORDS];
        for (index, &sample) in samples.iter().enumerate() {
            refuted[index / 64] |= u64::from(weights.total(sample) < lightest_goal) << (index % 64);
        }
        Some(Self { weights, lightest_goal, refuted })
    }

    fn gain(&self, already: &[u64; SAMPLE_WORDS]) -> u32 {
        self.refuted.iter().zip(already).map(|(own, already)| (own & !already).count_ones()).sum()
    }
}

/// Positions from the first half of random games, where ruling one out saves the most. The games
/// avoid what the `known` functions rule out.
fn samples(board: &Board, starts: &[u64], known: &Pagodas) -> Vec<u64> {
    let mut random = Random::new(0);
    let mut samples = Vec::new();
    let mut legal: Vec<&Jump> = Vec::new();
    for &start in starts.iter().cycle() {
        let mut pegs = start;
        for _ in 0..=start.count_ones() / 2 {
            if samples.len() == 64 * SAMPLE_WORDS {
                return samples;
            }
            samples.push(pegs);
            legal.clear();
            legal.extend(board.jumps.iter().filter(|jump| jump.is_legal(pegs)));
            legal.retain(|jump| !known.slack(pegs ^ jump.holes()).is_lost());
            let Some(&jump) = legal.get(random.below(legal.len() as u32) as usize) else { break };
            pegs ^= jump.holes();
        }
    }
    samples
}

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
        let board = &self.board;
        let proof_by = |weights: Weights| {
            let weight_before = |jump: &Jump| weights.of(jump.from) + weights.of(jump.over);
            let lightest_last_jump = self.last_jumps().min_by_key(weight_before)?;
            let (total, needed) = (weights.total(self.pegs), weight_before(&lightest_last_jump));
            let weights = board.holes.iter().map(|&hole| weights.of(hole)).collect();
            (total < needed).then_some(PagodaProof { weights, total, needed, lightest_last_jump })
        };
        let proofs =
            Weights::candidates(board, &self.last_pairs()).into_iter().filter_map(proof_by);
        proofs.min_by_key(|proof| proof.weights.iter().map(|weight| weight.abs()).sum::<i32>())
    }
}
