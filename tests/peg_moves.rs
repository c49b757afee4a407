//! Lists of moves, as people write them.

use matchwits::pegs::{Hole, Jump, Move, MovesError, Position, Verdict};
use proptest::prelude::*;
use serde_json::json;

fn read(link: &str, text: &str) -> String {
    match Position::from_link(link).unwrap().read_moves(text) {
        Ok(jumps) => Move::group(&jumps).iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_list_reads_the_same_however_it_is_laid_out() {
    for text in [
        "d2-d4 f3-d3",
        "\u{feff}D2-D4,F3-D3.\r\n",
        "d2d4 f3d3",
        "\u{202a}d\u{200b}2\u{2009}−\u{2009}d4\u{202c}\u{c}f3ーd3",
        "d2 d4 f3 d3",
        "d2xd4; f3xd3",
        "d2:d4 / f3:d3",
        "1. d2 → d4 2. f3 → d3",
        "1 - d2 – d4\n2 - f3 – d3",
        "- d2 -> d4\n- f3 => d3",
        "Solution (2 moves):\nMove 1: from d2 to d4\nMove 2: f3 over e3 into d3",
        "24-44, 36-34",
        "1) 24 44\n2) 36 34",
        "1\t24-44\n2\t36-34",
        "(1) (2,4)->(4,4) (2) (3,6)->(3,4)",
        "(2, 4) to (4, 4), (3, 6) to (3, 4)",
        "[[2, 4], [4, 4]],\n[[3, 6], [3, 4]]",
        "2 4 4 4\n3 6 3 4",
        "5-17, 12-10",
        "1. 5-17 2. 12-10.",
    ] {
        assert_eq!(read("", text), "d2-d4 f3-d3", "{text}");
    }
    for text in
        ["4-1 6-4", "4-2-1, 6-5-4", "3-0 5-3", "a3-a1 c3-a3", "4x1 6x4", "(3,1)-(1,1) (3,3)-(3,1)"]
    {
        assert_eq!(read("board=triangle", text), "4-1 6-4", "{text}");
    }
    assert_eq!(read("", " \n"), "");
}

#[test]
fn whole_solutions_read_back_in_every_notation() {
    let notations: [fn(Hole) -> String; 6] = [
        |hole| hole.to_string(),
        |hole| (hole.index() + 1).to_string(),
        |hole| hole.index().to_string(),
        |hole| format!("{}{}", hole.row() + 1, hole.column() + 1),
        |hole| format!("({}, {})", hole.row() + 1, hole.column() + 1),
        |hole| format!("{},{}", hole.row(), hole.column()),
    ];
    for link in ["", "board=triangle", "board=triangle8", "board=wiegleb"] {
        let start = Position::from_link(link).unwrap();
        let Verdict::Solvable(jumps) = start.solve() else { panic!("{link}") };
        for notation in notations {
            for (joiner, separator) in [("-", ", "), (" → ", "\n"), (" ", " "), ("-", "\nN. ")] {
                let mut text = String::new();
                for (index, each) in Move::group(&jumps).iter().enumerate() {
                    text += &separator.replace('N', &(index + 1).to_string());
                    text += &notation(each.from());
                    text.extend(
                        each.jumps().iter().map(|jump| format!("{joiner}{}", notation(jump.to))),
                    );
                }
                assert_eq!(start.read_moves(&text).as_ref(), Ok(&jumps), "{text}");
            }
        }
    }
}

#[test]
fn the_wrong_move_is_named() {
    for (text, number, written, fault) in [
        ("d2-d4 z9-d3", 2, "z9-d3", "the board has no hole “z9”"),
        ("d2-d4 f3-33", 2, "f3-33", "the board has no hole “33”"),
        ("d2-d4 f3 d5-d3", 2, "f3", "it does not say where the peg lands"),
        ("d2-d4 f3-", 2, "f3", "it does not say where the peg lands"),
        ("d3-d4", 1, "d3-d4", "d4 is not one jump away from d3"),
        ("d2-d4 d2-d4", 2, "d2-d4", "there is no peg in d2"),
        ("d2 d4 d1 d3", 2, "d1 d3", "there is no peg in d2 to jump over"),
        ("1. 24-44-64", 1, "24-44-64", "d6 is not empty"),
        ("13-33", 1, "13-33", "c3 is not empty"),
        ("5-17 15-17", 2, "15-17", "d4 is not empty"),
    ] {
        assert_eq!(
            read("", text),
            format!("Move {number}, “{written}”, cannot be played: {fault}.")
        );
    }
    let start = Position::from_link("").unwrap();
    let fault = json!({ "kind": "no-peg", "hole": "d4" });
    assert_eq!(
        json!(start.read_moves("d4-d2").unwrap_err()),
        json!({ "kind": "wrong-move", "number": 1, "text": "d4-d2", "fault": fault })
    );
    assert_eq!(start.read_moves("solve it"), Err(MovesError::NoMoves));
    assert_eq!(
        start.read_moves(&" ".repeat(10_001)),
        Err(MovesError::MovesTooLong { limit: 10_000 })
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(2000)
    })]

    #[test]
    fn any_text_is_refused_or_can_be_played(text in "(d2|d4|[0-9]{1,3}|9{25}|[-x→é.:(), \n]|.){0,12}") {
        let start = Position::from_link("").unwrap();
        let jumps: Vec<Jump> = start.read_moves(&text).unwrap_or_default();
        prop_assert!(start.after_all(&jumps).is_ok());
    }
}
