//! A text's own word on its symbols, such as `X = peg, . = hole`.

use super::symbols::{is_among, is_word};

#[derive(Clone, Copy, Default)]
pub(super) struct Legend<'a> {
    pub peg: Option<&'a str>,
    pub hole: Option<&'a str>,
    pub no_hole: Option<&'a str>,
    /// Whether it calls the board a triangle, which as text looks just like a staircase.
    pub says_triangle: bool,
}

impl<'a> Legend<'a> {
    /// Takes in what `line` says about symbols, and returns whether it says anything.
    pub fn learn(&mut self, line: &'a str) -> bool {
        let words = words_of(line);
        let mut learned = false;
        for (at, &word) in words.iter().enumerate().skip(1) {
            if !["=", ":", "is", "are", "for", "means"].contains(&word) {
                continue;
            }
            let (before, after) = (words[at - 1], &words[at + 1..]);
            let named = after.iter().find(|word| !["a", "an", "the"].contains(word));
            if let (true, Some(meaning)) = (is_symbol(before), named.and_then(|n| self.meaning(n)))
            {
                (*meaning, learned) = (Some(before), true);
            } else if let Some(&symbol) = after.first().filter(|word| is_symbol(word)) {
                // "Pegs: 5" is a count, and "Empty: 1" names a hole of the triangle.
                let is_number = symbol.as_bytes()[0].is_ascii_digit();
                let may_name = !is_number || word == "=" && !before.ends_with('s');
                let is_negated = at > 1 && words[at - 2].eq_ignore_ascii_case("no");
                let name = if is_negated { "no" } else { before };
                if let (true, Some(meaning)) = (may_name, self.meaning(name)) {
                    (*meaning, learned) = (Some(symbol), true);
                }
            }
        }
        self.says_triangle |= words.iter().any(|word| word.eq_ignore_ascii_case("triangle"));
        learned
    }

    pub fn symbols(&self) -> impl Iterator<Item = &'a str> {
        [self.peg, self.hole, self.no_hole].into_iter().flatten()
    }

    pub fn names(&self, symbol: &str) -> bool {
        [self.peg, self.hole, self.no_hole].contains(&Some(symbol))
    }

    fn meaning(&mut self, word: &str) -> Option<&mut Option<&'a str>> {
        let word = word.trim_end_matches(['.', 's', 'S']);
        let is_any = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
        if is_any(&["peg", "marble", "ball", "pin", "piece", "filled", "occupied"]) {
            Some(&mut self.peg)
        } else if is_any(&["hole", "empty", "vacant", "free"]) {
            Some(&mut self.hole)
        } else if is_any(&["no", "not", "off", "outside", "invalid", "wall"]) {
            Some(&mut self.no_hole)
        } else {
            None
        }
    }
}

fn is_symbol(word: &str) -> bool {
    word.chars().count() == 1 || is_word(word) && !["peg", "hole", "empty"].contains(&word)
}

/// Splits at spaces and punctuation. An equals sign or a colon is a word of its own.
fn words_of(line: &str) -> Vec<&str> {
    let (mut words, mut start) = (Vec::new(), 0);
    for (at, character) in line.char_indices().chain([(line.len(), ' ')]) {
        if is_among(character, " \t,;()\"'`=:") {
            if start < at {
                words.push(&line[start..at]);
            }
            start = at + 1;
            if is_among(character, "=:") {
                words.push(&line[at..start]);
            }
        }
    }
    words
}
