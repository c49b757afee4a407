//! Something to watch in the game's place. A show holds no moves of the person's, and is stored
//! nowhere but in the address.

use matchwits::pegs::Position;

use super::game::{Aid, Game};
use super::line::{Guide, Line, LineKind};
use super::link::part;
use super::refusal::Refusal;
use super::run::Run;
use crate::site::input::read_choice;

/// Plain backtracking wins this after some dead ends, soon enough to watch every step.
const EXAMPLE: &str = "pegs=d2,d3,b4,c4,d4,e4,f4,d5,d6";
const REPLAYS: [(&str, LineKind); 6] = [
    ("worst-possible-game", LineKind::WorstPossibleGame),
    ("worst-game-found", LineKind::WorstGameFound),
    ("best-random-game", LineKind::BestRandomGame),
    ("worst-random-game", LineKind::WorstRandomGame),
    ("players-best-game", LineKind::PlayersBestGame),
    ("players-worst-game", LineKind::PlayersWorstGame),
];

#[derive(Clone, Debug)]
pub struct Show {
    pub kind: ShowKind,
    /// What the board shows. Only a replay ever leaves its start.
    pub game: Game,
}

#[derive(Clone, Debug)]
pub enum ShowKind {
    Backtracking,
    /// One player's games, or the race of all five.
    Runs(Vec<Run>),
    /// One game that the computer played.
    Replay(Guide),
}

impl Show {
    /// The show that `query` names for `game`, if it names one, or else all that is wrong with it.
    pub fn read(query: &str, game: &Game, fresh_seed: u32) -> Result<Option<Self>, Vec<Refusal>> {
        let mut names = vec!["race", "backtracking", "backtracking-example"];
        names.extend(REPLAYS.map(|replay| replay.0));
        let name = part(query, "show").map(|name| read_choice("show", &name, &names)).transpose();
        let (run, name) = match (Run::read(query, position_for_runs(game), fresh_seed), name) {
            (Ok(run), Ok(name)) => (run, name),
            (run, name) => {
                let mut refusals = run.err().unwrap_or_default();
                refusals.extend(name.err().map(Refusal::Input));
                return Err(refusals);
            }
        };
        let position = game.edited_position().unwrap_or(game.position());
        let show = match name {
            None if part(query, "player").is_none() => return Ok(None),
            None => Self::of_runs(vec![run]),
            Some("race") => Self::of_runs(run.race().into()),
            Some("backtracking") => Self::backtracking(position.clone()),
            Some("backtracking-example") => {
                Self::backtracking(Position::from_link(EXAMPLE).expect("the link is sound"))
            }
            Some(name) => Self::read_replay(query, name, position).map_err(|why| vec![why])?,
        };
        Ok(Some(show))
    }

    /// The query that repeats it, when the game on the table stands at `position`.
    pub fn query(&self, position: &Position) -> String {
        let (link, is_from_there) = (position.link(), self.game.start() == position);
        match &self.kind {
            ShowKind::Runs(runs) if runs.len() == 1 => runs[0].query(),
            ShowKind::Runs(runs) => runs[0].query() + "&show=race",
            ShowKind::Backtracking if is_from_there => link + "&show=backtracking",
            ShowKind::Backtracking => link + "&show=backtracking-example",
            ShowKind::Replay(Guide { kind, line }) => {
                let name = REPLAYS.iter().find(|replay| replay.1 == *kind).unwrap_or(&REPLAYS[0]).0;
                let mut query = format!("{link}&show={name}&line={}", line.names().join(","));
                if !is_from_there {
                    query += "&from=";
                    query.extend(form_urlencoded::byte_serialize(line.start().link().as_bytes()));
                }
                query
            }
        }
    }

    /// Whether the show gives away good jumps that the person could then make in `game`.
    pub fn helps(&self, game: &Game) -> bool {
        use LineKind::{BestRandomGame, PlayersBestGame};
        let is_from_game = game.history().place_of(self.game.start()).is_some();
        match &self.kind {
            ShowKind::Backtracking => is_from_game,
            ShowKind::Runs(runs) => runs.iter().any(Run::is_learner),
            ShowKind::Replay(guide) => {
                is_from_game && matches!(guide.kind, BestRandomGame | PlayersBestGame)
            }
        }
    }

    fn backtracking(position: Position) -> Self {
        Self { kind: ShowKind::Backtracking, game: Game::new(position) }
    }

    fn of_runs(runs: Vec<Run>) -> Self {
        Self { game: Game::new(runs[0].position.clone()), kind: ShowKind::Runs(runs) }
    }

    fn read_replay(query: &str, name: &str, position: &Position) -> Result<Self, Refusal> {
        let kind = REPLAYS.iter().find(|replay| replay.0 == name).ok_or(Refusal::NotPossible)?.1;
        let start = match part(query, "from") {
            Some(link) => Position::from_link(&link)?,
            None => position.clone(),
        };
        let line = Line::of_moves(&start, &part(query, "line").unwrap_or_default())?;
        let (guide, mut game) = (Guide { kind, line }, Game::new(start));
        game.show(Aid::Line(guide.clone()));
        Ok(Self { kind: ShowKind::Replay(guide), game })
    }
}

/// Where the players begin: the position on the board, unless the game is over or the learner has
/// been playing it.
fn position_for_runs(game: &Game) -> &Position {
    game.edited_position().unwrap_or(match game.aid() {
        Some(Aid::Values(run)) => &run.position,
        _ if game.position().is_over() => game.start(),
        _ => game.position(),
    })
}
