//! Groups the drawn lines into boards, and strips the labels from the margins of their rows.

use std::ops::Range;

use super::lines::{LineKind, MAX_SPAN, TextLine, row_lengths};
use super::symbols::{
    BLANK, MIN_RUN, Meaning, SymbolCounts, Token, Weight, is_sequence, weight, width,
};
use crate::pegs::{Board, Lattice};

/// One board of a text: its rows, and what the lines around them say about it.
pub struct Drawing<'a> {
    /// All the lines of the text.
    pub lines: &'a [TextLine<'a>],
    pub rows: &'a [Row<'a>],
    /// The indexes of the lines that may speak of this board.
    pub notes: Range<usize>,
    /// The symbols that a legend defines. The first entry for a symbol counts.
    pub legend: Vec<(&'a str, Meaning)>,
    /// The lattice, if a title states it.
    pub lattice: Option<Lattice>,
    /// Whether the written form's heading says that this is a custom shape.
    pub is_custom: bool,
}

impl<'a> Drawing<'a> {
    /// The drawing that has these `rows`, which are one of the text's `boards`.
    pub fn new(lines: &'a [TextLine], boards: &[Vec<Row>], rows: &'a [Row]) -> Self {
        // If a legend or a goal heads the board, those further off are about other boards.
        let first_row = rows[0].line;
        let rows_above = boards.iter().flatten().map(|row| row.line).filter(|&at| at < first_row);
        let heading = rows_above.max().unwrap_or(0)..first_row;
        let is_note = |line: &TextLine| line.legend.is_plain || line.goal.is_some();
        let is_headed = boards.len() > 1 && lines[heading.clone()].iter().any(is_note);
        let range = if is_headed { heading } else { 0..lines.len() };

        let notes = range.clone();
        let mut drawing =
            Self { lines, rows, notes, legend: Vec::new(), lattice: None, is_custom: false };
        // A later line overrules an earlier one.
        for line in lines[range].iter().rev() {
            if line.legend.is_plain {
                drawing.legend.extend(&line.legend.pairs);
            }
            if drawing.lattice.is_none() {
                drawing.read_title(&line.text.to_ascii_lowercase());
            }
        }
        drawing
    }

    /// Takes the lattice from the written form's heading, from a line such as "Square grid", or
    /// from a title that calls widening rows a triangle.
    fn read_title(&mut self, title: &str) {
        let is_written_form = title.contains(" board (x = peg, . = hole");
        let is_stated =
            is_written_form || title.contains("square grid") || title.contains("triangular grid");
        if title.contains("triang") || title.contains("dreieck") {
            let widens = |pair: &[Row]| pair[0].tokens.len() < pair[1].tokens.len();
            let is_triangular = is_stated || self.rows.windows(2).all(widens);
            self.lattice = is_triangular.then_some(Lattice::Triangular);
        } else if is_stated {
            self.lattice = Some(Lattice::Square);
        }
        if is_written_form && title.contains("custom") {
            self.is_custom = true;
            self.legend.push((BLANK, Meaning::NoHole));
        }
    }

    /// What the legend says that the symbol means.
    pub fn meaning_of(&self, symbol: &str) -> Option<Meaning> {
        self.legend.iter().find(|&&(defined, _)| defined == symbol).map(|&(_, meaning)| meaning)
    }

    /// Whether the legend, or else convention, makes the symbol a place without a hole.
    pub fn is_no_hole(&self, symbol: &str) -> bool {
        match self.meaning_of(symbol) {
            Some(meaning) => meaning == Meaning::NoHole,
            None => weight(symbol) == Weight::Void,
        }
    }

    /// Whether the legend says that blanks are holes.
    pub fn has_blank_holes(&self) -> bool {
        self.meaning_of(BLANK).is_some_and(|meaning| meaning != Meaning::NoHole)
    }

    pub fn allows(&self, lattice: Lattice) -> bool {
        self.lattice.is_none_or(|stated| stated == lattice)
    }
}

