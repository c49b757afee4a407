//! Any sequence of actions, reloads, Back, links and a second tab, with a quota and a tab that is cut
//! off at any write. Three things always hold:
//!
//! 1. Every unfinished game in which the person has moved is on a table or among the kept games,
//!    unless they restarted it, or 20 newer ones pushed it out.
//! 2. Every state that forgetting, an import or a restore replaced can be restored, unless the person
//!    agreed to lose it.
//! 3. The tallies count each finished game exactly once.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::select;

use super::super::link::GameKind;
use super::super::match_game::MatchGame;
use super::super::save::Save;
use super::super::stored_memory::StoredMemory;
use super::*;
use crate::site::kept_games::{Kept, Table, TableGame};
use crate::site::storage::Storage;
use crate::test_support::seeded;

/// Few enough that the steps meet on the same games, and too few to push one out.
const LINKS: &[&str] = &[
    "",
    "matches=10",
    "matches=5",
    "matches=5&first=computer",
    "opponent=friend",
    "challenge=warm-up",
    "memory=fresh",
    "replay=1212-1",
    "step=3",
    "matches=5&activity=trick",
];
const SETTINGS: &[(&str, &str)] = &[
    ("matches", "5"),
    ("matches", "10"),
    ("first", "you"),
    ("first", "computer"),
    ("opponent", "friend"),
    ("opponent", "score-table"),
    ("challenge", "warm-up"),
];

#[derive(Clone, Debug)]
enum Step {
    /// Whatever the game waits for: a take, a reply, a choice or the next game.
    Move(u8),
    /// Moves until the game is over.
    Finish(u8),
    /// The same, unaware of the other tab's latest step, which it writes over.
    FinishUnawares,
    Restart,
    Change(&'static str, &'static str),
    Show,
    BackToMyGame,
    NowBeatMe,
    Practise(u32),
    Forget,
    Restore(usize),
    Import(u32),
    Reload,
    Back,
    Follow(&'static str),
    LeaveRoom(Option<usize>),
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        8 => (1..=2u8).prop_map(Step::Move),
        5 => (1..=2u8).prop_map(Step::Finish),
        2 => Just(Step::FinishUnawares),
        1 => Just(Step::Restart),
        4 => select(SETTINGS).prop_map(|(name, value)| Step::Change(name, value)),
        1 => Just(Step::Show),
        2 => Just(Step::BackToMyGame),
        1 => Just(Step::NowBeatMe),
        3 => (1..9u32).prop_map(Step::Practise),
        3 => Just(Step::Forget),
        2 => (0..6usize).prop_map(Step::Restore),
        3 => (1..9u32).prop_map(Step::Import),
        2 => Just(Step::Reload),
        2 => Just(Step::Back),
        3 => select(LINKS).prop_map(Step::Follow),
        2 => prop::option::of(0..1500usize).prop_map(Step::LeaveRoom),
    ]
}

fn export_after(games: u32) -> String {
    let mut tab = open(&FakeHost::default(), "seed=9");
    practise(&mut tab, "perfect", games);
    tab.export().unwrap().text
}

/// A copy of a tab's storage, which can be looked at without changing anything.
fn inspect(host: &FakeHost) -> Storage<FakeHost> {
    let copy = FakeHost::default();
    copy.local.replace(host.local.borrow().clone());
    copy.session.replace(host.session.borrow().clone());
    Storage::new(copy)
}

/// A game as its slot and its takes.
type Played = (String, Vec<u8>);

fn played(game: &MatchGame) -> Played {
    (game.slot(), game.game.moves().iter().map(|played| played.take).collect())
}

fn on_table(tab: &Tab) -> MatchGame {
    Table::<MatchGame>::of_tab(&inspect(&tab.host)).unwrap().game().clone()
}

/// Two tabs, and what a careful observer knows that they must not lose.
struct Browser {
    tabs: [Tab; 2],
    /// The addresses that each tab can go back to.
    histories: [Vec<String>; 2],
    /// The unfinished games that the person has walked away from.
    left_games: Vec<Played>,
    replaced_states: Vec<Save>,
    /// For each memory and epoch: the games that it began with, and the ids of those finished since.
    counted: BTreeMap<(String, u32), (u32, Vec<u32>)>,
    /// The shared storage before the latest step, if that was a final move, and whose it was.
    before_finish: Option<(usize, BTreeMap<String, String>)>,
}

impl Browser {
    fn new() -> Self {
        let host = FakeHost::default();
        Self {
            tabs: [open(&host, ""), open(&host.new_tab(), "")],
            histories: Default::default(),
            left_games: Vec::new(),
            replaced_states: Vec::new(),
            counted: BTreeMap::new(),
            before_finish: None,
        }
    }

