//! Every figure that the lesson prints, in each language, is what its slide's game gives.

use matchwits::matches::{BuiltIn, Computer, Rules};

use super::super::lesson::{SlideExperiment, TableFrame};
use super::*;

const LANGUAGES: [&str; 4] = ["en", "de", "es", "fr"];

/// Opens a slide on a device that has been used.
fn slide(number: u8) -> Tab {
    let host = FakeHost::default();
    practise(&mut open(&host, ""), "random", 10);
    open(&host, &format!("step={number}"))
}

/// The part of `source` that follows `start`, up to `end`.
fn between<'a>(source: &'a str, start: &str, end: &str) -> &'a str {
    source.split_once(start).expect(start).1.split_once(end).expect(end).0
}

/// The numbers in a text. A mark that groups thousands is followed by "000".
fn numbers_in(text: &str) -> Vec<f64> {
    let mut text = text.replace('−', "-");
    for mark in [",", ".", "\u{a0}", "\u{202f}"] {
        text = text.replace(&format!("{mark}000"), "000");
    }
    text.split(|c: char| !c.is_ascii_digit() && c != '-').flat_map(str::parse).collect()
}

/// Asserts that one text of a step has just these numbers, in this order.
fn assert_says(step: &str, entry: &str, numbers: &[f64]) {
    for language in LANGUAGES {
        let path = format!("www/assets/lang/{language}/lesson-steps.js");
        let catalogue = std::fs::read_to_string(path).unwrap();
        let texts = between(&catalogue, &format!("{step}: {{"), "},");
        let text = between(texts, &format!("{entry}:"), "\",");
        assert_eq!(numbers_in(text), numbers, "{language}: {text}");
    }
}

/// Asserts that one list of a step in steps.js has just these numbers.
fn assert_draws(step: &str, list: &str, numbers: &[f64]) {
    let steps = std::fs::read_to_string("www/assets/js/lesson/steps.js").unwrap();
    let step = between(&steps, &format!("id: \"{step}\""), "}");
    assert_eq!(numbers_in(between(step, &format!("{list}: ["), "]")), numbers);
}

fn piles_left(tab: &Tab) -> Vec<f64> {
    tab.snapshot().piles_left.into_iter().map(f64::from).collect()
}

fn tables(slide: u8) -> [Vec<TableFrame>; 2] {
    let Some(SlideExperiment::Tables { tables, .. }) = SlideExperiment::run(slide) else {
        panic!("no tables")
    };
    tables
}

fn values(frame: &TableFrame) -> Vec<f64> {
    frame.memory.iter().map(|cell| cell.value).collect()
}

fn percent_unbeatable(slide: u8) -> [f64; 2] {
    let Some(SlideExperiment::Classes { games, unbeatable }) = SlideExperiment::run(slide) else {
        panic!("no classes")
    };
    assert_eq!(games.last(), Some(&500));
    unbeatable.map(|shares| shares.last().unwrap() * 100.0)
}

#[test]
fn of_two_people_the_second_can_always_win() {
    let snapshot = slide(1).snapshot();
    assert!(snapshot.is_friend);
    assert_says("pairs", "setting", &[1.0, 2.0]);
    assert_eq!((snapshot.pile, snapshot.first), (10, Player::You));
    assert_eq!(Rules::default().favoured(), Player::Computer);
}

#[test]
fn the_first_loss_costs_each_pile_that_was_left_a_point() {
    let mut tab = slide(2);
    assert_says("beat", "check", &FIRST_GAME.map(f64::from));
    play(&mut tab, &FIRST_GAME);
    assert_eq!(tab.snapshot().winner, Some(Player::You));
    assert_says("beat", "answer", &[piles_left(&tab), vec![-1.0]].concat());
    assert_draws("beat", "scores", &scores(&tab));
    assert_draws("beat", "marked", &piles_left(&tab));
}

#[test]
fn the_same_opening_then_gets_another_reply() {
    let mut tab = slide(3);
    play(&mut tab, &[1]);
    let (reply, scores) = (&tab.snapshot().moves[1], scores(&tab));
    let (take, leaves) = (reply.take.into(), reply.leaves.into());
    assert_says("again", "answer", &[take, leaves, 7.0, scores[6], 8.0, scores[7]]);
    assert_draws("again", "scores", &scores);
}

