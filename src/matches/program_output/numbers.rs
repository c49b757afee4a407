//! Finds the numbers in a program's output, and sorts them into columns.
//!
//! A program prints the same sentence each time. So a sentence with its numbers masked is a
//! *pattern*, and each number's place in a pattern is a *column*, whose values mean one thing.

use std::collections::BTreeMap;
use std::ops::Range;

/// Words are compared by this many letters, so that "match" and "matches" make one pattern.
const STEM_LENGTH: usize = 4;

pub struct Number<'a> {
    pub value: f64,
    /// Counting from 1.
    pub line: usize,
    /// An id that is shared by all the numbers at the same place in lines of the same pattern.
    pub column: usize,
    /// The text between the sentence's previous number and this one.
    pub before: &'a str,
    /// The text between this number and the sentence's next one.
    pub after: &'a str,
}

/// Output that is saved to a file keeps the terminal's colour codes, which have numbers in them.
pub fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|code: char| code.is_ascii_digit() || code == ';');
        plain += rest.strip_prefix(|end: char| end.is_ascii_alphabetic()).unwrap_or(rest);
    }
    plain
}

/// Every number in the text, in order.
pub fn read<'a>(lines: &[&'a str]) -> Vec<Number<'a>> {
    let mut numbers = Vec::new();
    let mut first_columns = BTreeMap::new();
    for (line, content) in (1..).zip(lines) {
        for sentence in sentences(content) {
            let (values, gaps) = split_at_numbers(sentence);
            let pattern: Vec<_> = gaps.iter().map(|gap| stems(gap)).collect();
            // A column is named by the index of its first number.
            let first_column = *first_columns.entry(pattern).or_insert(numbers.len());
            for (place, value) in values.into_iter().enumerate() {
                let (column, before, after) = (first_column + place, gaps[place], gaps[place + 1]);
                numbers.push(Number { value, line, column, before, after });
            }
        }
    }
    numbers
}

/// A line can hold several sentences, because a prompt does not end its line.
fn sentences(line: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    for (index, _) in line.match_indices(['.', '!', '?']) {
        let rest = &line[index + 1..];
        let next_word = rest.strip_prefix(char::is_whitespace).map(str::trim_start);
        if next_word.is_some_and(|word| word.starts_with(char::is_alphabetic)) {
            sentences.push(&line[start..index]);
            start = index + 1;
        }
    }
    sentences.push(&line[start..]);
    sentences
}

/// A sentence's numbers, and the texts before, between and after them.
fn split_at_numbers(sentence: &str) -> (Vec<f64>, Vec<&str>) {
    let (mut values, mut gaps) = (Vec::new(), Vec::new());
    let mut end = 0;
    while let Some(span) = next_number(sentence, end) {
        gaps.push(&sentence[end..span.start]);
        end = span.end;
        let number = sentence[span].replace(['−', '–'], "-").replace(',', ".");
        values.extend(number.parse::<f64>());
    }
    gaps.push(&sentence[end..]);
    (values, gaps)
}

/// The beginnings of the words in a text. Symbols and words of one repeated letter are left out,
/// because programs draw the pile with them: `|||`, `III` or `o o o`.
pub fn stems(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphabetic());
    let is_drawing = |word: &str| word.is_ascii() && word.bytes().min() == word.bytes().max();
    words.filter(|word| !is_drawing(word)).map(stem).collect()
}

/// Scripts without capitals, such as Chinese, may not divide their words, so they are kept whole.
fn stem(word: &str) -> String {
    // A German plural can add an umlaut, as in "Holz" and "Hölzer".
    let word = word.to_lowercase().replace('ä', "a").replace('ö', "o").replace('ü', "u");
    if word.starts_with(char::is_lowercase) {
        word.chars().take(STEM_LENGTH).collect()
    } else {
        word
    }
}

/// Where the first number at or after `from` stands, with its sign and its decimals.
fn next_number(line: &str, from: usize) -> Option<Range<usize>> {
    let end_of_digits =
        |start: usize| start + line[start..].bytes().take_while(u8::is_ascii_digit).count();
    let start = from + line[from..].find(|letter: char| letter.is_ascii_digit())?;
    let mut end = end_of_digits(start);

    // A comma usually divides a list, but no list has a "00" in it.
    if let [b'.', b'0'..=b'9', ..] | [b',', b'0', b'0', ..] = line.as_bytes()[end..] {
        end = end_of_digits(end + 1);
    }
    // A dash that joins two things, as in "1-9", is no sign. Word processors turn "-" into "–".
    let before_sign = line[..start]
        .strip_suffix(['-', '−', '–', '+'])
        .filter(|before| !before.ends_with(|last: char| last.is_ascii_alphanumeric()));
    Some(before_sign.map_or(start, str::len)..end)
}
