//! One bit for each of many games, so that one instruction works on all of them.
//!
//! In wasm the bits sit in SIMD vectors, and elsewhere in plain integers. Both give the same games.

use std::ops::{BitAnd, BitOr, BitXor};

use crate::random::Random;

/// How many games are played side by side.
pub(super) const LANES: u32 = 512;
const WORDS: usize = (LANES / u64::BITS) as usize;

/// A set of games. Four vectors share each look-up in the board's tables, and still fit the
/// processor's registers.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes([vector::Vector; 4]);

/// Spelled out because a build for size does not unroll loops.
macro_rules! each_vector {
    ($index:ident => $vector:expr) => {
        Lanes([
            each_vector!($index = 0, $vector),
            each_vector!($index = 1, $vector),
            each_vector!($index = 2, $vector),
            each_vector!($index = 3, $vector),
        ])
    };
    ($index:ident = $value:literal, $vector:expr) => {{
        let $index = $value;
        $vector
    }};
}

impl Lanes {
    pub const NONE: Self = Self([vector::new(0, 0); 4]);
    pub const ALL: Self = Self([vector::new(u64::MAX, u64::MAX); 4]);

    /// A coin toss for every game.
    #[inline(always)]
    pub fn random(random: &mut Random) -> Self {
        each_vector!(_index => vector::new(random.bits(), random.bits()))
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        each_vector!(index => vector::and_not(self.0[index], other.0[index]))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        let [low, high] = vector::halves(vector::or(vector::or(a, b), vector::or(c, d)));
        low | high == 0
    }

    /// Lane `n` is bit `n % 64` of word `n / 64`.
    #[inline(always)]
    pub fn words(self) -> [u64; WORDS] {
        let [a, b, c, d] = self.0;
        let ([a, b], [c, d], [e, f], [g, h]) =
            (vector::halves(a), vector::halves(b), vector::halves(c), vector::halves(d));
        [a, b, c, d, e, f, g, h]
    }
}

macro_rules! operator {
    ($operator:ident, $method:ident, $function:path) => {
        impl $operator for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                each_vector!(index => $function(self.0[index], other.0[index]))
            }
        }
    };
}

operator!(BitAnd, bitand, vector::and);
operator!(BitOr, bitor, vector::or);
operator!(BitXor, bitxor, vector::xor);

/// These become single instructions only inside a function that enables `simd128`. The feature is
/// not enabled for the whole crate, because the match page must run in browsers that lack it.
#[cfg(target_arch = "wasm32")]
mod vector {
    use std::arch::wasm32::u64x2_extract_lane;
    pub use std::arch::wasm32::{
        u64x2 as new, v128 as Vector, v128_and as and, v128_andnot as and_not, v128_or as or,
        v128_xor as xor,
    };

    #[inline(always)]
    pub fn halves(vector: Vector) -> [u64; 2] {
        [u64x2_extract_lane::<0>(vector), u64x2_extract_lane::<1>(vector)]
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod vector {
    pub type Vector = [u64; 2];

    pub const fn new(low: u64, high: u64) -> Vector {
        [low, high]
    }

    pub fn halves(vector: Vector) -> [u64; 2] {
        vector
    }

    pub fn and(a: Vector, b: Vector) -> Vector {
        [a[0] & b[0], a[1] & b[1]]
    }

    pub fn and_not(a: Vector, b: Vector) -> Vector {
        [a[0] & !b[0], a[1] & !b[1]]
    }

    pub fn or(a: Vector, b: Vector) -> Vector {
        [a[0] | b[0], a[1] | b[1]]
    }

    pub fn xor(a: Vector, b: Vector) -> Vector {
        [a[0] ^ b[0], a[1] ^ b[1]]
    }
}
