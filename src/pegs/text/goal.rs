//! Reads a line that names the hole for the last peg, such as `Finish at d4`.

use super::symbols::is_listed;
use crate::pegs::{Board, Hole};

const GOALS: &str = "finish finishes finishing end ends ending target goal aim land lands \
                     destination ziel ende arrivée finir meta objetivo terminar";
const LAST: &str = "last final one single letzter dernier";
const PEGS: &str = "peg marble hole position stift pion";
const PLACES: &str = "in at on into hole loch trou hueco auf au à en";
const FILLERS: &str = "the is be must should to with up leave left and win der ist le el";
const CENTRES: &str = "centre center middle central mitte milieu centro";
const COUNTED: &str = "peg pegs marble marbles move moves jump jumps";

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
        let belongs = |at| [GOALS, LAST, PEGS, PLACES, FILLERS].iter().any(|list| is_in(at, list));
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
