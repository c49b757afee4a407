//! Puzzles, records and the course.

use matchwits::pegs::{Difficulty, FewestVerdict, Position, Puzzle, Stage};

use super::*;
use crate::site::host::{Area, Host};
use crate::site::peg_records::{PuzzleFacts, Records, StartResults, StoredRecords};
use crate::site::storage::{Storage, StorageProblem};

const KEY: &str = "matchwits:peg-records";
const SAMPLE: &str = include_str!("../../../../tests/data/formats/peg-records-v1.json");
/// The cross upside down, which is not on the ladder.
const OWN: &str = "pegs=d3,d4,c5,d5,e5,d6";

fn rung(number: usize) -> String {
    Puzzle::ladder()[number - 1].position().link()
}

fn play(tab: &mut Tab, link: &str, jumps: &str) {
    tab.act(json!({ "choose": link }));
    tab.act(json!("restart"));
    tab.jump(jumps);
}

fn play_at_par(tab: &mut Tab, link: &str) {
    let FewestVerdict::Solvable(best) = Position::from_link(link).unwrap().fewest_moves() else {
        panic!()
    };
    play(tab, link, &best.jumps.iter().map(|jump| format!("{jump} ")).collect::<String>());
}

fn choose_own_puzzle(tab: &mut Tab) {
    let puzzle = PuzzleRequest::Position(Position::from_link(OWN).unwrap()).make().unwrap();
    tab.act(json!({ "choosePuzzle": puzzle }));
}

fn stars(tab: &mut Tab) -> u8 {
    tab.snapshot().progress.puzzle.unwrap().stars
}

#[test]
fn stars_are_earned_one_by_one_and_never_lost() {
    let mut tab = open(&FakeHost::default(), OWN);
    assert!(tab.snapshot().progress.can_be_rated);
    choose_own_puzzle(&mut tab);
    solve(&mut tab);
    tab.act(json!({ "followLine": 5 }));
    assert_eq!((tab.snapshot().picture.pegs.len(), stars(&mut tab)), (1, 0));

    let along_the_line = history(&tab).replace('|', "");
    tab.act(json!({ "goTo": 0 }));
    tab.jump(&along_the_line);
    assert_eq!(stars(&mut tab), 1);
    let above_par = "d5-f5 d3-d5 c5-e5 f5-d5 d6-d4";
    play(&mut tab, OWN, above_par);
    assert_eq!(stars(&mut tab), 2);
    play_at_par(&mut tab, OWN);
    play(&mut tab, OWN, above_par);
    assert_eq!((stars(&mut tab), tab.snapshot().progress.stars_earned), (3, 2));
}

#[test]
fn two_tabs_keep_each_others_records() {
    let host = FakeHost::default();
    let mut tabs = [open(&host, ""), open(&host.new_tab(), "")];
    play_at_par(&mut tabs[0], &rung(1));
    play_at_par(&mut tabs[1], &rung(3));
    let next = |tab: &mut Tab| tab.record_book().next.unwrap().number;
    assert_eq!(tabs.each_mut().map(next), [Some(2), Some(4)]);
    assert_eq!(open(&host.new_tab(), "").solved(), 2);
}

#[test]
fn a_run_of_puzzles_leaves_the_kept_games_alone() {
    let mut tab = played("", "d2-d4");
    (1..=25).for_each(|number| play_at_par(&mut tab, &rung(number)));
    tab.act(json!({ "resume": null }));
    assert_eq!(history(&tab), "d2-d4 |");
}

#[test]
fn a_standard_start_keeps_its_fewest_pegs_and_moves() {
    let mut tab = played("", "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5");
    play_at_par(&mut tab, "board=triangle&empty=4");
    play_at_par(&mut tab, CROSS);
    let pegs_and_moves = |best: progress::BestResult| (best.pegs, best.moves);
    assert_eq!(tab.snapshot().progress.best.map(pegs_and_moves), Some((1, Some(4))));
    let presets = tab.presets();
    let bests: Vec<_> = (presets.boards.iter().chain(&presets.figures).chain(&presets.played))
        .filter_map(|preset| Some((&*preset.title, pegs_and_moves(preset.best?))))
        .collect();
    assert_eq!(bests, [("d4", (26, None)), ("Cross", (1, Some(4))), ("4", (1, Some(9)))]);
}

#[test]
fn a_figure_shows_its_par_only_when_it_was_chosen_as_a_puzzle() {
    let host = FakeHost::default();
    let mut tab = open(&host, CROSS);
    let progress = tab.snapshot().progress;
    assert!(!progress.is_played_as_puzzle);
    tab.act(json!({ "choosePuzzle": progress.puzzle }));
    assert!(reload(&host, &mut tab).snapshot().progress.is_played_as_puzzle);
    assert!(!tab.act(json!({ "choose": CROSS })).progress.is_played_as_puzzle);
    assert!(tab.act(json!({ "choose": rung(1) })).progress.is_played_as_puzzle);
}

#[test]
fn version_1_of_the_records_opens_whole() {
    let host = FakeHost::default();
    host.set(Area::Local, KEY, SAMPLE).unwrap();
    Records::default().add_to(&Storage::new(host.clone()));
    assert_eq!(host.get(Area::Local, KEY).unwrap().as_deref(), Some(SAMPLE.trim()));
    assert_eq!(stars(&mut open(&host, CROSS)), 3);
}

