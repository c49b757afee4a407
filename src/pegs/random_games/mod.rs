//! Random games by the million, bit-sliced so that no branch depends on any one game.

mod group;
mod lanes;
mod sampler;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use self::group::Group;
use self::lanes::{LANES, Lanes};
use self::sampler::Sampler;
use super::{Jump, Position, Tally};
use crate::random::Random;

/// What a random player draws with equal chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum RandomKind {
    /// One of the pegs that can jump, and then one of that peg's jumps.
    PegFirst,
    /// One of all the legal jumps.
    AnyJump,
}

/// Random games from one position, numbered from 0. How a game goes depends only on the position,
/// the kind, the seed and its number.
///
/// Its speed comes from bit slicing. 512 games run side by side, and each hole is four SIMD vectors
/// with one bit for each game. A few logical operations then find a jump in all 512 at once. An
/// adder made of such operations counts each game's choices, and one is drawn by rejection, which
/// keeps the odds exact.
///
/// ```
/// use matchwits::pegs::{Position, RandomGames, RandomKind};
///
/// let start = Position::start("triangle", "1")?;
/// let mut games = RandomGames::new(&start, RandomKind::AnyJump, 7, 100_000);
/// while games.advance(20_000).is_none() {
///     println!("Won so far: {}", games.tally().wins());
/// }
/// let first_win = games.tally().first_win().and_then(|game| games.replay(game));
/// assert!(start.after_all(&first_win.unwrap())?.is_won());
/// # Ok::<(), matchwits::pegs::PositionError>(())
/// ```
pub struct RandomGames {
    start: Position,
    seed: u32,
    games: u32,
    group: Group,
    /// Counts each game's pegs. It never draws.
    pegs_left: Sampler,
    /// How many batches `advance` has played, and how they ended.
    batches_played: u32,
    tally: Tally,
}

impl RandomGames {
    /// The games in a batch, which is the unit of work.
    pub const BATCH_GAMES: u32 = 16_384;

    /// Ready to play this many games.
    pub fn new(start: &Position, kind: RandomKind, seed: u32, games: u32) -> Self {
        Self {
            start: start.clone(),
            seed,
            games,
            group: Group::new(&start.board, kind),
            pegs_left: Sampler::new(start.board.holes.len()),
            batches_played: 0,
            tally: Tally::default(),
        }
    }

    /// Plays `budget` more games, rounded up to whole batches. Returns the tally once all are played.
    pub fn advance(&mut self, budget: u32) -> Option<Tally> {
        let first = self.batches_played;
        self.batches_played = self.batches().min(first + budget.div_ceil(Self::BATCH_GAMES));
        let mut tally = std::mem::take(&mut self.tally);
        self.play_into(first..self.batches_played, &mut tally);
        self.tally = tally;
        (self.batches_played == self.batches()).then(|| self.tally.clone())
    }

    /// How the games that [`advance`](Self::advance) has played so far ended.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// How many batches the games make. The last may be short.
    pub fn batches(&self) -> u32 {
        self.games.div_ceil(Self::BATCH_GAMES)
    }

    /// How the games of just these batches end. This lets threads or workers share the games out.
    pub fn play_batches(&mut self, batches: Range<u32>) -> Tally {
        let mut tally = Tally::default();
        self.play_into(batches, &mut tally);
        tally
    }

    fn play_into(&mut self, batches: Range<u32>, tally: &mut Tally) {
        let mut game = batches.start.saturating_mul(Self::BATCH_GAMES);
        let end = batches.end.saturating_mul(Self::BATCH_GAMES).min(self.games);
        while game < end {
            let mut random = self.set_up_group_of(game);
            while self.group.play_round(&mut random) {}
            let next = game.saturating_add(LANES).min(end);
            self.record_endings(game..next, tally);
            game = next;
        }
    }

    /// The jumps of the game with this number, if there are that many.
    pub fn replay(&mut self, game: u32) -> Option<Vec<Jump>> {
        if game >= self.games {
            return None;
        }
        // Nothing is kept while playing, so the game's whole group is played again.
        let mut random = self.set_up_group_of(game);
        let mut jumps = Vec::new();
        let mut before = self.start.pegs;
        while self.group.play_round(&mut random) {
            let after = self.pegs_in_lane(game % LANES);
            jumps.extend(self.start.board.jump_between(before, after));
            before = after;
        }
        Some(jumps)
    }

    fn set_up_group_of(&mut self, game: u32) -> Random {
        self.group.set_up(self.start.pegs);
        Random::stream(self.seed, &[game / LANES])
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn pegs_in_lane(&self, lane: u32) -> u64 {
        let mut pegs = 0;
        for (hole, games) in self.group.pegs.iter().enumerate() {
            pegs |= (games.words()[(lane / u64::BITS) as usize] >> (lane % u64::BITS) & 1) << hole;
        }
        pegs
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn record_endings(&mut self, numbers: Range<u32>, tally: &mut Tally) {
        let pegs = &self.group.pegs;
        self.pegs_left.candidates[..pegs.len()].copy_from_slice(pegs);
        let with_pegs = self.pegs_left.count();
        let mut unrecorded = with_pegs;
        if let Some((games, first)) = count_games(Lanes::ALL.without(with_pegs).words(), &numbers) {
            tally.add_endings(0, games, first);
        }
        let mut count = 0;
        while !unrecorded.is_empty() {
            count += 1;
            let ended = self.pegs_left.counted(&unrecorded, count);
            if let Some((games, first)) = count_games(ended.words(), &numbers) {
                tally.add_endings(count, games, first);
            }
            unrecorded = unrecorded.without(ended);
        }
        let in_goal = self.start.finish.map_or(Lanes::ALL, |hole| pegs[hole.index()]);
        let won = self.pegs_left.counted(&(with_pegs & in_goal), 1);
        if let Some((games, first)) = count_games(won.words(), &numbers) {
            tally.add_wins(games, first);
        }
    }
}

/// How many of the games `numbers` have their lane set, and the first of them, if any do.
fn count_games<const WORDS: usize>(
    lanes: [u64; WORDS],
    numbers: &Range<u32>,
) -> Option<(u32, u32)> {
    let (mut games, mut first) = (0, None);
    let mut start = numbers.start;
    for word in lanes {
        let used = (numbers.end - start).min(u64::BITS);
        let word = word & u64::MAX.unbounded_shr(u64::BITS - used);
        if word != 0 {
            games += word.count_ones();
            first = first.or(Some(start + word.trailing_zeros()));
        }
        start += used;
    }
    Some((games, first?))
}

impl fmt::Debug for RandomGames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RandomGames").field("start", &self.start).finish_non_exhaustive()
    }
}

impl Position {
    /// How this many [random games](RandomGames) end.
    ///
    /// ```
    /// use matchwits::pegs::{Position, RandomKind};
    ///
    /// let tally = Position::start("european", "d4")?.random_games(RandomKind::PegFirst, 1, 1000);
    /// assert_eq!(tally.endings()[2..].iter().sum::<u32>(), 1000);
    /// # Ok::<(), matchwits::pegs::PositionError>(())
    /// ```
    pub fn random_games(&self, kind: RandomKind, seed: u32, games: u32) -> Tally {
        RandomGames::new(self, kind, seed, games).play_batches(0..u32::MAX)
    }
}
