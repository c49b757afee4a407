//! The cost of each assumption that a reading makes. The cheapest reading is the likeliest, and a
//! known board that needs no assumption costs nothing.

use super::drawing::{Drawing, Row, paragraphs, row_symbols};
use super::grid::{Cell, corners, count_symbols, is_staggered, rows_of};
use super::lines::{LineKind, row_lengths};
use super::symbols::{MIN_RUN, could_be_rule, distinct, is_familiar};
use crate::pegs::Board;

pub type Cost = usize;

/// A reading that exceeds the best one by at most this makes the text ambiguous.
pub const CLOSE: Cost = 5;
/// A reading that exceeds the best one by more than this is never offered.
pub const FAR: Cost = CUSTOM_SHAPE + OTHER_BOARD;
/// The rows have lost their indentation.
pub const LOST_INDENTATION: Cost = 1;
/// Empty holes are drawn like the space around the board.
pub const HIDDEN_HOLES: Cost = 4;
/// A blank between two holes is no hole.
pub const GAP: Cost = 6;
/// A symbol stands for "no hole", though it is not in all four corners.
const ODD_FILLER: Cost = 8;
/// For each row or column of a known board that is not drawn at all, or is drawn around it.
pub const MISSING_EDGE: Cost = 11;
/// There is no peg, or no empty hole.
pub const NO_GAME: Cost = 15;
/// A likelier board would hold the pegs too, if only by being full.
pub const OTHER_BOARD: Cost = NO_GAME;
/// The shape is not a known board, or is a rectangle, as any table of symbols is.
pub const CUSTOM_SHAPE: Cost = 20;
/// A symbol is neither the peg nor the empty hole.
pub const STRAY_SYMBOL: Cost = 27;
/// The rows make no board. Leaving out a true row costs more, so a board that is too large is
/// refused and not cut to fit.
pub const REFUSAL: Cost = 56;

/// A line of the board's symbols is left out, but it has words too, or stands apart.
const UNCLEAR_LINE: Cost = 1;
/// A line is left out that could be a rule, an ellipsis, or the number of boards in a program's
/// input.
pub const LOOSE_LINE: Cost = 14;
/// A line is left out that is somewhat like the rows.
const LIKELY_ROW: Cost = 35;
/// A line is left out that is just like the rows.
pub const TRUE_ROW: Cost = 60;

/// The cost of assuming that this board was meant.
pub fn of_shape(board: &Board) -> Cost {
    let is_rectangle = distinct(row_lengths(board).into_iter()) == 1;
    if board.name().is_none() || is_rectangle { CUSTOM_SHAPE } else { 0 }
}

/// The more that a line is like the rows, the more it costs to leave out.
pub fn of_leaving_out(row: &Row, rows: &[Row], drawing: &Drawing) -> Cost {
    let (line, length, counts) = (&drawing.lines[row.line], row.tokens.len(), row_symbols(rows));
    let symbols = || row.tokens.iter().map(|token| token.symbol);
    let is_used = |each: &&str| counts.count(each) > 0 || drawing.meaning_of(each).is_some();
    let shared = symbols().filter(is_used).count();
    let fields = drawing.lines[rows[0].line].separators();
    let is_table_row = fields > 1 && line.separators() == fields;
    let is_as_long = length >= MIN_RUN && rows.iter().any(|other| other.tokens.len() == length);
    let is_alone = |part: &&[Row]| matches!(part, [only] if only.line == row.line);
    let stands_apart = paragraphs(drawing.rows, drawing.lines).iter().any(is_alone);
    // A program's input often begins with the size of the board.
    let is_size = row.line < rows[0].line && line.text.starts_with(&rows.len().to_string());
    match shared {
        _ if is_size && length <= MIN_RUN && rows.len() >= MIN_RUN => 0,
        0 if distinct(symbols()) > 1 => 0,
        _ if 2 * shared < length && (!is_as_long && !is_table_row || stands_apart) => 0,
        _ if could_be_rule(&row.tokens) || matches!(line.text.trim(), "1" | "...") => LOOSE_LINE,
        _ if stands_apart || line.kind == LineKind::Mixed => UNCLEAR_LINE,
        _ if shared == length => TRUE_ROW,
        _ => LIKELY_ROW,
    }
}

/// What it costs to take a symbol for "no hole" in a custom shape, if it can be taken so.
pub fn of_filler(filler: &str, cells: &[Cell]) -> Option<Cost> {
    let is_filler = |cell: &Cell| cell.symbol == filler;
    let holes: Vec<_> = cells.iter().copied().filter(|cell| !is_filler(cell)).collect();
    let runs = |row: &[Cell]| row.split(is_filler).filter(|run| !run.is_empty()).count();
    let is_padding = rows_of(cells).all(|row| runs(row) <= 1) && 2 * holes.len() >= cells.len();
    let is_around = is_padding || holes.len() >= 2 * MIN_RUN && is_staggered(&holes);
    let is_plain = holes.iter().all(|cell| is_familiar(cell.symbol));
    match corners(cells, filler) {
        _ if filler == "#" && is_plain && count_symbols(&holes).distinct() > 1 => Some(0),
        _ if !is_around || holes.len() + 2 > cells.len() => None,
        4 => Some(0),
        corners => (corners > 0 && is_plain).then_some(ODD_FILLER),
    }
}
