//! The peg page's wasm module. Natively it is an empty program.

#[cfg(target_arch = "wasm32")]
mod glue;
#[cfg(target_arch = "wasm32")]
mod peg_exports;

fn main() {}
