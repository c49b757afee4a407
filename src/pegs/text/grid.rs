//! Arranges the symbols of a board's rows in columns, and measures the resulting grid.

use super::drawing::{Row, first_label, without_margins};
use super::lines::{LineKind, MAX_SPAN, TextLine};
use super::symbols::{BARS, BLANK, SEPARATORS, SymbolCounts, distinct, width};

/// Every place of the rows' frame, blank ones included, unless they are too many for a board.
pub fn grid<'a>(rows: &[Row<'a>], lines: &[TextLine<'a>]) -> Option<Vec<Cell<'a>>> {
    let is_too_wide = |row: &Row| row.tokens.len().max(lines[row.line].separators()) > 2 * MAX_SPAN;
    if rows.len() > MAX_SPAN || rows.iter().any(is_too_wide) {
        return None;
    }
    let margin = first_label(rows).map_or(0, |label| label.field + 1);
    let rows = with_blank_rows(without_margins(rows), lines);
    let cells = table(&rows, lines, margin).or_else(|| as_they_look(&rows))?;
    Some(in_columns(cells))
}

/// The rows with the blank lines that could be rows of empty holes, among them and at their ends.
fn with_blank_rows<'a>(mut rows: Vec<Row<'a>>, lines: &[TextLine<'a>]) -> Vec<Row<'a>> {
    let (first, last) = (rows[0].line, rows[rows.len() - 1].line);
    let is_inside = |at: &usize| {
        !lines[*at].text.is_empty()
            && matches!(lines[*at].kind, LineKind::Blank | LineKind::Decoration)
    };
    let outer =
        (0..first).rev().take_while(is_inside).chain((last + 1..lines.len()).take_while(is_inside));
    let is_single_spaced = rows.windows(2).any(|pair| pair[0].line + 1 == pair[1].line);
    let is_gap = |at: usize| is_single_spaced && lines[at].text.is_empty();
    let blank = outer.chain(first..last).filter(|&at| lines[at].is_blank_row() || is_gap(at));
    rows.extend(blank.take(MAX_SPAN).map(|at| Row::of(lines, at)));
    rows.sort_by_key(|row| row.line);
    rows
}

/// The fields of a table, whose separators or boxes give its frame. One row with a symbol in each
/// field shows that all that a field holds is one symbol. Labels take up `margin` fields.
fn table<'a>(rows: &[Row<'a>], lines: &[TextLine<'a>], margin: usize) -> Option<Vec<Cell<'a>>> {
    let is_plain = |row: &&Row| row.tokens.windows(2).all(|pair| pair[0].field < pair[1].field);
    let count = |row: &Row| lines[row.line].separators();
    let is_sparse = rows.iter().all(|row| is_plain(&row) && count(row) > 0);
    rows.iter().filter(is_plain).find(|row| row.tokens.len() > 1 || is_sparse)?;

    let fields = || {
        rows.iter().flat_map(|row| row.tokens.iter().map(move |token| (token.field, count(row))))
    };
    let has_bars = rows.iter().any(|row| lines[row.line].text.contains(BARS));
    let is_boxed = has_bars && fields().all(|(field, count)| 0 < field && field < count);
    // Boxes that are drawn only where there are holes go by where they stand.
    let is_outlined = has_bars && distinct(rows.iter().map(count)) > 1;
    let first = fields().fold(margin.max(is_boxed.into()), |first, (field, _)| first.min(field));
    let mut cells = Vec::new();
    for (at, row) in rows.iter().enumerate().filter(|_| is_boxed || !is_outlined) {
        let text = lines[row.line].text;
        let bar = |field| text.match_indices(SEPARATORS).nth(field).map_or(0, |(at, _)| at);
        let last = if is_outlined { count(row) } else { rows.iter().map(count).max()? };
        for field in first..last + usize::from(!is_boxed) {
            let tokens: Vec<_> = row.tokens.iter().filter(|token| token.field == field).collect();
            let span = tokens.last().map(|last| tokens[0].start..last.start + last.symbol.len());
            let symbol = span.map_or(BLANK, |span| &text[span]);
            let x = if is_outlined { width(&text[..bar(field)]) } else { field };
            cells.push(Cell::new(symbol, at, x));
        }
    }
    (!cells.is_empty()).then_some(cells)
}

/// Symbols go by where they stand, or by their order in a rectangle if their widths vary.
fn as_they_look<'a>(rows: &[Row<'a>]) -> Option<Vec<Cell<'a>>> {
    let widths = rows.iter().flat_map(|row| &row.tokens).map(|token| width(token.symbol));
    let lengths = rows.iter().map(|row| row.tokens.len()).filter(|&length| length > 0);
    let is_by_order = distinct(lengths) == 1 && distinct(widths) > 1;
    let mut cells = Vec::new();
    for (row, Row { tokens, .. }) in rows.iter().enumerate() {
        let x = |order: usize| if is_by_order { order } else { tokens[order].offset };
        cells.extend((0..tokens.len()).map(|order| Cell::new(tokens[order].symbol, row, x(order))));
    }
    let cells = in_columns(cells);
    let width = Some(extent(&cells).1).filter(|&width| width <= 10 * MAX_SPAN)?;
    let mut places: Vec<_> =
        (0..rows.len() * width).map(|at| Cell::new(BLANK, at / width, at % width)).collect();
    cells.iter().for_each(|&cell| places[cell.row * width + cell.x] = cell);
    Some(places)
}

