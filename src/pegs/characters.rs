//! What the readers of boards and of moves have in common: a limit, and one spelling for each kind
//! of character.

/// The most characters that are read.
pub const MAX_CHARACTERS: usize = 10_000;

/// How far Unicode puts a full-width character from its ASCII form.
const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;
const SPELLINGS: [(&str, &str); 8] = [
    ("\r\u{b}\u{c}\u{85}\u{2028}\u{2029}", "\n"),
    ("\0\u{1a}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}\u{fe0e}\u{fe0f}\u{feff}", ""),
    ("\u{202a}\u{202b}\u{202c}\u{202d}\u{202e}", ""),
    ("\u{a0}\u{2002}\u{2003}\u{2007}\u{2009}\u{202f}\u{2800}", " "),
    ("‘’", "'"),
    ("“”„", "\""),
    ("‐‑‒–−", "-"),
    ("﹣ー", "－"),
];

pub fn is_too_long(text: &str) -> bool {
    text.chars().nth(MAX_CHARACTERS).is_some()
}

/// Gives line ends, spaces, quotes and dashes one spelling each, and drops invisible characters.
pub fn with_plain_characters(text: &str) -> String {
    let mut plain = String::new();
    for character in text.replace("\r\n", "\n").chars() {
        // A Japanese keyboard's minus key types the long vowel mark, which follows kana in words.
        let is_in_word = character == 'ー' && plain.ends_with(|last| ('ぁ'..='ヺ').contains(&last));
        match SPELLINGS.iter().find(|(odd, _)| odd.contains(character) && !is_in_word) {
            Some((_, usual)) => plain += usual,
            None => plain.push(character),
        }
    }
    plain
}

/// The ASCII form of a full-width character, or else the character itself.
pub fn narrowed(character: char) -> char {
    match character {
        '\u{3000}' => ' ',
        '！'..='～' => char::from((character as u32 - FULL_WIDTH) as u8),
        _ => character,
    }
}
