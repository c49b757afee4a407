//! A bit-sliced uniform sampler: picks one of each game's candidates, the winner, with exactly equal
//! chances, in all games at once.
//!
//! A number is held as one `Lanes` for each binary digit, lowest first. Adding the candidates to a
//! counter takes one pass for each digit: the pass adds its inputs in pairs, and hands one carry
//! for each pair to the next pass. A counter that starts `rank` short of full overflows at the
//! candidate of that rank, so following the last carry back down leads to the winner.

use super::lanes::Lanes;
use crate::random::Random;

pub(super) struct Sampler {
    /// For each candidate, the games in which it takes part; after a draw, those that it has won.
    pub candidates: Vec<Lanes>,
    digits: Vec<Digit>,
}

struct Digit {
    /// This digit of the highest rank, which is one less than the number of candidates.
    highest: Lanes,
    /// The games whose highest rank reaches this digit or a higher one.
    needed: Lanes,
    /// This digit of the winner's rank.
    rank: Lanes,
    /// The carry of each pair of inputs.
    carries: Vec<Lanes>,
    /// For each carry, the games in which the first input of the pair caused it.
    by_first: Vec<Lanes>,
}

/// Room for `count` inputs in whole pairs. A spare place stays empty.
fn in_pairs(count: usize) -> Vec<Lanes> {
    vec![Lanes::NONE; count.max(1).next_multiple_of(2)]
}

impl Sampler {
    pub fn new(candidates: usize) -> Self {
        let mut digits = Vec::new();
        let mut inputs = candidates.max(2);
        while inputs > 1 {
            inputs = inputs.div_ceil(2);
            let carries = in_pairs(inputs);
            let by_first = in_pairs(inputs);
            let none = Lanes::NONE;
            digits.push(Digit { highest: none, needed: none, rank: none, carries, by_first });
        }
        Self { candidates: in_pairs(candidates), digits }
    }

    /// Counts the candidates, and returns the games that have any.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn count(&mut self) -> Lanes {
        let mut inputs = &self.candidates;
        for Digit { highest, carries, .. } in &mut self.digits {
            // A full counter stands for -1, so it ends on the highest rank.
            let mut sum = Lanes::ALL;
            for (&[first, second], carry) in inputs.as_chunks().0.iter().zip(carries.iter_mut()) {
                let partial = sum ^ first;
                *carry = (sum & first) | (partial & second);
                sum = partial ^ second;
            }
            *highest = sum;
            inputs = carries;
        }
        inputs[0]
    }

    /// Of the games that were counted with any candidates, those that have exactly `count`.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn counted(&self, games: &Lanes, count: usize) -> Lanes {
        let mut matching = *games;
        let mut highest = count - 1;
        for digit in &self.digits {
            let is_set = highest % 2 == 1;
            matching =
                if is_set { matching & digit.highest } else { matching.without(digit.highest) };
            highest /= 2;
        }
        matching
    }

    /// Draws a winner in each of `games`, which have been counted and have candidates. A game whose
    /// `tries` all fail gets no winner.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn draw(&mut self, games: &Lanes, tries: u32, random: &mut Random) {
        self.draw_ranks(games, tries, random);
        self.add_until_overflow();
        self.follow_overflow_back();
    }

    /// Tosses a coin for each digit that a game needs, and again where the rank comes out too high.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn draw_ranks(&mut self, games: &Lanes, tries: u32, random: &mut Random) {
        let mut needed = Lanes::NONE;
        let mut length = 0;
        for digit in self.digits.iter_mut().rev() {
            needed = needed | (digit.highest & *games);
            digit.needed = needed;
            digit.rank = Lanes::NONE;
            length += usize::from(!needed.is_empty());
        }
        // A local copy of the generator can stay in registers through the loop.
        let mut coins = random.clone();
        let mut waiting = *games;
        for _ in 0..tries {
            let mut too_high = Lanes::NONE;
            for digit in &mut self.digits[..length] {
                let rank = digit.rank ^ (Lanes::random(&mut coins) & digit.needed & waiting);
                too_high = rank.without(digit.highest) | too_high.without(rank ^ digit.highest);
                digit.rank = rank;
            }
            waiting = too_high;
            if waiting.is_empty() {
                break;
            }
        }
        *random = coins;
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn add_until_overflow(&mut self) {
        let mut inputs = &self.candidates;
        for Digit { rank, carries, by_first, .. } in &mut self.digits {
            let mut sum = Lanes::ALL ^ *rank;
            let outputs = carries.iter_mut().zip(by_first);
            for (&[first, second], (carry, by_first)) in inputs.as_chunks().0.iter().zip(outputs) {
                let early = sum & first;
                let partial = sum ^ first;
                *by_first = early;
                *carry = early | (partial & second);
                sum = partial ^ second;
            }
            inputs = carries;
        }
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn follow_overflow_back(&mut self) {
        let mut digits = self.digits.as_mut_slice();
        while let [lower @ .., Digit { carries, by_first, .. }] = digits {
            let inputs = lower.last_mut().map_or(&mut self.candidates, |digit| &mut digit.carries);
            let outputs = carries.iter().zip(by_first.iter());
            for (pair, (&carry, &by_first)) in inputs.as_chunks_mut().0.iter_mut().zip(outputs) {
                *pair = [carry & by_first, carry.without(by_first)];
            }
            digits = lower;
        }
    }
}