#[test]
fn after_four_games_nobody_can_beat_it() {
    let mut tab = slide(4);
    let Snapshot { tally, prospects, moves, .. } = tab.snapshot();
    assert_eq!(
        (tally.you, tally.computer, prospects, moves.len()),
        (2, 2, Prospects::Unbeatable, 0)
    );
    assert_draws("lose", "scores", &scores(&tab));
    play(&mut tab, &[2, 1, 2]);
    assert_says("lose", "answer", &piles_left(&tab));
    assert_draws("lose", "marked", &piles_left(&tab));
}

#[test]
fn the_bad_teacher_leaves_a_table_that_never_beats_a_perfect_player() {
    let [spoiled, taught] = tables(5).map(|mut frames| frames.pop().unwrap());
    assert_says("teacher", "setting", &[1000.0, spoiled.won.into()]);
    assert_eq!((spoiled.chance, taught.chance), (0.0, 1.0));

    let tab = open(&FakeHost::default(), "seed=5&practice=random:1000");
    assert_eq!(scores(&tab), values(&spoiled));
    assert_draws("teacher", "scores", &values(&spoiled));
    let computer = Computer::restore(BuiltIn::default(), Rules::default(), &scores(&tab)).unwrap();
    let habits = computer.bad_habits(Player::You).into_iter().rev();
    let habits: Vec<f64> = habits.map(|habit| (habit.pile - habit.take).into()).collect();
    assert_says("teacher", "answer", &[vec![0.0], habits, vec![7.0]].concat());
}

#[test]
fn only_the_table_that_explores_tries_pile_7_again() {
    let [spoiled, exploring] = tables(6);
    let mut sevens: Vec<_> = spoiled.iter().map(|frame| values(frame)[6]).collect();
    sevens.dedup();
    assert_eq!(sevens, [0.0, -1.0]);
    let last = exploring.last().unwrap();
    assert_eq!(last.chance, 1.0);
    assert_says("explore", "answer", &[7.0, -1.0, 7.0, values(last)[6]]);
    assert_draws("explore", "scores", &values(last));
}

#[test]
fn a_class_does_better_with_a_perfect_teacher_or_a_larger_penalty() {
    let [usual, taught] = percent_unbeatable(7);
    assert_eq!(taught, 100.0);
    assert_says("luck", "setting", &[1000.0, 500.0]);
    assert_says("luck", "answer", &[usual.round()]);
    let [usual, punished] = percent_unbeatable(8);
    assert_says("whatIf", "answer", &[punished.round(), usual.round()]);
}

#[test]
fn with_21_matches_the_table_starts_from_zeros() {
    let tab = slide(9);
    assert_eq!(scores(&tab), [0.0; 20]);
    let matches = f64::from(tab.snapshot().pile);
    let to_leave = tab.dispatch(Action::Show("activity=trick".into())).unwrap().trick;
    let to_leave: Vec<f64> = to_leave.iter().rev().map(|each| each.pile.into()).collect();
    assert_says("talk", "check", &[matches]);
    assert_says("talk", "answer", &[&[matches], &to_leave[..3]].concat());
    assert_draws("talk", "marked", &to_leave);
}

#[test]
fn a_link_that_has_other_parts_beside_its_step_opens_that_slide() {
    for (number, parts) in [
        (1, "opponent=friend&memory=fresh"),
        (4, "replay=1212-1212-222-2211"),
        (5, "seed=5&practice=random:1000&activity=trick"),
        (8, "seed=5&memory=fresh&penalty=3&activity=comparison"),
    ] {
        let tab = open(&FakeHost::default(), &format!("{parts}&step={number}&lang=de"));
        assert_eq!(tab.address(), format!("?step={number}"));
        assert!(tab.snapshot().show.kind.is_none());
        assert_eq!(scores(&tab), scores(&slide(number)));
    }
}

#[test]
fn following_a_slides_link_again_sets_it_up_afresh() {
    let mut tab = slide(1);
    tab.take(2).unwrap();
    assert_eq!(tab.reloaded().snapshot().pile, 8);
    assert_eq!(open(&tab.host, "step=1").snapshot().pile, 10);
}
