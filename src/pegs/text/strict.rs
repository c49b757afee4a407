//! The one form in which positions are written, and a parser for just that form.

use std::fmt;

use super::error::TextError;
use crate::pegs::characters::is_too_long;
use crate::pegs::{Board, Lattice, Position};

const PEG: char = 'X';
const EMPTY: char = '.';
const NO_HOLE: char = '#';

fn heading(board: &Board) -> String {
    let legend = format!("{PEG} = peg, {EMPTY} = hole");
    match board.title() {
        Some(title) => format!("{title} board ({legend})"),
        None => custom_heading(board.lattice()),
    }
}

fn custom_heading(lattice: Lattice) -> String {
    let title = if lattice == Lattice::Triangular { "Custom triangular" } else { "Custom" };
    format!("{title} board ({PEG} = peg, {EMPTY} = hole, {NO_HOLE} = no hole)")
}

/// A legend, and then the rows. Parsing it gives the same board and pegs, without a finishing hole.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.board();
        f.write_str(&heading(board))?;
        // A custom shape is filled out to a rectangle, so that it survives lost spaces.
        let is_filled_out = board.name().is_none();
        let bottom = board.holes().last().map_or(0, |hole| hole.row());
        for row in 0..=bottom {
            let indent = if board.lattice() == Lattice::Triangular { bottom - row } else { 0 };
            write!(f, "\n{}", " ".repeat(indent.into()))?;
            let spanned = board.holes().iter().filter(|hole| is_filled_out || hole.row() == row);
            for column in 0..=spanned.map(|hole| hole.column()).max().unwrap_or(0) {
                let symbol = match board.hole_at(row, column) {
                    Some(hole) if self.has_peg(hole) => PEG,
                    Some(_) => EMPTY,
                    None if is_filled_out => NO_HOLE,
                    None => ' ',
                };
                write!(f, "{}{symbol}", if column == 0 { "" } else { " " })?;
            }
        }
        Ok(())
    }
}

/// Reads exactly what a [`Position`] prints, and guesses nothing. Lines may end in LF or CRLF, the
/// last one too.
///
/// ```
/// use matchwits::pegs::text::{TextError, parse_strict};
///
/// let written = "Custom board (X = peg, . = hole, # = no hole)\nX X .\n# X #";
/// assert_eq!(parse_strict(written)?.to_string(), written);
/// assert_eq!(parse_strict(&written.replace("X #", "o #")), Err(TextError::NotAsWritten(3)));
/// # Ok::<(), TextError>(())
/// ```
///
/// # Errors
///
/// If the text or its board is past a limit, or a line differs from the printed form.
pub fn parse_strict(text: &str) -> Result<Position, TextError> {
    if is_too_long(text) {
        return Err(TextError::TooLong);
    }
    let lines: Vec<_> = text.lines().collect();
    let (&first, rows) = lines.split_first().ok_or(TextError::NoBoard)?;
    let board = match Board::all_known().find(|board| heading(board) == first) {
        Some(board) => board,
        None => custom_board(first, rows)?,
    };
    let symbols = rows.iter().flat_map(|row| row.matches([PEG, EMPTY]));
    let pegs = board.holes().iter().zip(symbols).filter(|(_, symbol)| symbol.starts_with(PEG));
    let position = Position::from_bits(&board, pegs.map(|(hole, _)| hole.bit()).sum());

    // Writing it again checks every character, so the form is defined in one place.
    let written = position.to_string();
    let written: Vec<_> = written.lines().collect();
    let differs = |&index: &usize| written.get(index) != lines.get(index);
    match (0..written.len().max(lines.len())).find(differs) {
        Some(index) => Err(TextError::NotAsWritten(index + 1)),
        None => Ok(position),
    }
}

fn custom_board(heading: &str, rows: &[&str]) -> Result<Board, TextError> {
    let mut lattices = [Lattice::Square, Lattice::Triangular].into_iter();
    let lattice = lattices.find(|&lattice| custom_heading(lattice) == heading);
    let lattice = lattice.ok_or(TextError::NotAsWritten(1))?;
    let mut places = Vec::new();
    for (row, line) in (0..=u8::MAX).zip(rows) {
        let symbols = (0..=u8::MAX).zip(line.split_whitespace());
        let holes = symbols.filter(|(_, symbol)| !symbol.starts_with(NO_HOLE));
        places.extend(holes.map(|(column, _)| (row, column)));
    }
    Ok(Board::new(lattice, places)?)
}
