//! Lists of moves in the notations that people publish. A seeded generator writes real games in
//! independently chosen styles, and is the oracle for what they mean. With `--nocapture` the tests
//! print their counts. Set `FIRST_SEED` to try other lists.

use matchwits::Random;
use matchwits::pegs::{
    Board, Hole, HoleNotation, Jump, Lattice, Move, MoveForm, MovesError, Position,
};

const LISTS: u64 = 3000;

fn pick<T: Clone>(random: &mut Random, options: &[T]) -> T {
    options[random.below(options.len() as u32) as usize].clone()
}

fn random_jumps(random: &mut Random, start: &Position, most: u32) -> Vec<Jump> {
    let mut position = start.clone();
    let mut jumps = Vec::new();
    while jumps.len() < most as usize && !position.is_over() {
        jumps.push(pick(random, &Vec::from_iter(position.jumps())));
        position = position.after(jumps[jumps.len() - 1]).unwrap();
    }
    jumps
}

/// A start or an early position, and at least three jumps from there.
fn game(random: &mut Random) -> (Position, Vec<Jump>) {
    loop {
        let board = pick(random, &Vec::from_iter(Board::all_known()));
        let start = Position::with_one_empty(&board, pick(random, board.holes())).unwrap();
        let opening = pick(random, &[0, 0, 2, 5]);
        let start = start.after_all(&random_jumps(random, &start, opening)).unwrap();
        let most = 3 + random.below(40);
        let jumps = random_jumps(random, &start, most);
        if jumps.len() >= 3 {
            return (start, jumps);
        }
    }
}

#[derive(Clone, Debug)]
struct Style {
    /// `R` and `C` are the row and column, `L` and `M` the same as letters, and `N` the number.
    hole: &'static str,
    first: u8,
    /// `F`, `O` and `T` are a jump's holes and `D` its direction. A chain repeats all after `F`.
    jump: &'static str,
    directions: [&'static str; 4],
    has_chains: bool,
    /// `#` is the number of the move.
    before: &'static str,
    between: &'static str,
    heading: &'static str,
    ending: &'static str,
    /// What follows some of the moves. `@` is the hole that was jumped over, and `%` a number.
    remark: &'static str,
    wrapping: Wrapping,
}

#[derive(Clone, Copy, Debug)]
enum Wrapping {
    None,
    /// At this width, even inside a name or a number, as a terminal does it.
    Terminal(usize),
    /// At the first space or dash after this width, as editors and mail programs do it.
    Editor(usize),
}

impl Wrapping {
    fn apply(self, text: &str) -> String {
        // A line that just fills a terminal's rows cannot be told from one that goes on.
        let fills_rows = |line: &str, width| {
            !line.is_empty()
                && line.trim_start_matches('\u{feff}').chars().count().is_multiple_of(width)
        };
        if let Self::Terminal(width) = self
            && text.lines().any(|line| fills_rows(line, width))
        {
            return Self::Terminal(width + 1).apply(text);
        }
        let mut wrapped = String::new();
        let mut column = 0;
        for character in text.chars() {
            let breaks = match self {
                _ if character.is_control() && character != '\t' => false,
                Self::None => false,
                Self::Terminal(width) => column == width,
                Self::Editor(width) => column >= width && wrapped.ends_with([' ', '-']),
            };
            if breaks {
                if let Self::Editor(_) = self {
                    wrapped.truncate(wrapped.trim_end_matches(' ').len());
                }
                wrapped.push('\n');
                column = 0;
            }
            wrapped.push(character);
            column =
                if character == '\n' { 0 } else { column + usize::from(character != '\u{feff}') };
        }
        wrapped
    }
}

impl Style {
    fn new(random: &mut Random) -> Self {
        let holes = ["MR", "MR", "LC", "N", "N", "RC", "CR", "(R, C)", "(C,R)", "[R,C]", "rRcC"];
        let jumps = [
            "F-T",
            "F-T",
            "F -> T",
            "F→T",
            "F to T",
            "F T",
            "F,T",
            "F\tT",
            "F – T",
            "F-O-T",
            "F O T",
            "F over O to T",
            "F over O",
            "F/O",
            "F D",
            "F: D",
            "from F to T, taking O",
            "peg F leaps peg O into slot T",
            "F-T (O)",
            "von F nach T",
        ];
        let directions = [
            ["up", "down", "left", "right"],
            ["U", "D", "L", "R"],
            ["north", "south", "west", "east"],
            ["↑", "↓", "←", "→"],
        ];
        let headings = [
            "",
            "",
            "Solution:\n",
            "Opening gap is hole 6\n",
            "Solved in 18 moves (31 jumps)\n\n",
            "2026-03-04\n",
            "Holes are numbered 1 to 15\n",
            "\u{feff}from,to\n",
            "Then jump these pegs: ",
            "After % tries I found this: ",
        ];
        let endings = [
            "",
            "\n",
            ".",
            "\nThat leaves 3 pegs.",
            "\nTime taken: 12 ms",
            " and the last peg that I took was in @!",
            ". It took me % minutes",
        ];
        let (hole, jump) = (pick(random, &holes), pick(random, &jumps));
        let between = pick(random, &["\n", "\n", "\r\n", "\n\n", ", ", "; ", " >> "]);
        let labels: &[_] = match between.contains('\n') {
            true => &["", "", "#. ", "#) ", "Move #: ", "#\t", "- ", "Step # of 40: "],
            false => &["", "", "#. "],
        };
        let remarks: &[_] = match between.contains('\n') {
            true => &[" (remove @)", " (% to go)", "  # empties @", ", which clears @", " [try %]"],
            false => &[" (remove @)", " (% to go)", " which clears @", " [try %]"],
        };
        let width = 20 + random.below(60) as usize;
        let wrappings =
            [Wrapping::None, Wrapping::None, Wrapping::Terminal(width), Wrapping::Editor(width)];
        Self {
            hole,
            first: if hole.contains(['L', 'M']) { 1 } else { pick(random, &[1, 0]) },
            jump,
            directions: pick(random, &directions),
            has_chains: ["F-T", "F -> T", "F T", "F-O-T"].contains(&jump) && random.below(2) == 0,
            before: pick(random, labels),
            between,
            heading: pick(random, &headings),
            ending: pick(random, &endings),
            remark: if random.below(3) == 0 { pick(random, remarks) } else { "" },
            wrapping: pick(random, &wrappings),
        }
    }

