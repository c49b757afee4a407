//! Texts with several fair readings: what `readings` offers, and why `parse` refuses.

use matchwits::pegs::text::{self, TextError};
use matchwits::pegs::{Lattice, Position};
use serde_json::json;

use crate::support::*;

/// The kind of the error that `parse` gives, as it is serialized.
fn refusal(text: &str) -> Option<String> {
    let error = text.parse::<Position>().err()?;
    json!(error)["kind"].as_str().map(String::from)
}

fn links(text: &str) -> Vec<String> {
    let readings = text::readings(text).unwrap();
    readings.iter().map(|reading| reading.link().replace("?board=english&", "")).collect()
}

#[test]
fn parse_refuses_what_it_would_have_to_guess() {
    let english = ENGLISH.join("\n");
    let late = drawn(
        &[".......", "...X...", "..XX...", ".......", ".......", ".......", "......."],
        ["1", "0", ""],
        "",
        "ROW\n",
    );
    for (text, kind) in [
        ("x\nxx\noxx\nxxxx", "unclear-grid"),
        ("xxxx\nxox\nxx\nx", "unclear-grid"),
        ("xxx\nxxxx\nxxoxx\nxxxx\nxxx", "unclear-grid"),
        ("x x x\n x o x\nx x x", "unclear-grid"),
        (&english.replace('.', "X"), "one-symbol"),
        (&english.replace('X', "."), "one-symbol"),
        (&english.replace("X.X ", "X?X "), "stray-symbol"),
        (&format!("{english}\n\n{english}"), "several-boards"),
        (&ENGLISH.map(|row| format!("{row}    {row}")).join("\n"), "several-boards"),
        (&english.replace('X', "O").replace('.', "X"), "unclear-peg"),
        (&drawn(&ENGLISH, ["1", "2", "0"], "", "ROW\n"), "unclear-peg"),
        (&english.replace("XXXXXXX", "XXXXXX"), "unclear-shape"),
        (&format!("{english}\n{english}"), "several-boards"),
        ("My marbles look like O\nOOX\nXOO\nXXX", "unclear-peg"),
        (&drawn(&ENGLISH, ["·", "o", " "], " ", "ROW\n"), "unclear-peg"),
        (&drawn(&ENGLISH, ["o", "·", " "], " ", "ROW\n"), "unclear-peg"),
        (&ENGLISH[1..].join("\n"), "unclear-shape"),
        (&late, "unclear-shape"),
        ("xxx\nxxxxx\nxxoxx\nxxx", "unclear-shape"),
        ("xxx\nxxxxx\nxxoxx\n xxx", "unclear-shape"),
        ("xxxx\n  xxox\n  xxxx", "unclear-shape"),
        ("xxxxxoxxxxxxxxxx", "unclear-shape"),
        ("xxx\nx x\nxxx", "unclear-blank"),
        ("    x\n   x o\n  x x x\n x x x x\nand then\nx x x x x", "unclear-line"),
        (".oo\noxo\noo.", "unclear-symbol"),
        ("my board: oooo\no.oo\noooo", "unclear-line"),
        ("oooo\n\no.oo\noooo\noooo", "unclear-line"),
        ("oooo\nand then\no.oo\noooo\noooo", "unclear-line"),
        (&format!("{english}\nTarget: a1"), "unclear-finish"),
    ] {
        assert_eq!(refusal(text).as_deref(), Some(kind), "{text}");
        assert!(readings(text).len() > 1, "{text}");
    }
}

#[test]
fn the_line_that_a_refusal_suggests_settles_the_text() {
    let swapped = drawn(&ENGLISH, ["O", "X", " "], "", "ROW\n");
    let stray = ENGLISH.join("\n").replace("X.X ", "X?X ");
    for (text, line, expected) in [
        (&*swapped, "O = peg", ENGLISH_READ),
        (&swapped, "X = empty", ENGLISH_READ),
        (&stray, "? = empty", ENGLISH_READ),
        (&stray, "? = peg", "english: b3 c3 d5"),
        ("xxx\nx?x\n.xx", "? = no hole", "custom 8: a3"),
        (" xx\nx xx\n xx", "space = empty", "custom 8: b2"),
        ("xxx\nx x\n.xx", "space = no hole", "custom 8: a3"),
        ("x\nxx\noxx\nxxxx", "Triangular grid", "triangle4: 4"),
        ("x\nxx\noxx\nxxxx", "A triangle:", "triangle4: 4"),
        ("x\nxx\noxx\nxxxx", "Square grid", "custom 10: a3"),
        ("xxx\nxxxx\nxxoxx\nxxxx\nxxx", "Triangular grid", "custom 19: 10"),
    ] {
        assert!(refusal(text).is_some(), "{text}");
        assert_eq!(outcome(&format!("{line}\n{text}")), expected, "{line}\n{text}");
    }
}

#[test]
fn the_swapped_reading_is_offered_unless_a_legend_settles_the_peg() {
    let english = ENGLISH.join("\n");
    let both = ["empty=d2,b3,c3,d5", "pegs=d2,b3,c3,d5"];
    assert_eq!(links(&english), both);
    assert_eq!(links(&format!("# = no hole\n{}", english.replace(' ', "#"))), both);
    assert_eq!(links(&format!("I think that X is a peg\n{english}")), both);
    assert_eq!(links(&format!("X = peg\n{english}")), both[..1]);
    assert_eq!(readings("3x2:PPHOPP"), ["custom 5: c1"]);
}

