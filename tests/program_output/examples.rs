//! Written outputs, each about one rule of reading or of judging.

use matchwits::matches::{
    Missing, OutputFault, OutputReport, OutputVerdict, Player, Slip, check_program_output,
};
use proptest::prelude::*;
use serde_json::Value;

/// The person wins, and the computer has left 8, 5 and 3.
const FIRST_GAME: [i32; 8] = [10, 9, 8, 6, 5, 4, 3, 1];
/// The computer wins, and has left 7, 4 and 2.
const SECOND_GAME: [i32; 8] = [10, 9, 7, 5, 4, 3, 2, 0];
const AFTER_SECOND_GAME: &str = "0 1 -1 1 -1 0 1 -1 0\n";
const ZEROS: &str = "0 0 0 0 0 0 0 0 0\n";
const AFTER_FIRST_GAME: &str = "0 0 -1 0 -1 0 0 -1 0\n";

fn check(text: &str) -> OutputReport {
    check_program_output(text).unwrap()
}

fn piles(piles: &[i32]) -> String {
    piles.iter().map(|pile| format!("Matches left: {pile}\n")).collect()
}

#[track_caller]
fn assert_agrees(text: &str, games: usize, tables: usize) {
    let report = check(text);
    let finished = report.games.iter().filter(|game| game.winner.is_some()).count();
    assert_eq!(
        (report.verdict, finished, report.tables),
        (OutputVerdict::Agrees, games, tables),
        "{text}"
    );
}

#[track_caller]
fn difference(text: &str) -> (usize, OutputFault) {
    match check(text).verdict {
        OutputVerdict::Differs { line, fault, .. } => (line, fault),
        other => panic!("{other:?} for {text}"),
    }
}

#[track_caller]
fn assert_missing(text: &str, missing: Missing) {
    assert_eq!(check(text).verdict, OutputVerdict::Incomplete { missing }, "{text}");
}

#[test]
fn the_saved_outputs_get_their_verdicts() {
    for file in
        [include_str!("../data/program-outputs.json"), include_str!("../data/program-styles.json")]
    {
        for case in serde_json::from_str::<Vec<Value>>(file).unwrap() {
            let verdict =
                serde_json::to_value(check(case["text"].as_str().unwrap()).verdict).unwrap();
            let expected = case["expected"].as_array().unwrap();
            assert!(expected.contains(&verdict["kind"]), "{}: {verdict}", case["name"]);
            assert_eq!(verdict["line"], case["line"], "{}", case["name"]);
        }
    }
}

#[test]
fn a_pile_is_read_however_it_is_worded() {
    for wording in [
        "# matches left",
        "There are # match(es) remaining.",
        "# MATCHSTICKS REMAIN",
        "Remaining sticks = #",
        "Remaining: #",
        "# matches left (2 taken)",
        "Matches left: # (2 taken)",
        "# of 10 matches remain",
        "#/10 matches left",
        "Matches left: #/10",
        "The table has # matches.",
        "# matches lie on the table",
        "The number of matches left is #.",
        "Matches on the table -> #",
        "On the table there are # matches",
        "There are now # matches left on the table. Take 1 or 2: 2",
        "Matches left: ||||| (#)",
        "Matches left after player 1's move: #",
        "Matches left after that move #",
        "Turn 3: # matches left (take 1-2)",
        "Turn 3 | Matches left: # | Wins: 2",
        "Player 2 took 1 match, # left",
        "Took 2 matches. # are left!",
        "Took 2 matches, leaving #.",
        "That left # matches",
        "Pick 1 or 2: Matches left: #",
        "# matches left: 1 or 2?",
        "Matches left: #, 2 were taken",
        "Matches left:\u{a0}#.0",
    ] {
        let lines = FIRST_GAME.map(|pile| wording.replace('#', &pile.to_string()));
        assert_agrees(&(lines.join("\n") + "\n" + AFTER_FIRST_GAME), 1, 1);
    }
}

