//! Games, aids and shows, and what happens when one meets another.

use super::super::game::Author;
use super::*;

const COURSE: &str = "finish=d4";
const WIN: &str = "d3-f3 d5-d3 c3-e3 f3-d3 d2-d4";

const AIDS: [fn(&mut Tab); 4] = [
    solve,
    |tab| drop(tab.act(json!("showCount"))),
    |tab| drop(tab.act(json!("showProof"))),
    |tab| {
        let query = tab.snapshot().picture.link + "&player=learner&games=5&seed=1";
        tab.act(json!({ "showValues": { "query": query, "link": query } }));
    },
];

fn shows(link: &str) -> [Value; 7] {
    [
        json!({ "watch": "show=backtracking-example" }),
        json!({ "watch": "show=backtracking" }),
        json!({ "watch": "player=luck&kind=any-jump&until=win" }),
        json!({ "watch": "player=learner&starts=all" }),
        json!({ "watch": "show=race&games=1000&kind=any-jump" }),
        replay("players-best-game", link, "6-4"),
        replay("players-best-game", "board=triangle&empty=2", "7-2"),
    ]
}

fn stars_earned(tab: &mut Tab, jumps: &str) -> u8 {
    tab.jump(jumps);
    tab.snapshot().progress.stars_earned
}

#[test]
fn hints_lead_through_the_course_which_outlasts_closed_tabs_and_counts_as_help() {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    tab.act(json!({ "chooseCourse": COURSE }));
    for _ in 0..31 {
        tab = reload(&host.new_tab(), &mut tab);
        let jump = tab.act(json!("showHint")).hint.unwrap().name;
        let Snapshot { course, picture, .. } = tab.act(json!({ "jump": jump }));
        assert_eq!(course.unwrap().next_jump.is_some(), picture.pegs.len() > 1);
    }
    assert_eq!((tab.snapshot().picture.pegs.len(), tab.snapshot().credit), (1, Author::Helped));
    assert!(tab.presets().boards.iter().all(|board| board.best.is_none()));
}

#[test]
fn the_course_resumes_at_its_stage_after_any_number_of_other_games() {
    let mut tab = in_course(COURSE, "b4-d4 c2-c4 d4-b4 c6-c4");
    (3..=30).for_each(|hole| {
        drop(tab.act(json!({ "setUp": format!("board=triangle8&pegs=1,{hole}") })))
    });
    assert_eq!(tab.kept_games().len(), 20);
    assert_eq!(tab.act(json!({ "choose": COURSE })).made, 0);
    let snapshot = tab.act(json!({ "chooseCourse": COURSE }));
    assert_eq!((snapshot.made, snapshot.course.unwrap().number), (4, Some(2)));
}

#[test]
fn a_jump_made_with_an_aid_is_a_jump_of_the_game() {
    for aid in AIDS {
        let host = FakeHost::default();
        let mut tab = open(&host, "board=triangle");
        tab.jump("4-1");
        aid(&mut tab);
        tab.jump("6-4");
        let activity = tab.snapshot().activity;
        assert_ne!(activity, Activity::Playing);
        tab.act(json!({ "choose": "board=english" }));
        assert_eq!(tab.act(json!({ "choose": "board=triangle" })).activity, activity);
        let mut tab = reload(&host, &mut tab);
        assert_eq!(tab.snapshot().activity, activity);
        assert_eq!(tab.act(json!("close")).activity, Activity::Playing);
        assert_eq!(history(&tab), "4-1 6-4 |");
    }
}

#[test]
fn closing_a_line_returns_to_where_the_person_left_off() {
    let mut tab = played("board=triangle", "4-1");
    solve(&mut tab);
    tab.act(json!({ "followLine": 12 }));
    assert_eq!(tab.act(json!("close")).made, 1);
}

#[test]
fn a_show_is_repeated_by_its_address_and_leaves_the_game_alone() {
    let host = FakeHost::default();
    let mut tab = open(&host, "board=triangle");
    tab.jump("4-1");
    for show in shows(&tab.snapshot().picture.link) {
        let shown = tab.act(show.clone());
        assert!(shown.is_show && tab.try_act(json!({ "jump": "6-4" })).is_err());
        let look = |s: Snapshot| json!([s.activity, s.picture.link, s.runs, s.guide, s.address]);
        let expected = look(shown);
        assert_eq!(look(reload(&FakeHost::default(), &mut tab).snapshot()), expected, "{show}");
        tab = reload(&host, &mut tab);
        assert_eq!(look(tab.snapshot()), expected, "{show}");
        tab.try_act(json!("redo")).ok();
        tab.act(json!("close"));
        assert_eq!(history(&tab), "4-1 |");
    }
}

