//! The numbers of a position's eight images, side by side.
//!
//! Finding the least of them is most of a count's arithmetic, so in wasm they sit in SIMD vectors.

pub(super) use self::platform::Images;

/// The SIMD operations. They become single instructions only inside a function that enables
/// `simd128`.
#[cfg(target_arch = "wasm32")]
mod platform {
    use std::arch::wasm32::{u32x4, u32x4_extract_lane, u32x4_min, u32x4_shuffle, v128, v128_xor};

    #[derive(Clone, Copy)]
    pub struct Images(v128, v128);

    impl Images {
        pub const fn new([a, b, c, d, e, f, g, h]: [u32; 8]) -> Self {
            Self(u32x4(a, b, c, d), u32x4(e, f, g, h))
        }

        #[inline(always)]
        pub fn xor(self, other: Self) -> Self {
            Self(v128_xor(self.0, other.0), v128_xor(self.1, other.1))
        }

        #[inline(always)]
        pub fn least(self) -> u32 {
            let four = u32x4_min(self.0, self.1);
            let two = u32x4_min(four, u32x4_shuffle::<2, 3, 0, 1>(four, four));
            u32x4_extract_lane::<0>(u32x4_min(two, u32x4_shuffle::<1, 0, 3, 2>(two, two)))
        }
    }
}

/// Written out, because loops are not unrolled when optimising for size.
#[cfg(not(target_arch = "wasm32"))]
mod platform {
    #[derive(Clone, Copy)]
    pub struct Images([u32; 8]);

    impl Images {
        pub const fn new(numbers: [u32; 8]) -> Self {
            Self(numbers)
        }

        #[inline(always)]
        pub fn xor(self, Self(other): Self) -> Self {
            Self([
                self.0[0] ^ other[0],
                self.0[1] ^ other[1],
                self.0[2] ^ other[2],
                self.0[3] ^ other[3],
                self.0[4] ^ other[4],
                self.0[5] ^ other[5],
                self.0[6] ^ other[6],
                self.0[7] ^ other[7],
            ])
        }

        #[inline(always)]
        pub fn least(self) -> u32 {
            let first_half = self.0[0].min(self.0[1]).min(self.0[2].min(self.0[3]));
            let second_half = self.0[4].min(self.0[5]).min(self.0[6].min(self.0[7]));
            first_half.min(second_half)
        }
    }
}