#[test]
fn unreadable_records_are_kept_while_play_goes_on() {
    for (text, problem) in [
        (SAMPLE[..40].to_owned(), StorageProblem::Damaged),
        (SAMPLE.replace("\"moves\":4", "\"moves\":0"), StorageProblem::Damaged),
        (r#"{"version":2}"#.to_owned(), StorageProblem::Newer),
    ] {
        let host = FakeHost::default();
        host.set(Area::Local, KEY, &text).unwrap();
        let mut tab = open(&host, "");
        play_at_par(&mut tab, &rung(1));
        assert_eq!((stars(&mut tab), tab.snapshot().storage_problem), (3, Some(problem)));
        assert_eq!(host.get(Area::Local, KEY), Ok(Some(text.clone())));

        // This is what Your data does, on the other page of the same tab.
        Storage::new(host.clone()).set_aside(&Records::key(), "peg-records").unwrap();
        let mut tab = open(&host, "");
        assert_eq!(host.get(Area::Local, "matchwits:backup:peg-records:1"), Ok(Some(text)));
        assert_eq!((open(&host, "").solved(), tab.snapshot().storage_problem), (1, None));
    }
}

#[test]
fn records_that_found_no_room_go_with_the_next_write() {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    host.quota.set(Some(0));
    play_at_par(&mut tab, &rung(1));
    assert_eq!(tab.snapshot().storage_problem, Some(StorageProblem::Full));
    host.quota.set(None);
    play_at_par(&mut tab, &rung(2));
    assert_eq!((open(&host, "").solved(), tab.snapshot().storage_problem), (2, None));
}

#[test]
fn records_are_bounded_and_the_ladders_stay() {
    let host = FakeHost::default();
    play_at_par(&mut open(&host, ""), &rung(1));
    let mut many = Records::default();
    for number in 0..600 {
        let puzzle = Some(PuzzleFacts { par: 2, difficulty: Difficulty::Easy, date: None });
        let record =
            StartResults { start: format!("?board={number}"), puzzle, ..StartResults::default() };
        many.merge(&Records::of(record).unwrap());
    }
    let storage = Storage::new(host.clone());
    many.add_to(&storage);
    assert_eq!(Records::load(&storage).0.all().len(), 500);
    assert_eq!(open(&host, "").solved(), 1);
}

#[test]
fn opening_a_puzzle_evicts_no_result_and_the_puzzle_outlasts_a_reload() {
    let host = FakeHost::default();
    let storage = Storage::new(host.clone());
    let mut results = Records::default();
    for number in 0..500 {
        let record = StartResults {
            start: format!("?board={number}"),
            solved: true,
            ..StartResults::default()
        };
        results.merge(&Records::of(record).unwrap());
    }
    results.add_to(&storage);
    choose_own_puzzle(&mut open(&host, OWN));
    assert_eq!(Records::load(&storage).0, results);
    play_at_par(&mut open(&host, OWN), OWN);
    assert_eq!(stars(&mut open(&host.new_tab(), OWN)), 3);
}

#[test]
fn the_course_follows_a_game_through_its_stages() {
    let mut tab = in_course("finish=d4", "");
    for (number, stage) in (1..).zip(Stage::english_centre_game()) {
        for jump in stage.jumps() {
            let place = tab.snapshot().course.unwrap();
            assert_eq!((place.number, place.next_jump), (Some(number), Some(*jump)));
            tab.jump(&jump.to_string());
        }
    }
    let astray = in_course("finish=d4", "b4-d4 c2-c4 d4-b4 f4-d4").snapshot().course.unwrap();
    assert_eq!((astray.number, astray.begins_at, astray.next_jump), (Some(2), 3, None));
    let mut alone = in_course(&Course::english().packages[1].picture.link, "");
    assert_eq!(alone.snapshot().course.unwrap().number, None);
    assert_eq!(std::iter::from_fn(|| alone.dispatch(Action::Redo).ok()).count(), 6);
    assert!(in_course("board=triangle", "").snapshot().course.is_none());
}

#[test]
fn a_link_with_too_many_pegs_for_a_roomy_board_is_not_rated() {
    let can_be_rated = |count: u8| {
        let pegs: Vec<_> = (1..=count).map(|hole| hole.to_string()).collect();
        played(&format!("board=triangle8&pegs={}", pegs.join(",")), "")
            .snapshot()
            .progress
            .can_be_rated
    };
    assert_eq!((can_be_rated(12), can_be_rated(13)), (true, false));
}

#[test]
fn an_impossible_date_is_refused_in_a_file_and_dropped_from_stored_records() {
    for date in ["9999-99-99", "2030-02-29", "1900-02-29", "2030-04-31", "2030-01-00", "<b>"] {
        let text = SAMPLE.replace("2030-01-31", date);
        let file: StoredRecords = serde_json::from_str(&text).unwrap();
        assert!(Records::try_from(file).is_err(), "{date}");

        let host = FakeHost::default();
        host.set(Area::Local, KEY, &text).unwrap();
        let mut tab = open(&host, CROSS);
        assert_eq!((stars(&mut tab), tab.record_book().days.len()), (3, 0));
    }
    assert!(PuzzleRequest::Day("2000-02-29".into()).make().is_some());
}
