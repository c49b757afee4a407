//! Lists the ways to read a drawing, with the cost of each. A candidate chooses which lines at the
//! edges to leave out, whether case matters, which symbol stands for "no hole", and which board
//! fits.

use super::cost::{self, Cost};
use super::drawing::{Drawing, Row};
use super::error::TextError;
use super::grid::{Cell, count_symbols, drawn, extent, grid};
use super::layouts::{self, Layout};
use super::meanings::Meanings;
use super::symbols::{MIN_RUN, Meaning, are_alike, weight};
use crate::pegs::{Hole, Position};

/// The most lines that are left out at either end of a drawing.
const MAX_TRIM: usize = 2;
/// How many of the most common symbols are tried as the one for "no hole".
const MAX_FILLERS: usize = 4;

/// One way to read a drawing.
pub struct Candidate<'a> {
    /// The rows that it keeps.
    pub rows: &'a [Row<'a>],
    /// The cells of those rows that are not blank.
    pub cells: Vec<Cell<'a>>,
    /// The symbol that it takes for "no hole" without being told.
    pub filler: Option<&'a str>,
    pub layout: Layout<'a>,
    pub meanings: Meanings<'a>,
    pub position: Position,
    pub cost: Cost,
}

impl Candidate<'_> {
    /// The holes in which the symbol was typed.
    pub fn holes_with(&self, symbol: &str) -> Vec<Hole> {
        let holes = self.layout.board.holes().iter().zip(&self.layout.cells);
        holes.filter(|(_, cell)| cell.typed == symbol).map(|(&hole, _)| hole).collect()
    }
}

/// The ways to read a drawing, the cheapest first. There is at least one. Of equally cheap ones,
/// the first leaves out the fewest lines.
///
/// Refusing the rows has a cost too, and gives the error if no candidate is cheaper.
pub fn candidates<'a>(drawing: &'a Drawing<'a>) -> Result<Vec<Candidate<'a>>, TextError> {
    let all = drawing.rows;
    let mut candidates = Vec::new();
    let (mut refusal, mut refusal_cost) = (TextError::NoBoard, Cost::MAX);
    for start in 0..all.len().min(MAX_TRIM + 1) {
        for end in (start + 1..=all.len()).rev().take(MAX_TRIM + 1) {
            let rows = &all[start..end];
            let left_out = all[..start].iter().chain(&all[end..]);
            let trim_cost = left_out.map(|row| cost::of_leaving_out(row, rows, drawing)).sum();
            // Nothing that costs more than a refusal of all the rows can be the best.
            if trim_cost >= cost::TRUE_ROW {
                continue;
            }
            // A grid that is too large has no places.
            for places in spellings(&grid(rows, drawing.lines).unwrap_or_default(), drawing) {
                let error = if places.is_empty() {
                    TextError::TooLarge
                } else if is_too_small(&places, drawing) {
                    TextError::NoBoard
                } else {
                    candidates.extend(of_grid(&places, rows, trim_cost, drawing));
                    layouts::refusal(&drawn(&places), drawing)
                };
                if trim_cost + cost::REFUSAL < refusal_cost {
                    (refusal, refusal_cost) = (error, trim_cost + cost::REFUSAL);
                }
            }
        }
    }
    candidates.sort_by_key(|candidate| candidate.cost);
    let best = candidates.first().filter(|best| best.cost < refusal_cost).ok_or(refusal)?;
    let strays = best.meanings.strays.len();
    candidates.retain(|candidate| candidate.meanings.strays.len() <= strays);
    if drawing.is_custom && candidates.iter().any(|candidate| candidate.layout.is_custom()) {
        candidates.retain(|candidate| candidate.layout.is_custom());
    }
    Ok(candidates)
}

/// Whether the places are too few to be taken for a board, as a short word is.
fn is_too_small(places: &[Cell], drawing: &Drawing) -> bool {
    let symbols = count_symbols(&drawn(places)).symbols();
    let has_peg_and_hole = matches!(symbols[..], [one, other] if weight(one) != weight(other));
    let is_small = places.len() < MIN_RUN || extent(places).0 == 1 && !has_peg_and_hole;
    symbols.is_empty() || is_small && drawing.legend.is_empty()
}

