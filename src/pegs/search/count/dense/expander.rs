//! From a position's number to the keys of its neighbours. A key is the least number of any image.

use self::platform::{NumberImages, number_images};
use super::level_bits::{LevelBits, Numbering};
use crate::pegs::search::count::CountError;
use crate::pegs::search::count::plan::{Pass, Problem, Task};
use crate::pegs::search::pagoda::Pagodas;
use crate::pegs::search::tables::{Pattern, triples};

/// A set of triples is a `u64` here.
pub(super) const MAX_TRIPLES: usize = 64;

/// What expanding a position needs to know. Every bit is a parity of pegs, and so of the bits of the
/// position's number. The features are therefore the XOR of one table entry for each of its bytes.
#[derive(Clone, Copy)]
struct Features {
    images: NumberImages,
    pegs: u64,
    /// The triples with a peg at just one end.
    ends_differ: u64,
    middle_filled: u64,
}

pub(super) struct Expander {
    by_byte: Box<[[Features; 256]; 4]>,
    /// What a jump along each triple does to the images.
    jumps: Box<[NumberImages; MAX_TRIPLES]>,
    /// What swapping pegs and holes does to them.
    mirror: NumberImages,
    full: u64,
    forward_pagodas: Pagodas,
    backward_pagodas: Pagodas,
}

impl Features {
    const NONE: Self =
        Self { images: number_images([0; 8]), pegs: 0, ends_differ: 0, middle_filled: 0 };

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self {
            images: self.images.xor(other.images),
            pegs: self.pegs ^ other.pegs,
            ends_differ: self.ends_differ ^ other.ends_differ,
            middle_filled: self.middle_filled ^ other.middle_filled,
        }
    }
}

impl Expander {
    pub fn new(problem: &Problem, numbering: &Numbering) -> Self {
        let patterns = Pattern::table(&problem.board);
        let features = |pegs| {
            let images = problem.symmetries.images(pegs).0.map(|image| numbering.number(image));
            let pattern = patterns.sum(pegs, Pattern::xor);
            Features {
                images: number_images(images),
                pegs,
                ends_differ: pattern.ends_differ as u64,
                middle_filled: pattern.middle_filled as u64,
            }
        };
        let mut by_byte = Box::new([[Features::NONE; 256]; 4]);
        for (byte, table) in by_byte.iter_mut().enumerate() {
            // The pegs of position 0 are to be counted once, and the first table does that.
            let counted = if byte == 0 { 0 } else { numbering.pegs(0) };
            for (value, entry) in (0..).zip(table) {
                *entry = features(numbering.pegs(value << (8 * byte)) ^ counted);
            }
        }
        let mut jumps = Box::new([Features::NONE.images; MAX_TRIPLES]);
        for (images, jump) in jumps.iter_mut().zip(triples(&problem.board)) {
            *images = features(jump.holes()).images;
        }
        Self {
            by_byte,
            jumps,
            mirror: features(problem.board.full()).images,
            full: problem.board.full(),
            forward_pagodas: problem.forward_pagodas(),
            backward_pagodas: problem.backward_pagodas(),
        }
    }

    /// Writes the keys that the pass needs of this position, and returns how many there are.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn neighbours(&self, pass: Pass, number: u32, keys: &mut [u32; MAX_TRIPLES]) -> usize {
        let mut position = self.features(number);
        if matches!(pass.task, Task::Mirror | Task::SieveMirrors) {
            position.images = position.images.xor(self.mirror);
        }
        if pass.task == Task::Mirror {
            keys[0] = position.images.key();
            return 1;
        }
        // Asking once when a position is expanded is cheaper than asking each time it is found.
        if pass.task != Task::Count && self.is_cut_off(pass, position.pegs) {
            return 0;
        }
        let middles =
            if pass.is_backwards() { !position.middle_filled } else { position.middle_filled };
        let mut open = position.ends_differ & middles;
        let mut count = 0;
        while open != 0 {
            let jump = self.jumps[open.trailing_zeros() as usize % MAX_TRIPLES];
            keys[count % MAX_TRIPLES] = position.images.xor(jump).key();
            count += 1;
            open &= open - 1;
        }
        count
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn key(&self, number: u32) -> u32 {
        self.features(number).images.key()
    }

    #[inline(always)]
    fn features(&self, number: u32) -> Features {
        let [first, second, third, fourth] = &*self.by_byte;
        first[number as usize % 256]
            .xor(second[(number >> 8) as usize % 256])
            .xor(third[(number >> 16) as usize % 256])
            .xor(fourth[(number >> 24) as usize])
    }