#[test]
fn lines_that_only_resemble_a_pile_are_skipped() {
    for line in [
        "You win if 1 match is left.",
        "Whoever is left with 1 match loses.",
        "The computer takes 2 matches.",
        "Games left: 3",
        "Take 1 or 2 of the remaining matches.",
        "Pick 1 or 2 matches on the table",
        "Table 1",
        "Piles I left: 2",
        "Matches left by the computer so far: 8, 5, 3",
        "Leaving 7 scores 0",
        "Not enough matches left, take 1",
        "Score table: 2",
        "Matches remaining 1 2 3 4 5 6 7 8 9",
    ] {
        let lines = FIRST_GAME.map(|pile| format!("{line}\n{pile} matches left\n"));
        assert_agrees(&(lines.concat() + AFTER_FIRST_GAME), 1, 1);
    }
}

#[test]
fn a_table_is_read_in_rows_or_on_one_line() {
    let scores = [0, 0, -1, 0, -1, 0, 0, -1, 0];
    let each = |form: &str| -> String {
        let fill = |(pile, score): (i32, i32)| {
            form.replace('P', &pile.to_string()).replace('S', &score.to_string())
        };
        (1..).zip(scores).map(fill).collect()
    };
    for table in [
        each("P\tS\n"),
        each("P,S\n\n"),
        each("P. S\n"),
        each("P - S\n"),
        each("| P | S |\n+---+---+\n"),
        each("P matches left: score S\n"),
        each("pile P = S.00\n").replace('-', "−"),
        format!("0 0\n{}10 0", each("P S\n")),
        format!("After game 1: [{}]", each("S, ")),
        format!("Game 1: {{{}}}", each("P: S, ")),
        format!("Matches left {}\nScores (1-9): {}", each("P "), each("S ")),
    ] {
        assert_agrees(&(piles(&FIRST_GAME) + &table), 1, 1);
        let wrong = table.replacen("-1", "-2", 1).replacen("−1", "−1.5 ", 1).replace(" .00", "");
        let fault = OutputFault::ScoreAfterGame { pile: 3, expected: -1, change: -1 };
        assert_eq!(difference(&(piles(&FIRST_GAME) + &wrong)).1, fault, "{wrong}");
    }
}

#[test]
fn the_terminal_example_agrees_when_its_input_is_not_echoed() {
    let ask = "How many do you take? (1 or 2) ";
    let text = format!(
        "Take 1 or 2. Whoever takes the last match loses. I learn from every game.\n\n\
         Matches left: 10 ||||||||||\n{ask}Matches left: 8 ||||||||\n\
         I take 1. Piles I left: 7\nMatches left: 7 |||||||\n\
         {ask}\"3\" is not one of the choices.\n{ask}Matches left: 5 |||||\n\
         I take 1. Piles I left: 7, 4\nMatches left: 4 ||||\n{ask}Matches left: 2 ||\n\
         I take 1. Piles I left: 7, 4, 1\nMatches left: 1 |\n\
         One match is left, and you would have to take it.\nComputer won.\n\
         Pile    1   2   3   4   5   6   7   8   9\nScore   1   0   0   1   0   0   1   0   0\n\
         Play again? (yes or no) Goodbye.\n"
    );
    assert_agrees(&text, 1, 1);
}

#[test]
fn a_game_may_stop_at_one_or_at_none() {
    for ending in ["", "One match is left.\n", "0 matches left\n", "No matches remain!\n"] {
        let game = piles(&FIRST_GAME) + ending;
        assert_agrees(&format!("{game}{AFTER_FIRST_GAME}{}", piles(&SECOND_GAME)), 2, 1);
    }
    let fault = OutputFault::IllegalTake { by: Player::Computer, pile: 1, expected: vec![0] };
    assert_eq!(difference(&(piles(&FIRST_GAME) + "Matches left: -1")), (9, fault));
}

#[test]
fn a_last_pile_that_is_not_printed_is_worked_out_or_asked_for() {
    let to_two = piles(&[10, 9, 8, 6, 5, 3, 2]);
    let winner = |text: String| check(&text).games[0].winner;
    assert_eq!(winner(to_two.clone() + "0 1 0 0 1 0 0 1 0"), Some(Player::Computer));
    assert_eq!(winner(to_two.clone() + "0 -1 0 0 -1 0 0 -1 0"), Some(Player::You));
    assert_eq!(winner(piles(&[10, 9, 8, 6, 5, 4, 3, 10, 9])), Some(Player::You));
    assert_missing(&(to_two + &piles(&FIRST_GAME)), Missing::Scores);
}

