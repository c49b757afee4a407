//! Any sequence of actions, reloads, Back, links and a second tab, with a quota and a cut at any
//! write, loses no game and records no helped attempt as unhelped.

use matchwits::pegs::{Jump, Position, Puzzle};
use proptest::prelude::*;

use super::super::game::Game;
use super::*;
use crate::site::kept_games::Kept;
use crate::site::storage::Storage;
use crate::test_support::seeded;

/// A game as the person would recognise it: its start, and the jumps that stand.
type Moves = (Position, Vec<Jump>);

struct BrowserTab {
    host: FakeHost,
    session: Tab,
    /// The addresses that Back leads to.
    visited: Vec<String>,
    /// Whether this tab has seen help with the attempt that is on its table.
    saw_help: bool,
}

/// Few and small puzzles, so that games meet each other and are often played to their end.
fn start(draw: usize) -> String {
    Puzzle::ladder()[1 + draw % 4].position().link()
}

fn moves_of(game: &Game) -> Moves {
    (game.start().clone(), game.jumps_made().into())
}

fn is_unfinished((start, jumps): &Moves) -> bool {
    !jumps.is_empty() && !start.after_all(jumps).unwrap().is_won()
}

impl BrowserTab {
    fn open(host: FakeHost, query: &str) -> Self {
        Self { session: open(&host, query), host, visited: Vec::new(), saw_help: false }
    }

    fn address(&mut self) -> String {
        self.session.snapshot().address.unwrap_or_default()
    }

    fn navigate(&mut self, query: &str, came_by_link: bool) {
        self.session = Session::open(self.host.clone(), query, came_by_link);
    }

    /// The game on its table, and all that it could resume.
    fn games(&self) -> Vec<Moves> {
        let storage = Storage::new(self.host.clone());
        let kept = Kept::<Game>::all(&storage).map(|kept| moves_of(kept.game()));
        kept.chain([moves_of(self.session.game())]).collect()
    }

    fn unhelped_results(&self) -> Vec<(Option<u8>, Option<u8>)> {
        let records = crate::site::peg_records::Records::load(&Storage::new(self.host.clone())).0;
        let result_of = |link: &str| records.get(link).map(|record| (record.pegs, record.moves));
        let ladder = self.session.record_book().ladder;
        ladder.iter().map(|puzzle| result_of(&puzzle.link).unwrap_or_default()).collect()
    }
}

/// What an action may do to the game on the table.
#[derive(Clone, Copy, PartialEq)]
enum Effect {
    /// The person changes the jumps or the goal of that very game.
    Plays,
    /// Its jumps stay, whether or not it stays on the table.
    Keeps,
}

fn draw_action(tab: &mut Tab, kind: usize, draw: usize) -> (Value, Effect) {
    let Snapshot { legal, picture, table_link: link, .. } = tab.snapshot();
    let jump = legal.get(draw % legal.len().max(1)).map_or("", |jump| &jump.name);
    let hole = picture.holes[draw % picture.holes.len()].name;
    let is_small = Position::from_link(&link).unwrap().peg_count() < 9;
    if is_small && matches!(kind, 8..=10) {
        search_here(tab);
    }
    let plays = |action| (action, Effect::Plays);
    let keeps = |action| (action, Effect::Keeps);
    match kind {
        0 => plays(json!("undo")),
        1 => plays(json!("redo")),
        2 => plays(json!("restart")),
        3 => plays(json!({ "followLine": draw % 4 })),
        4 => plays(json!({ "setGoal": draw.is_multiple_of(3).then_some(hole) })),
        5 => plays(json!("close")),
        6 => plays(json!({ "playMoves": { "start": link, "jumps": [jump] } })),
        7 => plays(json!({ "computerJump": jump })),
        8 => plays(json!("backToWinnable")),
        9 => keeps(json!("showHint")),
        10 => keeps(json!("showAnswer")),
        11 => keeps(json!("showCount")),
        12 => keeps(json!("showProof")),
        13 => keeps(
            json!({ "showValues": { "query": format!("{link}&player=learner"), "link": link } }),
        ),
        14 => keeps(light(draw.is_multiple_of(3))),
        15 => keeps(
            json!({ "watch": (["show=backtracking-example", "show=backtracking"][draw % 2]) }),
        ),
        16 => keeps(json!({ "watch": (["player=luck", "player=learner"][draw % 2]) })),
        17 => keeps(replay("best-random-game", &link, jump)),
        18 => keeps(json!({ "edit": { "toggle": [hole] } })),
        19 => keeps(json!("finishEditing")),
        20 => keeps(json!({ "chooseCourse": "finish=d4" })),
        21 => keeps(json!({ "resume": null })),
        22 => keeps(json!({ "setUp": start(draw) })),
        23..=24 => keeps(json!({ "choose": start(draw) })),
        _ => plays(json!({ "jump": jump })),
    }
}