/// A place in a drawing. Lists of them run row by row from the left.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub symbol: &'a str,
    /// The symbol as it was typed, which may be in another case.
    pub typed: &'a str,
    pub row: usize,
    /// Its column, from 0 at the left. Where rows are staggered, neighbours are two apart.
    pub x: usize,
}

impl<'a> Cell<'a> {
    pub fn new(symbol: &'a str, row: usize, x: usize) -> Self {
        Self { symbol, typed: symbol, row, x }
    }
}

/// Counts columns from the leftmost cell, in the longest step that reaches them all.
fn in_columns(mut cells: Vec<Cell>) -> Vec<Cell> {
    let left = cells.iter().map(|cell| cell.x).min().unwrap_or(0);
    let pitch = cells.iter().fold(0, |pitch, cell| gcd(pitch, cell.x - left)).max(1);
    cells.iter_mut().for_each(|cell| cell.x = (cell.x - left) / pitch);
    cells
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The cells that are not blank, as if blank rows were not there.
pub fn drawn<'a>(cells: &[Cell<'a>]) -> Vec<Cell<'a>> {
    let cells: Vec<_> = cells.iter().copied().filter(|cell| cell.symbol != BLANK).collect();
    let rows = rows_of(&cells).zip(0..);
    let moved = rows.flat_map(|(all, row)| all.iter().map(move |&cell| Cell { row, ..cell }));
    in_columns(moved.collect())
}

pub fn rows_of<'c, 'a>(cells: &'c [Cell<'a>]) -> impl Iterator<Item = &'c [Cell<'a>]> {
    cells.chunk_by(|left, right| left.row == right.row)
}

pub fn count_symbols<'a>(cells: &[Cell<'a>]) -> SymbolCounts<'a> {
    SymbolCounts::of(cells.iter().map(|cell| cell.symbol))
}

/// How many rows and columns the cells span.
pub fn extent(cells: &[Cell]) -> (usize, usize) {
    cells.iter().fold((0, 0), |(_, width), cell| (cell.row + 1, width.max(cell.x + 1)))
}

/// How many places of the rectangle around the cells have none.
pub fn missing(cells: &[Cell]) -> usize {
    (extent(cells).0 * extent(cells).1).saturating_sub(cells.len())
}

/// In how many corners of that rectangle the symbol stands.
pub fn corners(cells: &[Cell], symbol: &str) -> usize {
    let (height, width) = extent(cells);
    let is_corner =
        |cell: &&Cell| [0, height - 1].contains(&cell.row) && [0, width - 1].contains(&cell.x);
    cells.iter().filter(is_corner).filter(|cell| cell.symbol == symbol).count()
}

/// The distances between neighbours in a row.
pub fn steps(cells: &[Cell]) -> impl Iterator<Item = usize> {
    rows_of(cells).flat_map(|row| row.windows(2)).map(|pair| pair[1].x.saturating_sub(pair[0].x))
}

/// Whether each row stands half a place aside from the one above, as on a triangular lattice.
pub fn is_staggered(cells: &[Cell]) -> bool {
    cells.windows(2).all(|pair| (pair[0].x + pair[0].row) % 2 == (pair[1].x + pair[1].row) % 2)
}

/// The first row whose symbols stand between the columns of the others, counted from 1.
pub fn misaligned_row(cells: &[Cell]) -> Option<usize> {
    let step = steps(cells).min()?.max(1);
    let in_phase = |&phase: &usize| cells.iter().filter(|cell| cell.x % step == phase).count();
    let usual = (0..step).rev().max_by_key(in_phase)?;
    cells.iter().find(|cell| cell.x % step != usual).map(|cell| cell.row + 1)
}
