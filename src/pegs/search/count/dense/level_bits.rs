//! All the levels in one bitset, with a bit for each position's number.
//!
//! A level is read in the order of its numbers. The neighbours of positions that are close in that
//! order are close too, so most of the bits that a pass needs are already in the processor's cache.

use std::cmp::Reverse;

use crate::pegs::search::count::plan::Problem;
use crate::pegs::{Board, Colouring, Hole};

/// The bitset is read a page at a time: 64 groups of 64 words of 64 bits.
pub(super) const PAGE_BITS: usize = 18;
/// A word's positions differ in six free holes and the four fixed ones.
const MAX_VARYING_PEGS: usize = 10;

pub(super) struct LevelBits {
    words: Vec<u64>,
    /// For each level, a bit for each word that may hold some of it. Empty for an empty level.
    used_words: Vec<Vec<u64>>,
    /// What each byte of a number adds to the class of its fixed pegs.
    fixed_class_by_byte: Box<[[u8; 256]; 4]>,
    /// For each class of a word's first position, the word's bits by their number of varying pegs.
    masks: Box<[[u64; MAX_VARYING_PEGS + 1]; 16]>,
}

impl LevelBits {
    pub fn new(numbering: &Numbering, levels: usize) -> Self {
        let added_class = |number| numbering.fixed_class(number) ^ numbering.fixed_class(0);
        let mut fixed_class_by_byte = Box::new([[0; 256]; 4]);
        for (byte, table) in fixed_class_by_byte.iter_mut().enumerate() {
            for (value, class) in (0..).zip(table) {
                *class = added_class(value << (8 * byte)) as u8;
            }
        }
        let mut masks = Box::new([[0; MAX_VARYING_PEGS + 1]; 16]);
        for (word_class, masks) in masks.iter_mut().enumerate() {
            for bit in 0..u64::BITS {
                let fixed = numbering.fixed_peg_count(word_class ^ numbering.fixed_class(bit));
                masks[fixed + bit.count_ones() as usize] |= 1 << bit;
            }
        }
        let words = vec![0; (1 << numbering.bits().max(PAGE_BITS)) / 64];
        Self { words, used_words: vec![Vec::new(); levels], fixed_class_by_byte, masks }
    }

    pub fn pages(&self) -> usize {
        (self.words.len() * 64) >> PAGE_BITS
    }

    pub fn bytes(&self) -> usize {
        let used_words: usize = self.used_words.iter().map(Vec::len).sum();
        (self.words.len() + used_words) * size_of::<u64>()
    }

    /// Adds positions to their level, and returns how many were new.
    pub fn insert(&mut self, level: usize, numbers: &[u32]) -> usize {
        self.used_words[level].resize(self.words.len() / 64, 0);
        let used_words = self.used_words[level].as_mut_slice();
        let words = self.words.as_mut_slice();
        let mut added = 0;
        for &number in numbers {
            let index = number as usize / 64;
            let bit = 1 << (number % 64);
            added += usize::from(words[index] & bit == 0);
            words[index] |= bit;
            used_words[index / 64] |= 1 << (index % 64);
        }
        added
    }

    /// Removes positions, and returns those that were there.
    /// The loop does not branch on the answers, which cannot be predicted.
    pub fn take<'a>(&mut self, numbers: &'a mut [u32]) -> &'a [u32] {
        let words = self.words.as_mut_slice();
        let mut found = 0;
        for index in 0..numbers.len() {
            let number = numbers[index];
            let word = &mut words[number as usize / 64];
            let bit = 1 << (number % 64);
            numbers[found] = number;
            found += usize::from(*word & bit != 0);
            *word &= !bit;
        }
        &numbers[..found]
    }

    #[inline(always)]
    pub fn contains(&self, number: u32) -> bool {
        self.words[number as usize / 64] >> (number % 64) & 1 == 1
    }

    /// Appends the level's positions on one page, in order.
    pub fn read(&self, level: usize, page: usize, numbers: &mut Vec<u32>) {
        let Some(groups) = self.used_words[level].get(64 * page..64 * (page + 1)) else { return };
        for (group, &used) in (64 * page..).zip(groups) {
            for word in ones(used) {
                let index = 64 * group + word;
                for bit in ones(self.words[index] & self.mask(level, index)) {
                    numbers.push((64 * index + bit) as u32);
                }
            }
        }
    }

    /// Frees what reading the level needs. Its positions stay.
    pub fn stop_reading(&mut self, level: usize) {
        self.used_words[level] = Vec::new();
    }

    pub fn clear(&mut self, level: usize) {
        for (group, used) in std::mem::take(&mut self.used_words[level]).into_iter().enumerate() {
            for word in ones(used) {
                let index = 64 * group + word;
                self.words[index] &= !self.mask(level, index);
            }
        }
    }

    /// The bits of a word that belong to the level.
    #[inline(always)]
    fn mask(&self, level: usize, word: usize) -> u64 {
        let first = (64 * word as u32).to_le_bytes().map(usize::from);
        let tables = &self.fixed_class_by_byte;
        let class =
            tables[0][first[0]] ^ tables[1][first[1]] ^ tables[2][first[2]] ^ tables[3][first[3]];
        self.masks[usize::from(class)][level - word.count_ones() as usize]
    }
}

