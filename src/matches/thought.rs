//! The reasons that a computer gives for its moves.

use serde::{Deserialize, Serialize};

use super::memory::{Layout, Memory};

/// How a take was picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Why {
    /// The move had the highest number.
    Best,
    /// The move shared the highest number, and takes the fewest matches.
    Tie,
    /// There was no other option.
    OnlyOption,
    /// The move's bead was drawn.
    Drawn,
    /// The move was tried at random, to see what happens.
    Explored,
    /// The move was picked at random, by a player that always does so.
    Random,
    /// The move forces a win.
    Winning,
    /// Nothing forces a win, so it was picked at random.
    Losing,
}

super::names::display_and_parse_by_name!(Why);

/// Why the computer made a move, and the numbers that it compared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Thought {
    /// How the take was picked.
    pub why: Why,
    /// Every take that it considered, fewest first. Empty for a player without a memory.
    pub options: Vec<RatedTake>,
}

/// A take, and the number in the memory that spoke for it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RatedTake {
    /// How many matches it would take.
    pub take: u8,
    /// The number at the time.
    pub rating: f64,
}

impl Thought {
    /// The explanation of a take that was chosen at `pile`. It allocates, so learners return only a
    /// `Why`, and the millions of moves in fast practice never get one.
    pub(super) fn new(take: u8, why: Why, memory: &Memory, pile: u8) -> Self {
        if memory.layout() == Layout::Nothing {
            return Self { why, options: Vec::new() };
        }
        let rate = |take| RatedTake { take, rating: memory.rating(pile, take) };
        let options: Vec<_> = memory.options(pile).map(rate).collect();
        let chosen = rate(take);
        let is_rival =
            |other: &RatedTake| other.take != chosen.take && other.rating == chosen.rating;
        let why = match why {
            _ if options.len() == 1 => Why::OnlyOption,
            Why::Best if options.iter().any(is_rival) => Why::Tie,
            why => why,
        };
        Self { why, options }
    }
}
