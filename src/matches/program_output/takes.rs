//! Fills in the piles that a program leaves out, from the takes that it prints.
//!
//! Many programs print the pile only once a round, or not after the last move. The person's takes
//! are then the column that accounts for every round, alone or with the computer's.

use std::ops::Range;

use super::piles::{self, Column, Pace, Pile, Reading};

/// What was printed from a pile that the person faced until the next pile.
struct Turn {
    from: i32,
    /// The next pile, unless the game has no more.
    to: Option<i32>,
    /// The indices of the numbers in between.
    span: Range<usize>,
}

impl Turn {
    fn numbers<'a>(&self, column: &'a Column) -> &'a [Pile] {
        let position = |index| column.piles.partition_point(|number| number.index < index);
        &column.piles[position(self.span.start)..position(self.span.end)]
    }

    /// The take in `column`. Refused takes come before it, and the answer to "Play again?" after.
    fn take(&self, column: &Column) -> Option<Pile> {
        let mut numbers = self.numbers(column).iter().copied();
        if self.to.is_some() { numbers.next_back() } else { numbers.find(is_legal) }
    }

    fn adds_up(&self, pace: Pace, person: &Column, computer: &Column) -> bool {
        let Some(to) = self.to else { return true };
        let Some(take) = self.take(person) else { return false };
        let reply = self.from - take.value - to;
        let is_printed = |its: Pile| its.index > take.index && its.value == reply;
        // Either player's takes alone fit the rounds, but only the person's are typed in.
        let is_typed =
            person.is_answer && self.numbers(person).iter().copied().filter(is_legal).count() == 1;
        match reply {
            0 => pace == Pace::EveryMove || to <= 1,
            1 | 2 => {
                pace == Pace::EveryRound
                    && (is_typed || self.take(computer).is_some_and(is_printed))
            }
            _ => false,
        }
    }
}

fn is_legal(take: &Pile) -> bool {
    (1..=2).contains(&take.value)
}

/// Adds the piles that the person's takes leave, if those takes are one of the `columns`.
pub fn fill_in(reading: &mut Reading, columns: &[Column]) {
    let (pace, turns) = (reading.pace, turns(reading));
    // The "1 or 2" of a prompt can add up too, but it is no answer and never changes.
    let can_be_takes = |column: &&Column| {
        let takes = turns.iter().filter_map(|turn| turn.take(column)).map(|take| take.value);
        column.is_answer || takes.clone().min() != takes.max()
    };
    let adds_up = |person: &&Column| {
        columns.iter().any(|computer| turns.iter().all(|turn| turn.adds_up(pace, person, computer)))
    };
    let fitting = columns.iter().filter(can_be_takes).filter(adds_up);
    let Some(person) = fitting.min_by_key(|column| column.piles[0].index) else { return };
    for turn in &turns {
        let Some(take) = turn.take(person) else { continue };
        reading.fit += 1;
        if pace == Pace::EveryRound || turn.to.is_none() {
            reading.piles.push(Pile { value: turn.from - take.value, ..take });
        }
    }
    reading.piles.sort_by_key(|pile| pile.index);
    reading.pace = Pace::EveryMove;
}

fn turns(reading: &Reading) -> Vec<Turn> {
    let mut turns = Vec::new();
    let mut start = 0;
    let mut games = piles::games(&reading.piles).peekable();
    while let Some(game) = games.next() {
        let (mut from, mut is_person) = (10, true);
        for pile in game {
            if pile.value < from && is_person && from > 1 {
                turns.push(Turn { from, to: Some(pile.value), span: start..pile.index });
            }
            is_person ^= pile.value < from && reading.pace == Pace::EveryMove;
            (from, start) = (pile.value, pile.index + 1);
        }
        if is_person && from > 1 {
            let end = games.peek().map_or(usize::MAX, |next| next[0].index);
            turns.push(Turn { from, to: None, span: start..end });
        }
    }
    turns
}
