//! Prepares a text for the reader, by removing what is plainly no move.

use super::tokens::{Token, scan};
use super::words::{ends_in_lone_letter, remark_word};
use crate::pegs::characters::{narrowed, with_plain_characters};

/// The text with plain digits, letters and line ends.
pub(super) fn normalize(text: &str) -> String {
    let text: String = with_plain_characters(text).chars().map(narrowed).collect();
    // Numerical programs print whole numbers as `5.0`.
    let has_only_whole_numbers = text.matches('.').count() == text.matches(".0").count();
    if has_only_whole_numbers { text.replace(".0", "") } else { text }
}

/// The text with the names, numbers and words made whole again that a terminal may have cut. A
/// terminal breaks lines at a fixed width, so only the longest lines are joined to the next.
pub(super) fn unwrapped(text: &str) -> String {
    let lines: Vec<_> = text.trim_end().lines().collect();
    let width = lines.iter().rev().skip(1).map(|line| line.chars().count()).max();
    let is_cut = |line: &&str, next: &&str| {
        Some(line.chars().count()) == width && !is_true_break(line, next)
    };
    lines.chunk_by(is_cut).map(<[_]>::concat).collect::<Vec<_>>().join("\n")
}

/// Whether the break between two lines is evidently not inside a name, a number or a word.
fn is_true_break(line: &str, next: &str) -> bool {
    let starts_item = next.starts_with(char::is_uppercase) || next.starts_with("- ");
    let starts_name =
        next.starts_with(char::is_alphabetic) && next.chars().nth(1).is_some_and(char::is_numeric);
    let starts_number = next.starts_with(char::is_numeric) && !ends_in_lone_letter(line);
    starts_item || line.ends_with(char::is_alphabetic) && (starts_name || starts_number)
}

/// The text without comments after `#` or `//`, which may quote whole moves.
pub(super) fn without_comments(text: &str) -> String {
    // A comment without a number does no harm, and its words show where a wrapped one goes on.
    let is_comment = |rest: &str| remark_word(rest).is_some() && rest.contains(char::is_numeric);
    let without_comment = |line: &str| {
        let start = ["# ", "//"].iter().filter_map(|sign| line.find(sign)).min();
        let start = start.filter(|&start| is_comment(&line[start..]));
        line[..start.unwrap_or(line.len())].to_owned()
    };
    text.lines().map(without_comment).collect::<Vec<_>>().join("\n")
}

/// The text without brackets around words or around a lone number. These may quote whole moves, as
/// in `(not b4-d4)`.
pub(super) fn without_asides(text: &str) -> String {
    let is_aside = |(before, inside): &(&str, &str)| {
        // The brackets of `Jump(start=5, end=17)` belong to a call.
        let is_call = before.ends_with(char::is_alphabetic);
        !is_call && (remark_word(inside).is_some() || scan(inside).len() == 1)
    };
    let mut kept = String::new();
    for piece in text.split_inclusive(')') {
        match piece.strip_suffix(')').and_then(|piece| piece.rsplit_once('(')).filter(is_aside) {
            Some((before, _)) => kept.extend([before, " "]),
            None => kept += piece,
        }
    }
    kept
}

/// The text without lines that give a date, or draw the board in digits as programs do after a
/// move.
pub(super) fn without_dates_and_boards(text: &str) -> String {
    /// Fewer digits than this may be a move, or the wrapped end of one.
    const MIN_BOARD_DIGITS: usize = 7;
    let lines: Vec<_> = text.lines().filter(|line| !is_date(line)).collect();
    let is_board = |lines: &[&str]| {
        let digits = lines.iter().flat_map(|line| line.matches(char::is_numeric)).count();
        is_row_of_board(lines[0]) && digits >= MIN_BOARD_DIGITS
    };
    let blocks = lines.chunk_by(|above, below| is_row_of_board(above) && is_row_of_board(below));
    blocks.filter(|block| !is_board(block)).collect::<Vec<_>>().concat().join("\n")
}

/// Only a row that is too long for a jump may have a 2.
fn is_row_of_board(line: &str) -> bool {
    let tokens = scan(line);
    let digits: &[char] = if tokens.len() > 6 { &['0', '1', '2'] } else { &['0', '1'] };
    let is_cell = |token: &Token| {
        let is_spaced = token.after.trim_matches([' ', ',', '-', ']']).is_empty();
        let is_digits = token.letter.is_none() && token.digits.trim_matches(digits).is_empty();
        is_spaced && is_digits && token.digits.len() != 2
    };
    !tokens.is_empty() && tokens.iter().all(is_cell)
}

fn is_date(line: &str) -> bool {
    let is_year = |token: &Token| token.digits.len() == 4 && token.digits.starts_with("20");
    scan(line).iter().take(3).any(is_year)
}