#[derive(Clone)]
pub struct Row<'a> {
    /// Its index among the lines.
    pub line: usize,
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Row<'a> {
    pub fn of(lines: &[TextLine<'a>], line: usize) -> Self {
        Self { line, tokens: lines[line].tokens.clone() }
    }
}

pub fn row_symbols<'a>(rows: &[Row<'a>]) -> SymbolCounts<'a> {
    SymbolCounts::of(rows.iter().flat_map(|row| &row.tokens).map(|token| token.symbol))
}

/// The first token of the first row, if the rows begin with labels that count them.
pub fn first_label<'a>(rows: &[Row<'a>]) -> Option<Token<'a>> {
    let firsts: Vec<_> = rows.iter().filter_map(|row| row.tokens.first().copied()).collect();
    // A low board of digits can have the column 0, 1, 2.
    let is_common =
        |token: &Token| token.initial() <= '2' && row_symbols(rows).count(token.symbol) > 1;
    (is_sequence(&firsts) && !firsts.iter().all(is_common)).then(|| firsts[0])
}

/// The rows without the labels, comment signs and unfamiliar brackets on either side.
pub fn without_margins<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    let mut rows = rows.to_vec();
    for _side in ["left", "right"] {
        let has_labels = first_label(&rows).is_some();
        // A label such as `1.` is one symbol if a space follows it, and two if none does.
        let length = |row: &Row| match &row.tokens[..] {
            [label, ..] if label.symbol.ends_with('.') => Some(1),
            [label, sign, ..] if label.touches(sign) && ".:".contains(sign.symbol) => Some(2),
            _ => None,
        };
        let have_signs = has_labels && rows.iter().all(|row| length(row).is_some());
        let has_margin = has_labels || begin_with_sign(&rows);
        for row in &mut rows {
            let length = length(row).filter(|_| have_signs).unwrap_or(has_margin.into());
            row.tokens = row.tokens.iter().skip(length).rev().copied().collect();
        }
    }
    rows
}

/// Whether a third sign begins every row, and occurs nowhere else but at their other ends.
fn begin_with_sign(rows: &[Row]) -> bool {
    let sign = rows[0].tokens.first().map_or(".", |token| token.symbol);
    let is_sign = |token: &Token| token.symbol == sign;
    let only_begins = |row: &Row| match &row.tokens[..] {
        [first, inner @ .., _] => is_sign(first) && !inner.iter().any(is_sign),
        _ => false,
    };
    let is_odd = sign != "." && !sign.contains(char::is_alphanumeric);
    is_odd
        && rows.len() >= MIN_RUN
        && rows.iter().all(only_begins)
        && row_symbols(rows).distinct() > 2
}

const MAX_SIDE: usize = Board::MAX_SIDE as usize;

/// The boards of a text, in order.
pub fn boards<'a>(lines: &[TextLine<'a>]) -> Vec<Vec<Row<'a>>> {
    let rows = (0..lines.len()).filter(|&index| lines[index].could_be_row());
    let rows: Vec<_> = rows.map(|index| Row::of(lines, index)).collect();
    let mut blocks = Vec::new();
    for section in rows.chunk_by(|above, below| count(LineKind::Prose, above, below, lines) == 0) {
        let parts = paragraphs(section, lines);
        let is_parted = parts.iter().filter(|rows| rows.len() > 1).count() > 1;
        let is_parted = is_parted && !is_whole(section, lines);
        let parts = if is_parted { parts } else { vec![section] };
        blocks.extend(parts.into_iter().flat_map(stacked).flat_map(side_by_side));
    }
    // Three symbols make up most of a drawing, as they do not of a list of moves.
    blocks.retain(|block| {
        let rows = without_margins(block);
        let main: usize = row_symbols(&rows).0.iter().take(3).map(|(_, count)| count).sum();
        main > 0 && 3 * main >= 2 * size(&rows)
    });
    // Beside a board, a row or two more are a remark or a piece of that board.
    let largest = blocks.iter().map(|block| (size(block), block.len())).max().unwrap_or_default();
    blocks.retain(|rows| {
        size(rows) >= largest.0.min(2 * MIN_RUN) && rows.len() >= largest.1.min(MIN_RUN)
    });
    blocks
}

