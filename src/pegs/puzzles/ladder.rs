//! Sixty puzzles in order of difficulty.
//!
//! Working them out takes seconds, so they are kept in `ladder.tsv`, which this writes again:
//! `cargo run --release --example ladder`.
//!
//! A test checks that the file is what the generator makes. A record belongs to a position and its goal,
//! and not to a place on the ladder, so changing the ladder shifts nobody's stars.

use std::cmp::Reverse;

use super::{LADDER_STREAM, Puzzle, shapes, wins_of};
use crate::pegs::{Board, Position};
use crate::random::Random;

/// The boards take turns, as long as they have room.
const BOARDS: [&str; 8] =
    ["english", "triangle", "english", "european", "triangle6", "english", "diamond", "triangle7"];
const FULL_BOARDS: [&str; 4] =
    ["board=triangle4", "board=triangle", "board=triangle6", "finish=d4"];
const GENERATED: u32 = 56;
const FEWEST_PEGS: u32 = 3;
const MOST_PEGS: u32 = 20;
/// The first puzzles teach the game, so each is the easiest of several.
const TEACHING: u32 = 6;

impl Puzzle {
    /// Sixty puzzles, from three pegs to the full English board. Each is at least as hard for random
    /// play as the one before.
    pub fn ladder() -> Vec<Self> {
        let rows = include_str!("ladder.tsv").lines().skip(1);
        rows.map(|row| Self::from_row(row).expect("a test checks the file")).collect()
    }

    fn from_row(row: &str) -> Option<Self> {
        let mut fields = row.split('\t');
        Some(Self {
            position: Position::from_link(fields.next()?).ok()?,
            par: fields.next()?.parse().ok()?,
            wins: fields.next()?.parse().ok()?,
        })
    }

    /// Works the [ladder](Self::ladder) out afresh, which takes some seconds.
    pub fn generate_ladder() -> Vec<Self> {
        let mut ladder = Vec::new();
        for rung in 0..GENERATED {
            ladder.push(generate_rung(rung, &ladder));
        }
        for link in FULL_BOARDS {
            let position = Position::from_link(link).expect("the link is sound");
            let wins = wins_of(&position);
            ladder.extend(Self::with_wins(position, wins));
        }
        ladder.sort_by_key(|puzzle| Reverse(puzzle.wins));
        ladder
    }
}

/// The best looking shape for its place that is not like an earlier one.
fn generate_rung(rung: u32, earlier: &[Puzzle]) -> Puzzle {
    let pegs = (FEWEST_PEGS + rung * (MOST_PEGS + 1 - FEWEST_PEGS) / GENERATED) as usize;
    let choices = if rung < TEACHING { 8 } else { 1 };
    let mut random = Random::stream(0, &[LADDER_STREAM, rung]);
    let boards = BOARDS
        .iter()
        .cycle()
        .skip(rung as usize)
        .take(BOARDS.len())
        .flat_map(|name| Board::named(name));
    let mut puzzles =
        boards.filter(|board| 3 * pegs <= 2 * board.holes().len()).filter_map(|board| {
            let mut shapes = shapes::best_looking(&board, pegs, &mut random);
            shapes
                .retain(|shape| earlier.iter().all(|puzzle| !looks_alike(shape, &puzzle.position)));
            let rated = shapes.into_iter().take(choices).map(|shape| (wins_of(&shape), shape));
            let (wins, easiest) = rated.min_by_key(|(wins, _)| Reverse(*wins))?;
            Puzzle::with_wins(easiest, wins)
        });
    puzzles.next().expect("some board has a new shape")
}

/// Whether the pegs make the same shape, wherever it stands and whichever way up.
fn looks_alike(one: &Position, other: &Position) -> bool {
    let shape = |position: &Position, is_upside_down: bool| {
        let row = |row: u8| if is_upside_down { Board::MAX_SIDE - row } else { row };
        Board::new(
            position.board.lattice(),
            position.pegs().map(|hole| (row(hole.row), hole.column)),
        )
    };
    [false, true]
        .into_iter()
        .any(|is_upside_down| shape(one, is_upside_down) == shape(other, false))
}
