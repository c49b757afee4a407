//! What is kept for one memory.
//!
//! # Format, versions 1 and 2
//!
//! Under `matchwits:learning:<memory>`, such as `…:10:1,2:loses:score-table:penalty=5`.
//!
//! | Field | Meaning |
//! |---|---|
//! | `version` | 2 if `pairing` has `settings`, such as `[{ "name": "penalty", "value": 5 }]`. Otherwise 1 |
//! | `pairing` | `matches`, `takes`, `last` and `opponent` |
//! | `revision` | Goes up with each write |
//! | `epoch` | A random number that changes when the memory is replaced. Absent until then |
//! | `recent` | The ids of the last 32 games against a person, so that none is counted twice |
//! | `memory` | A number for each pile that can be left, from 1 (from 0 when the last match wins). For matchboxes, beads by pile and then by take. For crossing out, 0 or −1 |
//! | `youFirst`, `computerFirst` | For each starter, the wins in `played` and in `practice`, and a `curve` of up to 200 points: games, piles played right, and wins in 10,000 against perfect play |
//! | `hasTurned` | Present and true once the memory has had its turning point |

use matchwits::Random;
use matchwits::matches::{Change, Computer, Game, Player, Teacher, next_milestone};
use serde::{Deserialize, Serialize};

use super::setup::{Setup, SetupData};
use super::side_stats::SideStats;
use crate::site::format::{self, FormatError};
use crate::site::host::Host;
use crate::site::storage::Format;

/// Version 2 added a learner's settings. A save without any is still written as version 1.
const NEWEST_VERSION: u32 = 2;
/// How many games are remembered by id.
pub const RECENT_GAMES: u32 = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub computer: Computer,
    /// Goes up with every write.
    pub revision: u32,
    /// Changes when the memory is forgotten, restored or imported.
    pub epoch: u32,
    /// The ids of the latest games against a person, newest first.
    pub recent: Vec<u32>,
    /// Whether the memory has had its turning point: the moment when it first became unbeatable.
    pub has_turned: bool,
    /// Indexed by who starts.
    stats: [SideStats; 2],
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StoredSave {
    version: u32,
    pairing: SetupData,
    revision: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    epoch: Option<u32>,
    recent: Vec<u32>,
    memory: Vec<f64>,
    you_first: SideStats,
    computer_first: SideStats,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_turned: bool,
}

impl Save {
    pub fn new(setup: Setup) -> Self {
        let computer = Computer::with_learner(setup.learner, setup.rules.with_first(Player::You));
        Self {
            computer,
            revision: 0,
            epoch: 0,
            recent: Vec::new(),
            has_turned: false,
            stats: Default::default(),
        }
    }

    pub fn setup(&self) -> Setup {
        Setup { rules: self.computer.rules(), learner: *self.computer.learner() }
    }

    pub fn stats(&self, first: Player) -> &SideStats {
        &self.stats[first as usize]
    }

    /// Every game that this memory has seen.
    pub fn games(&self) -> u32 {
        self.stats(Player::You).games().saturating_add(self.stats(Player::Computer).games())
    }

    /// The games against a person among those.
    pub fn games_played(&self) -> u32 {
        let played = |first| self.stats(first).played.games();
        played(Player::You).saturating_add(played(Player::Computer))
    }

    /// The games that the computer lost among all that it has seen.
    pub fn games_lost(&self) -> u32 {
        let tallies = self.stats.iter().flat_map(|stats| [stats.played, stats.practice]);
        tallies.fold(0, |lost, tally| lost.saturating_add(tally.you))
    }

    pub fn values(&self) -> Vec<f64> {
        self.computer.memory().map(|cell| cell.value).collect()
    }

    /// Whether the two are one state, though written at different times or in different browsers.
    pub fn has_learned_the_same(&self, other: &Self) -> bool {
        self.stats == other.stats && self.computer == other.computer
    }

    /// A number that tells this write of the memory from any other. The revision alone would not:
    /// two tabs can give theirs the same one.
    pub fn fingerprint(&self) -> u32 {
        let latest_game = self.recent.first().copied().unwrap_or(0);
        let parts = [self.revision, self.epoch, latest_game, self.games()];
        parts.into_iter().fold(0, |hash, part| (hash ^ part).wrapping_mul(0x0100_0193))
    }

