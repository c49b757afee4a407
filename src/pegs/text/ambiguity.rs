//! Finds what is ambiguous in a drawing: what its best candidate had to guess, what that candidate
//! does not explain, and how a nearly as cheap one differs from it.

use super::candidates::{Candidate, is_game};
use super::cost;
use super::drawing::{Drawing, Row};
use super::error::TextError;
use super::grid::{Cell, corners, missing, rows_of};
use super::lines::{LineKind, Origin, row_lengths};
use super::meanings::Certainty;
use super::symbols::BLANK;
use crate::pegs::{Board, Lattice};
use crate::query::excerpt;

/// Why `best` might have the wrong board, given the other candidates.
pub fn of_board(best: &Candidate, rivals: &[Candidate], drawing: &Drawing) -> Option<TextError> {
    let unused_row = drawing.notes.clone().find(|&line| could_be_row(line, best, drawing));
    let unused_row = unused_row.map(|line| unclear_line(line, drawing));
    // A drawing without a game is either stated to be so, or refused for its one symbol.
    let close_rivals = rivals.iter().filter(|rival| {
        is_game(&best.position)
            && rival.cost <= best.cost + cost::CLOSE
            && rival.position != best.position
    });
    unused_row
        .into_iter()
        .chain(close_rivals.map(|rival| difference(best, rival, drawing)))
        .chain(best.layout.guesses.iter().cloned())
        .chain(of_outline(best, drawing))
        .find(|ambiguity| !is_settled(ambiguity, drawing))
}

/// Why it is not sure which of the candidate's symbols is the peg.
pub fn of_peg(candidate: &Candidate) -> Option<TextError> {
    let meanings = &candidate.meanings;
    match (meanings.certainty, meanings.peg, meanings.empty) {
        (Certainty::Stated, ..) => None,
        (_, peg, empty) if !is_game(&candidate.position) => {
            Some(TextError::OneSymbol(peg.or(empty)?.into()))
        }
        (Certainty::Doubtful, Some(peg), Some(empty)) => {
            Some(TextError::UnclearPeg(peg.into(), empty.into()))
        }
        _ => None,
    }
}

/// The first symbol that the candidate does not explain: a third one, or an odd capital.
pub fn stray_symbol<'a>(candidate: &Candidate<'a>, drawing: &Drawing) -> Option<&'a str> {
    let stray = |cell: &Cell<'a>| {
        let is_third = candidate.meanings.strays.contains(&cell.symbol);
        if is_third { Some(cell.typed) } else { odd_capital(cell, candidate) }
    };
    let mut strays = candidate.layout.cells.iter().filter_map(stray);
    strays.find(|symbol| drawing.meaning_of(symbol).is_none())
}

/// The capital of a letter that the drawing has in both cases. It is not odd if it only fills whole
/// rows or begins them, which a phone's keyboard does by itself.
fn odd_capital<'a>(cell: &Cell<'a>, candidate: &Candidate) -> Option<&'a str> {
    if cell.typed == cell.symbol {
        return None;
    }
    let spellings = [cell.typed, cell.symbol];
    let capital = spellings.into_iter().find(|symbol| symbol.starts_with(char::is_uppercase))?;
    let mixes_cases = |row: &[Cell]| {
        let has = |case: fn(char) -> bool| row[1..].iter().any(|cell| cell.typed.starts_with(case));
        has(char::is_uppercase) && has(char::is_lowercase)
    };
    let is_alone = candidate.holes_with(capital).len() == 1;
    (is_alone || rows_of(&candidate.cells).any(mixes_cases)).then_some(capital)
}

/// Whether a legend or a title has answered the point.
fn is_settled(ambiguity: &TextError, drawing: &Drawing) -> bool {
    match ambiguity {
        TextError::UnclearSymbol(symbol) => drawing.meaning_of(symbol).is_some(),
        TextError::UnclearBlank => drawing.meaning_of(BLANK).is_some(),
        TextError::UnclearGrid => drawing.lattice.is_some(),
        TextError::UnclearShape => drawing.is_custom,
        _ => false,
    }
}

fn unclear_line(line: usize, drawing: &Drawing) -> TextError {
    TextError::UnclearLine(excerpt(drawing.lines[line].text.trim()))
}

fn uses_line(candidate: &Candidate, line: usize) -> bool {
    candidate.rows.iter().any(|row| row.line == line)
}

/// The first choice in which two candidates differ.
fn difference(best: &Candidate, rival: &Candidate, drawing: &Drawing) -> TextError {
    let mut lines = drawing.rows.iter().map(|row| row.line);
    if let Some(line) = lines.find(|&line| uses_line(best, line) != uses_line(rival, line)) {
        return unclear_line(line, drawing);
    }
    if best.layout.board.lattice() != rival.layout.board.lattice() {
        return TextError::UnclearGrid;
    }
    match best.filler.or(rival.filler) {
        Some(filler) if best.filler != rival.filler => TextError::UnclearSymbol(filler.into()),
        _ => TextError::UnclearShape,
    }
}

/// Whether a line that was left out could be a row. A custom shape may lack any row. A known board
/// is evidently whole, except that a triangle without its last row is still a triangle.
fn could_be_row(index: usize, best: &Candidate, drawing: &Drawing) -> bool {
    let line = &drawing.lines[index];
    let is_note = line.legend.is_plain || line.goal.as_ref().is_some_and(|goal| goal.is_plain);
    if is_note || line.kind == LineKind::Decoration || uses_line(best, index) {
        return false;
    }
    let last_row = &best.rows[best.rows.len() - 1];
    let is_wider_below = index > last_row.line && line.tokens.len() > last_row.tokens.len();
    let would_fit = best.layout.is_custom() && line.could_be_row()
        || is_wider_below && best.layout.board.lattice() == Lattice::Triangular;
    let cost = || cost::of_leaving_out(&Row::of(drawing.lines, index), best.rows, drawing);
    would_fit && ![0, cost::LOOSE_LINE].contains(&cost())
}

/// Why an outline is suspect even though no rival is close: a run of symbols was cut into rows at a
/// guess, a custom shape is nearly a known board, or a rectangle's corners look like filler.
fn of_outline(best: &Candidate, drawing: &Drawing) -> Option<TextError> {
    let board = &best.layout.board;
    let is_wrapped = drawing.lines[best.rows[0].line].origin == Origin::Wrapped;
    if is_wrapped && cost::of_shape(board) > 0 {
        return Some(TextError::UnclearShape);
    }
    if !best.layout.is_custom() {
        return None;
    }
    if missing(&best.layout.cells) > 0 {
        let is_nearly_known = Board::all_known().any(|known| differ_by_one_row(board, &known));
        return is_nearly_known.then_some(TextError::UnclearShape);
    }
    let corner = best.cells[0].symbol;
    let has_many_pegs = 2 * best.position.peg_count() > best.cells.len();
    let is_like_filler = corner == "#" || best.meanings.empty == Some(corner) && has_many_pegs;
    let fills_corners = corners(&best.cells, corner) == 4;
    (is_like_filler && fills_corners).then(|| TextError::UnclearSymbol(corner.into()))
}

fn differ_by_one_row(custom: &Board, known: &Board) -> bool {
    /// Fewer rows than this can match by chance.
    const MIN_ROWS: usize = 5;
    let (own, other) = (row_lengths(custom), row_lengths(known));
    let top = own.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let bottom = own.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count();
    known.lattice() == custom.lattice() && top + bottom + 1 >= other.len().max(MIN_ROWS)
}
