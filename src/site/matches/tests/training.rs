use super::super::ComparisonRun;
use super::super::comparison::Shortfall;
use super::super::show::{Show, ShowKind};
use super::super::trick::Round;
use super::*;

fn compare(tab: &Tab) -> ComparisonReport {
    assert_eq!(tab.snapshot().show.kind, Some(ShowKind::Comparison));
    ComparisonRun::new(&tab.snapshot().address).advance(u32::MAX)
}

fn compare_link(query: &str) -> ComparisonReport {
    compare(&open(&FakeHost::default(), &format!("seed=1&copies=200&activity=comparison&{query}")))
}

/// Each pile to leave, with the take, the answer and the pile left of each round from it.
fn trick(query: &str) -> Vec<(u8, Vec<[u8; 3]>)> {
    let trick = open(&FakeHost::default(), &format!("{query}&activity=trick")).snapshot().trick;
    let numbers = |round: &Round| [round.take, round.answer, round.leaves];
    trick.iter().map(|each| (each.pile, each.rounds.iter().map(numbers).collect())).collect()
}

#[test]
fn practice_starts_the_next_game_only_if_the_present_one_is_over() {
    let mut tab = open(&FakeHost::default(), "");
    for (takes, pile) in [(&FIRST_GAME[..], 10), (&[1], 7)] {
        play(&mut tab, takes);
        tab.act(Action::ShowPractice).unwrap();
        assert_eq!(tab.reloaded().snapshot().pile, pile);
        assert_eq!(tab.dispatch(Action::BackToMyGame).unwrap().pile, pile);
    }
}

#[test]
fn practice_does_not_depend_on_how_it_is_sliced() {
    let run = |budget| {
        let mut tab = open(&FakeHost::default(), "opponent=q-learning&seed=3");
        let mut run = tab.start_practice("itself", 1000);
        while run.advance(budget).played < 1000 {}
        tab.keep_practice(run.advance(0)).unwrap();
        (scores(&tab), tab.training().curve)
    };
    assert_eq!(run(7), run(1000));
}

#[test]
fn practice_is_no_part_of_the_tally_and_a_whole_series_can_be_undone() {
    let mut tab = open(&FakeHost::default(), "");
    practise(&mut tab, "perfect", 90);
    practise(&mut tab, "perfect", 10);
    let snapshot = tab.snapshot();
    assert_eq!(
        (snapshot.games, snapshot.tally.games(), snapshot.prospects),
        (100, 0, Prospects::Unbeatable)
    );
    tab.undo();
    assert_eq!((scores(&tab), tab.training().curve.len()), (vec![0.0; 9], 1));
    assert_eq!(earlier_games(&tab), [100]);
}

#[test]
fn practice_that_was_overtaken_is_not_kept() {
    let mut tab = open(&FakeHost::default(), "");
    let progress = tab.start_practice("random", 50).advance(50);
    play_ones(&mut tab.duplicated());
    assert_eq!(tab.keep_practice(progress), Err(Refusal::PracticeOvertaken));
    assert_eq!(tab.snapshot().games, 1);
}

#[test]
fn practice_is_kept_for_its_own_memory_after_a_change_of_game() {
    let mut tab = open(&FakeHost::default(), "");
    let progress = tab.start_practice("random", 50).advance(20);
    tab.change_setting("matches", "12").unwrap();
    tab.keep_practice(progress).unwrap();
    assert_eq!(tab.snapshot().games, 0);
    tab.change_setting("matches", "10").unwrap();
    assert_eq!(tab.snapshot().games, 20);
}

#[test]
fn the_watched_game_is_the_one_that_counts() {
    for opponent in Opponent::LEARNERS {
        for teacher in ["random", "perfect", "itself"] {
            let mut tab = open(&FakeHost::default(), &format!("opponent={opponent}"));
            let mut expected = tab.snapshot().memory;
            let mut run = tab.start_practice(teacher, 1);
            let watched = run.advance(0).next_game;
            assert_eq!(watched.other_side_changes.is_some(), teacher == "itself");
            for change in watched.changes.iter().chain(watched.other_side_changes.iter().flatten())
            {
                let place = (change.cell.pile, change.cell.take);
                *expected.iter_mut().find(|cell| (cell.pile, cell.take) == place).unwrap() =
                    change.cell;
            }
            let progress = run.advance(1);
            assert_eq!(progress.memory, expected);
            assert_eq!(watched.winner == Some(Player::Computer), progress.won == 1);
            tab.keep_practice(progress).unwrap();
            assert_eq!(tab.snapshot().memory, expected);
        }
    }
}