    #[inline(always)]
    fn is_cut_off(&self, pass: Pass, pegs: u64) -> bool {
        if pass.is_backwards() {
            self.backward_pagodas.slack(pegs ^ self.full).is_lost()
        } else {
            self.forward_pagodas.slack(pegs).is_lost()
        }
    }
}

/// Positions are expanded this many at a time. The look-ups of all their neighbours then follow one
/// another, and the processor can wait for many at once.
pub(super) const BATCH: usize = 64;

/// The neighbours of a few positions.
pub(super) struct Batch {
    keys: Vec<u32>,
    /// Where the keys of each position end.
    ends: Vec<usize>,
    /// For each key, and for the end, how many of the keys before it are in the bitset.
    members_before: Vec<usize>,
}

impl Batch {
    pub fn new() -> Self {
        let room = BATCH * MAX_TRIPLES;
        Self { keys: vec![0; room], ends: Vec::new(), members_before: vec![0; room + 1] }
    }

    /// Replaces the batch with the neighbours of these positions.
    pub fn expand(&mut self, expander: &Expander, pass: Pass, numbers: &[u32]) {
        let mut end = 0;
        self.ends.clear();
        for &number in numbers {
            let room = self.keys[end..].first_chunk_mut().expect("there is room for a full batch");
            end += expander.neighbours(pass, number, room);
            self.ends.push(end);
        }
    }

    pub fn keys(&mut self) -> &mut [u32] {
        &mut self.keys[..self.ends.last().copied().unwrap_or(0)]
    }

    /// Drops the keys that are not in the bitset, without a branch that could be mispredicted.
    pub fn retain_members(&mut self, bits: &LevelBits) {
        let keys = &mut self.keys[..self.ends.last().copied().unwrap_or(0)];
        let members_up_to = &mut self.members_before[1..=keys.len()];
        let mut members = 0;
        for index in 0..keys.len() {
            let key = keys[index];
            keys[members] = key;
            members += usize::from(bits.contains(key));
            members_up_to[index] = members;
        }
        for end in &mut self.ends {
            *end = self.members_before[*end];
        }
    }

    /// Appends those of the batch's positions that have a key left.
    pub fn list_those_with_keys(&self, numbers: &[u32], list: &mut Vec<u32>) {
        let mut first = 0;
        for (&number, &end) in numbers.iter().zip(&self.ends) {
            if end > first {
                list.push(number);
            }
            first = end;
        }
    }

    /// Appends, for each position, the sum of its neighbours' counts.
    pub fn add_up(
        &self,
        count: impl Fn(u32) -> u128,
        sums: &mut Vec<u128>,
    ) -> Result<(), CountError> {
        let mut first = 0;
        for &end in &self.ends {
            let mut sum: u128 = 0;
            for &key in &self.keys[first..end] {
                sum = sum.checked_add(count(key)).ok_or(CountError::Overflow)?;
            }
            sums.push(sum);
            first = end;
        }
        Ok(())
    }
}

/// The numbers of a position's eight images. Finding the least is most of a count's arithmetic, so
/// in wasm they sit in SIMD vectors.
#[cfg(target_arch = "wasm32")]
mod platform {
    use std::arch::wasm32::{u32x4, u32x4_extract_lane, u32x4_min, u32x4_shuffle, v128, v128_xor};

    #[derive(Clone, Copy)]
    pub struct NumberImages(v128, v128);

    pub const fn number_images([a, b, c, d, e, f, g, h]: [u32; 8]) -> NumberImages {
        NumberImages(u32x4(a, b, c, d), u32x4(e, f, g, h))
    }

    // These become single instructions only inside a function that enables `simd128`.
    impl NumberImages {
        #[inline(always)]
        pub fn xor(self, other: Self) -> Self {
            Self(v128_xor(self.0, other.0), v128_xor(self.1, other.1))
        }

        #[inline(always)]
        pub fn key(self) -> u32 {
            let four = u32x4_min(self.0, self.1);
            let two = u32x4_min(four, u32x4_shuffle::<2, 3, 0, 1>(four, four));
            u32x4_extract_lane::<0>(u32x4_min(two, u32x4_shuffle::<1, 0, 3, 2>(two, two)))
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    use crate::pegs::search::tables::Images;

    pub type NumberImages = Images<u32>;

    pub const fn number_images(numbers: [u32; 8]) -> NumberImages {
        Images(numbers)
    }
}
