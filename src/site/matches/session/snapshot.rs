//! All that the page needs to draw the game.

use matchwits::matches::{Cell, Change, Move, Player, Setting};
use serde::Serialize;

use super::Session;
use super::activity::{Activity, Stage};
use super::data::Restorable;
use super::replacing::Undoable;
use crate::site::format;
use crate::site::host::Host;
use crate::site::matches::challenge::ChallengeReport;
use crate::site::matches::link::{Link, Mode};
use crate::site::matches::outlook::{Outlook, is_lesson_current, is_reason_current};
use crate::site::matches::progress;
use crate::site::matches::refusal::Refusal;
use crate::site::matches::save::Save;
use crate::site::matches::setup::Pairing;
use crate::site::matches::standing::Tally;
use crate::site::matches::story::Chapter;
use crate::site::matches::unfinished_import::Interrupted;
use crate::site::storage::{Key, StorageProblem};

/// The game and the computer's memory, as they are now.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    /// What has the stage. In a challenge or between two people, the other fields describe that
    /// game. Otherwise they describe the person's own, even while it is set aside.
    pub activity: Stage,
    /// Between two people and in a challenge, its opponent is "perfect" and there is no memory.
    pub pairing: Pairing,
    /// Whether two people are playing. The second one moves as "computer", with `take`.
    pub is_friend: bool,
    /// The challenge that is being played, if any.
    pub challenge: Option<ChallengeReport>,
    /// Whether the challenge waits for `chooseFirst`. Until then it is nobody's turn.
    pub is_choosing_first: bool,
    /// Whether storage holds all progress with the challenges.
    pub progress_is_saved: bool,
    /// Why the stored progress with the challenges cannot be read, if it cannot.
    pub progress_problem: Option<StorageProblem>,
    pub first: Player,
    /// The seed that the link or the person chose, if any.
    pub seed: Option<u32>,
    /// The id of the preset whose rules these are, if any.
    pub preset: Option<&'static str>,
    /// Every setting that this learner has.
    pub learner_settings: Vec<LearnerSetting>,
    /// Whether the lab swaps who starts where the computer's side cannot force a win.
    pub winning_side: bool,
    /// It changes when a setting or a new seed starts another game. Runs and results belong to one value.
    pub settings_token: u32,
    /// It changes when this tab does anything to `memories()` but play against the present memory.
    pub data_token: u32,

    /// The query for the address bar.
    pub address: String,
    /// A query with every setting and the seed in use, for sharing.
    pub link: String,
    /// The same on a scratch memory, with any games that prepared this one.
    pub fresh_link: String,
    /// A query with the rules and the opponent alone, or the challenge, which gives nothing away.
    pub invitation: String,
    /// The parts of the opening link that were ignored, until a setting is changed.
    pub link_refusals: Vec<Refusal>,
    /// The same in English.
    pub link_problems: Vec<String>,

    pub game_id: u32,
    pub moves: Vec<Move>,
    pub pile: u8,
    pub turn: Option<Player>,
    pub winner: Option<Player>,
    /// What the person may take now.
    pub legal: Vec<u8>,
    /// Those of them that end the game.
    pub ending_takes: Vec<u8>,
    /// The piles that the computer left in this game, in order. Empty if it made no move.
    pub piles_left: Vec<u8>,
    /// Whether the memory still holds the numbers that the computer's latest move compared, or
    /// has changed only by this game's lesson.
    pub reason_is_current: bool,
    /// What the finished game changed. Null before its end, or if another tab counted it.
    pub lesson: Option<Vec<Change>>,
    /// Whether there is a lesson, and the memory still holds what that left.
    pub lesson_is_current: bool,

    /// Which memory this is. A scratch memory's id differs from the saved one's. Empty if there is none.
    pub memory_id: String,
    /// It differs after every change to this memory, but does not count upwards.
    pub revision: u32,
    /// Whether this memory belongs to the tab, and is not saved.
    pub is_scratch: bool,
    pub memory: Vec<Cell>,
    /// Wins in the games that `first` started or, without a memory, in this tab with these settings.
    pub tally: Tally,
    /// Games that this memory has seen, in play and practice, whoever started.
    pub games: u32,
    /// Those against a person. It is the number of the notebook's latest game.
    pub games_played: u32,

    /// Who wins when neither side makes a mistake.
    pub favoured: Player,
    pub outlook: Outlook,
    /// Whether `outlook` is "unbeatable".
    pub unbeatable: bool,
    /// Whether the person keeps losing to a computer that can be beaten.
    pub offers_trick: bool,
    /// Where the story stands, if it has anything to tell now.
    pub chapter: Option<Chapter>,

    /// What `undo` would take back: this tab's latest action, while this memory is as it left it.
    pub undo: Option<Undoable>,
    /// This memory's earlier states, the latest first, for `restoreEarlier`. They outlast a reload.
    pub history: Vec<Restorable>,
    /// The first of those, which `restoreMemory(memoryId)` brings back.
    pub restorable: Option<Restorable>,
    /// Why an action waits for `goAhead` or `cancelPending`, if one does.
    pub pending: Option<Refusal>,
    /// Whether one does.
    pub is_pending: bool,
    /// Set when another tab saved over this tab's state of the memory: the games that it had seen.
    /// It is in the history. `recoverPractice` restores it, and `dismissDisplacedPractice` unsets this.
    pub displaced_practice: Option<u32>,
    /// Whether this page found an import that a closed tab had left half done, and left it so.
    pub import_was_incomplete: bool,
    /// Whether it undid one instead, by the undo log of an earlier release.
    pub import_was_undone: bool,
    /// Why this memory is not being stored.
    pub trouble: Option<StorageProblem>,
    /// Set while anything at all is not being stored because an unreadable text is in its way.
    pub obstacle: Option<StorageProblem>,
}

