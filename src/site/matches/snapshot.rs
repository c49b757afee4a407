//! All that the page needs to draw the stage.

use matchwits::matches::{Cell, Change, Move, Player, Setting};
use serde::Serialize;

use super::challenge::ChallengeReport;
use super::claims::{self, Prospects};
use super::data_report::Restorable;
use super::link::{GameKind, Link, View};
use super::match_game::MatchGame;
use super::progress::Progress;
use super::refusal::Refusal;
use super::save::Save;
use super::setup::{Setup, SetupData};
use super::show::{Show, ShowKind};
use super::side_stats::Tally;
use super::story::Chapter;
use super::trick::{self, PileToLeave};
use super::unfinished_import::Interrupted;
use crate::site::host::Host;
use crate::site::kept_games::TableGame;
use crate::site::storage::{Storage, StorageProblem};

/// What a tab knows about storage and its link, beyond the game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Notices {
    /// The parts of the opening link that were ignored, until the person leaves what it opened.
    pub link_problems: Vec<Refusal>,
    pub interrupted_import: Option<Interrupted>,
    /// Counts the actions that can change what Your data lists, other than play and practice.
    pub data_changes: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    /// What is being watched in the game's place. The other fields still describe the game.
    pub show: Show,
    /// Empty unless the trick has the stage.
    pub trick: Vec<PileToLeave>,
    pub view: Option<View>,
    /// Between two people and in a challenge, its opponent is "perfect" and there is no memory.
    pub setup: SetupData,
    pub first: Player,
    /// Whether two people are playing. The second one moves as "computer", with `take`.
    pub is_friend: bool,
    pub challenge: Option<ChallengeReport>,
    /// Whether the challenge waits for `chooseFirst`. Until then it is nobody's turn.
    pub is_choosing_first: bool,
    pub settings: SettingsSnapshot,

    pub address: String,
    pub notices: Notices,
    pub storage_problem: Option<StorageProblem>,

    /// A key that differs for every turn of every game.
    pub turn_key: String,
    pub moves: Vec<Move>,
    pub pile: u8,
    pub turn: Option<Player>,
    pub winner: Option<Player>,
    /// Whether the person has moved in it, and it is not over.
    pub is_under_way: bool,
    pub legal: Vec<u8>,
    pub final_takes: Vec<u8>,
    pub piles_left: Vec<u8>,
    /// Whether the memory still holds the numbers that the computer's latest move compared, or has
    /// changed only by this game.
    pub reason_is_current: bool,
    /// What the finished game changed. Null before its end, or if another tab counted it.
    pub changes: Option<Vec<Change>>,
    /// Whether there are changes, and the memory still holds what they left.
    pub changes_are_current: bool,

    /// Which memory this is. A scratch memory's id differs from the saved one's.
    pub memory_id: Option<String>,
    /// A key that differs for every state of every memory.
    pub memory_key: String,
    pub is_scratch: bool,
    pub memory: Vec<Cell>,
    /// Wins in the games that `first` started or, without a memory, with these settings.
    pub tally: Tally,
    pub has_both_tallies: bool,
    /// Games that this memory has seen, in play and practice, whoever started.
    pub games: u32,
    /// The number of games against a person, which is also the number of the notebook's latest
    /// game.
    pub games_played: u32,
    /// The earlier state whose restoring takes back the memory's latest change.
    pub undo: Option<Restorable>,

    pub prospects: Prospects,
    /// Where the story stands, if it has anything to tell now.
    pub chapter: Option<Chapter>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SettingsSnapshot {
    /// The seed that the link or the person chose, if any.
    pub seed: Option<u32>,
    pub learner: Vec<LearnerSetting>,
    /// Whether training swaps who starts, because the computer's side cannot force a win.
    pub trains_other_side: bool,
    /// A query with every setting and the seed in use.
    pub link: String,
    /// The link to the same game on a scratch memory, with any games that prepared the present one.
    pub fresh_link: String,
    /// A query with the rules and the opponent alone, or the challenge, which gives nothing away.
    pub invitation: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LearnerSetting {
    pub name: Setting,
    pub value: u8,
    pub usual: u8,
    pub least: u8,
    pub most: u8,
}

impl Snapshot {
    pub fn new(
        storage: &Storage<impl Host>,
        on_table: &MatchGame,
        learned: Option<Save>,
        show: Show,
        notices: &Notices,
    ) -> Self {
        let MatchGame { link, game, .. } = on_table;
        let first = game.rules().first();
        let stored_memory = on_table.memory(storage);
        let memory_id = stored_memory.as_ref().map(|memory| memory.id());
        let (save, problem) = match &stored_memory {
            Some(memory) if learned.is_none() => {
                let found = memory.find_save();
                (found.value, found.problem)
            }
            _ => (learned, None),
        };
        let save = save.unwrap_or_else(|| Save::new(link.setup));
        let memory: Vec<_> = save.computer.memory().collect();
        let history = stored_memory.as_ref().map(|memory| memory.history()).unwrap_or_default();
        let undo = history.states().first().filter(|latest| latest.is_just_before(&save));

        let is_friend = link.kind == GameKind::Friend;
        let turn = game.turn().filter(|_| !on_table.is_choosing_first);
        let may_take = show.kind.is_none() && (is_friend || turn == Some(Player::You));
        let ends_game = |&take: &u8| {
            let mut played = game.clone();
            played.take(take).is_ok() && played.winner().is_some()
        };
        let replies = || game.moves().iter().filter(|played| played.by == Player::Computer);
        let changes_are_current = claims::changes_are_current(on_table.changes.as_deref(), &save);
        let prospects = Prospects::of(game, &save.computer);

        Self {
            show,
            trick: match show.kind {
                Some(ShowKind::Trick) => trick::piles_to_leave(link.setup.rules),
                _ => Vec::new(),
            },
            view: link.view,
            setup: link.setup.into(),
            first,
            is_friend,
            challenge: match link.kind {
                GameKind::Challenge(challenge) => Some(challenge.report(&Progress::load(storage))),
                _ => None,
            },
            is_choosing_first: on_table.is_choosing_first,
            settings: SettingsSnapshot::new(on_table),

            address: address(on_table, show),
            notices: notices.clone(),
            storage_problem: storage.problem().or(problem),

            turn_key: format!("{} {}", on_table.id, game.moves().len()),
            moves: game.moves().to_vec(),
            pile: game.pile(),
            turn,
            winner: game.winner(),
            is_under_way: on_table.is_unfinished(),
            legal: game.legal_takes().filter(|_| may_take).collect(),
            final_takes: game.legal_takes().filter(ends_game).collect(),
            piles_left: replies().map(|reply| reply.leaves).collect(),
            reason_is_current: changes_are_current
                || replies()
                    .next_back()
                    .is_none_or(|reply| claims::is_reason_current(reply, &memory)),
            changes: on_table.changes.clone(),
            changes_are_current,

            memory_key: format!("{} {}", memory_id.as_deref().unwrap_or(""), save.fingerprint()),
            tally: if memory_id.is_some() { save.stats(first).played } else { on_table.wins() },
            memory_id,
            is_scratch: link.scratch.is_some(),
            memory,
            has_both_tallies: save.stats(first.other()).played.games() > 0,
            games: save.games(),
            games_played: save.games_played(),
            undo: undo.map(Restorable::from),

            prospects,
            chapter: stored_memory
                .and_then(|memory| Chapter::of(on_table, &memory, &save, prospects)),
        }
    }
}

/// The usual game has the bare address, so that a bookmark of it resumes the latest game.
fn address(game: &MatchGame, show: Show) -> String {
    if let Some(view) = game.link.view {
        return view.query();
    }
    // A comparison repeats only with its seed.
    let link = if show.kind == Some(ShowKind::Comparison) { &game.full_link() } else { &game.link };
    let show_parts = show.query_parts();
    if *link == Link::default() && show_parts.is_empty() {
        return String::new();
    }
    link.query() + &show_parts
}

impl SettingsSnapshot {
    fn new(game: &MatchGame) -> Self {
        let Link { kind, setup, .. } = game.link;
        let describe = |&(name, usual): &(Setting, u8)| {
            let (least, most) = name.range().into_inner();
            let value = setup.learner.setting(name).unwrap_or(usual);
            LearnerSetting { name, value, usual, least, most }
        };
        let shared = Link { view: None, ..game.full_link() };
        let fresh = Some(shared.scratch.clone().unwrap_or_default());
        // Who starts is left out, because the side that can win is part of the trick.
        let unspoiled = Setup { rules: setup.rules.with_first(Player::You), ..setup };
        Self {
            seed: game.link.seed,
            learner: setup.opponent().settings().iter().map(describe).collect(),
            trains_other_side: game.link.training_rules() != setup.rules,
            link: Link { scratch: None, ..shared.clone() }.query(),
            fresh_link: Link { scratch: fresh, ..shared }.query(),
            invitation: Link { kind, setup: unspoiled, ..Link::default() }.query(),
        }
    }
}
