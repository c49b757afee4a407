//! The colour argument and pagoda functions, as the page paints them.

use matchwits::pegs::{ColourProof, Colouring, Position};
use serde::Serialize;

use super::views::indexes;

/// What can be proved of a position without a search.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ProofView {
    /// One that rules the goal out by itself, or else all that the board has.
    pub(super) colourings: Vec<ColouringView>,
    /// Where the colours allow a last peg, whatever the goal.
    possible_finishes: Vec<u8>,
    /// Null where the simpler colour argument already rules the goal out.
    pagoda: Option<PagodaView>,
}

/// Letters are 0, 1 and 2 for A, B and C.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ColouringView {
    pub letters: Vec<u8>,
    /// The letter on which a last peg must stand. Null when there can be none.
    last_letter: Option<u8>,
    /// Whether the finishing hole has another letter than that.
    misses_goal: bool,
}

/// Weights that no jump can raise, under which a position is too light to be won.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PagodaView {
    weights: Vec<i32>,
    /// What the two pegs weigh in the lightest jump that could end a won game.
    needed: i32,
}

impl From<&Position> for ProofView {
    fn from(position: &Position) -> Self {
        let (board, proof) = (position.board(), position.colour_proof());
        let view = |colouring: &Colouring| ColouringView {
            letters: board.holes().iter().map(|&hole| colouring.letter(hole) as u8).collect(),
            last_letter: colouring.last_letter(position).map(|letter| letter as u8),
            misses_goal: matches!(proof, Some(ColourProof::WrongLetter(_))),
        };
        let pagoda = if proof.is_some() { None } else { position.pagoda_proof() };
        Self {
            colourings: match &proof {
                Some(ColourProof::NoLastPeg(one) | ColourProof::WrongLetter(one)) => {
                    vec![view(one)]
                }
                _ => Colouring::all(board).iter().map(view).collect(),
            },
            possible_finishes: indexes(position.possible_finishes()),
            pagoda: pagoda.map(|found| PagodaView { weights: found.weights, needed: found.needed }),
        }
    }
}