#[test]
fn a_replay_is_stepped_through_and_restarted() {
    let mut tab = played("board=triangle", "4-1");
    tab.act(replay("worst-game-found", "board=triangle", "6-1,4-6"));
    let steps = [json!("redo"), json!("redo"), json!("undo"), json!("restart")];
    assert_eq!(steps.map(|step| tab.act(step).made), [1, 2, 1, 0]);
    let end = tab.act(json!({ "followLine": 2 }));
    assert_eq!((end.made, end.credit, end.can_redo), (2, Author::Computer, false));
    assert_eq!(history(&tab), "4-1 |");
}

#[test]
fn the_revision_follows_the_stage_and_not_the_work_that_ends_by_itself() {
    let mut tab = played("board=triangle", "");
    let mut changes = |action| tab.snapshot().revision != tab.act(action).revision;
    assert!(changes(json!("showCount")) && changes(json!({ "jump": "4-1" })));
    let searched = json!({ "recordSearch": { "game": "board=triangle" } });
    for action in [json!("showCount"), json!("noteHelp"), light(true), searched] {
        assert!(!changes(action.clone()), "{action}");
    }
    assert!(changes(replay("worst-game-found", "board=triangle", "6-1")) && changes(json!("redo")));
}

#[test]
fn a_goal_belongs_to_the_game_and_a_count_leaves_a_show_alone() {
    let mut tab = played("board=triangle", "4-1");
    tab.act(json!({ "watch": "show=backtracking-example" }));
    assert_eq!(
        tab.act(json!({ "setGoal": "1" })).picture.link,
        "?board=triangle&empty=2,4&finish=1"
    );
    tab.act(json!({ "watch": "player=learner" }));
    assert_eq!(tab.act(json!("showCount")).activity, Activity::Practice);
}

#[test]
fn help_lasts_through_undo_a_proof_and_a_reload_until_the_game_is_restarted() {
    let helps: [fn(&mut Tab); 6] = [
        |tab| drop(hint(tab)),
        AIDS[0],
        AIDS[1],
        AIDS[3],
        |tab| drop(tab.act(json!({ "watch": "show=backtracking" }))),
        |tab| {
            tab.act(light(true));
            tab.jump("d3-f3");
            tab.act(light(false));
            tab.act(json!("undo"));
        },
    ];
    for help in helps {
        let host = FakeHost::default();
        let mut tab = open(&host, CROSS);
        help(&mut tab);
        tab.act(json!("showProof"));
        let mut tab = reload(&host, &mut tab);
        assert_eq!(stars_earned(&mut tab, WIN), 1);
        tab.act(json!("restart"));
        assert!(stars_earned(&mut tab, WIN) >= 2);
    }
}

#[test]
fn redoing_a_helped_attempt_after_a_restart_is_helped() {
    let mut tab = played(CROSS, "");
    solve(&mut tab);
    tab.jump("d3-f3 d5-d3 c3-e3 f3-d3");
    tab.act(json!("restart"));
    (0..4).for_each(|_| drop(tab.act(json!("redo"))));
    assert_eq!(stars_earned(&mut tab, "d2-d4"), 1);
}

#[test]
fn help_with_the_same_game_in_another_tab_counts() {
    let host = FakeHost::default();
    let mut tab = open(&host, CROSS);
    tab.jump("d3-f3");
    solve(&mut reload(&host.new_tab(), &mut tab));
    assert_eq!(stars_earned(&mut tab, "d5-d3 c3-e3 f3-d3 d2-d4"), 1);
}

#[test]
fn the_colours_an_experiment_the_example_and_the_worst_game_give_nothing_away() {
    let mut tab = played(CROSS, "");
    tab.act(json!("showProof"));
    tab.act(json!({ "watch": "player=open" }));
    tab.act(json!({ "watch": "show=backtracking-example" }));
    tab.act(replay("worst-game-found", CROSS, "d3-f3"));
    tab.act(json!("close"));
    assert!(stars_earned(&mut tab, WIN) >= 2);
}
