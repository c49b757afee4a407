//! The boards that have names. To add one, add an entry.

use super::lattice::Lattice;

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
