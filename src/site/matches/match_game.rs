//! A game with the link that it came from, and what the page remembers around it.
//!
//! # Format, version 4
//!
//! | Field | Meaning |
//! |---|---|
//! | `id` | A random number, by which a game is counted only once |
//! | `link`, `seedIsChosen` | The settings as a query with the seed in use, and whether the person chose that seed |
//! | `moves`, `lesson` | Both sides' moves with the computer's reasons, and what the finished game changed |
//! | `earlierWins`, `earlierLosses` | The tally of the games before it, and the person's losses in a row |
//! | `chosenFirst` | Who starts a challenge's game, once that is chosen |
//! | `isTurningPoint`, `isFinalRound` | Where the story stands |
//! | `scratchSpace` | Which of the tab's scratch memories it is played on |
//!
//! Version 3 lacks `isFinalRound` and `scratchSpace`, and could hold a second game as `setAside`.
//! Version 2 lacks `isTurningPoint` too. Version 1 has only `id`, `link`, `moves` and `lesson`.

use matchwits::Random;
use matchwits::matches::{Change, Game, Move, PlayError, Player};
use serde::{Deserialize, Serialize};

use super::link::{GameKind, Link};
use super::refusal::Refusal;
use super::save::Save;
use super::side_stats::Tally;
use super::stored_memory::StoredMemory;
use crate::site::format::{self, FormatError};
use crate::site::host::{Area, Host};
use crate::site::kept_games::TableGame;
use crate::site::storage::{Format, Storage};

const VERSION: u32 = 4;
const LOSSES_BEFORE_TRICK: u32 = 3;

/// The first step of the path to a random stream, so that no two purposes share one.
pub enum Stream {
    Reply,
    Practice,
}

#[derive(Clone)]
pub struct MatchGame {
    /// The settings. Its seed is the one that the link or the person chose, if any.
    pub link: Link,
    pub seed: u32,
    /// Set for a game on a scratch memory.
    pub scratch_space: Option<u32>,
    /// A save counts each id once. See [`take`](Self::take) for when it changes.
    pub id: u32,
    pub game: Game,
    /// What the computer learned from it. `None` before its end, or if another tab had counted it.
    pub changes: Option<Vec<Change>>,
    pub is_choosing_first: bool,
    /// Whether the memory became unbeatable just now. The person's next move ends that moment.
    pub is_turning_point: bool,
    /// Whether the person has been shown the trick, and given the side that can win with it.
    pub is_final_round: bool,
    /// The games before this one with these settings. Only games without a memory show it.
    pub earlier_wins: Tally,
    pub earlier_losses: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StoredGame {
    version: u32,
    id: u32,
    link: String,
    #[serde(default)]
    seed_is_chosen: bool,
    moves: Vec<Move>,
    lesson: Option<Vec<Change>>,
    #[serde(default)]
    earlier_losses: u32,
    #[serde(default)]
    earlier_wins: Tally,
    chosen_first: Option<Player>,
    #[serde(default)]
    is_turning_point: bool,
    #[serde(default)]
    is_final_round: bool,
    scratch_space: Option<u32>,
    #[serde(skip_serializing)]
    pub set_aside: Option<Box<StoredGame>>,
}

impl MatchGame {
    pub fn new(host: &impl Host, link: Link, seed: u32, scratch_space: Option<u32>) -> Self {
        Self {
            id: host.entropy(),
            game: Game::new(link.setup.rules),
            changes: None,
            is_choosing_first: matches!(link.kind, GameKind::Challenge(_)),
            is_turning_point: false,
            is_final_round: false,
            earlier_wins: Tally::default(),
            earlier_losses: 0,
            link,
            seed,
            scratch_space,
        }
    }

    pub fn next(&self, host: &impl Host) -> Self {
        Self {
            earlier_wins: self.wins(),
            earlier_losses: self.losses_in_a_row(),
            is_final_round: self.is_final_round,
            ..Self::new(host, self.link.clone(), self.seed, self.scratch_space)
        }
    }

