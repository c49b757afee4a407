//! Checks what somebody's own program for the ten-match game has printed.
//!
//! The text is read by what is legal, and not by its words:
//!
//! 1. `numbers` sorts its numbers into columns, by the sentences that they stand in.
//! 2. `tables` finds the score tables by their shape.
//! 3. `piles` finds the sets of columns that make the most legal takes. Each is a *reading*.
//!    `takes` adds the piles that go unprinted, where the program prints the takes.
//! 4. `games` cuts a reading into games, and works out their moves.
//! 5. `referee` finds the programs that can have printed those games: the right one, and those in
//!    `slips`. `candidate` finds the first wrong line of each.

mod candidate;
mod games;
mod numbers;
mod piles;
mod referee;
mod report;
mod slips;
mod tables;
mod takes;

pub use report::{
    CheckedGame, Missing, OutputFault, OutputReport, OutputTooLong, OutputVerdict, WrongTable,
};
pub use slips::Slip;

const MAX_KILOBYTES: usize = 200;

/// Checks the output of a program that plays the ten-match game with a score table, from empty.
///
/// The wording and the language do not matter. The program must print, in digits:
///
/// - The pile after every move. It may omit a game's first pile and its last, and may stop at 1 or
///   at 0. A pile once a round will do if the takes are printed too.
/// - The scores of the piles 1 to 9 after a game, on one line or many. They can be a list that runs
///   up or down, or be paired with their piles in any order. Those of 0 and 10 are ignored.
///
/// The person moves first. Every take must be legal, and each of the computer's must leave a
/// best-scoring pile, with ties broken in any way. A table in play must hold the scores from before
/// the game, and one after it the new scores. A program that prints its table after each of the
/// computer's moves may print the old one after the last move too.
///
/// Words are not read, so a winner that is only announced is not checked. Where the text could come
/// from a right program and also from one with a common [`Slip`], the verdict is incomplete.
///
/// A text of more than 200 KB is refused.
///
/// ```
/// use matchwits::matches::{OutputVerdict, Slip, check_program_output};
///
/// let game = [10, 9, 8, 6, 5, 4, 3, 1].map(|pile| format!("Quedan {pile} cerillas\n")).concat();
/// let report = check_program_output(&format!("{game}Puntos: 0 0 -1 0 -1 0 0 -1 0"))?;
/// assert_eq!(report.verdict, OutputVerdict::Agrees);
///
/// let report = check_program_output(&format!("{game}Puntos: 0 0 -1 0 0 0 0 0 0"))?;
/// assert!(matches!(report.verdict, OutputVerdict::Differs { line: 9, .. }));
/// assert_eq!(report.wrong_table.unwrap().slips, [Slip::OnlyLastPile]);
/// # Ok::<(), matchwits::matches::OutputTooLong>(())
/// ```
pub fn check_program_output(text: &str) -> Result<OutputReport, OutputTooLong> {
    if text.len() > MAX_KILOBYTES * 1000 {
        return Err(OutputTooLong { kilobytes: MAX_KILOBYTES });
    }
    let text = numbers::without_colours(text);
    let lines: Vec<_> = text.lines().flat_map(|line| line.split('\r')).collect();
    let numbers = numbers::read(&lines);
    let tables = tables::find(&numbers);
    let readings = piles::readings(&numbers, &tables);

    let wrong_line = |report: &OutputReport| match report.verdict {
        OutputVerdict::Differs { line, .. } => Some(line),
        _ => None,
    };
    let mut report = referee::judge(&readings[0], &tables, &lines);
    for other in &readings[1..] {
        if report.verdict == OutputVerdict::Agrees {
            break;
        }
        let other_report = referee::judge(other, &tables, &lines);
        let is_disputed =
            wrong_line(&report).is_some_and(|line| wrong_line(&other_report) != Some(line));
        if other_report.verdict == OutputVerdict::Agrees {
            // Right tables are no accident, so they confirm a reading.
            report = other_report;
        } else if is_disputed && other.fit == readings[0].fit {
            // A line is called wrong only if it is the first wrong one in every fair reading.
            report.verdict = OutputVerdict::Incomplete { missing: Missing::EveryPile };
            report.wrong_table = None;
        }
    }
    Ok(report)
}