/// Whether the stage tells good jumps from bad for the game on the table.
fn shows_help(snapshot: &Snapshot) -> bool {
    let is_lit = snapshot.is_light_on && snapshot.takes_jumps && snapshot.made > 0;
    let is_of_game = snapshot.picture.link == snapshot.table_link;
    match snapshot.activity {
        Activity::Following if snapshot.is_show => is_of_game,
        Activity::Following | Activity::Counting | Activity::LearnerValues => true,
        Activity::Course | Activity::Practice => true,
        Activity::Backtracking => is_of_game,
        _ => snapshot.hint.is_some() || (is_lit && !snapshot.legal.is_empty()),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// No run is long enough to begin 20 games, so none may be pushed out.
    #[test]
    fn no_game_is_lost_and_no_help_is_forgotten(
        steps in prop::collection::vec((0..2_usize, 0..50_usize, 0..60_usize, prop::option::weighted(0.1, 0..6_usize)), 1..45),
    ) {
        let host = FakeHost::default();
        let mut tabs = [host.clone(), host.new_tab()].map(|host| BrowserTab::open(host, &start(0)));
        let mut owed: Vec<Moves> = Vec::new();

        for (which, kind, draw, cut) in steps {
            let tab = &mut tabs[which];
            let (address, results) = (tab.address(), tab.unhelped_results());
            let before = moves_of(tab.session.game());
            let mut is_same_attempt = true;
            match kind {
                44 => tab.navigate(&address, false),
                45 => {
                    let previous = tab.visited.pop().unwrap_or(address);
                    tab.navigate(&previous, false);
                }
                46 => {
                    tab.visited.push(address);
                    tab.navigate(&start(draw), true);
                }
                47 => host.quota.set(Some(host.used() + draw * 5)),
                48 => host.quota.set(None),
                // Closing a tab loses what it could not store, which the stage has been saying.
                49 if tab.session.snapshot().storage_problem.is_some() => {}
                49 => *tab = BrowserTab::open(host.new_tab(), &address),
                _ => {
                    let (action, effect) = draw_action(&mut tab.session, kind, draw);
                    tab.host.writes_left.set(cut);
                    let is_accepted = tab.session.try_act(action.clone()).is_ok();
                    let is_cut = tab.host.writes_left.take() == Some(0);
                    if is_accepted && effect == Effect::Plays {
                        owed.retain(|game| *game != before);
                    }
                    is_same_attempt = !(is_accepted && action == "restart");
                    if tab.saw_help {
                        prop_assert_eq!(tab.unhelped_results(), results, "{} was unhelped", action);
                    }
                    if is_cut {
                        tab.navigate(&address, false);
                    }
                }
            }
            let now = moves_of(tab.session.game());
            let stays = now.0 == before.0 && (now == before || matches!(kind, 0..=8 | 25..=43));
            tab.saw_help &= is_same_attempt && stays && !matches!(kind, 45 | 46);
            tab.saw_help |= shows_help(&tab.session.snapshot());
            if is_unfinished(&now) && !owed.contains(&now) {
                owed.push(now);
            }

            let reachable: Vec<_> = tabs.iter().flat_map(BrowserTab::games).collect();
            for game in &owed {
                prop_assert!(reachable.contains(game), "{:?} is lost", game);
            }
        }
    }
}
