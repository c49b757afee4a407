//! Checks the reader against drawings whose meaning is known.
//! `cargo test --test peg_text oracle -- --nocapture` prints the counts. Set `FIRST_SEED` to try
//! other drawings.

use matchwits::pegs::{Position, text};

use crate::styles::drawing;
use crate::support::*;

const DRAWINGS: u64 = 2000;

#[test]
fn a_generated_drawing_is_among_its_readings_and_parse_does_not_guess() {
    let first_seed = std::env::var("FIRST_SEED").map_or(0, |seed| seed.parse().unwrap());
    let (mut offered, mut first, mut plain, mut parsed, mut swapped) = (0, 0, 0, 0, 0);
    let mut failures = Vec::new();
    for seed in first_seed..first_seed + DRAWINGS {
        let drawing = drawing(seed);
        let (text, position) = (&drawing.text, &drawing.position);
        let readings = text::readings(text).unwrap_or_default();
        let read = text.parse::<Position>();
        let mut fail = |what: &str| {
            let read = read.as_ref().map(Position::link);
            failures.push(format!("{what}, seed {seed}:\n{text}\n{}\n{read:?}", position.link()));
        };
        offered += usize::from(readings.contains(position));
        first += usize::from(readings.first() == Some(position));
        plain += usize::from(drawing.is_plain);
        if !readings.contains(position) {
            fail("Not offered");
        } else if readings.contains(&readings[0].inverted()) == drawing.has_legend {
            fail("The swapped reading must be offered just when there is no legend");
        }
        match &read {
            Ok(read) if read == position => parsed += 1,
            Ok(read) if drawing.looks_swapped && read.inverted() == *position => swapped += 1,
            Ok(_) => fail("Misread"),
            Err(_) if drawing.is_plain => fail("Plain, but refused"),
            Err(_) => {}
        }
    }
    println!("Of {DRAWINGS} drawings, {plain} of them plain:");
    println!("Among the readings: {offered}. The first reading: {first}.");
    println!("Parsed rightly: {parsed}. Against convention, and parsed by convention: {swapped}.");
    let examples = failures[..failures.len().min(12)].join("\n\n");
    assert!(failures.is_empty(), "{} failures, such as\n{examples}", failures.len());
}

#[test]
fn the_boards_that_were_once_misread_are_offered_and_never_parsed_wrongly() {
    let files =
        [include_str!("../data/misread-boards.json"), include_str!("../data/pasted-text.json")];
    let cases = files.map(|file| serde_json::from_str::<Vec<serde_json::Value>>(file).unwrap());
    for case in cases.concat().iter().filter(|case| case["jumps"].is_null()) {
        let text = case["text"].as_str().unwrap();
        let position = Position::from_link(case["link"].as_str().unwrap()).unwrap();
        assert!(text::readings(text).unwrap().contains(&position), "{text}");
        match text.parse::<Position>() {
            Ok(read) => assert_eq!(read, position, "{text}"),
            Err(error) => assert_ne!(case["may_ask"], false, "{text}\n{error}"),
        }
    }
}

#[test]
fn drawings_that_the_generator_seldom_or_never_writes_are_plain_too() {
    let digits = |symbols, between, frame| drawn(&ENGLISH, symbols, between, frame);
    assert_plain([
        (digits(["1E+00", "0E+00", ""], ",", "ROW\n"), ENGLISH_READ),
        (digits(["1.00", "0.00", ""], ",", "ROW\n"), ENGLISH_READ),
        (digits([" 1.00 ", " -   ", " (1.00)"], "\t", "ROW\n"), ENGLISH_READ),
        (digits(["(1)", "(0)", "   "], "", "ROW\n"), ENGLISH_READ),
        (digits(["WAHR", "FALSCH", ""], ";", "ROW\r\n"), ENGLISH_READ),
        (digits(["1", "0", "2"], ",", "new int[]{ROW},\n"), ENGLISH_READ),
        (digits(["x", "o", "#"], " ", "⌈ROW⌉\n"), ENGLISH_READ),
        (digits(["x", ".", " "], " ", "[10:21] Kim: ROW\n"), ENGLISH_READ),
        (digits(["x", ".", " "], " ", "ROW\n") + "...\nAny ideas?", ENGLISH_READ),
        ("O = peg, X = hole\n".to_owned() + &digits(["o", "x", " "], "", "ROW\n"), ENGLISH_READ),
        (
            drawn(
                &["   XXX   ", "   XXX   ", "XXXX.XXXX", "   XXX   ", "   XXX   "],
                ["1", "0", "N/A"],
                "\t",
                "N\tROW\n",
            ),
            "custom 21: e3",
        ),
        ("1     1\n2    1 0\n3   1 1 1\n4  1 1 1 1".into(), "triangle4: 3"),
    ]);
}
