//! Fills in the piles that a program leaves out, from the takes that it prints.
//!
//! Many programs print the pile only once a round, or not after the last move. The person's takes
//! are then the column that accounts for every round, alone or with the computer's.

use super::piles::{self, Columns, Pace, Pile, Reading};
use crate::matches::Player;

/// What was printed from a pile that the person faced until the next pile.
struct Turn {
    from: i32,
    /// The next pile, unless the game has no more.
    to: Option<i32>,
    /// The numbers that can be takes, legal or not.
    takes: Vec<Pile>,
}

impl Turn {
    /// The take in `column`. Refused takes come before it, and the answer to "Play again?" after.
    fn take(&self, column: Columns) -> Option<&Pile> {
        let mut takes = self.takes.iter().filter(|take| take.column == column);
        if self.to.is_some() { takes.next_back() } else { takes.find(|take| take.value <= 2) }
    }

    fn adds_up(&self, pace: Pace, person: Columns, computer: Columns) -> bool {
        let Some(to) = self.to else { return true };
        let Some(take) = self.take(person) else { return false };
        let left = self.from - take.value;
        let is_reply = |reply: &Pile| reply.index > take.index && left - reply.value == to;
        match pace {
            Pace::EveryMove => left == to,
            Pace::After(_) => (left == to && to <= 1) || self.take(computer).is_some_and(is_reply),
        }
    }
}

/// Adds the piles that the person's takes leave, if those takes are among the `candidates`.
pub fn fill_in(reading: &mut Reading, candidates: &[Pile]) {
    let pace = reading.pace;
    if pace == Pace::After(Player::You) {
        return;
    }
    let turns = turns(reading, candidates);
    let Some(person) = persons_column(&turns, pace) else { return };
    for turn in turns.iter().filter(|turn| pace != Pace::EveryMove || turn.to.is_none()) {
        if let Some(take) = turn.take(person) {
            reading.piles.push(Pile { value: turn.from - take.value, ..*take });
            reading.fit += 1;
        }
    }
    reading.piles.sort_by_key(|pile| pile.index);
    reading.pace = Pace::EveryMove;
}

fn persons_column(turns: &[Turn], pace: Pace) -> Option<Columns> {
    let first_turn = turns.iter().find(|turn| turn.to.is_some())?;
    let mut columns: Vec<_> = first_turn.takes.iter().map(|take| take.column).collect();
    columns.sort_unstable();
    columns.dedup();

    // The "1 or 2" of a prompt is no take, although it can add up.
    let varies = |column: &Columns| {
        let takes = turns.iter().filter_map(|turn| turn.take(*column)).map(|take| take.value);
        takes.clone().min() != takes.max()
    };
    columns.iter().copied().filter(varies).find(|&person| {
        columns
            .iter()
            .any(|&computer| turns.iter().all(|turn| turn.adds_up(pace, person, computer)))
    })
}

fn turns(reading: &Reading, candidates: &[Pile]) -> Vec<Turn> {
    let position = |index| candidates.partition_point(|candidate| candidate.index < index);
    let turn = |from, to, start, end| {
        let between = candidates[position(start)..position(end)].iter().copied();
        Turn { from, to, takes: between.filter(|take| (1..=9).contains(&take.value)).collect() }
    };
    let mut turns = Vec::new();
    let mut start = 0;
    let mut games = piles::games(&reading.piles).peekable();
    while let Some(game) = games.next() {
        let (mut from, mut is_person) = (10, true);
        for pile in game {
            if pile.value < from {
                if is_person && from > 1 {
                    turns.push(turn(from, Some(pile.value), start, pile.index));
                }
                is_person = reading.pace != Pace::EveryMove || !is_person;
            }
            (from, start) = (pile.value, pile.index + 1);
        }
        if is_person && from > 1 {
            let end = games.peek().map_or(usize::MAX, |next| next[0].index);
            turns.push(turn(from, None, start, end));
        }
    }
    turns
}
