//! The boards and figures that have names. To add one, add an entry.

use super::board::Grid;

pub(crate) struct KnownBoard {
    /// Its name in links.
    pub name: &'static str,
    pub title: &'static str,
    pub grid: Grid,
    /// The number of holes in each row. Rows are centred.
    pub rows: &'static [u8],
    /// The hole that is usually empty at the start.
    pub empty: &'static str,
}

pub(crate) const BOARDS: &[KnownBoard] = &[
    KnownBoard {
        name: "english",
        title: "English",
        grid: Grid::Square,
        rows: &[3, 3, 7, 7, 7, 3, 3],
        empty: "d4",
    },
    KnownBoard {
        name: "european",
        title: "European",
        grid: Grid::Square,
        rows: &[3, 5, 7, 7, 7, 5, 3],
        empty: "d4",
    },
    KnownBoard {
        name: "wiegleb",
        title: "Wiegleb",
        grid: Grid::Square,
        rows: &[3, 3, 3, 9, 9, 9, 3, 3, 3],
        empty: "e5",
    },
    KnownBoard {
        name: "diamond",
        title: "Diamond",
        grid: Grid::Square,
        rows: &[1, 3, 5, 7, 9, 7, 5, 3, 1],
        empty: "e3",
    },
    KnownBoard {
        name: "triangle",
        title: "Triangle",
        grid: Grid::Triangle,
        rows: &[1, 2, 3, 4, 5],
        empty: "1",
    },
];

/// The classic figures of the English board, by title and pegs. Each can end in the centre.
pub(crate) const FIGURES: &[(&str, &str)] = &[
    ("Cross", "d2,c3,d3,e3,d4,d5"),
    ("Plus", "d2,d3,b4,c4,d4,e4,f4,d5,d6"),
    ("Fireplace", "c1,d1,e1,c2,d2,e2,c3,d3,e3,c4,e4"),
    ("Pyramid", "d2,c3,d3,e3,b4,c4,d4,e4,f4,a5,b5,c5,d5,e5,f5,g5"),
    ("Arrow", "d1,c2,d2,e2,b3,c3,d3,e3,f3,d4,d5,c6,d6,e6,c7,d7,e7"),
    ("Diamond", "d1,c2,d2,e2,b3,c3,d3,e3,f3,a4,b4,c4,e4,f4,g4,b5,c5,d5,e5,f5,c6,d6,e6,d7"),
];
