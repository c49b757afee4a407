//! What a snapshot says is true of the game and the memory on screen.

use super::*;

#[test]
fn practice_in_mid_game_does_not_make_that_game_unbeatable() {
    let mut tab = open(&FakeHost::default(), "matches=12&first=computer&seed=1");
    tab.reply().unwrap();
    practise(&mut tab, "perfect", 1000);
    assert!(!tab.snapshot().reason_is_current);
    while tab.snapshot().winner.is_none() {
        let snapshot = tab.snapshot();
        assert_eq!(snapshot.prospects, Prospects::UnbeatableNextGame);
        play(&mut tab, &[(snapshot.pile - 1) % 3]);
    }
    assert_eq!(tab.snapshot().winner, Some(Player::You));
    tab.restart();
    assert_eq!(tab.snapshot().prospects, Prospects::Unbeatable);
}

#[test]
fn a_sure_win_is_promised_only_until_it_slips() {
    let mut tab = open(&FakeHost::default(), "matches=12");
    play(&mut tab, &[2]);
    assert_eq!(tab.snapshot().prospects, Prospects::YouCanWin);
    tab.take(1).unwrap();
    assert_eq!(tab.snapshot().prospects, Prospects::YouCanWinNextGame);
    tab.restart();
    let snapshot = tab.snapshot();
    assert_eq!((snapshot.prospects, snapshot.pile, snapshot.games), (Prospects::YouCanWin, 12, 0));
}

#[test]
fn forgetting_in_another_tab_outdates_the_lesson_and_the_reason() {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    play(&mut tab, &[2, 2, 2]);
    tab.restart();
    play(&mut tab, &[2, 2, 2]);
    let before = tab.snapshot();
    assert!(before.changes_are_current && before.reason_is_current);
    open(&host.new_tab(), "").forget().unwrap();
    let after = tab.snapshot();
    assert!(!after.changes_are_current && !after.reason_is_current);
    assert_ne!(after.memory_key, before.memory_key);
}

#[test]
fn undo_shows_only_with_its_own_memory() {
    let mut tab = open(&FakeHost::default(), "");
    practise(&mut tab, "random", 100);
    tab.change_setting("matches", "21").unwrap();
    assert_eq!((tab.snapshot().undo, earlier_games(&tab)), (None, vec![]));
    tab.change_setting("matches", "10").unwrap();
    assert_eq!(tab.snapshot().games, 100);
}

#[test]
fn a_computer_that_never_moved_left_no_pile() {
    let mut tab = open(&FakeHost::default(), "matches=3&opponent=crossing-out");
    tab.take(2).unwrap();
    assert_eq!((tab.snapshot().piles_left, tab.snapshot().changes), (vec![], Some(vec![])));
    tab.change_setting("first", "computer").unwrap();
    assert_eq!(tab.snapshot().tally.you, 0);
    tab.change_setting("first", "you").unwrap();
    assert_eq!(tab.snapshot().tally.you, 1);
}

#[test]
fn the_side_of_a_tally_is_named_only_once_both_have_been_played() {
    let mut tab = open(&FakeHost::default(), "");
    play_ones(&mut tab);
    assert!(!tab.snapshot().has_both_tallies);
    tab.change_setting("first", "computer").unwrap();
    play_ones(&mut tab);
    tab.change_setting("first", "you").unwrap();
    assert!(tab.snapshot().has_both_tallies);
}