    pub fn or_next(self, host: &impl Host) -> Self {
        if self.winner().is_some() { self.next(host) } else { self }
    }

    /// How it goes on after its memory was forgotten, restored or imported. The story starts over,
    /// but the person's moves stay.
    pub fn for_replaced_memory(&self, host: &impl Host, keeps_seed: bool) -> Self {
        let mut game = Self {
            is_turning_point: false,
            is_final_round: false,
            earlier_losses: 0,
            ..self.clone().or_next(host)
        };
        if !keeps_seed {
            game.renew_seed(host);
        }
        game
    }

    /// Draws a new seed unless the person chose one, so that a new try has new luck.
    pub fn renew_seed(&mut self, host: &impl Host) {
        if self.link.seed.is_none() && self.game.moves().is_empty() {
            self.seed = host.entropy();
        }
    }

    /// Two people who only swap who starts keep their score.
    pub fn continue_score_of(&mut self, previous: &Self) {
        let are_friends =
            self.link.kind == GameKind::Friend && previous.link.kind == GameKind::Friend;
        if are_friends && self.link.setup.id() == previous.link.setup.id() {
            self.earlier_wins = previous.wins();
        }
    }

    /// Whether `link` asks for this game. A link may name the seed that happens to be in use.
    pub fn is_game_of(&self, link: &Link) -> bool {
        let names_its_seed = link.seed == self.link.seed || link.seed == Some(self.seed);
        names_its_seed && self.link.slot() == Link { seed: self.link.seed, ..link.clone() }.slot()
    }

    pub fn full_link(&self) -> Link {
        Link { seed: Some(self.seed), ..self.link.clone() }
    }

    /// The memory that it is played against. Two people and the challenges have none.
    pub fn memory<'a, H: Host>(&self, storage: &'a Storage<H>) -> Option<StoredMemory<'a, H>> {
        let has_memory = self.link.kind == GameKind::Computer;
        has_memory.then(|| StoredMemory::new(storage, self.scratch_space, self.link.setup))
    }

    pub fn save(&self, storage: &Storage<impl Host>) -> Save {
        self.memory(storage).map_or_else(|| Save::new(self.link.setup), |memory| memory.save())
    }

    pub fn winner(&self) -> Option<Player> {
        self.game.winner()
    }

    /// A challenge's game, once the person has said who starts.
    pub fn with_first(self, first: Player) -> Result<Self, Refusal> {
        if !self.is_choosing_first {
            return Err(Refusal::Unavailable);
        }
        let game = Game::new(self.link.setup.rules.with_first(first));
        Ok(Self { game, is_choosing_first: false, ..self })
    }

    /// Makes a person's move.
    ///
    /// Two tabs can hold the same game. A move that does not end it gives it a new id, so that games
    /// which are played on separately both count, and an ending that is only repeated counts once.
    pub fn take(&mut self, host: &impl Host, take: u8) -> Result<(), Refusal> {
        if self.is_choosing_first {
            return Err(Refusal::Unavailable);
        }
        if self.link.kind != GameKind::Friend {
            self.game.expect_turn(Player::You)?;
        }
        self.game.take(take)?;
        self.is_turning_point = false;
        if self.winner().is_none() {
            self.id = host.entropy();
        }
        Ok(())
    }

    /// Makes the computer's move. It depends on nothing but the seed, the save and the moves so
    /// far, so a reload cannot change it and a class that shares a link sees the same one.
    pub fn reply(&mut self, save: &Save) -> Result<(), PlayError> {
        let games = match self.link.kind {
            GameKind::Computer => save.games(),
            GameKind::Challenge(_) if !self.is_choosing_first => self.earlier_wins.games(),
            GameKind::Challenge(_) | GameKind::Friend => return Err(PlayError::OutOfTurn),
        };
        let path = [Stream::Reply as u32, games, self.game.moves().len() as u32];
        save.computer.play(&mut self.game, &mut Random::stream(self.seed, &path))
    }

    /// The games won with these settings, this one included.
    pub fn wins(&self) -> Tally {
        let mut wins = self.earlier_wins;
        if let Some(winner) = self.winner() {
            wins.add(1, (winner == Player::Computer).into());
        }
        wins
    }

    pub fn keeps_losing(&self) -> bool {
        self.losses_in_a_row() >= LOSSES_BEFORE_TRICK
    }

    fn losses_in_a_row(&self) -> u32 {
        match self.winner() {
            Some(Player::You) => 0,
            Some(Player::Computer) => self.earlier_losses.saturating_add(1),
            None => self.earlier_losses,
        }
    }
}

