//! Kept games, tabs, and what earlier releases stored.

use super::super::game::Author;
use super::super::line::LineKind;
use super::*;
use crate::site::host::{Area, Host};
use crate::site::storage::StorageProblem;

const OLD_GAME: &str = "matchwits:peg-game";
const OLD_EARLIER: &str = "matchwits:peg-earlier-games";

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("tests/data/formats/{name}.json")).unwrap()
}

/// A browser with one of the states in a sample of both storage areas.
fn browser_with(file: &str, state: &str) -> FakeHost {
    let (host, states) =
        (FakeHost::default(), serde_json::from_str::<Value>(&sample(file)).unwrap());
    host.local.replace(serde_json::from_value(states[state]["local"].clone()).unwrap());
    host.session.replace(serde_json::from_value(states[state]["session"].clone()).unwrap());
    host
}

fn kept_pegs(tab: &Tab) -> Vec<usize> {
    tab.kept_games().iter().map(|game| game.picture.pegs.len()).collect()
}

#[test]
fn no_query_resumes_the_tabs_game_or_else_the_latest() {
    let host = FakeHost::default();
    open(&host, "").jump("d2-d4");
    open(&host.new_tab(), "board=triangle").jump("4-1");
    assert_eq!(history(&open(&host, "?lang=de")), "d2-d4 |");
    assert_eq!(history(&open(&host.new_tab(), "")), "4-1 |");
}

#[test]
fn a_query_means_what_it_says_and_going_back_finds_the_moves() {
    let host = FakeHost::default();
    let address = open(&host, "").act(json!({ "jump": "d2-d4" })).picture.link;
    assert_eq!(history(&open(&host, "board=english")), "|");
    assert_eq!(history(&open(&host, &address)), "d2-d4 |");
}

#[test]
fn a_link_to_a_start_shows_no_solution_but_remembers_the_help() {
    let host = FakeHost::default();
    let mut tab = open(&host, "board=triangle");
    solve(&mut tab);
    assert!(reload(&host, &mut tab).snapshot().guide.is_some());
    let snapshot = open(&host.new_tab(), "board=triangle").snapshot();
    assert!(snapshot.guide.is_none() && snapshot.credit == Author::Helped);
}

#[test]
fn returning_to_a_game_keeps_the_one_that_is_left_and_passes_over_those_won_or_unplayed() {
    let mut tab = played("", "d2-d4");
    tab.act(json!({ "setUp": "pegs=d2,d3" }));
    tab.jump("d2-d4");
    tab.act(json!({ "setUp": "pegs=c3,d3,e4" }));
    assert!(tab.act(json!({ "choose": "board=triangle" })).offers_kept_game);
    tab.jump("4-1");
    for expected in ["d2-d4 |", "4-1 |"] {
        assert!(!tab.act(json!({ "resume": null })).offers_kept_game);
        assert_eq!(
            (history(&tab).as_str(), tab.snapshot().picture.pegs.len() > 1),
            (expected, true)
        );
    }
}

#[test]
fn many_attempts_from_one_start_push_out_no_other_game() {
    let mut tab = played("board=triangle", "4-1");
    for _ in 0..40 {
        tab.act(json!({ "choose": "board=english" }));
        tab.jump("d2-d4");
        tab.act(json!("restart"));
    }
    assert_eq!(kept_pegs(&tab), [13]);
}

#[test]
fn without_storage_it_plays_on_and_says_so() {
    let host = FakeHost::default();
    host.is_blocked.set(true);
    let mut tab = open(&host, "");
    tab.jump("d2-d4");
    tab.act(json!({ "choose": "board=triangle" }));
    let problem = tab.act(json!({ "resume": null })).storage_problem;
    assert_eq!((history(&tab).as_str(), problem), ("d2-d4 |", Some(StorageProblem::Blocked)));
}

#[test]
fn a_game_that_found_no_room_is_stored_after_a_reload() {
    let host = FakeHost::default();
    host.quota.set(Some(0));
    let mut tab = open(&host, "");
    assert_eq!(tab.act(json!({ "jump": "d2-d4" })).storage_problem, Some(StorageProblem::Full));
    host.quota.set(None);
    assert_eq!(open(&host, "board=triangle").snapshot().storage_problem, None);
    assert_eq!(history(&open(&host.new_tab(), "")), "d2-d4 |");
}

#[test]
fn version_1_opens_whole() {
    let host = FakeHost::default();
    host.set(Area::Session, OLD_GAME, &sample("peg-game-v1")).unwrap();
    assert_eq!(history(&open(&host, "empty=d2,d3&finish=d4")), "d2-d4 | b3-d3");
}

