//! Sample boards, and short forms of what the reader makes of a text.

use matchwits::pegs::{Position, text};

/// Lopsided, so that a mirrored or swapped reading shows.
pub const ENGLISH: [&str; 7] =
    ["  XXX  ", "  X.X  ", "X..XXXX", "XXXXXXX", "XXX.XXX", "  XXX  ", "  XXX  "];
pub const ENGLISH_READ: &str = "english: d2 b3 c3 d5";

/// A shape of its own, which has to be read from the layout alone.
pub const CUSTOM: [&str; 4] = [" XXX ", "XX.XX", "X.XXX", " XX  "];
pub const CUSTOM_READ: &str = "custom 15: c2 b3";

/// The board and its empty holes.
pub fn summary(position: &Position) -> String {
    let board = position.board();
    let name = board.name().map_or(format!("custom {}", board.holes().len()), String::from);
    let empty: Vec<_> = position.empty_holes().map(|hole| hole.to_string()).collect();
    format!("{name}: {}", empty.join(" "))
}

/// The summary of what `parse` gives, or its refusal.
pub fn outcome(text: &str) -> String {
    text.parse().map_or_else(|error: text::TextError| error.to_string(), |read| summary(&read))
}

/// The summaries of the text's readings.
pub fn readings(text: &str) -> Vec<String> {
    text::readings(text).unwrap().iter().map(summary).collect()
}

/// Checks that each text parses as its summary.
#[track_caller]
pub fn assert_plain<T: AsRef<str>>(cases: impl IntoIterator<Item = (T, &'static str)>) {
    let mut failures = String::new();
    for (text, expected) in cases {
        let text = text.as_ref();
        if outcome(text) != expected {
            failures += &format!("{text}\n{}\n\n", outcome(text));
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

/// Draws `rows` with other symbols for a peg, a hole and no hole. In `frame`, `ROW` stands for a
/// row's symbols and `N` for its number.
pub fn drawn(rows: &[&str], [peg, hole, off]: [&str; 3], between: &str, frame: &str) -> String {
    let symbol = |cell| match cell {
        'X' => peg,
        '.' => hole,
        _ => off,
    };
    let lines = rows.iter().zip(1..).map(|(row, number)| {
        let cells: Vec<_> = row.chars().map(symbol).collect();
        frame.replace('N', &number.to_string()).replace("ROW", &cells.join(between))
    });
    lines.collect()
}