/// The places with `x` and `X` spelled alike, if they have both, and then as they were typed.
fn spellings<'a>(places: &[Cell<'a>], drawing: &'a Drawing) -> Vec<Vec<Cell<'a>>> {
    let defined = drawing.legend.iter().map(|&(symbol, _)| symbol);
    let symbols: Vec<_> = defined.chain(count_symbols(places).symbols()).collect();
    let mut folded = places.to_vec();
    for cell in folded.iter_mut().filter(|cell| drawing.meaning_of(cell.symbol).is_none()) {
        let usual = symbols.iter().find(|usual| are_alike(usual, cell.typed));
        cell.symbol = usual.unwrap_or(&cell.typed);
    }
    let is_changed = folded.iter().any(|cell| cell.symbol != cell.typed);
    is_changed.then_some(folded).into_iter().chain([places.to_vec()]).collect()
}

/// The candidates of one grid: each symbol as the filler, with each board that then fits.
fn of_grid<'a>(
    places: &[Cell<'a>],
    rows: &'a [Row],
    trim_cost: Cost,
    drawing: &Drawing,
) -> Vec<Candidate<'a>> {
    let cells = drawn(places);
    let mut undefined = count_symbols(&cells).symbols();
    undefined.retain(|symbol| drawing.meaning_of(symbol).is_none() && !drawing.is_no_hole(symbol));
    let fillers = undefined.into_iter().take(MAX_FILLERS).map(Some);
    let mut candidates = Vec::new();
    for filler in [None].into_iter().chain(fillers) {
        for layout in layouts_around(filler, places, &cells, drawing) {
            let meanings = Meanings::new(&layout.cells, layout.background, drawing);
            let holes = layout.board.holes().iter().zip(&layout.cells);
            let pegs = holes.filter(|(_, cell)| meanings.of(cell.symbol, drawing) == Meaning::Peg);
            let position =
                Position::from_bits(&layout.board, pegs.map(|(hole, _)| hole.bit()).sum());
            let symbol_cost = match meanings.strays.len() {
                0 if is_game(&position) => 0,
                0 => cost::NO_GAME,
                _ => cost::STRAY_SYMBOL,
            };
            let cost = trim_cost + layout.cost + symbol_cost;
            let cells = cells.clone();
            candidates.push(Candidate { rows, cells, filler, layout, meanings, position, cost });
        }
    }
    candidates
}

/// The boards that fit if `filler` stands for "no hole". `cells` are the places that are not blank.
fn layouts_around<'a>(
    filler: Option<&str>,
    places: &[Cell<'a>],
    cells: &[Cell<'a>],
    drawing: &Drawing,
) -> Vec<Layout<'a>> {
    let is_hole = |cell: &Cell| Some(cell.symbol) != filler && !drawing.is_no_hole(cell.symbol);
    let holes: Vec<_> = cells.iter().copied().filter(is_hole).collect();
    let possible_holes: Vec<_> = places.iter().copied().filter(is_hole).collect();
    let mut layouts = layouts::with_hidden_holes(places, &possible_holes, drawing);
    if layouts.is_empty() || !drawing.has_blank_holes() {
        layouts.extend(layouts::as_drawn(&holes, cells, drawing));
    }
    let Some(filler) = filler else { return layouts };
    let with_filler_cost = |layout: Layout<'a>| {
        // A symbol that leaves a known board when it is taken from four corners is surely filler.
        if !layout.is_custom() && cells.len() >= holes.len() + 4 {
            return Some(layout);
        }
        let cost = cost::of_filler(filler, cells)?;
        Some(layout.assuming(cost, (cost > 0).then(|| TextError::UnclearSymbol(filler.into()))))
    };
    layouts.into_iter().filter_map(with_filler_cost).collect()
}

/// Whether the position has both a peg and an empty hole.
pub fn is_game(position: &Position) -> bool {
    (1..position.board().holes().len()).contains(&position.peg_count())
}