    fn hole(&self, hole: Hole) -> String {
        let part = |sign| match sign {
            'R' => (hole.row() + self.first).to_string(),
            'C' => (hole.column() + self.first).to_string(),
            'L' => char::from(b'A' + hole.row()).into(),
            'M' => char::from(b'a' + hole.column()).into(),
            'N' => (hole.index() + usize::from(self.first)).to_string(),
            other => other.into(),
        };
        self.hole.chars().map(part).collect()
    }

    fn direction(&self, jump: Jump) -> String {
        let ((x, y), (to_x, to_y)) = (jump.from.centre(), jump.to.centre());
        let applies = [to_y < y, to_y > y, to_x < x, to_x > x];
        let names = self.directions.iter().zip(applies).filter(|(_, applies)| *applies);
        Vec::from_iter(names.map(|(name, _)| *name)).join("-")
    }

    fn remark(&self, template: &str, jump: Jump, random: &mut Random) -> String {
        let number = 2 + random.below(30);
        template.replace('@', &self.hole(jump.over)).replace('%', &number.to_string())
    }

    fn write(&self, jumps: &[Jump], random: &mut Random) -> String {
        let mut heading = self.remark(self.heading, jumps[0], random);
        // A table begins on a line of its own.
        if self.before.contains('\t') && heading.ends_with(' ') {
            heading.push('\n');
        }
        let ending = self.remark(self.ending, jumps[jumps.len() - 1], random);
        let moves: Vec<Vec<Jump>> = match self.has_chains {
            true => Move::group(jumps).iter().map(|each| each.jumps().to_vec()).collect(),
            false => jumps.iter().map(|&jump| vec![jump]).collect(),
        };
        let written = moves.iter().zip(1..).map(|(jumps, number)| {
            let mut text = self.before.replace('#', &number.to_string());
            for (at, &jump) in jumps.iter().enumerate() {
                text.extend(self.jump.chars().skip(at.min(1)).map(|sign| match sign {
                    'F' => self.hole(jump.from),
                    'O' => self.hole(jump.over),
                    'T' => self.hole(jump.to),
                    'D' => self.direction(jump),
                    other => other.into(),
                }));
            }
            if random.below(2) == 0 {
                text += &self.remark(self.remark, jumps[jumps.len() - 1], random);
            }
            text
        });
        let list = Vec::from_iter(written).join(self.between);
        self.wrapping.apply(&format!("{heading}{list}{ending}"))
    }
}

/// Whether the jumps are the same but for a swap of rows and columns. Where both are legal, the
/// text cannot tell which was meant.
fn are_transposed(one: &[Jump], other: &[Jump]) -> bool {
    let mirrors =
        |one: Hole, other: Hole| (one.row(), one.column()) == (other.column(), other.row());
    one.len() == other.len()
        && one.iter().zip(other).all(|(a, b)| mirrors(a.from, b.from) && mirrors(a.to, b.to))
}

/// Runs a check on each seed. It returns a report if it fails.
fn check_lists(what: &str, check: impl Fn(&mut Random) -> Option<String>) {
    let first_seed = std::env::var("FIRST_SEED").map_or(0, |seed| seed.parse().unwrap());
    let seeds = first_seed..first_seed + LISTS;
    let failures: Vec<_> = seeds.filter_map(|seed| check(&mut Random::new(seed))).collect();
    println!("{what}: {} of {LISTS}", LISTS as usize - failures.len());
    assert!(failures.is_empty(), "{}", failures[..failures.len().min(12)].join("\n\n"));
}

#[test]
fn every_generated_list_is_read_as_it_was_meant() {
    check_lists("Read as meant", |random| {
        let ((start, jumps), style) = (game(random), Style::new(random));
        let text = style.write(&jumps, random);
        let is_transposed = ["LC", "CR", "(C,R)"].contains(&style.hole);
        let read = start.read_moves(&text);
        let is_meant =
            |read: &Vec<Jump>| *read == jumps || is_transposed && are_transposed(read, &jumps);
        let is_right = read.as_ref().is_ok_and(is_meant);
        (!is_right).then(|| format!("{}\n{text}\n{:?}", start.link(), read.map(|read| read.len())))
    });
}

#[test]
fn a_generated_list_with_a_repeated_jump_is_refused_at_that_move() {
    check_lists("Refused at the wrong move", |random| {
        let (start, mut jumps) = game(random);
        let style = Style { has_chains: false, ..Style::new(random) };
        let at = 3 + random.below(jumps.len() as u32 - 2) as usize;
        jumps.insert(at, jumps[at - 1]);
        let text = style.write(&jumps, random);
        let read = start.read_moves(&text);
        let is_named =
            matches!(read, Err(MovesError::WrongMove { number, .. }) if number == at + 1);
        (!is_named).then(|| format!("{}\n{text}\n{:?}", start.link(), read.map(|read| read.len())))
    });
}

#[test]
fn the_pasted_lists_read_as_listed_or_are_refused_for_their_notation() {
    let files = [include_str!("data/pasted-moves.json"), include_str!("data/pasted-text.json")];
    let cases = files.map(|file| serde_json::from_str::<Vec<serde_json::Value>>(file).unwrap());
    for case in cases.concat().iter().filter(|case| case["jumps"].is_string()) {
        let start = Position::from_link(case["link"].as_str().unwrap()).unwrap();
        let read = start.read_moves(case["text"].as_str().unwrap());
        if case["may_refuse"] == true {
            assert!(matches!(read, Err(MovesError::UnknownNotation { .. })), "{case}\n{read:?}");
        } else {
            assert_eq!(read, start.read_moves(case["jumps"].as_str().unwrap()), "{case}");
        }
    }
}

#[test]
fn the_notation_is_named_unless_it_is_the_one_that_moves_print_in() {
    use {HoleNotation::*, MoveForm::*};
    for (link, text, expected) in [
        ("", "1. d2→d4", None),
        ("board=triangle", "4-2-1", None),
        ("board=triangle", "a3-a1", Some((Names, 1, false, Landing))),
        ("board=triangle&empty=13", "3-12, 5-3", Some((Numbers, 0, false, Landing))),
        // Column first would be legal too.
        ("", "(2,4) (4,4)", Some((Pairs, 1, false, Landing))),
        ("pegs=d2,d3", "(3,1) (3,3)", Some((Pairs, 0, true, Landing))),
        ("", "10-24 19-17", Some((Places, 0, false, Landing))),
        ("", "d2 over d3", Some((Names, 1, false, Over))),
        ("pegs=b4,c4,d5", "b4RD", Some((Names, 1, false, Direction))),
    ] {
        let notation = Position::from_link(link).unwrap().read_move_list(text).unwrap().notation;
        let parts = notation.map(|used| (used.holes, used.first, used.is_transposed, used.form));
        assert_eq!(parts, expected, "{text}");
    }
}

#[test]
fn an_unknown_notation_is_answered_with_a_jump_that_can_be_played() {
    for board in Board::all_known() {
        let start = Position::usual_start(&board);
        let text = if board.lattice() == Lattice::Square { "o-x, F-p" } else { "101-103" };
        let Err(MovesError::UnknownNotation { example }) = start.read_moves(text) else { panic!() };
        assert_eq!(start.read_moves(&example).unwrap().len(), 1);
    }
}

#[test]
fn lists_that_the_generator_does_not_write_are_read_too() {
    let start = Position::start("english", "d4").unwrap();
    for text in [
        "Start d2, finish d4\nd2-d4\nf3-d3",
        "First half, moves 1-2:\nd2-d4\nSecond half, moves 3-4:\nf3-d3",
        "ｄ２－ｄ４　ｆ３－ｄ３",
        "d2 -> d4 -> f3 -> d3",
        "2.4-4.4 3.6-3.4",
        "5.0,17.0\n12.0,10.0",
        "[\n  [\n    5,\n    17\n  ],\n  [\n    12,\n    10\n  ]\n]",
        "[{\"from\": 5, \"over\": 10, \"to\": 17}, {\"from\": 12, \"over\": 11, \"to\": 10}]",
        "move,from,to\r\n1,5,17\r\n2,12,10\r\n",
        "| # | From | To |\n|---|---|---|\n| 1 | d2 | d4 |\n| 2 | f3 | d3 |",
        "5 to 17 (31 pegs left)\n12 to 10 (pegs left: 30)",
        "32 pegs\n5 17\n31 pegs\n12 10\n30 pegs",
        "5-17, 10 pegs left 12-10 9 pegs left",
        "Move 1: 5 -> 17\n0 0 1 1 1 0 0\n1 1 1 0 1 1 1\nMove 2: 12 -> 10\n0 0 1 1 1 0 0",
        "Jump the peg in d2 over d3 into d4.\nNow take f3 and put it in d3.",
        "d2 nach unten, f3 nach links",
        "Jump into d4 from d2\nJump into d3 from f3",
        "d2-d4 (not b4-d4) f3-d3 // or d5-d3",
        "d2-d4 # then f3-d3 is good\nf3-d3 # and b2-d2 is no move, but e1-e3 is",
        "d2-d4 # or f4-d4\nf3-d3 # next e1-e3",
        "Move 1 5 17\nMove 2 12 10",
        "(5) -> (17), (12) -> (10)",
        "5-17, 31 left\n12-10, 30 left\nFound at 10:21 in 1.5 s",
        "d2 jumps down\nf3 jumps left\nThat is all right",
        "d2 en bas, f3 à gauche",
        "(1,3) -> (3,3)\n2 2 1 1 1 2 2\n(2,5) -> (2,3)",
        "row 2, column 4 to row 4, column 4\nrow 3, column 6 to row 3, column 4",
    ] {
        assert_eq!(start.read_moves(text), start.read_moves("d2-d4 f3-d3"), "{text}");
    }
}

#[test]
fn a_line_break_anywhere_in_a_list_changes_nothing() {
    for (link, text) in [
        ("", "d2-d4 f3-d3 e1-e3 e4-e2 c1-e1-e3"),
        ("", "(4,2)->(4,4), (2,3)->(4,3), (3,1)->(3,3)"),
        ("", "1. d2 down 2. f3 left"),
        ("board=triangle", "4 over 2 to 1, 13 over 8 to 4, 15 over 14 to 13"),
    ] {
        let start = Position::from_link(link).unwrap();
        let jumps = start.read_moves(text).unwrap();
        for at in 0..text.len() {
            let broken = format!("{}\n{}", &text[..at], &text[at..]);
            assert_eq!(start.read_moves(&broken).as_ref(), Ok(&jumps), "{broken}");
        }
    }
}

#[test]
fn a_wrong_move_among_words_is_not_taken_for_a_remark() {
    for (link, text, wrong) in [
        ("", "d2-d4 and finally f3-d5", 2),
        ("", "d2-d4 and finally f3 to d5", 2),
        ("", "d2 d4 and finally f3 d5", 2),
        ("", "d2 down, finally f3 up", 2),
        ("", "Solution: d2-d5, b4-d4", 1),
        (
            "board=triangle6&empty=1",
            "1) 3→0\n2) 8→1\n3) 17→8\n4) 10→12\n5) 15→17\n6) 18→16\n7) 20→18\n8) 8→19\n9) 18→20\n10) 18→20\n11) 7→18\n12) 0→3",
            10,
        ),
        ("", "Solution: d2 d5, b4 d4", 1),
        ("", "Jump d2 into d4.\nNow take b4 and put it in d4.", 2),
        ("board=triangle", "peg 4 leaps peg 2 into slot 1\npeg 6 leaps peg 9 into slot 4", 2),
    ] {
        let read = Position::from_link(link).unwrap().read_moves(text);
        let is_named = matches!(read, Err(MovesError::WrongMove { number, .. }) if number == wrong);
        assert!(is_named, "{text}\n{read:?}");
    }
}
