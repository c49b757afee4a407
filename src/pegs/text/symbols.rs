//! The symbols that boards are drawn with: what people usually mean by each, how a line splits into
//! them, and what can be told from that line alone.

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

const TAB_WIDTH: usize = 4;
/// The fewest symbols that make a sequence of labels, a rule, or a row in which a peg could jump.
pub const MIN_RUN: usize = 3;
/// The signs that part the cells of a table.
pub const SEPARATORS: [char; 7] = ['\t', ',', ';', '|', '│', '┃', '║'];
/// The separators that are also the sides of boxes.
pub const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// A symbol, and where it stands in its line.
#[derive(Clone, Copy, Default)]
pub struct Token<'a> {
    pub symbol: &'a str,
    /// The index of its first byte.
    pub start: usize,
    /// Its distance from the left edge, in columns of a monospaced font.
    pub offset: usize,
    /// How many separators come before it.
    pub field: usize,
}

impl Token<'_> {
    pub fn touches(&self, next: &Self) -> bool {
        self.start + self.symbol.len() == next.start
    }

    pub fn initial(&self) -> char {
        self.symbol.chars().next().unwrap_or(' ')
    }
}

/// Whether the character only parts symbols, as spaces, quotes, brackets and frames do.
pub fn is_gap(character: char) -> bool {
    let is_frame = ('─'..='╿').contains(&character);
    is_frame || SEPARATORS.contains(&character) || " \n\"'`[]{}()<>\\/".contains(character)
}

/// How many columns the text takes in a monospaced font.
pub fn width(text: &str) -> usize {
    let is_wide = |character| character >= '\u{2e80}' || "⚪⚫⬛⬜⭕❌➖".contains(character);
    text.chars().map(|character| if is_wide(character) { 2 } else { 1 }).sum()
}

pub fn tokenize(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut next = Token::default();
    while let Some(first) = line[next.start..].chars().next() {
        let (before, rest) = line.split_at(next.start);
        // A symbol of several characters, such as `true` or `N/A`, stands between gaps.
        let may_be_word = before.is_empty() || before.ends_with(is_gap);
        let word = if may_be_word { rest.split(is_gap).next().unwrap_or("") } else { "" };
        let with_slash = rest.get(..word.len() + "/A".len()).filter(|word| word.contains('/'));
        let empty_box = rest.get(..3).filter(|start| matches!(*start, "[ ]" | "( )"));
        let word = with_slash.into_iter().chain([word]).find(|word| is_word(word));
        next.symbol = empty_box.or(word).unwrap_or(&rest[..first.len_utf8()]);
        if empty_box.is_some() || !is_gap(first) {
            tokens.push(Token { offset: next.offset + usize::from(empty_box.is_some()), ..next });
        }
        next.start += next.symbol.len();
        next.field += usize::from(SEPARATORS.contains(&first));
        let to_tab_stop = TAB_WIDTH - next.offset % TAB_WIDTH;
        next.offset += if first == '\t' { to_tab_stop } else { width(next.symbol) };
    }
    tokens
}

/// Whether the line has words, a date or a hole's name, or more symbols than a row with labels
/// would.
pub fn is_prose(line: &str) -> bool {
    const MAX_SYMBOLS: usize = 6;
    let tokens = tokenize(line);
    let is_spelled = |run: &[Token]| {
        let letters = run.iter().map(|token| token.initial().to_ascii_lowercase());
        distinct(letters.filter(|letter| letter.is_alphabetic())) >= MIN_RUN
    };
    let is_hole_or_year = |word: &str| match word.as_bytes() {
        [b'a'..=b'i' | b'A'..=b'I', b'1'..=b'9', ..] => true,
        bytes => matches!(bytes, [b'2', b'0', _, _, b'-' | b'/' | b'.', _, _, _, ..]),
    };
    distinct(tokens.iter().map(|token| token.symbol)) > MAX_SYMBOLS
        || tokens.chunk_by(Token::touches).any(is_spelled)
        || line.split(' ').any(is_hole_or_year)
}

/// How many symbols the line has, or 0 if it is prose.
pub fn drawn_size(line: &str) -> usize {
    if is_prose(line) { 0 } else { tokenize(line).len() }
}

/// How many different items there are.
pub fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> usize {
    let mut items: Vec<_> = items.collect();
    items.sort_unstable();
    items.dedup();
    items.len()
}

/// Whether the tokens count up or down, as in `a b c` or `7 6 5`.
pub fn is_sequence(tokens: &[Token]) -> bool {
    let step = |pair: &[Token]| pair[1].initial() as i32 - pair[0].initial() as i32;
    let goes_by = |wanted| tokens.windows(2).all(|pair| step(pair) == wanted);
    tokens.len() >= MIN_RUN
        && tokens[0].initial().is_ascii_alphanumeric()
        && (goes_by(1) || goes_by(-1))
}

/// Whether horizontal rules are drawn with the symbol.
pub fn is_rule_sign(symbol: &str) -> bool {
    "-=+:_~—".contains(symbol)
}

/// Whether the tokens could be an underline or a border, if they are not a row of empty holes.
pub fn could_be_rule(tokens: &[Token]) -> bool {
    tokens.iter().all(|token| is_rule_sign(token.symbol))
        && tokens.windows(2).all(|pair| pair.iter().any(|token| token.symbol != "+"))
        && tokens.windows(2).any(|pair| pair[0].touches(&pair[1]))
}
