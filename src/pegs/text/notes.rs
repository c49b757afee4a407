//! What the lines around a board say about it: a legend, or a goal.

use self::Term::{Link, Other, Stop, Symbol, Word};
use super::symbols::{BLANK, Meaning, is_listed, is_word};
use crate::pegs::{Board, Hole};

/// What a line says about the symbols, as in `X = peg, . = hole` or `O's are marbles`. Each phrase
/// such as "empty hole" takes the symbol on one side of it, the same side all along the line.
pub struct Legend<'a> {
    pub pairs: Vec<(&'a str, Meaning)>,
    /// Whether the line has pairs, and nothing else.
    pub is_plain: bool,
    /// The symbols that a sentence speaks of, in words that may not have been understood.
    pub mentions: Vec<&'a str>,
}

struct Phrase<'a> {
    meaning: Meaning,
    is_plural: bool,
    link: Option<&'a str>,
    symbol: Option<&'a str>,
}

impl<'a> Legend<'a> {
    /// A legend may follow a title, in brackets or after a colon.
    pub fn of(line: &'a str) -> Self {
        let whole = Self::of_all(line);
        let parts = ["(", ": "].iter().filter_map(|sign| line.split_once(sign));
        let mut parts = parts.filter(|_| !whole.is_plain).map(|(_, after)| Self::of_all(after));
        parts.find(|part| part.is_plain).unwrap_or(whole)
    }

    fn of_all(line: &'a str) -> Self {
        let terms = terms(line);
        let is_letter = |word: &str| word.starts_with(char::is_alphabetic);
        let forwards = phrases(&terms);
        let backwards = phrases(&Vec::from_iter(terms.iter().rev().copied()));
        let parts = |phrase: &Phrase| phrase.link.iter().len() + phrase.symbol.iter().len();
        let strength = |all: &[Phrase]| all.iter().map(parts).sum::<usize>();
        let is_symbol_first = strength(&backwards) >= strength(&forwards);
        let phrases = if is_symbol_first { backwards } else { forwards };
        let is_plain = phrases.iter().all(|each| each.symbol.is_some()) && !terms.contains(&Other);
        let pair = |&Phrase { meaning, is_plural, link, symbol }: &Phrase<'a>| {
            let symbol = symbol.filter(|_| is_plain || link.is_some())?;
            // A number may count pegs or name a hole, as in "1 peg", "Pegs: 5" and "Empty: 1".
            let is_defined = match link {
                _ if !symbol.starts_with(char::is_numeric) && !is_word(symbol) => true,
                Some(link) if is_letter(link) => true,
                Some(link) if is_symbol_first => is_plain || link == "=",
                _ => !is_plural && (link == Some("=") || is_plain && phrases.len() > 1),
            };
            is_defined.then_some((symbol, meaning))
        };
        let pairs: Vec<_> = phrases.iter().filter_map(pair).collect();
        let mention = |(at, term): (usize, &Term<'a>)| match (*term, terms.get(at + 1)) {
            (Symbol(symbol), Some(Link("="))) => Some(symbol),
            (Symbol(symbol), _) if !phrases.is_empty() && is_letter(symbol) => Some(symbol),
            _ => None,
        };
        let mentions = terms.iter().enumerate().filter_map(mention).collect();
        Self { is_plain: is_plain && !pairs.is_empty(), pairs, mentions }
    }
}

/// Each phrase, with the symbol that follows it.
fn phrases<'a>(terms: &[Term<'a>]) -> Vec<Phrase<'a>> {
    let mut phrases = Vec::new();
    let mut end = 0;
    for part in terms.split_inclusive(|term| matches!(term, Symbol(_) | Stop)) {
        end += part.len();
        let has = |sense| part.iter().any(|term| matches!(term, Word(own, _) if *own == sense));
        let meaning = match has(Sense::Not) {
            _ if has(Sense::Off) => Meaning::NoHole,
            true if has(Sense::Peg) => Meaning::Empty,
            true if has(Sense::Empty) => Meaning::Peg,
            true if has(Sense::Hole) || has(Sense::Board) => Meaning::NoHole,
            false if has(Sense::Peg) && !has(Sense::Empty) => Meaning::Peg,
            false if has(Sense::Empty) || has(Sense::Hole) => Meaning::Empty,
            _ => continue,
        };
        let (link, symbol) = match (part, terms.get(end)) {
            ([.., Symbol("-" | "—")], Some(&Symbol(symbol))) => (Some("-"), Some(symbol)),
            (&[.., Link(link), Symbol(symbol)], _) => (Some(link), Some(symbol)),
            (&[.., Symbol(symbol)], _) => (None, Some(symbol)),
            _ => (None, None),
        };
        let is_plural = part.iter().any(|term| matches!(term, Word(_, true)));
        phrases.push(Phrase { meaning, is_plural, link, symbol });
    }
    phrases
}

