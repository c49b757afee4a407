//! Why a count was given up.

use serde::Serialize;
use thiserror::Error;

/// Why the solutions cannot be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum CountError {
    /// The positions on the way do not fit in memory.
    #[error(
        "Counting from this position needs more than the memory limit of {limit_mib} MiB. Make a \
         few jumps and try again."
    )]
    OutOfMemory {
        /// The most that a count may use, in MiB.
        limit_mib: u32,
    },
    /// There are 2^128 solutions or more.
    #[error(
        "Counting from this position would overflow: there are 2^128 solutions or more. Make a \
         few jumps and try again."
    )]
    Overflow,
}
