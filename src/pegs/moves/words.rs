//! What the words and signs between holes mean: a link within a move, a direction, or a remark.

use crate::pegs::Lattice;

/// Dashes and arrows of all kinds, and the other signs that people put between a jump's holes.
const JOINING_SIGNS: &str = "-—>→⇒⟶➔➜➡›»×";
const JOINING_WORDS: &[&str] = &["to", "into", "over", "x", "nach", "über", "vers", "sobre"];
/// Other words that belong to the moves themselves.
const MOVE_WORDS: &[&str] = &["from", "then", "and", "von", "de", "row", "column", "col"];
/// Signs that end a clause, so that what follows is no part of the same move.
pub(super) const CLAUSE_ENDS: [char; 8] = [',', ';', '.', '!', '?', ':', '(', ')'];

/// A step of one hole, in rows and columns.
type Step = (i8, i8);

const DIRECTIONS: [(&[&str], Step); 4] = [
    (
        &[
            "up", "upwards", "north", "u", "n", "↑", "⬆", "^", "↖", "↗", "oben", "hoch", "haut",
            "arriba",
        ],
        (-1, 0),
    ),
    (
        &[
            "down",
            "downwards",
            "south",
            "d",
            "s",
            "v",
            "↓",
            "⬇",
            "↙",
            "↘",
            "unten",
            "runter",
            "bas",
            "abajo",
        ],
        (1, 0),
    ),
    (&["left", "west", "l", "w", "←", "⬅", "<", "↖", "↙", "links", "gauche", "izquierda"], (0, -1)),
    (&["right", "east", "r", "e", "→", "➡", ">", "↗", "↘", "rechts", "droite", "derecha"], (0, 1)),
];

/// The runs of letters in a text, in lower case.
pub(super) fn words(text: &str) -> impl Iterator<Item = String> {
    let runs = text.split(|character: char| !character.is_alphabetic());
    runs.filter(|run| !run.is_empty()).map(str::to_ascii_lowercase)
}

pub(super) fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or("")
}

/// Whether the text ends in a letter that could begin a name such as `d4`.
pub(super) fn ends_in_lone_letter(text: &str) -> bool {
    text.chars().rev().take_while(|character| character.is_alphabetic()).count() == 1
}

/// Whether the text between two holes ties them into one move. A sign counts only on the first
/// line, because a dash that begins a line may be a bullet.
pub(super) fn joins(gap: &str) -> bool {
    first_line(gap).contains(|sign| JOINING_SIGNS.contains(sign))
        || words(gap).any(|word| JOINING_WORDS.contains(&word.as_str()))
}

/// The first word of the text that a bare list of moves would not have.
pub(super) fn remark_word(text: &str) -> Option<String> {
    words(text).find(|word| {
        let is_part_of_move =
            JOINING_WORDS.contains(&word.as_str()) || MOVE_WORDS.contains(&word.as_str());
        word.chars().count() > 1 && !is_part_of_move && !is_direction(word)
    })
}

pub(super) fn is_direction(word: &str) -> bool {
    parts(word.to_owned()).iter().any(|part| named(part).next().is_some())
}

/// The steps that follow a hole, as in `d2 down`, `d2 ↓`, `b4RD` or `13 up-left`. A word or two may
/// come first, as in `d2 jumps down`. Any later word begins a remark, and ends the steps.
pub(super) fn steps(gap: &str, lattice: Lattice) -> Vec<Step> {
    const MAX_LEADING_WORDS: usize = 2;
    let (mut end, mut leading_words) = (0, 0);
    for piece in gap.split_inclusive(|character: char| !character.is_alphabetic()) {
        if remark_word(piece).is_some() {
            let before = &gap[..end];
            let has_ended = before.contains(CLAUSE_ENDS) || !all_steps(before, lattice).is_empty();
            if has_ended || leading_words == MAX_LEADING_WORDS {
                break;
            }
            leading_words += 1;
        }
        end += piece.len();
    }
    all_steps(&gap[..end], lattice)
}

fn all_steps(text: &str, lattice: Lattice) -> Vec<Step> {
    // Beside words or true arrows, a sign such as `>` only leads from one move to the next.
    let signs = |is_ascii: bool| {
        let signs =
            text.chars().filter(|sign| !sign.is_alphabetic() && sign.is_ascii() == is_ascii);
        signs.map(String::from).collect()
    };
    let spellings: [Vec<String>; 3] =
        [words(text).flat_map(parts).collect(), signs(false), signs(true)];
    let has_direction = |names: &Vec<String>| names.iter().any(|name| named(name).next().is_some());
    let names = spellings.into_iter().find(has_direction).unwrap_or_default();
    let mut steps: Vec<Step> = Vec::new();
    for step in names.iter().flat_map(|name| named(name)) {
        match steps.last_mut() {
            // A triangular lattice has no way straight up or down, so a side must follow.
            Some(last @ (_, 0)) if lattice == Lattice::Triangular && step.0 == 0 => last.1 = step.1,
            _ => steps.push(step),
        }
    }
    // Each row of a triangular lattice is drawn half a hole to the left of the one above.
    let sheared = |(down, right): Step| (down, if down == 0 { right } else { (down + right) / 2 });
    if lattice == Lattice::Triangular { steps.into_iter().map(sheared).collect() } else { steps }
}

fn named(name: &str) -> impl Iterator<Item = Step> {
    DIRECTIONS.iter().filter(move |(names, _)| names.contains(&name)).map(|&(_, step)| step)
}

/// The directions within a word such as `northeast` or `ULD`, or else the word.
fn parts(word: String) -> Vec<String> {
    if word.chars().all(|letter| "udlr".contains(letter))
        || ["ne", "nw", "se", "sw"].contains(&word.as_str())
    {
        return word.chars().map(String::from).collect();
    }
    let vertical = ["north", "south", "up", "down"].into_iter().find(|up| word.starts_with(up));
    let (vertical, side) = word.split_at(vertical.map_or(0, str::len));
    vec![vertical.to_owned(), side.to_owned()]
}
