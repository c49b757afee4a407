//! What is written reads back, and no text makes a reader panic.

use matchwits::pegs::text::{self, TextError, parse_strict};
use matchwits::pegs::{Board, Lattice, Position};
use proptest::prelude::*;

use crate::support::*;
use crate::test_support::seeded;

fn with_pegs(board: &Board, pegs: u64) -> Position {
    let holes = board.holes().iter().copied();
    Position::new(board, holes.filter(|hole| pegs >> hole.index() & 1 == 1)).unwrap()
}

#[track_caller]
fn assert_reads_back(position: &Position) {
    let written = position.to_string();
    assert_eq!(written.parse().as_ref(), Ok(position), "{written}");
    assert_eq!(parse_strict(&written).as_ref(), Ok(position), "{written}");
    assert_eq!(text::readings(&written), Ok(vec![position.clone()]), "{written}");
}

#[test]
fn written_boards_read_back_even_when_nearly_empty_or_like_another() {
    let staircase: Vec<_> = (0..5).flat_map(|row| (0..=row).map(move |at| (row, at))).collect();
    let square: Vec<_> = (0..36).map(|at| (at / 6, at % 6)).collect();
    let shapes = [
        &staircase[..],
        &square,
        &[(0, 0)],
        &[(0, 0), (8, 8)],
        &[(0, 0), (0, 2)],
        &[(0, 0), (1, 0), (2, 0)],
    ];
    let own = [Lattice::Square, Lattice::Triangular].into_iter().flat_map(|lattice| {
        shapes.map(|shape| Board::new(lattice, shape.iter().copied()).unwrap())
    });
    for board in Board::all_known().chain(own) {
        for pegs in [0, 1, 1 << 24, !1, u64::MAX] {
            assert_reads_back(&with_pegs(&board, pegs));
        }
    }
}

#[test]
fn written_boards_read_back_without_their_legend() {
    for text in [ENGLISH.join("\n"), CUSTOM.join("\n"), "XX XX\nX. .X".into()] {
        let position = text::readings(&text).unwrap().remove(0);
        let written = position.to_string();
        assert_eq!(written.split_once('\n').unwrap().1.parse(), Ok(position));
    }
}

#[test]
fn the_strict_parser_names_the_first_line_that_differs() {
    let start = Position::start("english", "d4").unwrap();
    let written = start.to_string();
    assert_eq!(parse_strict(&(written.replace('\n', "\r\n") + "\r\n")), Ok(start));
    for (text, line) in [
        (written.replace("English", "european"), 1),
        (written.replace("English", "European"), 3),
        (written.replace("X . X", "X o X"), 5),
        (written.replace("\n    ", "\n"), 2),
        (written.rsplit_once('\n').unwrap().0.to_owned(), 8),
        (format!("{written}\nThanks"), 9),
    ] {
        assert_eq!(parse_strict(&text), Err(TextError::NotAsWritten(line)), "{text}");
    }
    assert_eq!(parse_strict(""), Err(TextError::NoBoard));
    assert_eq!(parse_strict(&" ".repeat(text::MAX_CHARACTERS + 1)), Err(TextError::TooLong));
}

fn positions() -> impl Strategy<Value = Position> {
    let lattices = prop::sample::select(&[Lattice::Square, Lattice::Triangular]);
    let places = prop::collection::vec((0..9u8, 0..9u8), 1..=64);
    let own = (lattices, places)
        .prop_filter_map("too dense", |(lattice, places)| Board::new(lattice, places).ok());
    let known = prop::sample::select(Vec::from_iter(Board::all_known()));
    (prop_oneof![known, own], any::<u64>()).prop_map(|(board, pegs)| with_pegs(&board, pegs))
}

/// Bits of text that mean something to the reader, so that random texts reach all its steps.
fn fragments() -> impl Strategy<Value = String> {
    let meaningful = "X~o~.~#~-1~0~1~2~3~ ~ ~\n~\n~\t~,~[~]~[ ]~\"~---~+~= peg~= no hole~🔴~ooo~/~;~\\\\n~[b]~N/A~2x1:PH~end at a1~(~)~'";
    let meaningful: Vec<_> = meaningful.split('~').map(String::from).collect();
    prop_oneof![9 => prop::sample::select(meaningful), 1 => any::<char>().prop_map(String::from)]
}

/// Checks what holds for any text: the readings are few and distinct, and `parse` gives the first.
fn check_any_text(text: &str) {
    let parsed = text.parse::<Position>();
    match text::readings(text) {
        Ok(readings) => {
            assert!((1..=8).contains(&readings.len()));
            assert!((1..readings.len()).all(|at| !readings[..at].contains(&readings[at])));
            assert!(parsed.is_err() || parsed.as_ref() == Ok(&readings[0]));
            assert_reads_back(&readings[0].finishing_anywhere());
        }
        Err(error) => assert_eq!(parsed, Err(error)),
    }
    assert!(parse_strict(text).is_err() || parse_strict(text) == parsed);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn what_is_written_reads_back(position in positions()) {
        assert_reads_back(&position);
    }

    #[test]
    fn any_text_is_refused_or_gives_a_position_that_can_be_written(
        fragments in prop::collection::vec(fragments(), 0..40),
    ) {
        check_any_text(&fragments.concat());
    }

    #[test]
    fn a_damaged_board_is_refused_or_gives_a_position_that_can_be_written(
        position in positions(),
        damage in prop::collection::vec((any::<prop::sample::Index>(), fragments()), 1..4),
    ) {
        let mut pieces: Vec<_> = position.to_string().chars().map(String::from).collect();
        for (at, fragment) in damage {
            *at.get_mut(&mut pieces) = fragment;
        }
        check_any_text(&pieces.concat());
    }
}
