//! A group of games that are played side by side, one jump in each at a time.

use super::RandomKind;
use super::lanes::Lanes;
use super::sampler::Sampler;
use crate::pegs::{Board, Jump};
use crate::random::Random;

/// How often a game may draw before it sits the round out. Sitting out changes no odds, as the
/// game draws afresh from the same position, and it is cheaper than waiting for the unluckiest.
const TRIES: u32 = 3;

/// Three holes in a row. With a peg in the middle and at just one end, it offers one jump.
#[derive(Clone, Copy)]
struct Triple {
    first: usize,
    middle: usize,
    last: usize,
}

impl Triple {
    fn of(jump: &Jump) -> Self {
        Self { first: jump.from.index(), middle: jump.over.index(), last: jump.to.index() }
    }

    /// Makes the line's jump in each of `games`, whichever way it goes.
    #[inline(always)]
    fn flip(self, pegs: &mut [Lanes], games: Lanes) {
        pegs[self.first] = pegs[self.first] ^ games;
        pegs[self.middle] = pegs[self.middle] ^ games;
        pegs[self.last] = pegs[self.last] ^ games;
    }
}

pub(super) struct Group {
    /// For each hole, the games that have a peg in it.
    pub pegs: Vec<Lanes>,
    kind: RandomKind,
    /// The lines along each of the grid's axes.
    axes: Vec<Vec<Triple>>,
    /// For each hole, the lines that end in it, by their place among the candidates of `lines`.
    ending_in: Vec<Vec<usize>>,
    /// Draws one of the lines that offer a jump, which are listed axis by axis.
    lines: Sampler,
    /// Draws one of the holes whose peg can jump.
    holes: Sampler,
    /// Draws one of the directions in which the drawn peg can jump. There are two for each axis.
    directions: Sampler,
}

impl Group {
    pub fn new(board: &Board, kind: RandomKind) -> Self {
        let lines_along = |&(down, right): &(i8, i8)| {
            let runs_along =
                |jump: &&Jump| board.neighbour(jump.from, down, right) == Some(jump.over);
            board.jumps().iter().filter(runs_along).map(Triple::of).collect()
        };
        let axes: Vec<Vec<_>> = board.lattice().axes().iter().map(lines_along).collect();
        let mut ending_in = vec![Vec::new(); board.holes.len()];
        for (place, line) in axes.iter().flatten().enumerate() {
            ending_in[line.first].push(place);
            ending_in[line.last].push(place);
        }
        Self {
            ending_in,
            pegs: vec![Lanes::NONE; board.holes.len()],
            kind,
            lines: Sampler::new(board.jumps.len() / 2),
            holes: Sampler::new(board.holes.len()),
            directions: Sampler::new(2 * axes.len()),
            axes,
        }
    }

    /// Starts every game from the same set of pegs.
    pub fn set_up(&mut self, pegs: u64) {
        for (hole, games) in self.pegs.iter_mut().enumerate() {
            *games = if pegs >> hole & 1 == 1 { Lanes::ALL } else { Lanes::NONE };
        }
    }

    /// Makes at most one jump in each game. Returns false when all of them are stuck.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn play_round(&mut self, random: &mut Random) -> bool {
        self.find_jumps();
        let sampler = match self.kind {
            RandomKind::AnyJump => &mut self.lines,
            RandomKind::PegFirst => {
                self.find_movable_pegs();
                &mut self.holes
            }
        };
        let playing = sampler.count();
        if playing.is_empty() {
            return false;
        }
        sampler.draw(&playing, TRIES, random);
        match self.kind {
            RandomKind::AnyJump => self.jump_along_drawn_lines(),
            RandomKind::PegFirst => {
                self.find_directions();
                let jumping = self.directions.count();
                // No sitting out here: that would count against pegs with three ways to jump.
                self.directions.draw(&jumping, u32::MAX, random);
                self.jump_with_drawn_pegs();
            }
        }
        true
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn find_jumps(&mut self) {
        let pegs = self.pegs.as_slice();
        let mut offers = self.lines.candidates.iter_mut();
        for lines in &self.axes {
            for (&line, offer) in lines.iter().zip(&mut offers) {
                *offer = (pegs[line.first] ^ pegs[line.last]) & pegs[line.middle];
            }
        }
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn find_movable_pegs(&mut self) {
        let offers = self.lines.candidates.as_slice();
        let holes = self.pegs.iter().zip(&self.ending_in);
        for (movable, (peg, lines)) in self.holes.candidates.iter_mut().zip(holes) {
            let mut offered = Lanes::NONE;
            for &line in lines {
                offered = offered | offers[line];
            }
            *movable = offered & *peg;
        }
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn find_directions(&mut self) {
        let drawn = self.holes.candidates.as_slice();
        let mut offers = self.lines.candidates.iter();
        for (lines, ways) in self.axes.iter().zip(self.directions.candidates.as_chunks_mut().0) {
            let mut forwards = Lanes::NONE;
            let mut backwards = Lanes::NONE;
            for (&line, &offer) in lines.iter().zip(&mut offers) {
                forwards = forwards | (offer & drawn[line.first]);
                backwards = backwards | (offer & drawn[line.last]);
            }
            *ways = [forwards, backwards];
        }
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn jump_with_drawn_pegs(&mut self) {
        let pegs = self.pegs.as_mut_slice();
        let drawn = &self.holes.candidates[..pegs.len()];
        let ways = self.directions.candidates.as_chunks().0;
        for (lines, [forwards, backwards]) in self.axes.iter().zip(ways) {
            for &line in lines {
                line.flip(pegs, (*forwards & drawn[line.first]) | (*backwards & drawn[line.last]));
            }
        }
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn jump_along_drawn_lines(&mut self) {
        let pegs = self.pegs.as_mut_slice();
        let mut jumps = self.lines.candidates.iter();
        for lines in &self.axes {
            for (&line, &jump) in lines.iter().zip(&mut jumps) {
                line.flip(pegs, jump);
            }
        }
    }
}
