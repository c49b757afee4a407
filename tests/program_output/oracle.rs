//! Holds the checker's verdicts against what the generated programs know of themselves.

use std::ops::Range;

use matchwits::matches::{OutputVerdict, check_program_output};

use crate::student::{BUGS, run};

/// Runs a correct program and one with a bug for each seed, and prints the shares.
fn assert_true_verdicts(seeds: Range<u32>) {
    let (mut right, mut wrong, mut firm) = (0, 0, 0);
    let (mut right_differ, mut wrong_agree, mut other_line) = (0, 0, 0);
    let mut disguised = 0;
    let mut failures = Vec::new();
    for seed in seeds {
        for bug in [None, Some(BUGS[seed as usize % BUGS.len()])] {
            let run = run(seed, bug);
            let report = check_program_output(&run.text).unwrap();
            let verdict = &report.verdict;
            *(if run.first_wrong.is_some() { &mut wrong } else { &mut right }) += 1;
            disguised += usize::from(run.is_disguised && run.first_wrong.is_none());
            firm += usize::from(!matches!(verdict, OutputVerdict::Incomplete { .. }));
            let count = match (verdict, &run.first_wrong) {
                (OutputVerdict::Differs { .. }, None) => &mut right_differ,
                (OutputVerdict::Agrees, Some(_)) => &mut wrong_agree,
                (OutputVerdict::Differs { line, .. }, Some(lines)) if !lines.contains(line) => {
                    &mut other_line
                }
                _ => continue,
            };
            *count += 1;
            failures.push((seed, bug, run.first_wrong, report, run.text));
        }
    }
    println!("{right_differ} of {right} right outputs differ");
    println!("{wrong_agree} of {wrong} wrong outputs agree, and {other_line} get another line");
    println!("{disguised} of the right outputs come from a bug that the order of a list undoes");
    println!("{firm} of {} get a firm verdict", right + wrong);

    failures.sort_by_key(|(.., text)| text.len());
    failures.dedup_by_key(|(seed, ..)| *seed);
    for (seed, bug, lines, report, text) in failures.iter().take(12) {
        println!("\nSeed {seed}, {bug:?}, wrong at {lines:?}: {:?}", report.verdict);
        for (number, line) in (1..).zip(text.lines()) {
            let mark = if report.pile_lines.contains(&number) { '*' } else { ' ' };
            println!("{number:3}{mark} {line}");
        }
    }
    assert_eq!(failures.len(), 0);
    assert!(firm * 100 >= (right + wrong) * 95);
}

#[test]
fn generated_programs_get_true_verdicts() {
    assert_true_verdicts(0..1500);
}

#[test]
#[ignore = "a wider sample, for measuring"]
fn many_more_generated_programs_get_true_verdicts() {
    assert_true_verdicts(3_000_000..3_010_000);
}