#[test]
fn scores_alone_do_not_tell_who_won_while_a_slip_would_give_them_too() {
    // If the person left 1 and won, this program adds a point for a loss.
    let won_or_swapped = piles(&[10, 9, 8, 6, 5, 3, 2]) + "0 1 0 0 1 0 0 1 0\n";
    assert_missing(&won_or_swapped, Missing::EveryPile);
    let then_lost = won_or_swapped + &piles(&[10, 9, 8, 6, 5, 3, 2, 1]);
    assert_agrees(&format!("{then_lost}{ZEROS}"), 2, 2);
    assert_missing(&format!("{then_lost}0 2 0 0 2 0 0 2 0"), Missing::EveryPile);
}

#[test]
fn a_one_in_another_sentence_is_not_the_last_pile() {
    let game = [10, 9, 8, 6, 5, 3, 2].map(|pile| format!("{pile} matches left\n")).concat();
    let text = format!("{game}End of game 1: match point for me\n0 -1 0 0 -1 0 0 -1 0");
    assert_missing(&text, Missing::EveryPile);
}

#[test]
fn no_line_is_blamed_while_a_game_breaks_off() {
    let text = format!("{AFTER_FIRST_GAME}{}{}", piles(&FIRST_GAME[..4]), piles(&SECOND_GAME));
    assert_missing(&text, Missing::EveryPile);
}

#[test]
fn a_whole_game_on_one_line_is_not_misread() {
    let game = |wins| format!("Game: 10 9 7 5 4 2 1\nScores: {wins} 0 0 {wins} 0 0 {wins} 0 0\n");
    let text = (1..=4).map(game).collect::<String>();
    assert_missing(&text, Missing::Piles);
}

#[test]
fn a_list_may_run_down_unless_a_slip_gives_its_mirror_image() {
    assert_agrees(&(piles(&FIRST_GAME) + "0 -1 0 0 -1 0 -1 0 0"), 1, 1);
    let table = check(&(piles(&FIRST_GAME) + "0 1 0 0 1 0 1 0 0")).wrong_table.unwrap();
    assert_eq!(table.printed, [0.0, 0.0, 1.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0]);

    // The computer leaves 7, 4 and 1, and the person their mirror images 9, 6 and 3.
    let game = piles(&[10, 9, 7, 6, 4, 3, 1]);
    for scores in ["1 0 0 1 0 0 1 0 0\n", "0 0 1 0 0 1 0 0 1\n"] {
        assert_missing(&format!("{game}{scores}"), Missing::PilesBesideScores);
    }
    let next = piles(&[10, 8, 7, 5, 4, 2, 1]) + "2 0 0 2 0 0 2 0 0";
    assert_agrees(&format!("{game}1 0 0 1 0 0 1 0 0\n{next}"), 2, 2);
}

#[test]
fn a_dictionary_may_leave_out_piles_but_gives_way_to_a_whole_table() {
    let game = piles(&FIRST_GAME);
    assert_agrees(&format!("{game}{{8=-1, 5=-1, 3=-1}}"), 1, 1);
    assert_eq!(check(&format!("{game}{{3: -1}}")).wrong_table.unwrap().slips, [Slip::OnlyLastPile]);
    assert_agrees(&format!("{game}My takes: {{9: 1, 6: 1, 4: 1}}\n{AFTER_FIRST_GAME}"), 1, 1);
}

#[test]
fn printed_takes_stand_in_for_piles() {
    let game =
        "10 left\nYou: 1\nMe: 1\n8 left\nYou: 2\nMe: 1\n5 left\nYou: 1\nMe: 2\n2 left\nYou: 2\n";
    assert_agrees(&format!("{game}0 1 0 0 1 0 0 1 0"), 1, 1);
    assert_eq!(difference(&format!("{game}0 -1 0 0 -1 0 0 -1 0")).0, 12);

    // One player's takes are enough if they were typed, because then they are the person's.
    let with =
        |take| format!("10 left\n{take} 1\n8 left\n{take} 2\n5 left\n{take} 1\n3 left\n{take} 2\n");
    assert_agrees(&(with("How many?") + AFTER_FIRST_GAME), 1, 1);
    let with_hard_spaces = with("Go. How many?").replacen(". ", ".\u{a0}", 1);
    assert_agrees(&(with_hard_spaces + AFTER_FIRST_GAME), 1, 1);
    assert_missing(&(with("Taken:") + AFTER_FIRST_GAME), Missing::EveryPile);
}

