//! Fits boards to the cells of a grid: as they stand, as they stood before they lost their
//! indentation, or with empty holes that look like the space around the board.

use super::cost::{self, Cost};
use super::drawing::Drawing;
use super::error::TextError;
use super::grid::{
    Cell, corners, count_symbols, drawn, extent, is_staggered, misaligned_row, missing, rows_of,
    steps,
};
use super::symbols::{BLANK, MIN_RUN, Meaning, Weight, weight};
use crate::pegs::Lattice::{self, Square, Triangular};
use crate::pegs::{Board, Hole};

/// A board, and the cell of the grid that stands for each of its holes.
#[derive(Clone)]
pub struct Layout<'a> {
    pub board: Board,
    /// One for each hole of the board, in the same order.
    pub cells: Vec<Cell<'a>>,
    /// The symbol that stands for the space around the board, and for its empty holes too.
    pub background: Option<&'a str>,
    /// The assumptions that rest on slight evidence, as the errors that `parse` gives for them.
    pub guesses: Vec<TextError>,
    pub cost: Cost,
}

impl<'a> Layout<'a> {
    pub fn on(board: Board, cells: Vec<Cell<'a>>) -> Self {
        Self { cost: cost::of_shape(&board), board, cells, background: None, guesses: Vec::new() }
    }

    /// The board that has just these holes. On a triangular lattice they may be staggered.
    fn of(lattice: Lattice, cells: &[Cell<'a>], is_staggered: bool) -> Result<Self, TextError> {
        let x = |cell: &Cell| if is_staggered { (cell.x + cell.row) / 2 } else { cell.x };
        let place = |cell: &Cell| (cell.row as u8, u8::try_from(x(cell)).unwrap_or(u8::MAX));
        Ok(Self::on(Board::new(lattice, cells.iter().map(place))?, cells.to_vec()))
    }

    /// The layout with one more assumption.
    pub fn assuming(mut self, price: Cost, guess: Option<TextError>) -> Self {
        self.cost += price;
        self.guesses.extend(guess);
        self
    }

    pub fn is_custom(&self) -> bool {
        self.board.name().is_none()
    }
}

/// Why the cells make no board, if they make none.
pub fn refusal(cells: &[Cell], drawing: &Drawing) -> TextError {
    let holes: Vec<_> = cells.iter().copied().filter(|at| !drawing.is_no_hole(at.symbol)).collect();
    let error = Layout::of(drawing.lattice.unwrap_or_default(), &holes, false).err();
    let misaligned = misaligned_row(cells).map(TextError::Misaligned);
    misaligned.or(error.filter(|_| !cells.is_empty())).unwrap_or(TextError::TooLarge)
}

/// The boards that have just these holes. `cells` has the filler too.
pub fn as_drawn<'a>(holes: &[Cell<'a>], cells: &[Cell], drawing: &Drawing) -> Vec<Layout<'a>> {
    let (height, is_stated) = (extent(cells).0, !drawing.allows(Square));
    // Filler may stand between the holes of staggered rows, as well as around them.
    let are_staggered =
        height > 1 && is_staggered(cells) || height >= MIN_RUN && is_staggered(holes);
    let recentred = recentred(holes, drawing);
    let fits = |lattice: &Lattice| match lattice {
        Square => misaligned_row(cells).is_none(),
        _ if are_staggered => is_stated || steps(cells).next().is_some(),
        _ => is_stated && recentred.is_none(),
    };
    let layout = |lattice: Lattice| {
        let is_sheared = lattice == Triangular && are_staggered;
        let has_gaps = steps(cells).any(|step| step > 1 + usize::from(is_sheared));
        let gap =
            (has_gaps && drawing.meaning_of(BLANK).is_none()).then_some(TextError::UnclearBlank);
        // One row out of line could as well be a slip of the space bar.
        let slip = (is_sheared && height <= MIN_RUN && !is_stated)
            .then(|| misaligned_row(cells).map_or(TextError::UnclearGrid, TextError::Misaligned));
        let layout = Layout::of(lattice, holes, is_sheared).ok()?.assuming(0, slip);
        Some(layout.assuming(if gap.is_some() { cost::GAP } else { 0 }, gap))
    };
    let lattices = [Triangular, Square].into_iter().filter(|&lattice| drawing.allows(lattice));
    lattices.filter(fits).filter_map(layout).chain(recentred.clone()).collect()
}