    /// With a `cut`, the tab makes only so many writes, and is then loaded again.
    fn perform(&mut self, index: usize, step: &Step, cut: Option<usize>, agrees: bool) {
        let before_finish = self.before_finish.take();
        match *step {
            Step::Move(take) => self.make_move(index, take, cut),
            Step::Finish(take) => {
                self.play_up_to_the_end(index, take);
                self.make_move(index, take, cut);
            }
            Step::FinishUnawares => self.collide(index, before_finish),
            Step::Restart => {
                let game = played(&on_table(&self.tabs[index]));
                self.left_games.retain(|left| !leads_to(left, &game));
                self.dispatch(index, Action::Restart, cut).ok();
            }
            Step::Change(name, value) => {
                self.leave(index, Action::Change(format!("{name}={value}")), cut);
            }
            Step::Show => self.leave(index, Action::Show("activity=trick&part=2".into()), cut),
            Step::BackToMyGame => self.leave(index, Action::BackToMyGame, cut),
            Step::NowBeatMe => self.leave(index, Action::NowBeatMe, cut),
            Step::Practise(games) => {
                self.leave(index, Action::ShowPractice, None);
                if let Ok(mut run) = self.tabs[index].try_practice(Teacher::Random, games) {
                    let practised = Box::new(run.advance(games).practised);
                    self.dispatch(index, Action::KeepPractice(practised), cut).ok();
                }
            }
            Step::Forget => self.replace(index, Replacement::Forget(vec![ID.into()]), cut, agrees),
            Step::Import(games) => {
                let import = self.tabs[index].importing(&export_after(games)).unwrap();
                self.replace(index, import, cut, agrees);
            }
            Step::Restore(place) => self.restore(index, place, cut, agrees),
            Step::Reload => self.navigate(index, &self.tabs[index].address(), false),
            Step::Back => {
                if let Some(address) = self.histories[index].pop() {
                    self.navigate(index, &address, false);
                }
            }
            Step::Follow(link) => {
                self.histories[index].push(self.tabs[index].address());
                self.navigate(index, link, true);
            }
            Step::LeaveRoom(room) => {
                let host = &self.tabs[index].host;
                host.quota.set(room.map(|room| host.used() + room));
            }
        }
    }

    fn dispatch(
        &mut self,
        index: usize,
        action: Action,
        cut: Option<usize>,
    ) -> Result<(), Refusal> {
        let tab = &mut self.tabs[index];
        tab.snapshot();
        let address = tab.address();
        tab.host.writes_left.set(cut);
        let outcome = tab.act(action);
        if tab.host.writes_left.take().is_some() {
            *tab = Tab::open(&tab.host, &address, false);
        }
        outcome
    }

    fn note_leaving(&mut self, index: usize) {
        let game = on_table(&self.tabs[index]);
        let has_moved = game.game.moves().iter().any(|played| played.by == Player::You);
        if has_moved && game.game.winner().is_none() {
            self.left_games.push(played(&game));
        }
    }

    fn leave(&mut self, index: usize, action: Action, cut: Option<usize>) {
        self.note_leaving(index);
        self.dispatch(index, action, cut).ok();
    }

    fn navigate(&mut self, index: usize, address: &str, came_by_link: bool) {
        self.note_leaving(index);
        self.tabs[index] = Tab::open(&self.tabs[index].host, address, came_by_link);
    }

    fn next_move(&self, index: usize, take: u8) -> Action {
        let snapshot = self.tabs[index].snapshot();
        match snapshot.turn {
            _ if snapshot.show.kind.is_some() => Action::BackToMyGame,
            _ if snapshot.is_choosing_first => Action::ChooseFirst(Player::You),
            None => Action::Restart,
            Some(Player::Computer) if !snapshot.is_friend => Action::Reply,
            Some(_) => Action::Take(take),
        }
    }

    /// Stops before the move that would end the game.
    fn play_up_to_the_end(&mut self, index: usize, take: u8) {
        loop {
            let action = self.next_move(index, take);
            let trial = Tab::open(
                inspect(&self.tabs[index].host).host(),
                &self.tabs[index].address(),
                false,
            );
            let is_move = matches!(action, Action::Take(_) | Action::Reply);
            if is_move && trial.dispatch(action).is_ok_and(|after| after.winner.is_some()) {
                return;
            }
            self.make_move(index, take, None);
        }
    }

    fn make_move(&mut self, index: usize, take: u8, cut: Option<usize>) {
        let action = self.next_move(index, take);
        let (tab, is_move) = (&self.tabs[index], matches!(action, Action::Take(_) | Action::Reply));
        let before = on_table(tab);
        let shared = tab.host.local.borrow().clone();
        let save = before.save(&inspect(&tab.host));
        let trial = Tab::open(inspect(&tab.host).host(), &tab.address(), false);
        let ends_game = is_move && trial.dispatch(action.clone()).unwrap().winner.is_some();
        if !is_move {
            return self.leave(index, action, cut);
        }
        self.dispatch(index, action.clone(), cut).unwrap();
        if !ends_game {
            return;
        }
        // A final move that was cut off is made again, which must not count the game twice.
        let after = on_table(&self.tabs[index]);
        if after.id == before.id && after.winner().is_none() {
            self.tabs[index].act(self.next_move(index, take)).unwrap();
        }
        self.left_games.retain(|left| !leads_to(left, &played(&before)));
        let is_counted_elsewhere = save.recent.contains(&before.id);
        if before.link.kind == GameKind::Computer
            && before.scratch_space.is_none()
            && !is_counted_elsewhere
        {
            let key = (before.link.setup.id(), save.epoch);
            let (_, ids) = self.counted.entry(key).or_insert((save.games_played(), Vec::new()));
            if !ids.contains(&before.id) {
                ids.push(before.id);
            }
            self.before_finish = cut.is_none().then_some((index, shared));
        }
    }

