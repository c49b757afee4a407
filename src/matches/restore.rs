//! Saving a computer, and checking a save before it becomes one again.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use thiserror::Error;

use super::computer::Computer;
use super::learner::Learner;
use super::rules::Rules;

/// Why some numbers cannot be a learner's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum RestoreError {
    /// There are too few or too many.
    #[error("The memory must have {expected} numbers.")]
    WrongLength {
        /// How many the learner keeps under these rules.
        expected: usize,
    },
    /// Learning could not have produced one of them.
    #[error("This learner cannot hold the memory’s number at index {index}.")]
    ImpossibleValue {
        /// The index of the bad number, from 0.
        index: usize,
    },
}

impl<L: Learner> Computer<L> {
    /// A computer whose [`memory`](Self::memory) has `values`, in that order.
    pub fn restore(learner: L, rules: Rules, values: &[f64]) -> Result<Self, RestoreError> {
        let mut computer = Self::with_learner(learner, rules);
        let expected = computer.memory().count();
        if values.len() != expected {
            return Err(RestoreError::WrongLength { expected });
        }
        if let Some(index) = values.iter().position(|&value| !computer.learner.can_hold(value)) {
            return Err(RestoreError::ImpossibleValue { index });
        }
        computer.memory.fill(values);
        Ok(computer)
    }
}

#[derive(Serialize, Deserialize)]
struct Unchecked<L> {
    learner: L,
    rules: Rules,
    memory: Vec<f64>,
}

impl<L: Learner> TryFrom<Unchecked<L>> for Computer<L> {
    type Error = RestoreError;

    fn try_from(saved: Unchecked<L>) -> Result<Self, RestoreError> {
        Self::restore(saved.learner, saved.rules, &saved.memory)
    }
}

impl<L: Learner + Serialize> Serialize for Computer<L> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let memory = self.memory().map(|cell| cell.value).collect();
        Unchecked { learner: &self.learner, rules: self.rules(), memory }.serialize(serializer)
    }
}

impl<'de, L: Learner + Deserialize<'de>> Deserialize<'de> for Computer<L> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(Unchecked::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
