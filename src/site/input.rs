//! Checking what comes from outside: a person's typing or a link's query.

use std::fmt;
use std::ops::RangeInclusive;

pub use matchwits::query::{excerpt, query_parts};
use serde::Serialize;

/// A value that is not allowed. `name` is the setting or the part of a link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum InputError {
    /// The text `value` is not a whole number from `least` to `most`.
    BadCount { name: String, value: String, least: u32, most: u32 },
    /// The text `value` is none of `choices`.
    BadChoice { name: String, value: String, choices: Vec<String> },
}

impl InputError {
    pub fn bad_choice(
        name: &str,
        value: &str,
        choices: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        let choices = choices.into_iter().map(|choice| choice.to_string()).collect();
        Self::BadChoice { name: name.into(), value: excerpt(value), choices }
    }
}

const GROUP_MARKS: [char; 9] = [',', '.', ' ', '_', '\'', '’', '\u{a0}', '\u{2009}', '\u{202f}'];

/// A whole number as a person types it, in any region: `1000`, `1,000`, `1.000` or `1,00,000`.
pub fn read_count(name: &str, text: &str, allowed: RangeInclusive<u32>) -> Result<u32, InputError> {
    let count = without_group_marks(text.trim()).and_then(|digits| digits.parse().ok());
    count.filter(|count| allowed.contains(count)).ok_or_else(|| {
        let (least, most) = allowed.into_inner();
        InputError::BadCount { name: name.into(), value: excerpt(text), least, most }
    })
}

/// `None` if the marks do not divide the digits as a whole number's would. That keeps the decimals
/// `2.5`, `0.500` and `1.000,500` from passing for large numbers.
fn without_group_marks(text: &str) -> Option<String> {
    let Some(mark) = text.chars().find(|c| GROUP_MARKS.contains(c)) else {
        return Some(text.into());
    };
    let groups: Vec<&str> = text.split(mark).collect();
    let [first, middle @ .., last] = &groups[..] else { return None };
    let first_fits = (1..=3).contains(&first.len()) && !first.starts_with('0');
    // India groups by twos above the thousands.
    let middle_fits = middle.iter().all(|group| (2..=3).contains(&group.len()));
    (first_fits && middle_fits && last.len() == 3).then(|| groups.concat())
}

/// The one of `choices` that prints as `text`, in either case.
pub fn read_choice<T: fmt::Display + Copy>(
    name: &str,
    text: &str,
    choices: &[T],
) -> Result<T, InputError> {
    let found = choices.iter().find(|choice| choice.to_string().eq_ignore_ascii_case(text));
    found.copied().ok_or_else(|| InputError::bad_choice(name, text, choices))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_read_as_people_type_them() {
        let read = |text| read_count("games", text, 1..=10_000_000);
        for text in ["1000000", " 1,000,000 ", "1 000 000", "+1000000", "1.000.000", "10,00,000"] {
            assert_eq!(read(text), Ok(1_000_000), "{text}");
        }
        for text in ["1.000", "1,000", "1’000", "1\u{202f}000"] {
            assert_eq!(read(text), Ok(1000), "{text}");
        }
        let decimals = ["2.5", "1,5", "0.500", "1.000,500", "1000.000", ",500", "1,000,"];
        for text in decimals.into_iter().chain(["", "abc", "0", "-3", "10^12", "1000000000000"]) {
            let (name, value) = ("games".into(), text.into());
            assert_eq!(
                read(text),
                Err(InputError::BadCount { name, value, least: 1, most: 10_000_000 })
            );
        }
    }

    #[test]
    fn a_choice_is_read_in_either_case_or_refused_with_the_others() {
        assert_eq!(read_choice("last", "WINS", &["loses", "wins"]), Ok("wins"));
        let refusal = InputError::bad_choice("last", "draws", ["loses", "wins"]);
        assert_eq!(read_choice("last", "draws", &["loses", "wins"]), Err(refusal));
    }
}