/// The board of the rows if each is moved to the middle. A chat trims the spaces before every
/// line, and a form those before the first.
fn recentred<'a>(holes: &[Cell<'a>], drawing: &Drawing) -> Option<Layout<'a>> {
    let (widest, pitch) = (rows_of(holes).max_by_key(|row| row.len())?, steps(holes).min()?);
    let mut centred = Vec::new();
    for row in rows_of(holes) {
        let x = |order| 2 * order + widest.len() - row.len();
        centred.extend(row.iter().enumerate().map(|(order, &cell)| Cell { x: x(order), ..cell }));
    }
    let end = |row: &[Cell]| row[row.len() - 1].x;
    let is_flush_right = |row: &[Cell]| row.len() < widest.len() && end(row) == end(widest);
    let (lattice, guess) = if is_staggered(&centred) {
        // Rows that stand in columns could be a staircase.
        let is_in_columns = misaligned_row(holes).is_none() && !is_staggered(holes);
        (Triangular, is_in_columns.then_some(TextError::UnclearGrid))
    } else {
        // Rows that cannot be centred exactly could be their own mirror image.
        let is_lopsided = centred.iter().any(|cell| cell.x % 2 == 1);
        centred.iter_mut().for_each(|cell| cell.x /= 2);
        (Square, is_lopsided.then_some(TextError::UnclearShape))
    };
    let layout = Layout::of(lattice, &centred, lattice == Triangular).ok()?;
    let is_fair = match layout.is_custom() {
        true => holes[0].x == 0 && guess != Some(TextError::UnclearShape),
        false => lattice == Triangular || !rows_of(holes).skip(1).any(is_flush_right),
    };
    let is_whole = extent(holes).0 >= MIN_RUN && steps(holes).all(|step| step < 2 * pitch);
    let layout = layout.assuming(cost::LOST_INDENTATION, guess);
    (is_fair && is_whole && drawing.allows(lattice)).then_some(layout)
}

/// The most ways of laying known boards over a frame that are kept.
const MAX_OVERLAYS: usize = 24;
/// Past this many undrawn edges, a smaller board is no likelier than a more common one.
const MAX_EDGES: usize = 3;

/// The boards that fit if empty holes look like the space around the board: left blank, or as the
/// zeros of a matrix. `places` are the cells of the frame that could be holes.
pub fn with_hidden_holes<'a>(
    frame: &[Cell],
    places: &[Cell<'a>],
    drawing: &Drawing,
) -> Vec<Layout<'a>> {
    let is_outlined = places.len() < frame.len() || missing(frame) > 0;
    let cells = drawn(places);
    let counts = count_symbols(&cells);
    let is_around = |symbol| corners(&cells, symbol) == 4 && 2 * counts.count(symbol) < cells.len();
    let is_over = |peg, hole| match (drawing.meaning_of(peg), drawing.meaning_of(hole)) {
        (_, Some(meaning)) => meaning == Meaning::Empty,
        (Some(meaning), _) => meaning == Meaning::Peg,
        _ if hole == BLANK => weight(peg) >= Weight::Neutral,
        _ => weight(peg) > weight(hole) || is_around(hole),
    };
    let is_full = places.len() == frame.len() && missing(&cells) == 0;
    match counts.symbols()[..] {
        [peg] if is_over(peg, BLANK) => with_blanks(places, is_outlined, drawing),
        [_, ..] if drawing.has_blank_holes() => with_blanks(places, is_outlined, drawing),
        [peg, hole] | [hole, peg] if is_full && is_over(peg, hole) => {
            overlays(&cells, hole, drawing)
        }
        _ => Vec::new(),
    }
}

/// Where filler or boxes mark the outline, every blank is a hole. Otherwise the holes may be those
/// of a known board, or the blanks between pegs, or all those of the frame.
fn with_blanks<'a>(places: &[Cell<'a>], is_outlined: bool, drawing: &Drawing) -> Vec<Layout<'a>> {
    let is_peg = |place: &Cell| place.symbol != BLANK;
    let between = |row: &[Cell<'a>]| {
        Some(row[row.iter().position(is_peg)?..=row.iter().rposition(is_peg)?].to_vec())
    };
    let inner: Vec<_> = rows_of(places).filter_map(between).flatten().collect();
    let has_inner = !is_outlined && !inner.iter().all(is_peg);
    let is_all_meant = is_outlined || !has_inner && drawing.has_blank_holes();
    let all = (places, if is_all_meant { 0 } else { cost::OTHER_BOARD });
    let mut layouts = if is_outlined { Vec::new() } else { overlays(places, BLANK, drawing) };
    for (holes, price) in has_inner.then_some((&inner[..], 0)).into_iter().chain([all]) {
        for layout in as_drawn(holes, places, drawing) {
            let guess = layout.is_custom().then_some(TextError::UnclearBlank);
            layouts.push(layout.assuming(cost::HIDDEN_HOLES + price, guess));
        }
    }
    layouts
}

