//! Decides which of the symbols in a board's holes is the peg, and how sure that is.

use super::drawing::Drawing;
use super::grid::{Cell, count_symbols};
use super::symbols::{
    BLANK, Meaning, SymbolCounts, Weight, are_alike, have_two_conventions, is_familiar, weight,
};

/// This many pegs may end a game, and as many empty holes may begin one.
const HANDFUL: usize = 5;

/// How sure it is which symbol is the peg.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Certainty {
    /// A legend says so.
    Stated,
    /// It is the usual way to draw a board, so `parse` relies on it.
    Conventional,
    /// The other way round is nearly as likely.
    Doubtful,
}

impl Certainty {
    fn doubtful_if(is_doubtful: bool) -> Self {
        if is_doubtful { Self::Doubtful } else { Self::Conventional }
    }
}

pub struct Meanings<'a> {
    /// The symbol for a peg, unless the board has none.
    pub peg: Option<&'a str>,
    /// The symbol for an empty hole, unless the board has none.
    pub empty: Option<&'a str>,
    /// Any further symbols that no legend explains.
    pub strays: Vec<&'a str>,
    pub certainty: Certainty,
}

impl<'a> Meanings<'a> {
    /// `background` is a symbol that is known to fill the space around the board.
    pub fn new(cells: &[Cell<'a>], background: Option<&str>, drawing: &Drawing) -> Self {
        let counts = count_symbols(cells);
        let stated = |symbol: &str| drawing.meaning_of(symbol);
        let defines = |meaning| drawing.legend.iter().any(|pair| stated(pair.0) == Some(meaning));
        let is_legend_complete = defines(Meaning::Peg) && defines(Meaning::Empty);

        // The two main symbols are the blank, if any, and the most common ones.
        let mut main = counts.symbols();
        main.retain(|&symbol| !is_legend_complete || stated(symbol).is_some() || symbol == BLANK);
        main.sort_by_key(|&symbol| symbol != BLANK);
        let first = main.first().copied();
        let second = main.iter().skip(1).copied().min_by_key(|symbol| are_alike(symbol, main[0]));
        let mut strays = counts.symbols();
        strays
            .retain(|&symbol| ![first, second].contains(&Some(symbol)) && stated(symbol).is_none());

        let is_first_peg_by = |meaning_of: &dyn Fn(&str) -> Option<Meaning>| {
            let is_peg = |symbol: Option<&str>| Some(meaning_of(symbol?)? == Meaning::Peg);
            is_peg(first).or(is_peg(second).map(|is_peg| !is_peg))
        };
        let sentences = || drawing.lines[drawing.notes.clone()].iter().map(|line| &line.legend);
        let suggested = |symbol: &str| {
            let mut pairs = sentences().flat_map(|sentence| &sentence.pairs);
            pairs.find(|pair| pair.0 == symbol).map(|pair| pair.1)
        };
        let mut mentions = sentences().flat_map(|sentence| &sentence.mentions);
        let is_mentioned = mentions.any(|&symbol| [first, second].contains(&Some(symbol)));
        let background = background.or(first.filter(|&first| first == BLANK));

        let (is_first_peg, certainty) = if let Some(is_peg) = is_first_peg_by(&stated) {
            (is_peg, Certainty::Stated)
        } else if let Some(is_peg) = is_first_peg_by(&suggested) {
            (is_peg, Certainty::Doubtful)
        } else if background.is_some() {
            (first != background, Certainty::doubtful_if(is_mentioned))
        } else if let Some((common, rare)) = first.zip(second) {
            by_convention(common, rare, &counts, is_mentioned)
        } else {
            (first.map(weight) >= Some(Weight::Neutral), Certainty::Doubtful)
        };
        let (peg, empty) = if is_first_peg { (first, second) } else { (second, first) };
        Self { peg, empty, strays, certainty }
    }

    /// What a symbol in a hole is taken for. A stray symbol is a peg if it looks solid.
    pub fn of(&self, symbol: &str, drawing: &Drawing) -> Meaning {
        let is_solid_stray = self.strays.contains(&symbol) && weight(symbol) == Weight::Solid;
        let is_peg = self.peg == Some(symbol) || is_solid_stray;
        drawing.meaning_of(symbol).unwrap_or(if is_peg { Meaning::Peg } else { Meaning::Empty })
    }
}

/// Whether the more common symbol is the peg, and how sure that is. A sentence that mentions one of
/// the symbols may overrule convention in words that were not understood.
fn by_convention(
    common: &str,
    rare: &str,
    counts: &SymbolCounts,
    is_mentioned: bool,
) -> (bool, Certainty) {
    let (many, few) = (counts.count(common), counts.count(rare));
    let is_contested = have_two_conventions(common, rare);
    let (is_peg, is_doubtful) = if few == 1 && many > 1 {
        // One odd symbol is the empty hole of a start, or else the last peg of a won game.
        (true, weight(rare) > weight(common) && !is_contested)
    } else if is_contested {
        (true, true)
    } else if weight(common) == weight(rare) {
        let is_capital_of_rare = common == rare.to_ascii_uppercase();
        (true, many == few || !is_capital_of_rare)
    } else if weight(common) > weight(rare) {
        (true, is_mentioned || !is_familiar(rare))
    } else {
        // Swapped, a few pegs would be an early position. But nobody draws empty holes as crosses
        // among dots.
        let is_strong = weight(rare) == Weight::Solid && weight(common) == Weight::Faint;
        let could_be_early = few <= HANDFUL && 2 * few <= many && !is_strong;
        (false, is_mentioned || could_be_early || !is_familiar(common) || !is_familiar(rare))
    };
    (is_peg, Certainty::doubtful_if(is_doubtful))
}
