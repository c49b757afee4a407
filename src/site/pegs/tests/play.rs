use super::super::game::Author;
use super::super::snapshot::State;
use super::*;

#[test]
fn each_ending_is_told_apart() {
    for (query, state) in [
        ("", State::Playing),
        ("pegs=d4", State::Won),
        ("pegs=d4&finish=d1", State::WrongHole),
        ("pegs=d4,a3", State::Stuck),
        ("empty=", State::Stuck),
        ("pegs=", State::NoPegs),
    ] {
        assert_eq!(played(query, "").snapshot().state, state, "{query}");
    }
}

#[test]
fn every_board_and_figure_can_be_chosen() {
    let mut tab = played("", "");
    let choices::Presets { boards, figures, .. } = tab.presets();
    let mut pegs_in = |presets: Vec<choices::Preset>| {
        let choose = |preset: choices::Preset| {
            let Snapshot { picture, figure, .. } =
                tab.act(json!({ "choose": preset.picture.link }));
            format!("{} {}", figure.or(picture.board).unwrap(), picture.pegs.len())
        };
        let mut sizes = Vec::from_iter(presets.into_iter().map(choose));
        sizes.sort();
        sizes.join(", ")
    };
    assert_eq!(
        pegs_in(boards),
        "asymmetric 38, diamond 40, english 32, european 36, square6 35, triangle 14, \
         triangle4 9, triangle6 20, triangle7 27, triangle8 35, wiegleb 44"
    );
    assert_eq!(pegs_in(figures), "Arrow 17, Cross 6, Diamond 24, Fireplace 11, Plus 9, Pyramid 16");
}

#[test]
fn only_the_very_middle_is_the_centre() {
    for (board, centre) in
        [("english", Some(16)), ("triangle4", Some(4)), ("triangle", None), ("square6", None)]
    {
        assert_eq!(played(&format!("board={board}"), "").snapshot().centre, centre, "{board}");
    }
}

#[test]
fn a_refused_action_changes_nothing() {
    for is_editing in [false, true] {
        let host = FakeHost::default();
        let mut tab = open(&host, "");
        tab.jump("d2-d4 b3-d3");
        if is_editing {
            tab.act(json!({ "edit": "swap" }));
        }
        let before = (json!(tab.snapshot()), host.local.borrow().clone());
        for action in [
            json!({ "jump": "b3-d3" }),
            json!({ "goTo": 3 }),
            json!("redo"),
            json!({ "playMoves": { "start": "", "jumps": ["c1-c3"] } }),
            json!({ "chooseEmptyHole": "a1" }),
            json!({ "edit": { "toggle": ["c1", "a1"] } }),
            json!({ "setGoal": "a1" }),
            json!({ "resume": null }),
            json!({ "watch": "player=luck&games=2.5" }),
            replay("best-random-game", "", "c1-c3"),
        ] {
            assert!(tab.try_act(action.clone()).is_err(), "{action}");
            assert_eq!((json!(tab.snapshot()), host.local.borrow().clone()), before, "{action}");
        }
    }
}

#[test]
fn jumps_in_a_row_by_one_peg_are_one_move_so_far_as_they_are_made() {
    let mut tab = played("pegs=b4,c4,d5,e6", "b4-d4 d4-d6 e6-c6");
    let moves =
        |tab: &mut Tab| Vec::from_iter(tab.snapshot().game.moves.into_iter().map(|each| each.name));
    assert_eq!(moves(&mut tab), ["b4-d4-d6", "e6-c6"]);
    tab.act(json!("undo"));
    tab.act(json!("undo"));
    assert_eq!(moves(&mut tab), ["b4-d4"]);
}

#[test]
fn pasted_moves_go_on_from_the_position_or_else_from_the_start() {
    let mut tab = played("", "d2-d4");
    paste(&mut tab, "b3-d3").unwrap();
    assert_eq!(history(&tab), "d2-d4 b3-d3 |");
    assert_eq!(tab.snapshot().credit, Author::Pasted);
    let refusal = json!(paste(&mut tab, "b4-d4 c2-c4 c2-c4").unwrap_err());
    assert_eq!((&refusal["kind"], &refusal["number"]), (&json!("wrong-move"), &json!(3)));
    paste(&mut tab, "b4-d4 c2-c4").unwrap();
    assert_eq!(history(&tab), "b4-d4 c2-c4 |");
    tab.act(json!({ "resume": null }));
    assert_eq!(history(&tab), "d2-d4 b3-d3 |");
}

#[test]
fn edits_outlast_a_reload_and_are_undone_one_by_one_back_to_the_game() {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    tab.jump("d2-d4");
    tab.act(json!({ "edit": "clear" }));
    tab.act(json!({ "setGoal": "d4" }));
    (0..150).for_each(|_| drop(tab.act(json!({ "edit": { "toggle": ["c3", "d3"] } }))));
    tab.act(json!({ "edit": "fill" }));
    let mut tab = reload(&host, &mut tab);
    assert_eq!(tab.act(json!("undo")).picture.link, "?board=english&pegs=&finish=d4");
    while tab.dispatch(Action::Undo).is_ok() {}
    assert_eq!(tab.act(json!("finishEditing")).activity, Activity::Playing);
    assert_eq!((history(&tab).as_str(), tab.kept_games().len()), ("d2-d4 |", 0));
}

#[test]
fn whatever_needs_a_position_takes_the_edited_one() {
    for action in [
        json!("showHint"),
        json!("showAnswer"),
        json!("showProof"),
        json!({ "watch": "show=backtracking" }),
        json!({ "watch": "player=luck" }),
    ] {
        let mut tab = played("", "d2-d4");
        tab.act(json!({ "edit": "clear" }));
        tab.act(json!({ "edit": { "toggle": ["c3", "d3", "e4"] } }));
        let snapshot = tab.act(action);
        assert_ne!(snapshot.activity, Activity::Editing);
        assert_eq!(snapshot.picture.link, "?board=english&pegs=c3,d3,e4");
        assert_eq!(tab.kept_games()[0].jumps, 1);
    }
}

#[test]
fn an_edited_position_has_a_goal_only_if_the_person_chose_one() {
    let package = Course::english().packages.remove(0);
    assert!(package.picture.goal.is_some());
    for (mut tab, goal) in
        [(in_course(&package.picture.link, ""), None), (played("finish=d4", ""), Some("d4"))]
    {
        tab.act(json!({ "edit": "swap" }));
        assert_eq!(json!(tab.act(json!("finishEditing")).picture.goal), json!(goal));
    }
}

#[test]
fn a_half_entered_board_is_kept_when_another_game_takes_its_place() {
    let mut tab = played("", "d2-d4");
    tab.act(json!({ "edit": "clear" }));
    tab.act(json!({ "edit": { "toggle": ["c3", "d3", "e4"] } }));
    tab.act(json!({ "choose": "board=triangle" }));
    let pegs = Vec::from_iter(tab.kept_games().iter().map(|game| game.picture.pegs.len()));
    assert_eq!(pegs, [3, 31]);
}
