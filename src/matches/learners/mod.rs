//! The learners, one to a file. `opponent.rs` gives each its name.

pub mod crossing_out;
pub mod matchboxes;
pub mod q_learning;
pub mod score_table;