/// What a word adds to the phrase that it is in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sense {
    Peg,
    Empty,
    Hole,
    Off,
    Board,
    Not,
}

/// The words of legends in the site's four languages. A plural in -s is found by its singular.
const SENSES: [(Sense, &str); 8] = [
    (Sense::Peg, "peg marble ball pin piece tee stone counter filled full occupied"),
    (Sense::Peg, "stift stifte stein steine kugel besetzt pion bille fiche ficha clavija canica"),
    (Sense::Empty, "empty vacant free gap blank nothing unoccupied missing removed"),
    (Sense::Empty, "leer leeres frei vide libre vacío"),
    (Sense::Hole, "hole loch löcher trou hueco agujero"),
    (Sense::Off, "off outside out invalid wall unused blocked corner border padding hors fuera"),
    (Sense::Board, "board brett plateau tablero"),
    (Sense::Not, "no not non without kein keine ohne pas sans sin"),
];
const LEGEND_FILLERS: &str = "a an the with of on in it part space cell spot place position there \
                       that which has holds shown drawn legend key red blue black white ein de un una";
const LINKS: &str = "= : → is are as for means mean marks mark represents represent denotes stands \
                     shows indicates ist sind est sont es son";
const NAMED_SYMBOLS: [(&str, &str); 6] =
    [("dot", "."), ("dash", "-"), ("star", "*"), ("zero", "0"), ("space", BLANK), ("blank", BLANK)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Term<'a> {
    Symbol(&'a str),
    Link(&'a str),
    /// Its sense, and whether it is a plural.
    Word(Sense, bool),
    /// The end of a clause.
    Stop,
    /// A word that has no place in a legend.
    Other,
}

fn terms(line: &str) -> Vec<Term<'_>> {
    let words = words_of(line);
    let mut terms = Vec::new();
    for (at, &word) in words.iter().enumerate() {
        let next = words.get(at + 1).unwrap_or(&"");
        let is_defined = *next == "-" || is_listed(next, LINKS);
        let singular = word.strip_suffix(['s', 'S']).unwrap_or(word);
        let is_in = |list| is_listed(word, list) || is_listed(singular, list);
        let name = NAMED_SYMBOLS.iter().find(|(name, _)| is_defined && is_in(name));
        let is_single = word.chars().count() == 1;
        terms.push(match (name, SENSES.iter().find(|(_, list)| !is_single && is_in(list))) {
            (Some(&(_, symbol)), _) => Symbol(symbol),
            (_, Some(&(sense, _))) => Word(sense, singular != word),
            _ if is_listed(word, LINKS) => Link(word),
            // Two cells of a table, such as `X,peg`, are a pair.
            _ if word == "," && words.len() == 3 => continue,
            _ if is_listed(word, ", ; and und et") => Stop,
            _ if singular.chars().count() == 1 && is_defined => Symbol(singular),
            _ if is_in(LEGEND_FILLERS) && (!is_single || next.len() > 2) => continue,
            _ if is_single && word != "I" || is_word(word) => Symbol(word),
            _ => Other,
        });
    }
    terms
}

/// Splits into runs of letters and digits, and signs. Quotes, brackets and arrowheads are dropped.
fn words_of(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let (mut word, mut rest) = ("", line);
    while let Some(first) = rest.chars().next() {
        let follows_word = word.ends_with(|last: char| last.is_alphanumeric() || last == ')');
        let wholes = ["' '", "\" \"", "...", if follows_word { "'s" } else { "-1" }];
        let whole = wholes.into_iter().find(|whole| rest.starts_with(whole));
        let run = whole.or(rest.split(|next: char| !next.is_alphanumeric()).next());
        (word, rest) = rest.split_at(run.map_or(0, str::len).max(first.len_utf8()));
        match word {
            "' '" | "\" \"" => words.push(BLANK),
            "." if follows_word => words.push(";"),
            " " | "\t" | "\"" | "'" | "`" | ">" | "'s" | "(" | ")" | "[" | "]" | "|" | "/" => {}
            _ => words.push(word),
        }
    }
    words
}

const GOALS: &str = "finish finishes finishing end ends ending target goal aim land lands \
                     destination ziel ende arrivée finir meta objetivo terminar";
const LAST: &str = "last final one single letzter dernier";
const PEGS: &str = "peg marble hole position stift pion";
const PLACES: &str = "in at on into hole loch trou hueco auf au à en";
const GOAL_FILLERS: &str = "the is be must should to with up leave left and win der ist le el";
const CENTRES: &str = "centre center middle central mitte milieu centro";
const COUNTED: &str = "peg pegs marble marbles move moves jump jumps";

/// A line that names the hole for the last peg, such as `Finish at d4`.
pub struct Goal<'a> {
    name: &'a str,
    /// Whether the line says nothing else.
    pub is_plain: bool,
}

