//! Something to watch in the game's place. A show holds no moves of the person's, and is stored
//! nowhere but in the address.

use matchwits::pegs::Position;

use super::game::{Aid, Author, Game};
use super::line::{Guide, LineKind};
use super::run::Run;

/// Plain backtracking wins this after some dead ends, soon enough to watch every step.
const BACKTRACKING_EXAMPLE: &str = "pegs=d2,d3,b4,c4,d4,e4,f4,d5,d6";

#[derive(Clone, Debug)]
pub enum Show {
    /// Plain backtracking from this position.
    Backtracking(Position),
    /// A player's games, or the learner's practice.
    Run(Run),
    /// All five players side by side. [`Run::race`] makes their runs from this one.
    Race(Run),
    /// One game that the computer played, of which `made` jumps have been shown.
    Replay { guide: Guide, made: usize },
}

impl Show {
    pub fn backtracking_example() -> Self {
        Self::Backtracking(Position::from_link(BACKTRACKING_EXAMPLE).expect("the link is sound"))
    }

    /// What the board shows, in the form of a game.
    pub fn as_game(&self) -> Game {
        match self {
            Self::Backtracking(position)
            | Self::Run(Run { position, .. })
            | Self::Race(Run { position, .. }) => Game::new(position.clone()),
            Self::Replay { guide, made } => {
                let authors = vec![Author::Computer; guide.line.jumps().len()];
                let whole = Game::played(guide.line.clone(), authors);
                let mut game = whole.at(*made).unwrap_or(whole);
                game.show(Aid::Line(guide.clone()));
                game
            }
        }
    }

    /// Whether the show gives away good jumps that the person could then make in `game`.
    pub fn helps(&self, game: &Game) -> bool {
        use LineKind::{PlayersWorstGame, WorstGameFound, WorstPossibleGame, WorstRandomGame};
        let is_in_game = |position| game.history().place_of(position).is_some();
        match self {
            Self::Backtracking(position) => is_in_game(position),
            Self::Run(run) => run.is_learner(),
            Self::Race(_) => true,
            Self::Replay { guide, .. } => {
                let worst = [WorstPossibleGame, WorstGameFound, WorstRandomGame, PlayersWorstGame];
                !worst.contains(&guide.kind) && is_in_game(guide.line.start())
            }
        }
    }
}
