//! Whatever comes between, a game is there again when the person comes back to it.

use serde_json::Value;

use super::*;

type Start = fn(&mut Tab);

const OTHER_GAMES: [Start; 4] = [
    |tab| {
        tab.change_setting("challenge", "three-takes").unwrap();
        if tab.act(Action::ChooseFirst(Player::You)).is_ok() {
            play(tab, &[3]);
        }
    },
    |tab| {
        for (name, value) in [("opponent", "friend"), ("first", "computer"), ("matches", "30")] {
            tab.change_setting(name, value).unwrap();
        }
        tab.take(1).unwrap();
    },
    |tab| tab.act(Action::OpenView("step=4".into())).unwrap(),
    |tab| tab.act(Action::OpenView("show=check".into())).unwrap(),
];

fn shows() -> [Action; 3] {
    let comparison = Action::Show("activity=comparison&teacher=itself".into());
    [Action::ShowPractice, Action::Show("activity=trick&part=2".into()), comparison]
}

fn whole(tab: &Tab) -> Value {
    serde_json::to_value(tab.snapshot()).unwrap()
}

#[test]
fn back_to_my_game_restores_the_snapshot_after_any_two_other_games_and_a_reload() {
    for pair in OTHER_GAMES.iter().flat_map(|one| OTHER_GAMES.iter().map(move |other| [one, other]))
    {
        for query in ["", "memory=fresh", "matches=21&takes=1,2,3&opponent=matchboxes&seed=2"] {
            let mut tab = open(&FakeHost::default(), query);
            play_ones(&mut tab);
            play(&mut tab, &[2]);
            let left = whole(&tab);
            pair.iter().for_each(|start| start(&mut tab));
            for mut tab in [tab.duplicated(), tab] {
                tab.act(Action::BackToMyGame).unwrap();
                assert_eq!(whole(&tab), left, "{query}");
            }
        }
    }
}

#[test]
fn a_show_takes_no_move_and_leaves_the_game_as_it_was() {
    for show in shows() {
        let mut tab = open(&FakeHost::default(), "matches=12");
        play(&mut tab, &[2]);
        let left = whole(&tab);
        tab.act(show.clone()).unwrap();
        assert_eq!((tab.take(1), tab.snapshot().legal), (Err(Refusal::Unavailable), vec![]));
        for mut tab in [tab.duplicated(), tab] {
            tab.act(Action::BackToMyGame).unwrap();
            assert_eq!(whole(&tab), left);
            tab.change_setting("opponent", "friend").unwrap();
            assert_eq!(tab.act(show.clone()), Err(Refusal::NeedsComputer));
        }
    }
}

#[test]
fn choosing_the_computer_leaves_two_people_or_a_challenge_for_the_persons_own_rules() {
    for start in &OTHER_GAMES[..2] {
        let mut tab = open(&FakeHost::default(), "matches=12");
        play(&mut tab, &[2]);
        let left = whole(&tab);
        start(&mut tab);
        tab.change_setting("opponent", "score-table").unwrap();
        assert_eq!(whole(&tab), left);
    }
}

#[test]
fn two_people_and_a_challenge_resume_with_their_score_and_count_no_game_more() {
    let mut tab = open(&FakeHost::default(), "opponent=friend");
    [2, 2, 2, 2, 1].into_iter().for_each(|take| tab.take(take).unwrap());
    tab.restart();
    tab.take(2).unwrap();
    let friends = whole(&tab);
    OTHER_GAMES[0](&mut tab);
    let challenge = whole(&tab);
    for _ in 0..2 {
        tab.change_setting("opponent", "friend").unwrap();
        assert_eq!((whole(&tab), tab.snapshot().tally.you), (friends.clone(), 1));
        tab.change_setting("challenge", "three-takes").unwrap();
        assert_eq!(whole(&tab), challenge);
    }
    play(&mut tab, &[1]);
    assert_eq!(tab.challenges()[3].games, 1);
}

#[test]
fn a_game_is_found_again_by_its_setting_by_back_and_by_its_link_in_any_tab() {
    let host = FakeHost::default();
    let mut tab = open(&host, "matches=21");
    play(&mut tab, &[2]);
    let (moves, address) = (tab.snapshot().moves, tab.address());
    tab.change_setting("penalty", "3").unwrap();
    assert!(tab.snapshot().moves.is_empty());
    tab.change_setting("penalty", "1").unwrap();
    assert_eq!(tab.snapshot().moves, moves);
    play(&mut open(&host, "matches=30"), &[1]);
    assert_eq!(Tab::open(&host, &address, false).snapshot().moves, moves);
    assert_eq!(open(&host.new_tab(), "matches=21").snapshot().moves, moves);
}

#[test]
fn back_to_a_comparison_finds_the_game_behind_it() {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    play(&mut tab, &[2]);
    let [.., comparison] = shows();
    tab.act(comparison).unwrap();
    let (moves, address) = (tab.snapshot().moves, tab.address());
    play(&mut open(&host, "matches=30"), &[1]);
    assert_eq!(Tab::open(&host, &address, false).snapshot().moves, moves);
}

