//! Writes positions from real games in independently chosen styles, as people and programs do.

use matchwits::Random;
use matchwits::pegs::{Board, Hole, Lattice, Position};

/// Symbols for a peg and an empty hole. The first `STRONG` pairs are never used the other way round.
const CONVENTIONAL: [[&str; 2]; 13] = [
    ["X", "."],
    ["x", "-"],
    ["*", "."],
    ["P", "_"],
    ["True", "False"],
    ["o", "."],
    ["O", "_"],
    ["X", "O"],
    ["x", "o"],
    ["*", "o"],
    ["1", "0"],
    ["●", "○"],
    ["🔴", "⚪"],
];
const STRONG: usize = 5;
const UNCONVENTIONAL: [[&str; 2]; 4] = [["O", "X"], [".", "o"], ["0", "1"], ["○", "●"]];
/// Pairs that are in use both ways round.
const CONTESTED: [[&str; 2]; 3] = [["·", "o"], ["·", "O"], ["o", "·"]];
const ARBITRARY: [[&str; 2]; 4] = [["a", "b"], ["2", "1"], ["o", "e"], ["M", "V"]];

/// What stands before, between and after the cells of a row. `None` is a box around each hole.
type Frame = Option<[&'static str; 3]>;
const DRAWINGS: [Frame; 7] = [
    Some(["", "", ""]),
    Some(["", " ", ""]),
    Some(["", " ", ""]),
    Some(["", "   ", ""]),
    Some(["\"", "", "\","]),
    Some(["<", " ", ">"]),
    Some(["【", " ", "】"]),
];
const TABLES: [Frame; 7] = [
    Some(["", "\t", ""]),
    Some(["", ",", ""]),
    Some(["", ";", ""]),
    Some(["| ", " | ", " |"]),
    Some(["[", ", ", "],"]),
    Some(["{", ",", "},"]),
    None,
];

/// `H` stands for a hole's name, and `J` for a jump.
const REMARKS: [&str; 9] = [
    "My board",
    "Can I win if I move H first?",
    "I am stuck after J. Is this the end?",
    "My goal is to get rid of H",
    "At the end I played J, and now I cannot win",
    "Puzzle 7 (started with H empty)",
    "Kann ich mit H noch gewinnen?",
    "2026-03-04",
    "Thanks, Kim",
];
const GOALS: [&str; 4] = ["Finish at H", "Target: H", "The last peg must end in H.", "Ziel: H"];
const GOALS_IN_SENTENCES: [&str; 2] =
    ["Can you get the last peg to land in H please?", "My book says that it can finish at H"];
const DENIED_GOALS: [&str; 2] = ["It need not finish in H", "I always end up with a peg in H"];
/// `P` and `E` stand for the symbols.
const LEGENDS: [&str; 5] = [
    "P = peg, E = empty",
    "E: empty hole\nP: hole with a peg",
    "Legend: peg = P, hole = E",
    "'P' is a marble and 'E' is a gap",
    "P = Stift, E = leer",
];
const LEGENDS_IN_SENTENCES: [&str; 2] =
    ["In my drawing P is a peg and E is a hole", "I typed P for the pegs, E for the others"];

pub struct Drawing {
    pub text: String,
    pub position: Position,
    /// Whether any reader who knows the usual conventions would be sure of it.
    pub is_plain: bool,
    /// Whether it is, letter for letter, the conventional drawing of the swapped position.
    pub looks_swapped: bool,
    /// Whether a legend of its own line says which symbol is the peg.
    pub has_legend: bool,
}

fn pick<T: Clone>(random: &mut Random, options: &[T]) -> T {
    options[random.below(options.len() as u32) as usize].clone()
}

/// A position from any stage of a game. With pegs and holes swapped, a game runs backwards, which
/// gives the late stages of games that are won.
fn position(random: &mut Random) -> Position {
    let known = Vec::from_iter(Board::all_known());
    let board = if random.below(3) == 0 { known[0].clone() } else { pick(random, &known) };
    let mut position = Position::with_one_empty(&board, pick(random, board.holes())).unwrap();
    let most = pick(random, &[1, 5, board.holes().len() as u32]);
    for _ in 0..random.below(most) {
        if !position.is_over() {
            position = position.after(pick(random, &Vec::from_iter(position.jumps()))).unwrap();
        }
    }
    if random.below(4) == 0 { position.inverted() } else { position }
}

/// The hole in each place of the rectangle around the board.
fn places(board: &Board, is_centred: bool) -> Vec<Vec<Option<Hole>>> {
    let bottom = usize::from(board.holes()[board.holes().len() - 1].row());
    let x = |hole: Hole| match is_centred {
        true => 2 * usize::from(hole.column()) + bottom - usize::from(hole.row()),
        false => hole.column().into(),
    };
    let width = board.holes().iter().map(|&hole| x(hole) + 1).max().unwrap();
    let mut places = vec![vec![None; width]; bottom + 1];
    for &hole in board.holes() {
        places[usize::from(hole.row())][x(hole)] = Some(hole);
    }
    places
}

/// The corner, the dash and the bar that boxes are drawn with.
const BOXES: [[&str; 3]; 5] =
    [["+", "-", "|"], ["┼", "─", "│"], ["-", "-", "|"], [" ", "-", "|"], ["=", "=", "|"]];

/// Rows of boxes, with the rules between them. `padding` stands on both sides of each symbol.
fn boxed(
    board: &Board,
    symbol: &dyn Fn(Hole) -> String,
    [corner, dash, bar]: [&str; 3],
    padding: &str,
) -> Vec<String> {
    let rows: Vec<_> = board.holes().chunk_by(|left, right| left.row() == right.row()).collect();
    let left = board.holes().iter().map(|hole| hole.centre().0).fold(0.0, f64::min);
    let inside = 1 + 2 * padding.len();
    let indent =
        |row: &[Hole]| " ".repeat(((inside + 1) as f64 * (row[0].centre().0 - left)) as usize);
    let rule =
        |row: &[Hole]| indent(row) + corner + &(dash.repeat(inside) + corner).repeat(row.len());
    let mut lines = vec![rule(rows[0])];
    for (at, row) in rows.iter().enumerate() {
        let cells: String =
            row.iter().map(|&hole| format!("{padding}{}{padding}{bar}", symbol(hole))).collect();
        lines.push(indent(row) + bar + &cells);
        lines.push(rule(rows.get(at + 1).filter(|next| next.len() > row.len()).unwrap_or(row)));
    }
    lines
}

pub fn drawing(seed: u64) -> Drawing {
    let random = &mut Random::new(seed);
    let mut position = position(random);
    let board = position.board().clone();
    let (pegs, holes) = (position.peg_count(), board.holes().len());
    let is_table = random.below(2) == 0;
    let frame = pick(random, if is_table { &TABLES } else { &DRAWINGS });

    // Without a legend, only an early position can show that a convention is reversed.
    let legend = random.below(6);
    let is_early = holes - pegs <= 5 && 3 * (holes - pegs) <= holes;
    let convention = random.below(CONVENTIONAL.len() as u32) as usize;
    let symbols = random.below(8);
    let looks_swapped = symbols == 0 && legend > 1 && !is_early;
    let ([peg, mut empty], is_conventional) = match symbols {
        0 => (pick(random, &UNCONVENTIONAL), false),
        2 if legend < 2 || pegs > 1 => (pick(random, &CONTESTED), false),
        1 if legend < 2 || pegs > 1 => (pick(random, &ARBITRARY), false),
        _ if CONVENTIONAL[convention][0] == "True" && (!is_table || frame.is_none())
            || CONVENTIONAL[convention][0] == "🔴" && frame.is_none() =>
        {
            (CONVENTIONAL[0], true)
        }
        _ => (CONVENTIONAL[convention], true),
    };
    let is_wide = peg == "🔴";
    let blank = if is_wide { "\u{3000}" } else { " " };
    let filler = if is_wide {
        "⬛"
    } else if is_table && frame.is_some() && [peg, empty].contains(&"1") {
        pick(random, &["#", "-1", "(1)"])
    } else if is_table {
        pick(random, &["#", "-1", "N/A"])
    } else {
        "#"
    };
    let mut outside = pick(random, &[blank, blank, filler]);
    let mut is_plain =
        legend == 0 || is_conventional && (convention < STRONG && pegs > 1 || 3 * pegs > holes);

    // Without a frame, blank holes leave a board unknown unless pegs reach all its edges, and two
    // neighbours show the spacing.
    let span = |holes: &mut dyn Iterator<Item = Hole>| {
        let (xs, ys): (Vec<_>, Vec<_>) = holes.map(Hole::centre).unzip();
        [xs, ys].map(|all| [f64::min, f64::max].map(|end| all.iter().copied().reduce(end)))
    };
    let pegs_in_order = Vec::from_iter(position.pegs());
    let shows_spacing = pegs_in_order
        .windows(2)
        .any(|pair| (pair[0].row(), pair[0].column() + 1) == (pair[1].row(), pair[1].column()));
    let reaches_edges =
        shows_spacing && span(&mut position.pegs()) == span(&mut board.holes().iter().copied());
    match random.below(8) {
        0 | 1 if is_conventional && legend > 1 && (is_table || reaches_edges) => {
            empty = blank;
            is_plain = frame.is_none() && board.name() != Some("square6");
        }
        2 if is_conventional && frame.is_some() && legend > 1 => {
            (outside, is_plain) = (empty, false)
        }
        _ => {}
    }

    let is_triangle = board.lattice() == Lattice::Triangular;
    let is_centred = is_triangle && (frame.is_none() || random.below(3) > 0);
    is_plain &= is_centred || !is_triangle;
    // Pegs in one half of a square could as well be those of a triangle.
    is_plain &=
        board.name() != Some("square6") || position.pegs().any(|peg| peg.column() > peg.row());
    let marked = pick(random, board.holes());
    let symbol = |hole: Hole| if position.has_peg(hole) { peg } else { empty };
    let has_twin = board.holes().iter().filter(|&&hole| symbol(hole) == symbol(marked)).count() > 2;
    let is_marked = symbol(marked).starts_with(char::is_lowercase)
        && has_twin
        && 1 < pegs
        && pegs + 1 < holes
        && random.below(8) == 0;
    let symbol = |hole: Hole| match is_marked && hole == marked {
        true => symbol(hole).to_uppercase(),
        false => symbol(hole).to_owned(),
    };
    let mut lines = match frame {
        None => boxed(&board, &symbol, pick(random, &BOXES), pick(random, &[" ", ""])),
        Some([before, between, after]) => {
            let is_dropped = is_table && outside == blank && random.below(2) == 0;
            let cell = |place: &Option<Hole>| place.map_or(outside.to_owned(), symbol);
            let cell = |place: &Option<Hole>| {
                if is_dropped { cell(place).replace(blank, "") } else { cell(place) }
            };
            let row = |row: &Vec<_>| {
                format!("{before}{}{after}", Vec::from_iter(row.iter().map(cell)).join(between))
            };
            places(&board, is_centred).iter().map(row).collect()
        }
    };

    let mut has_our_names = true;
    if random.below(4) == 0 && frame.is_none_or(|[before, ..]| before.is_empty()) {
        let between = frame
            .filter(|_| is_table)
            .map_or(pick(random, &[" ", ": ", ". "]), |[_, between, _]| between);
        let first = pick(random, &['1', '1', '0', 'A']);
        let mut labels = first..;
        for (at, line) in lines.iter_mut().enumerate() {
            let is_rule = frame.is_none() && at % 2 == 0;
            let label = if is_rule {
                " ".repeat(1 + between.len())
            } else {
                format!("{}{between}", labels.next().unwrap())
            };
            line.insert_str(0, &label);
        }
        let columns = ('a'..).take(places(&board, is_centred)[0].len()).map(String::from);
        let pitch = frame.map_or("   ", |[_, between, _]| between);
        lines.insert(
            0,
            format!(" {}{}", between.replace([':', '.'], " "), Vec::from_iter(columns).join(pitch)),
        );
        has_our_names = first == '1';
    }

    let hole = pick(random, board.holes());
    let jump = pick(random, board.jumps());
    let named = |template: &str| {
        let word = |word: &str| match word.trim_matches(|sign| "'.,:?".contains(sign)) {
            "H" => word.replace('H', &hole.to_string()),
            "J" => word.replace('J', &jump.to_string()),
            "P" => word.replace('P', peg),
            "E" => word.replace('E', empty),
            _ => word.to_owned(),
        };
        let line = |line: &str| Vec::from_iter(line.split(' ').map(word)).join(" ");
        Vec::from_iter(template.lines().map(line)).join("\n")
    };
    let mut notes = Vec::new();
    match legend {
        0 => notes.push(pick(random, &LEGENDS)),
        1 => notes.push(pick(random, &LEGENDS_IN_SENTENCES)),
        _ => {}
    }
    is_plain &= legend != 1 && !is_marked;
    let goal = random.below(10);
    match goal {
        _ if is_marked => {}
        0 => notes.push(pick(random, &GOALS)),
        1 => notes.push(pick(random, &GOALS_IN_SENTENCES)),
        2 => notes.push(pick(random, &DENIED_GOALS)),
        3..7 => notes.push(pick(random, &REMARKS)),
        _ => {}
    }
    is_plain &= goal > 2 || goal == 0 && has_our_names;
    for note in notes {
        let note = named(note) + pick(random, &["", "", "\n"]);
        lines.insert(if random.below(3) == 0 { lines.len() } else { 0 }, note);
    }
    if is_marked || goal < 2 {
        position = position.finishing_in(if is_marked { marked } else { hole }).unwrap();
    }

    let text = lines.join("\n");
    let text = match random.below(6) {
        0 => format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
        1 => Vec::from_iter(text.lines().map(|line| line.trim_end_matches(' '))).join("\n"),
        2 => text.replace(' ', "\u{a0}"),
        3 => format!("```\n{text}\n```"),
        _ => text,
    };
    Drawing { text, position, is_plain, looks_swapped, has_legend: legend == 0 }
}