#[test]
fn each_wrong_move_is_named_with_what_was_expected() {
    let illegal =
        |by, pile| OutputFault::IllegalTake { by, pile, expected: vec![pile - 1, pile - 2] };
    let wrong_start = OutputFault::WrongStart { expected: 10 };
    assert_eq!(difference(&piles(&[12, 11, 9, 8, 7, 5, 4, 3, 1])), (1, wrong_start));
    assert_eq!(difference(&piles(&[10, 7, 6, 5, 4, 2, 1])), (2, illegal(Player::You, 10)));
    assert_eq!(difference(&piles(&[10, 9, 6, 5, 4, 2, 1])), (3, illegal(Player::Computer, 9)));
    assert_eq!(difference(&piles(&[10, 8, 6, 5, 4, 2, 0])), (7, OutputFault::TookLastMatch));
    let not_best =
        OutputFault::NotBest { pile: 9, left: 8, left_score: -1, best: 7, best_score: 0 };
    assert_eq!(difference(&(piles(&FIRST_GAME) + &piles(&[10, 9, 8]))), (11, not_best));
}

#[test]
fn a_table_changes_when_the_game_ends() {
    let game = piles(&FIRST_GAME);
    assert_agrees(&format!("{ZEROS}{game}{AFTER_FIRST_GAME}"), 1, 2);
    let too_soon = piles(&FIRST_GAME[..7]) + AFTER_FIRST_GAME + &piles(&[1]);
    assert_eq!(difference(&too_soon), (8, OutputFault::ScoreBeforeGame { pile: 3, expected: 0 }));
    let too_late = OutputFault::ScoreAfterGame { pile: 3, expected: -1, change: -1 };
    assert_eq!(difference(&format!("{game}{ZEROS}{AFTER_FIRST_GAME}")), (9, too_late));
}

#[test]
fn a_table_after_each_of_the_computers_moves_may_be_old_after_its_last() {
    let with_tables = |game: &[i32]| -> String {
        let round = |round: &[i32]| piles(round) + if round.len() == 2 { ZEROS } else { "" };
        game.chunks(2).map(round).collect()
    };
    let computer_moves_last = with_tables(&[8, 7, 5, 4, 2, 1]);
    assert_missing(&computer_moves_last, Missing::Scores);
    assert_agrees(&format!("{computer_moves_last}1 0 0 1 0 0 1 0 0"), 1, 4);
    assert_eq!(difference(&format!("{computer_moves_last}{ZEROS}")).0, 10);
    assert_eq!(difference(&(with_tables(&FIRST_GAME[1..]) + ZEROS)).0, 11);
}

#[test]
fn the_report_says_what_was_read_and_checked() {
    let first = format!("Hello\n{}{AFTER_FIRST_GAME}", piles(&FIRST_GAME));
    let report = check(&(first.clone() + &piles(&SECOND_GAME)));
    assert_eq!((report.scored_games, report.games.len()), (1, 2));

    let report = check(&(first + &piles(&SECOND_GAME) + AFTER_SECOND_GAME + &piles(&[10, 8])));
    assert_eq!(report.verdict, OutputVerdict::Agrees);
    assert_eq!((report.scored_games, report.tables), (2, 2));
    let winners: Vec<_> = report.games.iter().map(|game| game.winner).collect();
    assert_eq!(winners, [Some(Player::You), Some(Player::Computer), None]);
    assert_eq!(report.pile_lines, (2..=9).chain(11..=18).chain(20..=21).collect::<Vec<_>>());
    assert_eq!(report.table_lines, [10, 19]);
}