#[test]
fn the_other_grids_shapes_and_rows_are_offered() {
    let flush = text::readings("x\nxx\noxx\nxxxx").unwrap();
    let lattices: Vec<_> = flush.iter().map(|reading| reading.board().lattice()).collect();
    assert_eq!(lattices[..2], [Lattice::Triangular, Lattice::Square]);

    let zeros =
        readings(&drawn(&ENGLISH, ["1", "0", "0"], "", "ROW\n").replacen("1111111", "1100111", 1));
    assert_eq!(
        zeros[..2],
        ["english: d2 b3 c3 c4 d4 d5", "european: b2 d2 f2 b3 c3 c4 d4 d5 b6 f6"]
    );
    assert_eq!(readings("my board: oooo\no.oo\noooo")[..2], ["custom 12: b2", "custom 8: b1"]);
}

#[test]
fn each_of_several_boards_has_its_own_legend_and_finish() {
    let text = "x = peg\nEnd at a1\nxxo\nxxx\nxxx\n\no = peg\nEnd at b2\nxxoo\noooo\noooo";
    let [first, second] = &links(text)[..] else { panic!("{:?}", links(text)) };
    assert!(first.ends_with("&empty=c1&finish=a1"), "{first}");
    assert!(second.ends_with("&empty=a1,b1&finish=b2"), "{second}");
}

#[test]
fn of_many_boards_the_first_three_and_the_last_are_offered() {
    let starts =
        ["d1", "d2", "d3", "d4", "d5", "d6"].map(|hole| Position::start("english", hole).unwrap());
    let text = starts.each_ref().map(Position::to_string).join("\n\n");
    assert_eq!(links(&text), ["empty=d1", "empty=d2", "empty=d3", "empty=d6"]);
}

#[test]
fn a_named_finish_is_used() {
    let finish = |line: &str| {
        let position: Position = format!("{}\n{line}", ENGLISH.join("\n")).parse().unwrap();
        position.finish().map(|hole| hole.to_string())
    };
    for line in [
        "Target: D4",
        "finish=d4",
        "d4 is the goal",
        "Start at c1, end at d4.",
        "The last peg must be in the centre",
        "I want one peg left in the middle",
    ] {
        assert_eq!(finish(line).as_deref(), Some("d4"), "{line}");
    }
    for line in ["My last move was d2-d4", "Start at d4, end with 1 peg", "Goal: 1 peg"] {
        assert_eq!(finish(line), None, "{line}");
    }
    let triangle = "    .\n   o o\n  o o o\n o o o o\no o o o o\nFinish in hole 13";
    assert!(triangle.parse::<Position>().unwrap().link().ends_with("=13"));
    let upside_down = "3 ooo\n2 oo.\n1 ooo\nFinish at a1";
    assert_eq!(refusal(upside_down).as_deref(), Some("unclear-finish"));
}

#[test]
fn a_refusal_serializes_with_its_kind() {
    assert_eq!(json!(TextError::TooLong), json!({ "kind": "too-long" }));
    assert_eq!(json!(TextError::Misaligned(2)), json!({ "kind": "misaligned", "detail": 2 }));
}

#[test]
fn the_likeliest_readings_come_first() {
    let english = ENGLISH.join("\n");
    for (text, expected) in [
        (english.replace('X', "O").replace('.', "X"), ["pegs=d2,b3,c3,d5", "empty=d2,b3,c3,d5"]),
        (
            format!("Can it end in d4?\n{english}"),
            ["empty=d2,b3,c3,d5", "empty=d2,b3,c3,d5&finish=d4"],
        ),
        (
            english.replace('X', "x").replace("x.x ", "x.X "),
            ["empty=d2,b3,c3,d5", "empty=d2,b3,c3,d5&finish=e2"],
        ),
        (
            format!("{english}\n\n{}", english.replace("X..", "XXX")),
            ["empty=d2,b3,c3,d5", "empty=d2,d5"],
        ),
    ] {
        assert_eq!(links(&text)[..2], expected, "{text}");
    }
    // A stray symbol is an empty hole or a peg, and may mark the finish as well.
    let stray = links(&english.replace("X.X ", "X?X "));
    assert_eq!(
        stray[..4],
        [
            "empty=d2,b3,c3,d5",
            "empty=d2,b3,c3,d5&finish=d2",
            "empty=b3,c3,d5",
            "empty=b3,c3,d5&finish=d2"
        ]
    );
}

#[test]
fn a_sentence_never_sets_the_finish() {
    let english = ENGLISH.join("\n");
    for (line, kind) in [
        ("Can I win if I move d3 first?", None),
        ("d4 is a dead end", None),
        ("Finish in 18 moves", None),
        ("Don't finish at d4", Some("unclear-finish")),
        ("My last peg was in c1", Some("unclear-finish")),
        ("Finish at d4?", Some("unclear-finish")),
        ("Finish at (4, 4)", Some("unclear-finish")),
    ] {
        let text = format!("{line}\n{english}");
        assert_eq!(refusal(&text).as_deref(), kind, "{line}");
        assert_eq!(links(&text)[0], "empty=d2,b3,c3,d5", "{line}");
    }
}

#[test]
fn a_slip_in_its_last_row_does_not_make_a_smaller_triangle() {
    for text in [
        "    x\n   x o\n  x x x\n x x x x\nx x abc x x",
        "[[1],\n[1, 0],\n[1, 1, 1],\n[1, 1, 1, 1],\n[1, 1, one, 1, 1]]",
    ] {
        assert!(refusal(text).is_some(), "{text}");
    }
}
