//! The boards and the figures that have names. To add one, add an entry.

use super::{Lattice, Position};

pub(crate) struct KnownBoard {
    /// The board's name in links.
    pub name: &'static str,
    pub title: &'static str,
    pub lattice: Lattice,
    /// The rows from the top, separated by slashes, with an `o` for each hole.
    pub rows: &'static str,
    /// The hole that is usually empty at the start.
    pub empty: &'static str,
}

impl KnownBoard {
    /// The row and column of each hole.
    pub fn places(&self) -> impl Iterator<Item = (u8, u8)> {
        (0..).zip(self.rows.split('/')).flat_map(|(row, symbols)| {
            let holes = (0..).zip(symbols.bytes()).filter(|&(_, symbol)| symbol == b'o');
            holes.map(move |(column, _)| (row, column))
        })
    }
}

pub(crate) const BOARDS: &[KnownBoard] = &[
    KnownBoard {
        name: "english",
        title: "English",
        lattice: Lattice::Square,
        rows: "..ooo/..ooo/ooooooo/ooooooo/ooooooo/..ooo/..ooo",
        empty: "d4",
    },
    KnownBoard {
        name: "european",
        title: "European",
        lattice: Lattice::Square,
        rows: "..ooo/.ooooo/ooooooo/ooooooo/ooooooo/.ooooo/..ooo",
        empty: "d4",
    },
    KnownBoard {
        name: "wiegleb",
        title: "Wiegleb",
        lattice: Lattice::Square,
        rows: "...ooo/...ooo/...ooo/ooooooooo/ooooooooo/ooooooooo/...ooo/...ooo/...ooo",
        empty: "e5",
    },
    KnownBoard {
        name: "diamond",
        title: "Diamond",
        lattice: Lattice::Square,
        rows: "....o/...ooo/..ooooo/.ooooooo/ooooooooo/.ooooooo/..ooooo/...ooo/....o",
        empty: "e3",
    },
    KnownBoard {
        name: "triangle",
        title: "Triangle",
        lattice: Lattice::Triangular,
        rows: "o/oo/ooo/oooo/ooooo",
        empty: "1",
    },
    KnownBoard {
        name: "triangle4",
        title: "Triangle of 4 rows",
        lattice: Lattice::Triangular,
        rows: "o/oo/ooo/oooo",
        empty: "2",
    },
    KnownBoard {
        name: "triangle6",
        title: "Triangle of 6 rows",
        lattice: Lattice::Triangular,
        rows: "o/oo/ooo/oooo/ooooo/oooooo",
        empty: "1",
    },
    KnownBoard {
        name: "triangle7",
        title: "Triangle of 7 rows",
        lattice: Lattice::Triangular,
        rows: "o/oo/ooo/oooo/ooooo/oooooo/ooooooo",
        empty: "2",
    },
    KnownBoard {
        name: "triangle8",
        title: "Triangle of 8 rows",
        lattice: Lattice::Triangular,
        rows: "o/oo/ooo/oooo/ooooo/oooooo/ooooooo/oooooooo",
        empty: "1",
    },
    KnownBoard {
        name: "square6",
        title: "Square",
        lattice: Lattice::Square,
        rows: "oooooo/oooooo/oooooo/oooooo/oooooo/oooooo",
        empty: "a1",
    },
    KnownBoard {
        name: "asymmetric",
        title: "Asymmetric",
        lattice: Lattice::Square,
        rows: "..ooo/..ooo/..ooo/oooooooo/oooooooo/oooooooo/..ooo/..ooo",
        empty: "d5",
    },
];

/// A pattern of pegs on the English board that has a name. Each can end in the centre.
///
/// ```
/// use matchwits::pegs::Figure;
///
/// let cross = Figure::ALL[0];
/// assert_eq!((cross.title(), cross.position().peg_count()), ("Cross", 6));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Figure {
    title: &'static str,
    pegs: &'static str,
}

impl Figure {
    /// All of them, from the fewest pegs to the most.
    pub const ALL: &[Self] = &[
        Self { title: "Cross", pegs: "d2,c3,d3,e3,d4,d5" },
        Self { title: "Plus", pegs: "d2,d3,b4,c4,d4,e4,f4,d5,d6" },
        Self { title: "Fireplace", pegs: "c1,d1,e1,c2,d2,e2,c3,d3,e3,c4,e4" },
        Self { title: "Pyramid", pegs: "d2,c3,d3,e3,b4,c4,d4,e4,f4,a5,b5,c5,d5,e5,f5,g5" },
        Self { title: "Arrow", pegs: "d1,c2,d2,e2,b3,c3,d3,e3,f3,d4,d5,c6,d6,e6,c7,d7,e7" },
        Self {
            title: "Diamond",
            pegs: "d1,c2,d2,e2,b3,c3,d3,e3,f3,a4,b4,c4,e4,f4,g4,b5,c5,d5,e5,f5,c6,d6,e6,d7",
        },
    ];

    /// Its English name, such as `Cross`.
    pub fn title(self) -> &'static str {
        self.title
    }

    /// Its pegs, to be played until one is left anywhere.
    pub fn position(self) -> Position {
        Position::from_link(&format!("pegs={}", self.pegs)).expect("the holes are the board's")
    }
}