#[test]
fn wrong_scores_stand_beside_the_right_ones_with_their_slips() {
    let games = piles(&FIRST_GAME) + &piles(&SECOND_GAME);
    for (printed, slips) in [
        ([0, 0, 0, 0, 0, 0, 0, 0, 0], &[Slip::NeverLearns][..]),
        ([0, 0, -1, 0, -1, 0, 0, -1, 0], &[Slip::PrintsBeforeUpdating, Slip::NeverAdds]),
        (
            [0, 1, 0, 1, 0, 0, 1, 0, 0],
            &[Slip::NeverSubtracts, Slip::ResetsScores, Slip::KeepsOldPiles],
        ),
        ([0, -1, 1, -1, 1, 0, -1, 1, 0], &[Slip::SwapsSigns]),
        ([0, 1, 1, 1, 1, 0, 1, 1, 0], &[Slip::AlwaysAdds]),
        ([0, -1, -1, -1, -1, 0, -1, -1, 0], &[Slip::AlwaysSubtracts]),
        ([0, 1, -1, 0, 0, 0, 0, 0, 0], &[Slip::OnlyLastPile]),
        ([0, 0, 1, -1, 1, -1, 0, 0, 0], &[Slip::PilesFaced]),
        ([-1, 0, 1, -1, 1, -1, 0, 0, 0], &[Slip::PersonsPiles]),
        ([-1, 1, 0, 0, 0, -1, 1, -1, 0], &[Slip::BothPlayersPiles]),
        ([0, 5, -1, 1, -1, 0, 1, -1, 0], &[]),
    ] {
        let table = check(&format!("{games}{printed:?}")).wrong_table.unwrap();
        assert_eq!(table.expected, [0, 1, -1, 1, -1, 0, 1, -1, 0]);
        assert_eq!((table.printed, &table.slips[..]), (printed.map(f64::from), slips));
    }
    let won = piles(&[10, 8, 7, 5, 4, 2, 1]) + "1 0 0 1 0 0 1 0 0\n";
    assert!(check(&won.repeat(2)).wrong_table.unwrap().slips.contains(&Slip::Overwrites));
}

#[test]
fn a_slip_that_an_earlier_table_rules_out_is_not_named() {
    let text = piles(&FIRST_GAME) + AFTER_FIRST_GAME + &piles(&SECOND_GAME) + AFTER_FIRST_GAME;
    assert_eq!(check(&text).wrong_table.unwrap().slips, [Slip::NeverAdds]);
}

#[test]
fn the_wrong_line_is_quoted_and_numbered_with_any_line_ends() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("\u{feff}Hello\n\n{}  <b>{}</b> ", piles(&FIRST_GAME), ZEROS.trim());
        let verdict = check(&text.replace('\n', end)).verdict;
        let OutputVerdict::Differs { line, text, .. } = verdict else { panic!("{verdict:?}") };
        assert_eq!((line, text.as_str()), (11, "<b>0 0 0 0 0 0 0 0 0</b>"));
    }
}

#[test]
fn an_incomplete_text_is_told_what_to_print() {
    for text in ["", "Hello", ZEROS, AFTER_FIRST_GAME, &piles(&[10])] {
        assert_missing(text, Missing::Piles);
    }
    assert_missing(&piles(&FIRST_GAME[..7]), Missing::FinishedGame);
    assert_missing(&(ZEROS.to_owned() + &piles(&FIRST_GAME)), Missing::Scores);
    // The computer left 7 from 8 or from 9, and only from 8 was that right.
    let in_rounds = piles(&[10, 8, 5, 2, 0]) + "0 1 0 0 1 0 0 1 0\n" + &piles(&[10, 7, 5, 2, 0]);
    assert_missing(&in_rounds, Missing::EveryPile);
    let after_persons_moves = piles(&[10, 9, 6, 4, 1]) + AFTER_FIRST_GAME;
    assert_missing(&after_persons_moves, Missing::EveryPile);
}

#[test]
fn more_than_200_kilobytes_are_refused() {
    assert!(check_program_output(&"left ".repeat(40_000)).is_ok());
    assert_eq!(check_program_output(&"x".repeat(200_001)).unwrap_err().kilobytes, 200);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        cases: 2000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_panics(
        text in "(left |[-−:.,\r\né\x1b\\[ ]|10\n|[0-9]\n|[0-9] |9\n8\n6\n|5\n4\n2\n|0 0 0 0 0 0 0 0 0\n|99999999999){0,60}",
    ) {
        check(&text);
    }
}
