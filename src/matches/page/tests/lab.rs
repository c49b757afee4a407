use super::*;
use crate::matches::Opponent;
use crate::matches::named::Named;

#[test]
fn practice_does_not_depend_on_how_it_is_sliced() {
    let run = |budget| {
        let mut tab = open(&FakeHost::default(), "opponent=q-learning&seed=3");
        tab.start_practice("itself", "1,000").unwrap();
        while tab.advance_practice(budget).unwrap().played < 1000 {}
        tab.finish_practice().unwrap();
        (scores(&tab), tab.lab_report().curve)
    };
    assert_eq!(run(7), run(1000));
}

#[test]
fn practice_has_its_own_tally_and_can_be_undone() {
    let mut tab = open(&FakeHost::default(), "");
    practise(&mut tab, "perfect", 100);
    assert_eq!((tab.lab_report().practice.games(), tab.snapshot().tally.games()), (100, 0));
    assert!(tab.snapshot().unbeatable);
    tab.undo().unwrap();
    assert_eq!((scores(&tab), tab.lab_report().curve.len()), (vec![0.0; 9], 1));
}

#[test]
fn practice_that_was_overtaken_is_not_kept() {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    tab.start_practice("random", "50").unwrap();
    tab.advance_practice(50).unwrap();
    play_ones(&mut open(&host.duplicate_tab(), ""));
    assert!(tab.finish_practice().unwrap_err().0.contains("not kept"));
    assert_eq!(tab.snapshot().games, 1);
}

#[test]
fn the_watched_game_is_the_one_that_counts() {
    for opponent in Opponent::learners() {
        for teacher in ["random", "perfect", "itself"] {
            let mut tab = open(&FakeHost::default(), &format!("opponent={}", opponent.name()));
            let mut expected = tab.snapshot().memory;
            tab.start_practice(teacher, "1").unwrap();
            let watched = tab.preview_practice().unwrap();
            for change in watched.lesson {
                let place = (change.cell.pile, change.cell.take);
                *expected.iter_mut().find(|cell| (cell.pile, cell.take) == place).unwrap() =
                    change.cell;
            }
            let won = tab.advance_practice(1).unwrap().won == 1;
            tab.finish_practice().unwrap();
            assert_eq!(tab.snapshot().memory, expected);
            assert_eq!(watched.winner == Some(Player::Computer), won);
        }
    }
}

#[test]
fn the_lab_can_work_on_the_side_that_can_win() {
    let mut tab = open(&FakeHost::default(), "first=computer");
    practise(&mut tab, "perfect", 50);
    assert_eq!((tab.lab_report().practice.computer, tab.lab_report().skill.chance), (0, 0.0));
    tab.forget().unwrap();
    tab.use_winning_side(true);
    practise(&mut tab, "perfect", 50);
    assert!(tab.lab_report().skill.unbeatable && !tab.snapshot().unbeatable);
}

#[test]
fn a_random_teacher_spoils_about_29_percent_of_score_tables() {
    let host = FakeHost::default();
    let mut tab = open(&host, "seed=1");
    tab.start_comparison("random", "3000", "500").unwrap();
    let report = tab.advance_comparison(u32::MAX).unwrap();
    let spoiled = 1.0 - report.series[0].unbeatable.last().unwrap();
    assert!((0.26..0.32).contains(&spoiled), "{spoiled}");
    assert_eq!((report.progress, report.series.len()), (1.0, 4));
    assert!(stored(&host).is_empty());
}
