//! The colour argument and pagoda functions, as the page paints them.

use matchwits::pegs::{ColourProof, Colouring, Position};
use serde::Serialize;

/// Letters are 0, 1 and 2 for A, B and C.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ColouringView {
    letters: Vec<u8>,
    pub counts: [u8; 3],
    /// The letter on which a last peg must stand. Null when there can be none.
    last_letter: Option<u8>,
}

impl ColouringView {
    pub fn all(position: &Position) -> Vec<Self> {
        let board = position.board();
        let view = |colouring: &Colouring| Self {
            letters: board.holes().iter().map(|&hole| colouring.letter(hole) as u8).collect(),
            counts: colouring.counts(position).map(|count| count as u8),
            last_letter: colouring.last_letter(position).map(|letter| letter as u8),
        };
        Colouring::all(board).iter().map(view).collect()
    }
}

/// The place in the list of colourings of the one to show first: one that rules the goal out.
pub fn proving_colouring(position: &Position) -> u8 {
    match position.colour_proof() {
        Some(ColourProof::NoLastPeg(colouring) | ColourProof::WrongLetter(colouring)) => {
            colouring.index() as u8
        }
        _ => 0,
    }
}

/// If the colours rule out a one-hole start: the starts that they allow, less mirror images.
pub fn other_starts(start: &Position) -> Vec<Position> {
    let board = start.board();
    let is_ruled_out = start.possible_finishes().next().is_none();
    if board.name().is_none() || start.only_empty_hole().is_none() || !is_ruled_out {
        return Vec::new();
    }
    let holes = board.starts_allowed_by_colours().into_iter();
    holes.filter_map(|hole| Position::with_one_empty(board, hole).ok()).collect()
}

/// Weights that no jump can raise, under which a position is too light to be won.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PagodaView {
    /// The weight of each hole.
    weights: Vec<i32>,
    /// What the two pegs weigh in the lightest jump that could end a won game.
    needed: i32,
}

impl PagodaView {
    /// The proof for a position, unless the simpler colour argument already rules it out.
    pub fn of(position: &Position) -> Option<Self> {
        let proof = position.colour_proof().is_none().then(|| position.pagoda_proof())??;
        Some(Self { weights: proof.weights, needed: proof.needed })
    }
}