#[test]
fn version_2_opens_whole() {
    let host = FakeHost::default();
    host.set(Area::Local, OLD_GAME, &sample("peg-game-v2")).unwrap();
    host.set(Area::Local, OLD_EARLIER, &sample("peg-earlier-games-v2")).unwrap();
    let mut tab = open(&host, "");
    assert_eq!((history(&tab).as_str(), tab.snapshot().credit), ("c3-e3 | e3-e5", Author::Helped));
    assert_eq!(tab.snapshot().guide.unwrap().kind, LineKind::Solution);
    tab.act(json!({ "resume": null }));
    assert_eq!(history(&tab), "4-1 |");
}

#[test]
fn version_3_keeps_both_an_activitys_game_and_the_one_that_was_set_aside() {
    let host = FakeHost::default();
    host.set(Area::Local, OLD_GAME, &sample("peg-game-v3")).unwrap();
    let mut tab = open(&host, "");
    assert_eq!((history(&tab).as_str(), kept_pegs(&tab)), ("c3-e3 e3-e5 |", vec![2]));
    assert_eq!(tab.snapshot().activity, Activity::Following);

    for (state, activity, pegs, kept) in [
        ("course", Activity::Course, 30, &[31, 13][..]),
        ("editing", Activity::Editing, 2, &[13]),
        ("counting", Activity::Counting, 30, &[31, 13]),
        ("learner", Activity::LearnerValues, 30, &[31, 13]),
    ] {
        for (is_same_tab, is_full) in [(true, false), (false, false), (true, true)] {
            let host = browser_with("peg-storage-v3", state);
            let host = if is_same_tab { host } else { host.new_tab() };
            host.quota.set(is_full.then(|| host.used()));
            for _ in 0..2 {
                let mut tab = open(&host, "");
                let snapshot = tab.snapshot();
                assert_eq!(
                    (snapshot.activity, snapshot.picture.pegs.len()),
                    (activity, pegs),
                    "{state}"
                );
                assert_eq!(kept_pegs(&tab), kept, "{state}");
            }
            assert_eq!(host.get(Area::Local, OLD_GAME).unwrap().is_some(), is_full);
        }
    }
}

#[test]
fn the_puzzle_and_the_stars_that_waited_in_a_tab_are_taken_over() {
    let host = browser_with("peg-storage-v3", "day");
    host.remove(Area::Local, "matchwits:peg-records");
    let puzzle = open(&host, "").snapshot().progress.puzzle.unwrap();
    assert_eq!(puzzle.facts.date.unwrap(), "2030-01-31");

    let host = browser_with("peg-storage-v3", "full");
    assert_eq!(open(&host.new_tab(), "").solved(), 0);
    open(&host, "");
    assert_eq!(open(&host.new_tab(), "").solved(), 1);
}

#[test]
fn version_4_opens_whole() {
    use super::super::game::Game;
    use crate::site::storage::Format;
    let (host, text) = (FakeHost::default(), sample("peg-game-v4"));
    let game = Game::read(&host, &text).unwrap();
    assert!(game.is_helped() && game.guide().is_some() && game.drafts.len() == 2);
    assert_eq!(game.to_text(&host), text.trim());
}

#[test]
fn a_damaged_or_newer_game_is_left_as_it_is() {
    let good = sample("peg-game-v2");
    for text in [
        good[..40].to_owned(),
        good.replace(r#""version":2"#, r#""version":5"#),
        good.replace(r#""made":1"#, r#""made":3"#),
        good.replace(r#""hint","#, ""),
        good.replace("c3-e3", "e3-c3"),
    ] {
        let keys = [OLD_GAME, "matchwits:kept:pegs:0"].map(|key| (key, text.clone()));
        for (key, text) in keys.into_iter().chain([(OLD_EARLIER, format!("[{text}]"))]) {
            let host = FakeHost::default();
            host.set(Area::Local, key, &text).unwrap();
            open(&host, "").jump("d2-d4");
            assert_eq!(host.get(Area::Local, key), Ok(Some(text)));
            assert_eq!(history(&open(&host.new_tab(), "")), "d2-d4 |");
        }
    }
}

#[test]
fn version_1_of_the_kept_fields_opens_whole() {
    let (host, text) = (FakeHost::default(), sample("peg-fields-v1"));
    host.set(Area::Session, "matchwits:peg-fields", &text).unwrap();
    let stored: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(json!(open(&host, "").kept_fields()), stored["fields"]);
    assert_eq!(open(&host.new_tab(), "").kept_fields(), Default::default());
}
