//! One board of a text: its rows, and what the lines around them say about it.

use super::lines::Line;
use super::rows::Row;
use super::symbols::{BLANK, Meaning, Weight, weight};
use crate::pegs::{Board, Lattice};

pub struct Drawing<'a> {
    /// The boards that have names.
    pub known: &'a [Board],
    /// All the lines of the text.
    pub lines: &'a [Line<'a>],
    pub rows: &'a [Row<'a>],
    /// The indexes of the lines that may speak of this board.
    pub notes: Vec<usize>,
    /// The symbols that a legend defines. The first entry for a symbol counts.
    pub legend: Vec<(&'a str, Meaning)>,
    /// The lattice, if a title states it.
    pub lattice: Option<Lattice>,
    /// Whether the written form's heading says that this is a custom shape.
    pub is_custom: bool,
}

impl<'a> Drawing<'a> {
    /// The drawing that has these `rows`, which are one of the text's `boards`.
    pub fn new(
        known: &'a [Board],
        lines: &'a [Line],
        boards: &[Vec<Row>],
        rows: &'a [Row],
    ) -> Self {
        // If a legend or a goal heads the board, those further off are about other boards.
        let first_row = rows[0].line;
        let rows_above = boards.iter().flatten().map(|row| row.line).filter(|&at| at < first_row);
        let heading = rows_above.max().unwrap_or(0)..first_row;
        let is_note = |line: &Line| line.legend.is_plain || line.goal.is_some();
        let is_headed = boards.len() > 1 && lines[heading.clone()].iter().any(is_note);
        let range = if is_headed { heading } else { 0..lines.len() };

        let notes = range.clone().collect();
        let mut drawing =
            Self { known, lines, rows, notes, legend: Vec::new(), lattice: None, is_custom: false };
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
