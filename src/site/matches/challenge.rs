//! The challenges: rules under which the person chooses who starts, and must beat perfect play.

use matchwits::Random;
use matchwits::matches::{Computer, Last, Opponent, Player, Rules, Teacher};
use serde::Serialize;

use super::link::GameKind;
use super::match_game::MatchGame;
use super::progress::{ChallengeRecord, Progress};
use super::refusal::Refusal;
use crate::site::host::Host;
use crate::site::input::InputError;
use crate::site::kept_games::Kept;
use crate::site::storage::{Storage, StorageProblem};

/// How many fresh learners are timed, and the most games that each is given.
const LEARNERS_TIMED: u32 = 51;
const MOST_GAMES: u32 = 1000;
/// How many of the piles to leave the second hint gives away.
const ENDGAME_PILES: usize = 3;
const HINTS: [Hint; 3] = [Hint::Idea, Hint::Endgame, Hint::Plan];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub id: &'static str,
    matches: u8,
    takes: &'static [u8],
    last: Last,
}

/// The challenges from easy to hard. Each needs an insight that those before it do not.
pub const CHALLENGES: [Challenge; 8] = [
    Challenge { id: "warm-up", matches: 8, takes: &[1, 2], last: Last::Loses },
    Challenge { id: "after-you", matches: 13, takes: &[1, 2], last: Last::Loses },
    Challenge { id: "last-wins", matches: 14, takes: &[1, 2], last: Last::Wins },
    Challenge { id: "three-takes", matches: 21, takes: &[1, 2, 3], last: Last::Loses },
    Challenge { id: "five-takes", matches: 28, takes: &[1, 2, 3, 4, 5], last: Last::Wins },
    Challenge { id: "one-four", matches: 17, takes: &[1, 4], last: Last::Wins },
    Challenge { id: "one-three-four", matches: 20, takes: &[1, 3, 4], last: Last::Wins },
    Challenge { id: "one-two-six", matches: 24, takes: &[1, 2, 6], last: Last::Loses },
];

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ChallengeReport {
    /// The value of the setting `challenge`.
    pub id: &'static str,
    pub matches: u8,
    pub takes: &'static [u8],
    /// The games in which the person has made a move, up to their first win.
    pub games: u32,
    /// The latest hint that they have asked for, until they have won.
    pub hint: Option<Hint>,
    pub hints_left: u8,
    /// Who must start, and the piles to leave, which the page tells only with a hint or after a win.
    pub first: Player,
    pub piles: Vec<u8>,
    /// Null until they have won. Then it is the games that a typical fresh score table needs for
    /// its first win against the same opponent, when it is given the side that can win.
    pub learner_games: Option<u32>,
    /// The id of the next challenge that is not won, going round the list.
    pub next: Option<&'static str>,
}

/// A hint gives away what is new about a challenge, the smallest piles to leave, or all of the plan.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Hint {
    Idea,
    Endgame,
    Plan,
}

impl Challenge {
    pub fn named(id: &str) -> Result<Self, InputError> {
        let found = CHALLENGES.into_iter().find(|challenge| challenge.id.eq_ignore_ascii_case(id));
        found.ok_or_else(|| InputError::bad_choice("challenge", id, CHALLENGES.map(|each| each.id)))
    }

    pub fn rules(&self) -> Rules {
        Rules::new(self.matches, self.takes, self.last, Player::You).unwrap_or_default()
    }

    pub fn report(&self, progress: &Progress) -> ChallengeReport {
        let record = progress.record(self.id);
        let place = CHALLENGES.iter().take_while(|other| *other != self).count();
        let mut others =
            CHALLENGES[place + 1..].iter().chain(&CHALLENGES[..place]).map(|other| other.id);
        let rules = self.rules();
        // Whoever wins when the person starts is the one who should.
        let first = rules.favoured();
        let (given, left) = HINTS.split_at(HINTS.len().min(record.hints.into()));
        let hint = given.last().copied().filter(|_| !record.is_won);
        let piles_told = if hint == Some(Hint::Endgame) { ENDGAME_PILES } else { usize::MAX };
        let learners_rules = rules.with_first(first.other());
        ChallengeReport {
            id: self.id,
            matches: self.matches,
            takes: self.takes,
            games: record.games,
            hint,
            hints_left: left.len() as u8,
            first,
            piles: rules.piles_to_leave().take(piles_told).collect(),
            learner_games: record.is_won.then(|| median_games_to_first_win(learners_rules)),
            next: others.find(|id| !progress.record(id).is_won),
        }
    }
}

/// Every challenge, from easy to hard, and why the progress with them cannot be read.
pub fn reports(storage: &Storage<impl Host>) -> (Vec<ChallengeReport>, Option<StorageProblem>) {
    let found = storage.load::<Progress>(&Progress::key());
    let progress = found.value.unwrap_or_default();
    let reports = CHALLENGES.iter().map(|challenge| challenge.report(&progress)).collect();
    (reports, found.problem.filter(|problem| problem.is_unreadable()))
}

pub fn give_hint(storage: &Storage<impl Host>, game: &MatchGame) -> Result<(), Refusal> {
    let record = open_record(storage, game).filter(|record| record.hints < HINTS.len() as u8);
    let mut record = record.ok_or(Refusal::Unavailable)?;
    record.hints += 1;
    Progress::add(storage, record);
    Ok(())
}

/// Follows each move of the person's. A game counts from their first, so that giving it up does not
/// make it free.
pub fn note_move(storage: &Storage<impl Host>, game: &MatchGame) {
    let Some(mut record) = open_record(storage, game) else { return };
    let own_moves = game.game.moves().iter().filter(|played| played.by == Player::You).count();
    if own_moves == 1 || record.games == 0 {
        record.games = record.games.saturating_add(1);
    }
    // Perfect play never takes a last match that loses, so every win is the person's own move.
    record.is_won = game.winner() == Some(Player::You);
    Progress::add(storage, record);
}

pub fn reset(storage: &Storage<impl Host>) {
    storage.store::<Progress>(&Progress::key(), None);
    for kept in Kept::<MatchGame>::all(storage) {
        if matches!(kept.game().link.kind, GameKind::Challenge(_)) {
            kept.discard(storage);
        }
    }
}

/// The record of the challenge that `game` belongs to, unless that is won already.
fn open_record(storage: &Storage<impl Host>, game: &MatchGame) -> Option<ChallengeRecord> {
    let GameKind::Challenge(challenge) = game.link.kind else { return None };
    Some(Progress::load(storage).record(challenge.id)).filter(|record| !record.is_won)
}

/// Fresh score tables each play one game in turn, until more than half of them have had a win.
fn median_games_to_first_win(rules: Rules) -> u32 {
    let mut random = Random::new(0);
    let mut winless = vec![Computer::new(Opponent::ScoreTable, rules); LEARNERS_TIMED as usize];
    let half_have_won = |_: &u32| {
        winless.retain_mut(|table| {
            table.practise(Teacher::Perfect, rules.first(), 1, &mut random) == 0
        });
        winless.len() as u32 <= LEARNERS_TIMED / 2
    };
    (1..MOST_GAMES).find(half_have_won).unwrap_or(MOST_GAMES)
}