#[test]
fn twenty_unfinished_games_are_kept_and_a_challenge_besides() {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    OTHER_GAMES[0](&mut tab);
    for matches in 20..=40 {
        tab.change_setting("matches", &matches.to_string()).unwrap();
        tab.take(1).unwrap();
    }
    let has_moves = |query| !open(&host.new_tab(), query).snapshot().moves.is_empty();
    assert_eq!(
        ["matches=20", "matches=21", "challenge=three-takes"].map(has_moves),
        [false, true, true]
    );
    for matches in 3..=60 {
        tab.change_setting("matches", &matches.to_string()).unwrap();
    }
    assert!(host.local.borrow().len() <= 43);
}

#[test]
fn version_3_of_a_tab_opens_whole_with_the_game_that_it_had_set_aside() {
    for area in [Area::Session, Area::Local] {
        let host = FakeHost::default();
        host.set(area, "matchwits:match-game", &sample("match-game-v3.json")).unwrap();
        let mut tab = open(&host, "");
        assert_eq!((tab.snapshot().challenge.unwrap().id, tab.snapshot().pile), ("warm-up", 7));
        tab.act(Action::BackToMyGame).unwrap();
        assert_eq!((tab.snapshot().setup.matches, tab.snapshot().pile), (21, 19));
        assert_eq!(open(&host.new_tab(), "challenge=warm-up").snapshot().pile, 7);
        assert_eq!(host.get(area, "matchwits:match-game"), Ok(None));
    }
}

#[test]
fn version_1_of_a_kept_game_of_held_values_and_of_finished_games_opens_whole() {
    let host = FakeHost::default();
    for (key, name) in [
        ("table:match", "kept-match-game-v1.json"),
        ("held", "held-v1.json"),
        ("finished-games", "finished-games-v1.json"),
    ] {
        host.set(Area::Session, &format!("matchwits:{key}"), &sample(name)).unwrap();
    }
    let from_held = open(&host.duplicate_tab(), "").snapshot();
    assert_eq!((from_held.pile, from_held.games, from_held.storage_problem), (7, 1, None));

    host.local.take();
    play_ones(&mut open(&host.new_tab(), ""));
    assert_eq!(open(&host, "").snapshot().games, 2);
}

#[test]
fn an_address_with_no_query_resumes_the_latest_game() {
    let host = FakeHost::default();
    let mut tab = open(&host, "matches=21&opponent=matchboxes");
    play(&mut tab, &[2]);
    open(&host.new_tab(), "matches=30");
    for resumed in [open(&host, ""), open(&host.new_tab(), "?utm_source=mail")] {
        assert_eq!(resumed.snapshot().moves, tab.snapshot().moves);
        assert_eq!(resumed.address(), tab.address());
    }
}

#[test]
fn a_later_visit_starts_the_next_game_and_counts_nothing_twice() {
    let host = FakeHost::default();
    play(&mut open(&host, "seed=4"), &FIRST_GAME);
    let later = open(&host.new_tab(), "").snapshot();
    assert_eq!((later.pile, later.games, later.settings.seed), (10, 1, Some(4)));
}

#[test]
fn two_tabs_that_resumed_one_game_both_count() {
    let host = FakeHost::default();
    let mut first = open(&host, "");
    play(&mut first, &[1]);
    let mut second = open(&host.new_tab(), "");
    play_ones(&mut first);
    play_ones(&mut second);
    assert_eq!(first.snapshot().games, 2);
}

#[test]
fn version_2_of_a_save_and_of_a_tab_opens_whole() {
    let host = FakeHost::default();
    let id = "10:1,2:loses:score-table:penalty=3";
    for (area, key, text) in [
        (
            Area::Local,
            format!("learning:{id}"),
            include_str!("../../../../tests/data/formats/save-v2.json"),
        ),
        (
            Area::Local,
            format!("notebook:{id}"),
            include_str!("../../../../tests/data/formats/notebook-v1.jsonl"),
        ),
        (
            Area::Local,
            format!("step-back:{id}"),
            include_str!("../../../../tests/data/formats/step-back-v1.json"),
        ),
        (
            Area::Session,
            "match-game".into(),
            include_str!("../../../../tests/data/formats/match-game-v2.json"),
        ),
    ] {
        host.set(area, &format!("matchwits:{key}"), text).unwrap();
    }
    let mut tab = open(&host, "");
    let snapshot = tab.snapshot();
    assert_eq!((snapshot.games, snapshot.settings.seed, snapshot.pile), (12, Some(5), 1));
    assert!(snapshot.changes_are_current);
    assert_eq!(tab.notebook()[0].table, scores(&tab));
    tab.restore(0).unwrap();
    assert_eq!(scores(&tab), [0.0, 0.0, -3.0, 0.0, -3.0, 0.0, 0.0, -3.0, 0.0]);
    assert_eq!(left_by_computer(&tab.notebook()[0]), [8, 5, 3]);
}