impl TableGame for MatchGame {
    const PAGE: &str = "match";

    fn slot(&self) -> String {
        self.link.slot()
    }

    fn is_unfinished(&self) -> bool {
        let is_persons =
            |played: &Move| played.by == Player::You || self.link.kind == GameKind::Friend;
        self.winner().is_none() && self.game.moves().iter().any(is_persons)
    }

    fn is_pinned(&self) -> bool {
        matches!(self.link.kind, GameKind::Challenge(_)) && self.link.seed.is_none()
    }

    fn area(&self) -> Area {
        if self.link.scratch.is_some() { Area::Session } else { Area::Local }
    }
}

impl Format for MatchGame {
    fn read(host: &impl Host, text: &str) -> Result<Self, FormatError> {
        StoredGame::read(host, text)?.try_into()
    }

    fn to_text(&self, host: &impl Host) -> String {
        let was_chosen =
            matches!(self.link.kind, GameKind::Challenge(_)) && !self.is_choosing_first;
        host.to_json(&StoredGame {
            version: VERSION,
            id: self.id,
            link: self.full_link().query(),
            seed_is_chosen: self.link.seed.is_some(),
            moves: self.game.moves().to_vec(),
            lesson: self.changes.clone(),
            earlier_losses: self.earlier_losses,
            earlier_wins: self.earlier_wins,
            chosen_first: was_chosen.then(|| self.game.rules().first()),
            is_turning_point: self.is_turning_point,
            is_final_round: self.is_final_round,
            scratch_space: self.scratch_space,
            set_aside: None,
        })
    }
}

impl StoredGame {
    pub fn read(host: &impl Host, text: &str) -> Result<Self, FormatError> {
        format::read_versioned(host, text, VERSION)
    }
}

impl TryFrom<StoredGame> for MatchGame {
    type Error = FormatError;

    fn try_from(stored: StoredGame) -> Result<Self, FormatError> {
        let (mut link, _) = Link::read(&stored.link);
        let seed = link.seed.ok_or_else(|| FormatError::bad_field("link"))?;
        link.seed = stored.seed_is_chosen.then_some(seed);
        let is_challenge = matches!(link.kind, GameKind::Challenge(_));
        let rules = link.setup.rules;
        let mut game =
            Game::new(stored.chosen_first.map_or(rules, |first| rules.with_first(first)));
        for Move { take, thought, .. } in stored.moves {
            game.record(take, thought).map_err(|_| FormatError::bad_field("moves"))?;
        }
        Ok(Self {
            // Up to version 3 a tab had one space, which is now number 0.
            scratch_space: link.scratch.as_ref().map(|_| stored.scratch_space.unwrap_or(0)),
            link,
            seed,
            id: stored.id,
            game,
            changes: stored.lesson,
            is_choosing_first: is_challenge && stored.chosen_first.is_none(),
            is_turning_point: stored.is_turning_point,
            is_final_round: stored.is_final_round,
            earlier_wins: stored.earlier_wins,
            earlier_losses: stored.earlier_losses,
        })
    }
}