/// One of a learner's settings. `changeSetting(name, value)` changes it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LearnerSetting {
    pub name: Setting,
    pub value: u8,
    pub usual: u8,
    pub least: u8,
    pub most: u8,
}

impl<H: Host> Session<H> {
    /// The state of the game, with the save read afresh.
    pub fn snapshot(&self) -> Snapshot {
        let live = self.live();
        let (link, game) = (&live.link, &live.game);
        let first = game.rules().first();
        let (id, memories) = (link.setup.id(), self.has_memory().then(|| self.memories()));
        let loaded = memories.map(|memories| memories.find(&id));
        let trouble = memories.zip(loaded.as_ref()).and_then(|(all, save)| all.problem(&id, save));
        let save = loaded.and_then(|loaded| loaded.value).unwrap_or_else(|| Save::new(link.setup));
        let history = memories.map(|memories| memories.history(&id)).unwrap_or_default();
        let history = Restorable::all(&history, Some(&save));
        let is_friend = link.mode == Mode::Friend;
        let turn = game.turn().filter(|_| !live.is_choosing_first);
        let has_stage = matches!(self.activity, Activity::Game | Activity::Rival(_));
        let may_take = has_stage && (is_friend || turn == Some(Player::You));
        let legal: Vec<_> = game.legal_takes().filter(|_| may_take).collect();
        let ends_game = |&take: &u8| {
            let mut after = game.clone();
            after.take(take).is_ok() && after.winner().is_some()
        };
        let memory: Vec<_> = save.computer.memory().collect();
        let replies = || game.moves().iter().filter(|played| played.by == Player::Computer);
        let lesson = live.lesson.as_deref();
        let lesson_is_current = save.games_played() > 0
            && lesson.is_some_and(|lesson| is_lesson_current(lesson, &memory));
        let outlook = Outlook::of(game, &save.computer);
        let can_be_beaten = !matches!(outlook, Outlook::Unbeatable | Outlook::UnbeatableNextGame);
        let shared = live.full_link();
        let fresh = Some(shared.scratch.clone().unwrap_or_default());
        let settings_token =
            format::fingerprint(&Link { winning_side: false, ..shared.clone() }.query());
        let invitation = Link { mode: link.mode, setup: link.setup, ..Link::default() };

        Snapshot {
            activity: self.stage(),
            pairing: link.setup.into(),
            is_friend,
            challenge: self.present_challenge(),
            is_choosing_first: live.is_choosing_first,
            progress_is_saved: !self.storage.is_held(&Key::local(progress::KEY)),
            progress_problem: self
                .load_progress()
                .problem
                .filter(|problem| problem.is_unreadable()),
            first,
            seed: link.seed,
            preset: self.present_preset(),
            learner_settings: self.learner_settings(),
            winning_side: link.winning_side,
            settings_token,
            data_token: settings_token.wrapping_add(self.replacements),

            address: self.address(),
            link: Link { scratch: None, ..shared.clone() }.query(),
            fresh_link: Link { scratch: fresh, ..shared }.query(),
            invitation: invitation.query(),
            link_refusals: self.link_problems.clone(),
            link_problems: self.link_problems.iter().map(Refusal::to_string).collect(),

            game_id: live.id,
            moves: game.moves().to_vec(),
            pile: game.pile(),
            turn,
            winner: game.winner(),
            ending_takes: legal.iter().copied().filter(ends_game).collect(),
            legal,
            piles_left: replies().map(|reply| reply.leaves).collect(),
            reason_is_current: lesson_is_current
                || replies().next_back().is_none_or(|reply| is_reason_current(reply, &memory)),
            lesson: live.lesson.clone(),
            lesson_is_current,

            memory_id: self.memory_id(),
            revision: save.fingerprint(),
            is_scratch: link.scratch.is_some(),
            memory,
            tally: if self.has_memory() { save.standing(first).played } else { live.wins() },
            games: save.games(),
            games_played: save.games_played(),

            favoured: game.rules().favoured(),
            outlook,
            unbeatable: outlook == Outlook::Unbeatable,
            offers_trick: self.has_memory() && can_be_beaten && live.keeps_losing(),
            chapter: memories.and_then(|_| Chapter::of(live, &save, outlook)),

            undo: self.undoable(&save),
            restorable: history.first().copied(),
            history,
            pending: self.pending.as_ref().map(|(_, why)| why.clone()),
            is_pending: self.pending.is_some(),
            displaced_practice: memories.and_then(|memories| memories.overwritten_games(&id)),
            import_was_incomplete: self.interrupted_import == Some(Interrupted::Incomplete),
            import_was_undone: self.interrupted_import == Some(Interrupted::Undone),
            obstacle: self.storage.problem().filter(|problem| problem.is_unreadable()),
            trouble,
        }
    }

    /// The lab's side stays out of the address. The tab remembers it.
    fn address(&self) -> String {
        let link = Link { winning_side: false, ..self.live().link.clone() };
        let query = if link == Link::default() { String::new() } else { link.query() };
        let separator = if query.is_empty() { '?' } else { '&' };
        match self.activity {
            Activity::Trick => format!("{query}{separator}activity=trick"),
            Activity::Comparison => format!("{query}{separator}activity=comparison"),
            _ => query,
        }
    }

    fn learner_settings(&self) -> Vec<LearnerSetting> {
        let learner = self.live().link.setup.learner;
        let describe = |&(name, usual): &(Setting, u8)| {
            let (least, most) = name.range().into_inner();
            LearnerSetting {
                name,
                value: learner.setting(name).unwrap_or(usual),
                usual,
                least,
                most,
            }
        };
        learner.opponent().settings().iter().map(describe).collect()
    }
}