#[test]
fn a_run_that_has_played_no_game_changes_nothing() {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    practise(&mut tab, "random", 1000);
    let before = stored(&host);
    let progress = tab.start_practice("random", 1).advance(0);
    tab.keep_practice(progress).unwrap();
    assert_eq!(stored(&host), before);
}

#[test]
fn it_can_train_on_the_side_that_can_win_and_a_reload_keeps_that() {
    let mut tab = open(&FakeHost::default(), "first=computer");
    assert_eq!(tab.start_practice("perfect", 50).advance(50).won, 0);
    assert!(!tab.training().can_force_win);
    tab.change_setting("side", "winning").unwrap();
    practise(&mut tab, "perfect", 50);
    let reloaded = tab.reloaded();
    assert!(reloaded.training().skill.unbeatable && reloaded.snapshot().settings.trains_other_side);
    assert_eq!(reloaded.snapshot().prospects, Prospects::YouCanWin);
}

#[test]
fn the_curve_keeps_its_past_and_ends_with_the_present_skill() {
    for games in [1, 17] {
        let mut tab = open(&FakeHost::default(), "seed=1&reward=0&opponent=matchboxes");
        (0..games).for_each(|_| drop(play_ones(&mut tab)));
        let before = tab.training().curve;
        tab.change_setting("first", "computer").unwrap();
        practise(&mut tab, "random", 1000);
        tab.change_setting("first", "you").unwrap();
        let after = tab.training();
        assert!(after.curve.starts_with(&before));
        assert_eq!(after.curve.last().unwrap().1, after.skill.right);
    }
}

#[test]
fn a_random_teacher_spoils_about_29_percent_of_score_tables() {
    let report = compare_link("copies=3000");
    let spoiled = 1.0 - report.series[0].unbeatable.last().unwrap();
    assert!((0.26..0.32).contains(&spoiled), "{spoiled}");
    assert_eq!((report.progress, report.series.len()), (1.0, 4));
    for series in report.series {
        assert!(series.skill.last().unwrap() - series.skill[0] > 0.25, "{:?}", series.opponent);
    }
}

#[test]
fn a_comparison_names_the_true_cause_of_a_low_figure() {
    for (query, cause) in [
        ("", Some(Shortfall::Teacher)),
        ("teacher=perfect", None),
        ("first=computer", Some(Shortfall::LosingSide)),
        ("opponent=matchboxes", Some(Shortfall::WrongBeads)),
        ("matches=40&teacher=perfect&games=6", Some(Shortfall::TooFewGames)),
    ] {
        assert_eq!(compare_link(query).cause, cause, "{query}");
    }
}

#[test]
fn a_reload_or_a_copied_address_repeats_a_comparison() {
    let whole = |tab: &Tab| serde_json::to_value(compare(tab)).unwrap();
    let host = FakeHost::default();
    let mut tab = open(&host, "matches=12&opponent=q-learning&rate=50&side=winning");
    practise(&mut tab, "random", 5);
    tab.act(Action::Show("activity=comparison&copies=20&games=30".into())).unwrap();
    tab.act(Action::Show("teacher=perfect".into())).unwrap();
    let seen = whole(&tab);
    tab.forget().unwrap();
    for other in [tab.reloaded(), open(&FakeHost::default(), &tab.address())] {
        assert_eq!(whole(&other), seen);
    }
    assert_eq!(seen["own"], 4);
    assert!(tab.address().ends_with("&teacher=perfect&copies=20&games=30"));
    assert_eq!(seen["series"][4]["settings"], serde_json::json!([{"name": "rate", "value": 50}]));
    assert_ne!(seen["series"][4]["skill"], seen["series"][3]["skill"]);
}

#[test]
fn a_reload_keeps_the_step_of_the_trick() {
    let mut tab = open(&FakeHost::default(), "");
    tab.act(Action::Show("activity=trick&part=3".into())).unwrap();
    let show = tab.reloaded().snapshot().show;
    assert!(matches!(show, Show { kind: Some(ShowKind::Trick), step: 3, .. }));
}

#[test]
fn the_trick_answers_every_take_with_the_next_pile_to_leave() {
    let from = |pile: u8| (pile, vec![[1, 2, pile - 3], [2, 1, pile - 3]]);
    let usual = [(1, vec![]), from(4), from(7), from(10)];
    assert_eq!(trick(""), usual);
    assert_eq!(trick("first=computer"), usual);
    assert_eq!(trick("matches=9"), usual[..3]);
    assert_eq!(
        trick("matches=8&takes=1,3,4&last=wins"),
        [(0, vec![]), (2, vec![[1, 1, 0]]), (7, vec![[1, 4, 2], [3, 4, 0], [4, 1, 2]])]
    );
}
