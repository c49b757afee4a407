//! Ways to play that look one jump ahead, and how their games end.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::board::MAX_HOLES;
use super::{Hole, Jump, Lattice, Position};
use crate::random::Random;

/// A way to play. It rates the position after each legal jump, and draws evenly among the jumps
/// that it rates highest.
///
/// ```
/// use matchwits::pegs::{Luck, Player, Position};
///
/// /// Likes its pegs low on the board.
/// struct Gravity;
///
/// impl Player for Gravity {
///     fn rate(&self, position: &Position) -> f64 {
///         position.pegs().map(|hole| f64::from(hole.row())).sum()
///     }
/// }
///
/// let start = Position::start("triangle", "1")?;
/// let [mine, luck] = [&Gravity as &dyn Player, &Luck].map(|player| start.tally(player, 7, 0..1000));
/// println!("{} wins against {}", mine.wins(), luck.wins());
/// assert_eq!(mine.games(), 1000);
/// # Ok::<(), matchwits::pegs::PositionError>(())
/// ```
pub trait Player {
    /// How much it would like to leave this position. Higher is better.
    fn rate(&self, position: &Position) -> f64;

    /// The player's jump, or `None` if there is no legal one. Override this to choose in some other
    /// way.
    fn choose(&self, position: &Position, random: &mut Random) -> Option<Jump> {
        let mut after = position.clone();
        let (mut chosen, mut highest, mut ties) = (None, f64::NEG_INFINITY, 0);
        for jump in position.jumps() {
            after.pegs = position.pegs ^ jump.holes();
            // `max` turns NaN into the lowest rating.
            let rating = self.rate(&after).max(f64::NEG_INFINITY);
            if rating > highest {
                (highest, ties) = (rating, 0);
            }
            if rating == highest {
                // Letting the nth tie replace the choice 1 time in n gives all equal chances.
                ties += 1;
                if ties == 1 || random.below(ties) == 0 {
                    chosen = Some(jump);
                }
            }
        }
        chosen
    }
}

/// Draws evenly among all legal jumps. [`RandomGames`](super::RandomGames) has the same odds, and
/// is far faster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Luck;

impl Player for Luck {
    fn rate(&self, _: &Position) -> f64 {
        0.0
    }
}

/// Three pieces of advice that people give. Only the last ever wins the English centre game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RuleOfThumb {
    /// The least sum of the pegs' squared distances from the board's centre of gravity.
    TowardsTheCentre,
    /// The most pairs of neighbouring pegs.
    KeepTogether,
    /// The most legal jumps.
    KeepJumpsOpen,
}

impl Player for RuleOfThumb {
    fn rate(&self, position: &Position) -> f64 {
        let (board, pegs) = (&position.board, position.pegs);
        match self {
            Self::TowardsTheCentre => -f64::from(spread(position)),
            Self::KeepTogether => {
                board.neighbour_pairs().filter(|&pair| pegs & pair == pair).count() as f64
            }
            Self::KeepJumpsOpen => position.jumps().count() as f64,
        }
    }
}

/// The sum of the pegs' squared distances from the centre. Coordinates are multiplied by the number
/// of holes, which makes the centre's whole numbers, so that ties are exact.
fn spread(position: &Position) -> i32 {
    let holes = position.board.holes();
    let centre_row: i32 = holes.iter().map(|hole| i32::from(hole.row)).sum();
    let centre_column: i32 = holes.iter().map(|hole| i32::from(hole.column)).sum();
    let squared_distance = |hole: Hole| {
        let down = holes.len() as i32 * i32::from(hole.row) - centre_row;
        let right = holes.len() as i32 * i32::from(hole.column) - centre_column;
        match hole.lattice {
            Lattice::Square => down * down + right * right,
            Lattice::Triangular => down * down + right * right - down * right,
        }
    };
    position.pegs().map(squared_distance).sum()
}

impl Position {
    /// The jumps of one game by this player. It ends early if the player picks an illegal jump.
    pub fn play_out(&self, player: &(impl Player + ?Sized), random: &mut Random) -> Vec<Jump> {
        let mut position = self.clone();
        let mut jumps = Vec::new();
        while let Some(jump) = player.choose(&position, random)
            && let Ok(next) = position.after(jump)
        {
            jumps.push(jump);
            position = next;
        }
        jumps
    }

    /// How the player's games with these numbers end. Game `n` is the one that
    /// [`play_out`](Self::play_out) gives with `Random::stream(seed, &[n])`, so any game can be
    /// replayed, and threads can share the numbers out.
    pub fn tally(&self, player: &(impl Player + ?Sized), seed: u32, games: Range<u32>) -> Tally {
        let mut tally = Tally::default();
        for game in games {
            let jumps = self.play_out(player, &mut Random::stream(seed, &[game]));
            let pegs = jumps.iter().fold(self.pegs, |pegs, jump| pegs ^ jump.holes());
            tally.record(game, &self.with_pegs(pegs));
        }
        tally
    }
}

/// How some games ended, whoever played them. The games are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tally {
    endings: Vec<u32>,
    first_game: Vec<Option<u32>>,
    wins: u32,
    first_win: Option<u32>,
}

/// The tally of no games.
impl Default for Tally {
    fn default() -> Self {
        let (endings, first_game) = (vec![0; MAX_HOLES + 1], vec![None; MAX_HOLES + 1]);
        Self { endings, first_game, wins: 0, first_win: None }
    }
}

impl Tally {
    /// For each number of pegs from 0 to 64, how many games ended with that many.
    pub fn endings(&self) -> &[u32] {
        &self.endings
    }

    /// For each number of pegs from 0 to 64, the first game that ended with that many.
    pub fn first_games(&self) -> &[Option<u32>] {
        &self.first_game
    }

    /// How many games it counts.
    pub fn games(&self) -> u32 {
        self.endings.iter().sum()
    }

    /// How many reached the goal. With a finishing hole, that can be fewer than left one peg.
    pub fn wins(&self) -> u32 {
        self.wins
    }

    /// The first game that reached the goal.
    pub fn first_win(&self) -> Option<u32> {
        self.first_win
    }

    /// The mean number of pegs left, if there were any games.
    pub fn mean_pegs_left(&self) -> Option<f64> {
        let pegs =
            (0..).zip(&self.endings).map(|(pegs, &games)| f64::from(pegs) * f64::from(games));
        (self.games() > 0).then(|| pegs.sum::<f64>() / f64::from(self.games()))
    }

    /// Counts the game with this number, which ended in `end`.
    pub fn record(&mut self, game: u32, end: &Position) {
        self.add_endings(end.peg_count(), 1, game);
        if end.is_won() {
            self.add_wins(1, game);
        }
    }

    pub(super) fn add_endings(&mut self, pegs_left: usize, games: u32, first: u32) {
        self.endings[pegs_left] += games;
        keep_earlier(&mut self.first_game[pegs_left], first);
    }

    pub(super) fn add_wins(&mut self, games: u32, first: u32) {
        self.wins += games;
        keep_earlier(&mut self.first_win, first);
    }
}

fn keep_earlier(first: &mut Option<u32>, game: u32) {
    *first = Some(first.map_or(game, |first| first.min(game)));
}