/// The known boards that hold all the pegs of a full rectangle, the likeliest first.
fn overlays<'a>(frame: &[Cell<'a>], background: &'a str, drawing: &Drawing) -> Vec<Layout<'a>> {
    let mut layouts = Vec::new();
    for board in Board::all_known().filter(|board| drawing.allows(board.lattice())) {
        let place = |hole: &Hole| Cell::new(background, hole.row().into(), hole.column().into());
        let mut holes: Vec<_> = board.holes().iter().map(place).collect();
        let is_triangle = board.lattice() == Triangular;
        let guess = is_triangle.then_some(TextError::UnclearGrid);
        let in_columns = placements(&board, &holes, frame).into_iter();
        layouts.extend(in_columns.map(|layout| layout.assuming(0, guess.clone())));
        if is_triangle {
            let bottom = extent(&holes).0 - 1;
            holes.iter_mut().for_each(|hole| hole.x = 2 * hole.x + bottom - hole.row);
            layouts.extend(placements(&board, &holes, frame));
        }
    }
    layouts.sort_by_key(|layout| layout.cost);
    layouts.truncate(MAX_OVERLAYS);
    layouts.iter_mut().skip(1).for_each(|layout| layout.cost += cost::OTHER_BOARD);
    layouts
}

/// Each way in which a board that is drawn as these empty `holes` holds all the frame's pegs.
fn placements<'a>(board: &Board, holes: &[Cell<'a>], frame: &[Cell<'a>]) -> Vec<Layout<'a>> {
    let background = holes[0].symbol;
    let pegs = frame.iter().filter(|cell| cell.symbol != background).count();
    let ((height, width), (frame_height, frame_width)) = (extent(holes), extent(frame));
    let slack = [frame_height as isize - height as isize, frame_width as isize - width as isize];
    let lacking = height.saturating_sub(frame_height) + width.saturating_sub(frame_width);
    let spare = frame_height.saturating_sub(height) + frame_width.saturating_sub(width);
    // A few pegs in a rectangle are more likely to be just that than to outline a lopsided board.
    let is_lopsided = board.lattice() == Triangular || width % 2 == 0;
    let is_far_fetched =
        is_lopsided && 2 * pegs < holes.len() && (background != BLANK || spare > 0);
    let doubt = cost::HIDDEN_HOLES + if is_far_fetched { cost::CUSTOM_SHAPE } else { 0 };
    // Only pegs in nearly all the holes leave no doubt about the outline.
    let is_guess = lacking > 0 || 8 * pegs < 7 * holes.len();
    let placed = |down: isize, right: isize| {
        let off_centre = slack[0].abs_diff(2 * down) + slack[1].abs_diff(2 * right);
        // Blanks at the edges get lost or added, but a symbol makes an even border or none.
        let price = match background {
            BLANK => lacking.min(MAX_EDGES) * cost::MISSING_EDGE + spare + off_centre / 2,
            _ if lacking + off_centre > 0 || slack[0] != slack[1] => return None,
            _ => spare.min(1) * cost::MISSING_EDGE,
        };
        let under = |hole: &Cell<'a>| {
            let (row, x) = (hole.row.checked_add_signed(down)?, hole.x.checked_add_signed(right)?);
            frame.get(row * frame_width + x).filter(|_| x < frame_width).copied()
        };
        let cells: Vec<_> = holes.iter().map(|hole| under(hole).unwrap_or(*hole)).collect();
        let holds_pegs = cells.iter().filter(|cell| cell.symbol != background).count() == pegs;
        let layout = Layout { background: Some(background), ..Layout::on(board.clone(), cells) };
        let guess = is_guess.then_some(TextError::UnclearShape);
        holds_pegs.then(|| layout.assuming(doubt + price, guess))
    };
    let [downs, rights] = slack.map(|slack| slack.min(0)..=slack.max(0));
    downs.flat_map(|down| rights.clone().filter_map(move |right| placed(down, right))).collect()
}