impl<'a> Goal<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        // A dash stays in its word, so that a jump is not taken for two holes.
        let words = line.split(|sign: char| !sign.is_alphanumeric() && sign != '-');
        let words: Vec<_> = words.filter(|word| word.contains(char::is_alphanumeric)).collect();
        let is_in = |at: usize, list| words.get(at).is_some_and(|word| is_listed(word, list));
        let is_goal = |&at: &usize| is_in(at, GOALS) || is_in(at, LAST) && is_in(at + 1, PEGS);
        let goal = (0..words.len()).find(is_goal).or(is_in(0, "win").then_some(0))?;
        let is_name = |&at: &usize| match words[at].as_bytes() {
            [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', rest @ ..] => rest.len() <= 1,
            _ => words[at].parse::<u8>().is_ok() && !is_in(at + 1, COUNTED) || is_in(at, CENTRES),
        };
        // "Start at c1, end at d4" and "I want one peg in d4" say no more than a goal.
        let start = if goal <= 4 && (is_in(0, "start") || is_in(1, "want")) { goal } else { 0 };
        let belongs =
            |at| [GOALS, LAST, PEGS, PLACES, GOAL_FILLERS].iter().any(|list| is_in(at, list));
        let others: Vec<_> = (start..words.len()).filter(|&at| !belongs(at)).collect();
        let is_introduced = |&at: &usize| {
            let before = (0..at).rfind(|&before| !is_in(before, "the is"));
            before.is_some_and(|before| is_in(before, GOALS) || is_in(before, PLACES))
        };
        let is_plain = others.iter().all(is_name) && !line.contains('?');
        let name = match others[..] {
            [at] if is_plain => words[at],
            [centre, at] if is_plain && is_in(centre, CENTRES) => words[at],
            // Two numbers are a row and a column, which people count in several ways.
            [_, _] if is_plain => line,
            _ => words[(goal + 1..words.len()).filter(is_name).find(is_introduced)?],
        };
        Some(Self { name, is_plain })
    }

    pub fn is_centre(&self) -> bool {
        is_listed(self.name, CENTRES)
    }

    /// The hole of `board` that it means, if there is one. The centre is where it would balance.
    pub fn hole(&self, board: &Board) -> Option<Hole> {
        let holes = board.holes();
        let mean = |part: fn(Hole) -> u8| {
            let sum: usize = holes.iter().map(|&hole| usize::from(part(hole))).sum();
            sum.is_multiple_of(holes.len()).then_some((sum / holes.len()) as u8)
        };
        match self.is_centre() {
            true => board.hole_at(mean(Hole::row)?, mean(Hole::column)?),
            false => board.hole(self.name).ok(),
        }
    }
}
