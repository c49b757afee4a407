//! The symbols that boards are drawn with, and what people usually mean by each.

use std::cmp::Reverse;

/// Stands for a place that was left blank.
pub const BLANK: &str = " ";

/// What a symbol stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Peg,
    Empty,
    NoHole,
}

/// Each different symbol with its count, the most common first.
pub struct SymbolCounts<'a>(pub Vec<(&'a str, usize)>);

impl<'a> SymbolCounts<'a> {
    pub fn of(symbols: impl Iterator<Item = &'a str>) -> Self {
        let mut symbols: Vec<_> = symbols.collect();
        symbols.sort_unstable();
        let runs = symbols.chunk_by(|one, next| one == next);
        let mut counts: Vec<_> = runs.map(|run| (run[0], run.len())).collect();
        counts.sort_by_key(|&(symbol, count)| Reverse((count, is_familiar(symbol))));
        Self(counts)
    }

    pub fn symbols(&self) -> Vec<&'a str> {
        self.0.iter().map(|&(symbol, _)| symbol).collect()
    }

    pub fn distinct(&self) -> usize {
        self.0.len()
    }

    pub fn count(&self, symbol: &str) -> usize {
        self.0.iter().find(|(known, _)| *known == symbol).map_or(0, |&(_, count)| count)
    }
}

/// Of two symbols, the more solid one is usually the peg.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// A program's word for a place that is not on the board.
    Void,
    /// A dot or a dash.
    Faint,
    /// A ring that is seldom a peg, though it is one beside a dot.
    Hollow,
    /// The letter O, which is a peg as often as a hole, and any symbol without a convention.
    Neutral,
    Solid,
}

/// The symbols of each weight: single characters, and the words of programs and spreadsheets.
const SYMBOLS: [(Weight, &str, &str); 4] = [
    (Weight::Void, "", "-1 none null nil nan na n/a #n/a invalid"),
    (Weight::Faint, " .-_·∙⋅・—➖[(", "false falsch faux falso hole empty"),
    (Weight::Hollow, "0○◯◦□⚪⭕", ""),
    (Weight::Solid, "1xX*+@#pP×•●◉⬤■⚫🔴🔵🟠🟡🟢🟣🟤❌", "true wahr vrai verdadero peg"),
];

pub fn weight(symbol: &str) -> Weight {
    let symbol = without_point(symbol.trim_end_matches(" ]").trim_end_matches(" )"));
    let listed = SYMBOLS.iter().find(|(_, characters, words)| match symbol.chars().nth(1) {
        None => characters.contains(symbol),
        Some(_) => is_listed(symbol, words),
    });
    listed.map_or(Weight::Neutral, |&(weight, ..)| weight)
}

/// Whether one symbol is a raised dot and the other a ring. Both conventions are in use for that
/// pair: most people would draw the pegs as rings, but Wikipedia draws them as dots.
pub fn have_two_conventions(one: &str, other: &str) -> bool {
    let is_dot_and_ring = |dot, ring| is_listed(dot, "· ∙ ⋅ ・") && is_listed(ring, "o ○ ◯");
    is_dot_and_ring(one, other) || is_dot_and_ring(other, one)
}

/// Whether `word` is in a list of words between spaces, in any case.
pub fn is_listed(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed.eq_ignore_ascii_case(word))
}

/// The `1` of `1.`, `1.0` or `1.00e+00`, as numerical programs print it and as lists number their
/// rows. Without an exponent, `1.000` could as well be a label and three holes.
fn without_point(word: &str) -> &str {
    let (number, rest) = word.split_at(word.find(['.', 'e', 'E']).unwrap_or(0));
    let exponent = rest.trim_start_matches(['.', '0']);
    let is_whole = matches!(rest, "." | ".0" | ".00") || is_listed(exponent, "e0 e+0 e+00");
    if is_whole && matches!(number.as_bytes(), [b'0'..=b'9'] | b"-1") { number } else { word }
}

/// Whether two symbols differ only as `x` does from `X`, or `1` from `1.0`.
pub fn are_alike(one: &str, other: &str) -> bool {
    without_point(one).eq_ignore_ascii_case(without_point(other))
}

/// Whether `word` is one symbol as a whole, rather than a run of symbols.
pub fn is_word(word: &str) -> bool {
    word.chars().nth(1).is_some() && (is_familiar(word) || without_point(word) != word)
}

/// Whether boards are commonly drawn with `symbol`, so that it is unlikely to be a slip.
pub fn is_familiar(symbol: &str) -> bool {
    weight(symbol) != Weight::Neutral || symbol.eq_ignore_ascii_case("o")
}
