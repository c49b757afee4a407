//! A game: a start, the jumps from it, and whatever is drawn over it. Only a game holds a person's
//! moves, and this type alone decides whether the attempt counts as helped.

use matchwits::pegs::{Board, Figure, Jump, Position, PositionError};
use serde::{Deserialize, Serialize};

use super::course::CoursePlace;
use super::line::{Guide, Line};
use super::progress::ladder_index;
use super::run::Run;
use crate::site::peg_records::PuzzleFacts;

/// How many edits Undo can take back.
pub const MAX_EDITS: usize = 100;

/// Who chose a jump. Each gives the person less of the credit than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Author {
    Person,
    /// The person, in a helped attempt.
    #[serde(alias = "hint", alias = "solver")]
    Helped,
    /// It was pasted, or came in a link.
    Pasted,
    Computer,
}

/// A drawing over the game.
#[derive(Clone, Debug)]
pub enum Aid {
    /// A winning jump from the present position.
    Hint(Jump),
    /// A line from a position of the game. It stays through any detour after that position.
    Line(Guide),
    /// Marks on the jumps that still win.
    Count,
    /// The colour argument or a pagoda function.
    Proof,
    /// The values of the learner that this run trains.
    Values(Run),
}

#[derive(Clone, Debug)]
pub struct Game {
    /// Its jumps from `made` on were undone, and can be redone.
    history: Line,
    /// One for each jump of `history`.
    authors: Vec<Author>,
    made: usize,
    is_helped: bool,
    aid: Option<Aid>,
    pub is_course: bool,
    /// The par and the date of its start, if it was chosen as a puzzle.
    pub puzzle: Option<PuzzleFacts>,
    /// While the editor is open: the position that it opened with, and the one after each edit.
    pub drafts: Vec<Position>,
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self::played(Line::at(start), Vec::new())
    }

    /// A game that stands at the end of `history`. There must be one author for each jump.
    pub fn played(history: Line, authors: Vec<Author>) -> Self {
        Self {
            made: authors.len(),
            history,
            authors,
            is_helped: false,
            aid: None,
            is_course: false,
            puzzle: None,
            drafts: Vec::new(),
        }
    }

    pub fn history(&self) -> &Line {
        &self.history
    }

    pub fn authors(&self) -> &[Author] {
        &self.authors
    }

    pub fn made(&self) -> usize {
        self.made
    }

    pub fn jumps_made(&self) -> &[Jump] {
        &self.history.jumps()[..self.made]
    }

    /// The start, and the jumps that have been made.
    pub fn line(&self) -> Line {
        self.history.first(self.made)
    }

    pub fn start(&self) -> &Position {
        self.history.start()
    }

    pub fn position(&self) -> &Position {
        &self.history.positions()[self.made]
    }

    /// The position in the editor while that is open, and otherwise the game's own.
    pub fn visible_position(&self) -> &Position {
        self.drafts.last().unwrap_or(self.position())
    }

    pub fn aid(&self) -> Option<&Aid> {
        self.aid.as_ref()
    }

    pub fn guide(&self) -> Option<&Guide> {
        match &self.aid {
            Some(Aid::Line(guide)) => Some(guide),
            _ => None,
        }
    }

    pub fn is_helped(&self) -> bool {
        self.is_helped || self.is_course
    }

    /// Who has the credit for reaching the position.
    pub fn credit(&self) -> Author {
        let own = if self.is_helped() { Author::Helped } else { Author::Person };
        self.authors[..self.made].iter().copied().fold(own, Author::max)
    }

    /// Makes the attempt count as helped until it is restarted.
    pub fn note_help(&mut self) {
        self.is_helped = true;
    }

    /// Draws `aid` in the place of any other. The colours hold for every jump alike, so a proof is
    /// the one aid that is no help in itself.
    pub fn show(&mut self, aid: Aid) {
        self.is_helped |= !matches!(aid, Aid::Proof);
        self.aid = Some(aid);
    }

    /// Puts the aid away. After a line or the learner's values, it takes back the jumps that the
    /// computer made last.
    pub fn close_aid(&mut self) {
        let aid_start = match self.aid.take() {
            Some(Aid::Line(guide)) => self.history.place_of(guide.line.start()),
            Some(Aid::Values(run)) => self.history.place_of(&run.position),
            _ => return,
        };
        while self.made > aid_start.unwrap_or(0) && self.authors[self.made - 1] == Author::Computer
        {
            self.made -= 1;
        }
    }

    /// Makes a jump. What was undone stays, if it begins with that very jump.
    pub fn jump(&mut self, jump: Jump, author: Author) -> Result<(), PositionError> {
        if self.undone_jump() == Some(jump) {
            self.authors[self.made] = author;
        } else {
            self.position().after(jump)?;
            self.history = self.line();
            self.authors.truncate(self.made);
            self.history.push(jump)?;
            self.authors.push(author);
        }
        self.is_helped |= matches!(author, Author::Helped | Author::Computer);
        self.move_to(self.made + 1);
        Ok(())
    }

    /// Makes jumps that the person did not choose. One that is merely redone keeps its author.
    pub fn play(&mut self, jumps: &[Jump], author: Author) -> Result<(), PositionError> {
        for &jump in jumps {
            let is_redone = self.undone_jump() == Some(jump);
            self.jump(jump, if is_redone { self.authors[self.made] } else { author })?;
        }
        Ok(())
    }

    /// The same game after this many of its jumps.
    pub fn at(&self, made: usize) -> Option<Self> {
        let mut game = Some(self).filter(|game| made <= game.authors.len())?.clone();
        game.move_to(made);
        Some(game)
    }

    /// The same game at `position`, if it passes there.
    pub fn at_position(&self, position: &Position) -> Option<Self> {
        self.at(self.history.place_of(position)?)
    }

    /// The same game after the first `place` jumps of its line.
    pub fn along_line(&self, place: usize) -> Option<Self> {
        let line = &self.guide()?.line;
        let mut game = self.at_position(line.start())?;
        game.play(line.jumps().get(..place)?, Author::Computer).ok()?;
        Some(game)
    }

    pub fn redone(&self) -> Option<Self> {
        let mut game = self.clone();
        game.play(&[self.jump_to_redo()?], Author::Computer).ok()?;
        Some(game)
    }

    /// Begins a clean attempt. The old one can still be redone, which brings its help back.
    pub fn restart(&mut self) {
        if self.is_helped {
            self.authors.iter_mut().for_each(|author| *author = Author::Helped.max(*author));
        }
        (self.made, self.is_helped, self.aid) = (0, false, None);
    }

    /// The same jumps, played for the goal of `start`. Aids, par and the course were about the old
    /// goal.
    pub fn with_goal_of(&self, start: &Position) -> Result<Self, PositionError> {
        let game = Self::played(Line::new(start, self.history.jumps())?, self.authors.clone());
        Ok(Self { made: self.made, is_helped: self.is_helped(), ..game })
    }

    /// Adds a step in the editor.
    pub fn edit(&mut self, position: Position) {
        if self.drafts.len() > MAX_EDITS {
            // The first stays, so that Undo always ends where the editing began.
            self.drafts.remove(1);
        }
        self.drafts.push(position);
    }

    pub fn start_editing(&mut self) {
        if self.drafts.is_empty() {
            self.edit(self.position_to_edit());
        }
    }

    pub fn edited_position(&self) -> Option<&Position> {
        self.drafts.last().filter(|&draft| *draft != self.position_to_edit())
    }

    pub fn course_place(&self) -> Option<CoursePlace> {
        if self.is_course { CoursePlace::of(&self.line()) } else { None }
    }

    /// The jump that Redo makes: the line's or the course's next, or else the one that was undone.
    pub fn jump_to_redo(&self) -> Option<Jump> {
        let guided = match self.guide() {
            Some(guide) => guide.line.jump_from(self.position()),
            None => self.course_place().and_then(|place| place.next_jump),
        };
        guided.or(self.undone_jump())
    }

    /// Whether it holds jumps, edits, or a start that the page does not offer.
    pub fn holds_work(&self) -> bool {
        let is_offered = self.is_preset() || self.is_exercise();
        !self.authors.is_empty() || self.drafts.len() > 1 || !is_offered
    }

    /// Whether it starts from a full board with one hole empty, or from a figure.
    pub fn is_preset(&self) -> bool {
        is_standard(self.start()) || self.figure().is_some()
    }

    /// Whether it is the course, or a puzzle other than a full board.
    pub fn is_exercise(&self) -> bool {
        let is_puzzle = self.puzzle.is_some() || ladder_index(self.start()).is_some();
        self.is_course || (is_puzzle && !is_standard(self.start()))
    }

    /// A stuck game is not over, because Undo can still save it.
    pub fn is_over(&self) -> bool {
        self.position().is_won() && self.drafts.len() <= 1
    }

    pub fn figure(&self) -> Option<Figure> {
        let start = self.start().finishing_anywhere();
        Figure::ALL.iter().copied().find(|figure| figure.position() == start)
    }

    /// The position with which the editor opens. It has a goal only if the person chose that.
    fn position_to_edit(&self) -> Position {
        let position = self.position().clone();
        if self.is_exercise() { position.finishing_anywhere() } else { position }
    }

    fn undone_jump(&self) -> Option<Jump> {
        self.history.jumps().get(self.made).copied()
    }

    /// A hint holds for one position, and a line for as long as the game passes through its start.
    fn move_to(&mut self, made: usize) {
        self.made = made;
        let history = &self.history;
        self.aid.take_if(|aid| match aid {
            Aid::Hint(_) => true,
            Aid::Line(guide) => history.place_of(guide.line.start()).is_none(),
            _ => false,
        });
    }
}

impl Default for Game {
    fn default() -> Self {
        let english = Board::all_known().next().expect("there are known boards");
        Self::new(Position::usual_start(&english))
    }
}

/// Whether it is a known board with one hole empty.
pub fn is_standard(start: &Position) -> bool {
    start.board().name().is_some() && start.only_empty_hole().is_some()
}
