//! From raw text to lines of symbols, whatever program or keyboard it came through.

use super::symbols::{Census, is_among, is_word};

const TAB_WIDTH: usize = 4;
/// How far Unicode puts a full-width character from its ASCII form.
const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;

/// A symbol, and where it stands in its line.
#[derive(Clone, Copy)]
pub(super) struct Mark<'a> {
    pub symbol: &'a str,
    /// Its distance from the left edge, in the widths of a typewriter.
    pub offset: usize,
    /// How many commas, tabs or bars come before it.
    pub field: usize,
}

#[derive(Clone)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub marks: Vec<Mark<'a>>,
}

/// Drops what is invisible, and gives line ends, spaces and quotes one spelling each.
pub(super) fn tidied(text: &str) -> String {
    let (mut tidy, mut previous) = (String::new(), ' ');
    for character in text.chars() {
        match character {
            '\n' if previous == '\r' => {}
            '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => tidy.push('\n'),
            '\0' | '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
            '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => {}
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{2800}' => tidy.push(' '),
            '\u{3000}' => tidy.push_str("  "),
            // Full-width digits, letters and signs keep their width, so that columns still line up.
            '！'..='～' => tidy.extend([char::from((character as u32 - FULL_WIDTH) as u8), ' ']),
            '‘' | '’' => tidy.push('\''),
            '“' | '”' => tidy.push('"'),
            '−' => tidy.push('-'),
            // Phones and word processors put this in place of three empty holes.
            '…' => tidy.push_str("..."),
            _ => tidy.push(character),
        }
        previous = character;
    }
    tidy
}

/// The innermost lists of a matrix, however its line breaks fall. Empty if there is no matrix.
pub(super) fn matrix_rows(text: &str) -> Vec<&str> {
    let (mut rows, mut start, mut follows_name) = (Vec::new(), None, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            // Brackets after a name hold a size or a remark, as in `board[7][7]`.
            b'[' | b'{' | b'(' => start = (!follows_name).then_some(at + 1),
            b']' | b'}' | b')' => rows.extend(start.take().map(|start| &text[start..at])),
            _ => {}
        }
        if byte != b' ' {
            follows_name = byte.is_ascii_alphabetic() || byte == b']' && follows_name;
        }
        follows_name |= byte == b']' && text.as_bytes().get(at + 1) == Some(&b'[');
    }
    // One pair of brackets can hold every row, as in `[1 1 1; 1 0 1]`.
    if let [only] = rows[..] {
        rows = only.split(';').map(str::trim_ascii).collect();
    }
    // Brackets that each hold one symbol are holes, as in `[X] [ ] [X]`.
    let is_list = |row: &&&str| row.len() > 4 && !Line::new(row).is_prose();
    if rows.iter().filter(is_list).count() < 2 { Vec::new() } else { rows }
}

/// The strings of a line such as `["  ooo  ", "  o.o  "]`, or else the line itself.
pub(super) fn quoted_rows(line: &str) -> Vec<&str> {
    let strings: Vec<_> = line.split(['"', '\'']).skip(1).step_by(2).collect();
    let is_row = |string: &&&str| {
        let row = Line::new(string);
        row.marks.len() > 1 && !row.is_prose()
    };
    let rows = strings.iter().filter(is_row).count();
    let is_padded = matches!(strings[..], [only] if only.starts_with(' '));
    if 2 * rows > strings.len() || is_padded { strings } else { vec![line] }
}

fn is_separator(character: char) -> bool {
    is_among(character, "\t,;|│┃║")
}

/// Spaces, and the packaging of quotes, brackets and frames.
fn is_gap(character: char) -> bool {
    is_separator(character) || is_among(character, " \n\"'`[]{}()>\\/") || is_frame(character)
}

fn is_frame(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

fn width(character: char) -> usize {
    if character >= '\u{2e80}' || is_among(character, "⚪⚫⬛⬜⭕❌➖") { 2 } else { 1 }
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut marks = Vec::new();
        let (mut rest, mut offset, mut field, mut after_gap) = (text, 0, 0, true);
        while let Some(first) = rest.chars().next() {
            let word = if after_gap { rest.split(is_gap).next().unwrap_or(rest) } else { "" };
            let is_empty_box = rest.starts_with("[ ]") || rest.starts_with("( )");
            let (symbol, after) = rest.split_at(match word {
                _ if is_empty_box => 3,
                word if is_word(word) => word.len(),
                _ => first.len_utf8(),
            });
            after_gap = is_gap(first);
            if is_empty_box || !after_gap {
                marks.push(Mark { symbol, offset: offset + usize::from(is_empty_box), field });
            }
            field += usize::from(is_separator(first));
            offset += match first {
                '\t' => TAB_WIDTH - offset % TAB_WIDTH,
                _ => symbol.chars().map(width).sum(),
            };
            rest = after;
        }
        Self { text, marks }
    }

    /// Whether it names a hole, or has more different symbols than a row with its labels would.
    pub fn is_prose(&self) -> bool {
        let (mut symbols, mut letters_of_word) = (Census::default(), Vec::new());
        let mut next_offset = 0;
        for mark in &self.marks {
            symbols.add(mark.symbol);
            let letter = mark.initial().to_ascii_lowercase();
            if mark.offset != next_offset {
                letters_of_word.clear();
            }
            let names_hole =
                matches!((letters_of_word.last(), letter), (Some('a'..='i'), '1'..='9'));
            next_offset = mark.offset + 1;
            if letter.is_ascii_lowercase() && !letters_of_word.contains(&letter) {
                letters_of_word.push(letter);
            }
            if names_hole || letters_of_word.len() > 2 || symbols.0.len() > 6 {
                return true;
            }
        }
        false
    }
}

impl Mark<'_> {
    pub fn touches(&self, next: &Self) -> bool {
        self.offset + 1 == next.offset
    }

    pub fn initial(&self) -> char {
        self.symbol.chars().next().unwrap_or(' ')
    }
}