/// The places of a word's set bits, from the lowest.
#[inline(always)]
fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}

/// Numbers the positions of one colour class without gaps.
///
/// A position's class is the XOR of a few bits for each peg, and no jump changes it. So within a
/// class, four holes (two on a triangular lattice) are fixed by all the others. Those others, the
/// free holes, are the bits of the position's number.
pub(super) struct Numbering {
    board: Board,
    /// The free holes, in the order of the number's bits from the lowest.
    free: Vec<Hole>,
    /// For each class, the one way to reach it with pegs in fixed holes only.
    fixed_pegs: [u64; 16],
    class: usize,
}

impl Numbering {
    /// The numbering of the colour class to which the start belongs.
    pub fn new(problem: &Problem) -> Self {
        let board = &problem.board;
        let mut free = Vec::new();
        let mut fixed_pegs = [0; 16];
        let mut classes = vec![0];
        for hole in from_lowest_bit(problem) {
            let class = class_of(board, hole.bit());
            if classes.contains(&class) {
                free.push(hole);
                continue;
            }
            for known in classes.clone() {
                fixed_pegs[known ^ class] = fixed_pegs[known] | hole.bit();
                classes.push(known ^ class);
            }
        }
        Self { board: board.clone(), free, fixed_pegs, class: class_of(board, problem.start) }
    }

    pub fn bits(&self) -> usize {
        self.free.len()
    }

    pub fn number(&self, pegs: u64) -> u32 {
        let bits = self.free.iter().rev().map(|hole| u32::from(pegs & hole.bit() != 0));
        bits.fold(0, |number, bit| number << 1 | bit)
    }

    /// The position with this number. Bits beyond the free holes are ignored.
    pub fn pegs(&self, number: u32) -> u64 {
        let filled = self.free.iter().enumerate().filter(|(bit, _)| number >> bit & 1 == 1);
        let free_pegs = filled.fold(0, |pegs, (_, hole)| pegs | hole.bit());
        free_pegs | self.fixed_pegs[self.class ^ class_of(&self.board, free_pegs)]
    }

    /// The class that the pegs in the fixed holes of this position make up.
    pub fn fixed_class(&self, number: u32) -> usize {
        let fixed_holes = self.fixed_pegs.iter().fold(0, |holes, pegs| holes | pegs);
        class_of(&self.board, self.pegs(number) & fixed_holes)
    }

    /// How many pegs in the fixed holes make up this class.
    pub fn fixed_peg_count(&self, class: usize) -> usize {
        self.fixed_pegs[class].count_ones() as usize
    }
}

/// The order that keeps a pass within the processor's cache. The highest bits are the holes that the
/// fewest jumps change, so most neighbours are near each other. Holes that a symmetry swaps stand
/// together, so the highest bits alone choose the least image, and keys crowd into a few pages.
fn from_lowest_bit(problem: &Problem) -> Vec<Hole> {
    let mut holes = problem.board.holes().to_vec();
    holes.sort_unstable_by_key(|hole| {
        let jumps = problem.board.jumps().iter().filter(|jump| jump.holes() & hole.bit() != 0);
        (Reverse(jumps.count()), problem.symmetries.key(hole.bit()), hole.index)
    });
    holes
}

/// Each colouring gives a peg two bits: 01, 10 or 11 for A, B or C. A jump's three cancel out.
fn class_of(board: &Board, pegs: u64) -> usize {
    let mut class = 0;
    for hole in board.holes_in(pegs) {
        for colouring in Colouring::all(board) {
            class ^= (colouring.letter(hole) as usize + 1) << (2 * colouring.index());
        }
    }
    class
}