fn size(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.tokens.len()).sum()
}

fn count(kind: LineKind, above: &Row, below: &Row, lines: &[TextLine]) -> usize {
    lines[above.line..below.line].iter().filter(|line| line.kind == kind).count()
}

/// Splits where rows are further apart than usual, so that double spacing parts nothing.
pub fn paragraphs<'r, 'a>(rows: &'r [Row<'a>], lines: &[TextLine]) -> Vec<&'r [Row<'a>]> {
    let usual = rows.windows(2).map(|pair| count(LineKind::Blank, &pair[0], &pair[1], lines)).min();
    rows.chunk_by(|above, below| Some(count(LineKind::Blank, above, below, lines)) == usual)
        .collect()
}

/// Whether the blank lines among the rows part nothing: the rows make one known board, or empty
/// holes are left blank, and so is a row of them.
fn is_whole(rows: &[Row], lines: &[TextLine]) -> bool {
    let span = &lines[rows[0].line..rows[rows.len() - 1].line];
    let mut symbols = row_symbols(&without_margins(rows)).symbols();
    symbols.retain(|&symbol| symbol != "#" && weight(symbol) != Weight::Void);
    let lengths: Vec<_> = rows.iter().map(|row| row.tokens.len()).collect();
    let is_square =
        lengths.len() > 2 * MIN_RUN && lengths.iter().all(|&length| length == rows.len());
    let has_blank_holes = symbols.len() <= 1 + usize::from(span.iter().any(TextLine::is_blank_row));
    let is_known = is_square || Board::all_known().any(|board| row_lengths(&board) == lengths);
    is_known || has_blank_holes && rows.len() < MAX_SIDE
}

/// Splits rows that are too many for one board, if they repeat one outline or one square.
fn stacked<'r, 'a>(rows: &'r [Row<'a>]) -> impl Iterator<Item = &'r [Row<'a>]> {
    let lengths: Vec<_> = rows.iter().map(|row| row.tokens.len()).collect();
    let is_rectangle = lengths.iter().all(|&length| length == lengths[0]);
    let mut heights =
        (MIN_RUN + 1..=MAX_SIDE).filter(|&height| !is_rectangle || height == lengths[0]);
    let repeats = |&height: &usize| lengths.chunks(height).all(|each| *each == lengths[..height]);
    let height = heights.find(|height| rows.len() > MAX_SIDE && repeats(height));
    rows.chunks(height.unwrap_or(rows.len()))
}

/// Splits rows that are too wide for one board at the gutters that run down through all of them.
fn side_by_side<'a>(rows: &[Row<'a>]) -> Vec<Vec<Row<'a>>> {
    let span = |token: &Token| token.offset..token.offset + width(token.symbol);
    let mut used: Vec<_> = rows.iter().flat_map(|row| &row.tokens).flat_map(span).collect();
    used.sort_unstable();
    used.dedup();
    let mut steps: Vec<_> = used.windows(2).map(|pair| pair[1] - pair[0]).collect();
    steps.sort_unstable();
    let strips = used.chunk_by(|left, right| right - left <= steps[steps.len() * 3 / 4] + 1);
    let is_wide = rows.len() >= MIN_RUN
        && without_margins(rows).iter().any(|row| row.tokens.len() > MAX_SIDE);
    let blocks = strips.take(MAX_SPAN).filter(|_| is_wide).map(|strip| {
        let mut block = rows.to_vec();
        block.iter_mut().for_each(|row| row.tokens.retain(|token| strip.contains(&token.offset)));
        block.retain(|row| !row.tokens.is_empty());
        block
    });
    // A column of labels can stand as far off as another board.
    let blocks: Vec<_> = blocks.filter(|block| size(block) > 2 * block.len()).collect();
    if blocks.len() > 1 { blocks } else { vec![rows.to_vec()] }
}
