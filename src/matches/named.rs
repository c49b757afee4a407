//! Choices that links and saves spell as words.

/// An enum whose every value has a fixed name. Each name matches what serde writes.
pub(crate) trait Named: Copy + PartialEq + 'static {
    const NAMES: &[(&str, Self)];

    fn from_name(name: &str) -> Option<Self> {
        let found = Self::NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|&(_, value)| value)
    }

    fn name(self) -> &'static str {
        let found = Self::NAMES.iter().find(|&&(_, value)| value == self);
        found.map_or("", |(name, _)| name)
    }

    /// The names as a phrase, such as "one of loses, wins".
    fn choices() -> String {
        let mut phrase = String::from("one of");
        for (index, (name, _)) in Self::NAMES.iter().enumerate() {
            phrase.push_str(if index == 0 { " " } else { ", " });
            phrase.push_str(name);
        }
        phrase
    }
}