    /// Has the other tab's game written over, as happens when both end in the same instant.
    fn collide(&mut self, index: usize, before: Option<(usize, BTreeMap<String, String>)>) {
        let Some((_, before)) = before.filter(|(finisher, _)| *finisher != index) else { return };
        let game = on_table(&self.tabs[index]);
        let key = format!("matchwits:learning:{}", game.link.setup.id());
        let is_saved = game.link.kind == GameKind::Computer && game.scratch_space.is_none();
        if let Some(text) = before.get(&key).filter(|_| is_saved) {
            self.tabs[index].host.local.borrow_mut().insert(key, text.clone());
            self.play_up_to_the_end(index, 1);
            self.make_move(index, 1, None);
        }
    }

    fn restore(&mut self, index: usize, place: usize, cut: Option<usize>, agrees: bool) {
        self.tabs[index].snapshot();
        let storage = inspect(&self.tabs[index].host);
        let history = StoredMemory::from_id(&storage, ID).unwrap().history();
        let Some(earlier) = history.states().get(place) else { return };
        let restore = Replacement::Restore { memory: ID.into(), state: earlier.id() };
        self.replace(index, restore, cut, agrees);
        // A state that has been restored is the person's to play on.
        let storage = inspect(&self.tabs[index].host);
        if StoredMemory::from_id(&storage, ID)
            .unwrap()
            .save()
            .has_learned_the_same(&earlier.state.save)
        {
            self.replaced_states.retain(|save| !save.has_learned_the_same(&earlier.state.save));
        }
    }

    fn replace(
        &mut self,
        index: usize,
        replacement: Replacement,
        cut: Option<usize>,
        agrees: bool,
    ) {
        self.tabs[index].snapshot();
        let save_in = |tab: &Tab| StoredMemory::from_id(&inspect(&tab.host), ID).unwrap().save();
        let present = save_in(&self.tabs[index]);
        let mut consent = None;
        loop {
            let action = Action::Replace { replacement: replacement.clone(), consent };
            match self.dispatch(index, action, cut) {
                Err(Refusal::HistoryFull { games }) if agrees => {
                    self.replaced_states.retain(|save| save.games() != games);
                    consent = Some(Loss::Oldest);
                }
                Err(Refusal::NoRoomForHistory) if agrees => consent = Some(Loss::Present),
                _ => break,
            }
        }
        let is_replaced = !save_in(&self.tabs[index]).has_learned_the_same(&present);
        if is_replaced && present.games() > 0 && consent != Some(Loss::Present) {
            self.replaced_states.push(present);
        }
    }

    fn assert_no_game_is_lost(&self) {
        let mut games = Vec::new();
        for tab in &self.tabs {
            games.push(played(&on_table(tab)));
            games.extend(
                Kept::<MatchGame>::all(&inspect(&tab.host)).map(|kept| played(kept.game())),
            );
        }
        for left in &self.left_games {
            assert!(games.iter().any(|game| leads_to(left, game)), "{left:?} is lost");
        }
    }

    fn assert_no_state_is_lost(&self) {
        for tab in &self.tabs {
            let history = StoredMemory::from_id(&inspect(&tab.host), ID).unwrap().history();
            for save in &self.replaced_states {
                let mut states = history.states().iter();
                let is_kept = states.any(|earlier| earlier.state.save.has_learned_the_same(save));
                assert!(is_kept, "the state with {} games is lost", save.games());
            }
        }
    }

    /// Once there is room, and both tabs have heard of each other's writes.
    fn assert_each_game_counts_once(&self) {
        let host = &self.tabs[0].host;
        host.quota.set(None);
        for tab in self.tabs.iter().chain(&self.tabs) {
            assert_eq!(tab.snapshot().storage_problem, None);
        }
        let storage = inspect(&host.new_tab());
        for ((id, epoch), (at_first, ids)) in &self.counted {
            let save = StoredMemory::from_id(&storage, id).unwrap().save();
            if save.epoch == *epoch {
                assert_eq!(save.games_played(), at_first + ids.len() as u32, "{id}");
            }
        }
    }
}

/// Whether `later` is `earlier`, or `earlier` played on.
fn leads_to(earlier: &Played, later: &Played) -> bool {
    earlier.0 == later.0 && later.1.starts_with(&earlier.1)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_game_and_no_state_is_lost_and_each_finished_game_counts_once(
        steps in prop::collection::vec(
            (0..2usize, any_step(), prop::option::weighted(0.15, 0..6usize), any::<bool>()),
            1..60,
        ),
    ) {
        let mut browser = Browser::new();
        for (index, step, cut, agrees) in steps {
            browser.perform(index, &step, cut, agrees);
            browser.assert_no_game_is_lost();
            browser.assert_no_state_is_lost();
        }
        browser.assert_each_game_counts_once();
    }
}