    /// Makes this the save that replaces `present`. It takes over the list of recent games, so that a
    /// game that was forgotten cannot be counted again by another tab.
    pub fn begin_epoch(&mut self, present: &Self, epoch: u32) {
        self.revision = present.revision.wrapping_add(1);
        self.epoch = epoch;
        self.recent.clone_from(&present.recent);
    }

    /// Learns from a person's finished game, and counts it, unless it has counted this id already.
    pub fn learn(&mut self, id: u32, game: &Game) -> Option<Vec<Change>> {
        if self.recent.contains(&id) {
            return None;
        }
        let first = game.rules().first();
        self.begin_learning(first);
        let changes = self.computer.learn_with_changes(game).ok()?;
        let computer_won = game.winner() == Some(Player::Computer);
        self.stats[first as usize].played.add(1, computer_won.into());
        self.extend_curve(first);
        self.revision = self.revision.wrapping_add(1);
        self.recent.insert(0, id);
        self.recent.truncate(RECENT_GAMES as usize);
        Some(changes)
    }

    /// Practises, stopping at each milestone to note its skill. Returns the games won.
    pub fn practise(
        &mut self,
        teacher: Teacher,
        first: Player,
        games: u32,
        random: &mut Random,
    ) -> u32 {
        let mut left = games;
        let mut won = 0;
        self.begin_learning(first);
        while left > 0 {
            let played = self.stats(first).games();
            let stretch = match next_milestone(played) - played {
                0 => left,
                to_milestone => to_milestone.min(left),
            };
            let won_now = self.computer.practise(teacher, first, stretch, random);
            self.stats[first as usize].practice.add(stretch, won_now);
            self.extend_curve(first);
            left -= stretch;
            won += won_now;
        }
        won
    }

    /// Both sides share one memory, so the other side's curve is closed before that changes.
    fn begin_learning(&mut self, first: Player) {
        let other = &mut self.stats[first.other() as usize];
        if other.curve.last().is_some_and(|last| last.games() < other.games()) {
            other.end_curve_with(self.computer.skill(first.other()));
        }
        self.extend_curve(first);
    }

    fn extend_curve(&mut self, first: Player) {
        let stats = &mut self.stats[first as usize];
        if self.computer.learner().opponent().learns() && stats.is_point_due() {
            stats.end_curve_with(self.computer.skill(first));
        }
    }
}

impl Format for Save {
    fn read(host: &impl Host, text: &str) -> Result<Self, FormatError> {
        format::read_versioned::<StoredSave>(host, text, NEWEST_VERSION)?.try_into()
    }

    fn to_text(&self, host: &impl Host) -> String {
        host.to_json(&StoredSave::from(self))
    }

    fn belongs_under(&self, name: &str) -> bool {
        name.strip_suffix(&self.setup().id()).is_some_and(|kind| kind.ends_with(':'))
    }
}

impl From<&Save> for StoredSave {
    fn from(save: &Save) -> Self {
        let pairing = SetupData::from(save.setup());
        Self {
            version: if pairing.settings.is_empty() { 1 } else { NEWEST_VERSION },
            pairing,
            revision: save.revision,
            epoch: Some(save.epoch).filter(|&epoch| epoch != 0),
            recent: save.recent.clone(),
            memory: save.values(),
            you_first: save.stats(Player::You).clone(),
            computer_first: save.stats(Player::Computer).clone(),
            has_turned: save.has_turned,
        }
    }
}

impl TryFrom<StoredSave> for Save {
    type Error = FormatError;

    fn try_from(mut stored: StoredSave) -> Result<Self, FormatError> {
        format::check_version(stored.version, NEWEST_VERSION)?;
        let Setup { rules, learner } = stored.pairing.try_into()?;
        let computer = Computer::restore(learner, rules, &stored.memory);
        let computer = computer.map_err(|_| FormatError::bad_field("memory"))?;
        let stats = [stored.you_first, stored.computer_first];
        for first in [Player::You, Player::Computer] {
            if !stats[first as usize].has_possible_curve(computer.skill(first).winnable) {
                return Err(FormatError::bad_field("curve"));
            }
        }
        stored.recent.truncate(RECENT_GAMES as usize);
        let StoredSave { revision, recent, has_turned, .. } = stored;
        Ok(Self { computer, revision, epoch: stored.epoch.unwrap_or(0), recent, has_turned, stats })
    }
}
