//! The ways to turn or mirror a board so that it covers itself.

use super::board::top_left;
use super::{Board, Hole, Jump, Lattice, Position};

/// A symmetry, as the image of each hole of a board.
pub(crate) struct Symmetry(Vec<Hole>);

impl Symmetry {
    /// The board's symmetries that map the set `kept` to itself, beginning with the identity.
    /// There are at most 12, and when there are 12, the first 6 are a group of their own.
    pub fn keeping(board: &Board, kept: u64) -> Vec<Self> {
        let count = match board.lattice() {
            Lattice::Square => 8,
            Lattice::Triangular => 12,
        };
        let all = (0..count).filter_map(|number| Self::numbered(board, number));
        all.filter(|symmetry| symmetry.of_set(kept) == kept).collect()
    }

    /// The lattice's symmetry with this number, if the board has it too.
    fn numbered(board: &Board, number: usize) -> Option<Self> {
        let places: Vec<_> = board.holes.iter().map(|&hole| moved(hole, number)).collect();
        let (top, left) = top_left(&places)?;
        let images = places
            .iter()
            .map(|&(row, column)| board.hole_at((row - top) as u8, (column - left) as u8));
        images.collect::<Option<_>>().map(Self)
    }

    pub fn of_hole(&self, hole: Hole) -> Hole {
        self.0[hole.index()]
    }

    pub fn of_jump(&self, jump: Jump) -> Jump {
        Jump {
            from: self.of_hole(jump.from),
            over: self.of_hole(jump.over),
            to: self.of_hole(jump.to),
        }
    }

    pub fn of_set(&self, set: u64) -> u64 {
        let members = self.0.iter().enumerate().filter(|(index, _)| set >> index & 1 == 1);
        members.fold(0, |image, (_, hole)| image | hole.bit())
    }
}

/// The row and column to which a symmetry of the lattice takes a hole, about row 0 and column 0.
fn moved(hole: Hole, number: usize) -> (i8, i8) {
    let row = hole.row as i8;
    let column = hole.column as i8;
    match hole.lattice {
        Lattice::Square => {
            let row = if number & 1 == 0 { row } else { -row };
            let column = if number & 2 == 0 { column } else { -column };
            if number & 4 == 0 { (row, column) } else { (column, row) }
        }
        Lattice::Triangular => {
            // These are the distances from three lines through the origin, one along each axis. A
            // symmetry puts them in another order, and may negate them all.
            let distances = [column, row - column, -row];
            let is_mirrored = number / 3 % 2;
            let sign = if number < 6 { 1 } else { -1 };
            let first = sign * distances[number % 3];
            let second = sign * distances[(number + 1 + is_mirrored) % 3];
            (first + second, first)
        }
    }
}

impl Board {
    /// One hole of each kind: the first of those that turning or mirroring the board swaps.
    ///
    /// ```
    /// let triangle = matchwits::pegs::Board::named("triangle")?;
    /// let names: Vec<_> = triangle.distinct_holes().iter().map(|hole| hole.to_string()).collect();
    /// assert_eq!(names, ["1", "2", "4", "5"]);
    /// # Ok::<(), matchwits::pegs::PositionError>(())
    /// ```
    pub fn distinct_holes(&self) -> Vec<Hole> {
        let symmetries = Symmetry::keeping(self, 0);
        let is_first = |&hole: &Hole| symmetries.iter().all(|each| each.of_hole(hole) >= hole);
        self.holes.iter().copied().filter(is_first).collect()
    }
}

impl Position {
    /// A number that two positions with the same board and goal share exactly when turning or
    /// mirroring the board, with the finishing hole left in place, makes one into the other.
    ///
    /// ```
    /// use matchwits::pegs::Position;
    ///
    /// let key = |empty| Position::start("english", empty).map(|start| start.symmetry_key());
    /// assert_eq!(key("d1")?, key("a4")?);
    /// assert_ne!(key("d1")?, key("c1")?);
    /// # Ok::<(), matchwits::pegs::PositionError>(())
    /// ```
    pub fn symmetry_key(&self) -> u64 {
        let symmetries = Symmetry::keeping(&self.board, self.finish.map_or(0, Hole::bit));
        symmetries.iter().fold(self.pegs, |least, each| least.min(each.of_set(self.pegs)))
    }
}
