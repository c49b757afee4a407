//! The history, and what happens to it when storage fills or tabs collide.

use super::*;

#[test]
fn forgetting_can_be_restored_after_a_reload_and_more_games() {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    practise(&mut tab, "random", 100);
    let learned = scores(&tab);
    tab.forget().unwrap();
    let mut tab = open(&host, "");
    play_ones(&mut tab);
    let earlier = tab.data().memories[0].history[0];
    assert_eq!(
        (earlier.before, earlier.games, tab.snapshot().undo),
        (ReplacedBy::Forget, 100, None)
    );
    tab.restore(0).unwrap();
    assert_eq!((scores(&tab), earlier_games(&tab)[0]), (learned, 1));
    tab.restore(0).unwrap();
    assert_eq!(tab.notebook().len(), 1);
}

#[test]
fn it_asks_before_a_sixth_state_pushes_one_out_and_practice_pushes_none_out() {
    let mut tab = open(&FakeHost::default(), "seed=1");
    for games in 1..=5 {
        (0..games).for_each(|_| drop(play_ones(&mut tab)));
        tab.forget().unwrap();
    }
    for _ in 0..6 {
        practise(&mut tab, "random", 10);
        play_ones(&mut tab);
    }
    assert_eq!(earlier_games(&tab), [55, 5, 4, 3, 2, 1]);
    tab.restore(5).unwrap();
    assert_eq!((tab.snapshot().games, earlier_games(&tab)), (1, vec![66, 55, 5, 4, 3, 2]));

    assert_eq!(tab.forget(), Err(Refusal::HistoryFull { games: 2 }));
    let state = tab.data().memories[0].history[2].id;
    tab.act(Action::DeleteEarlierState { memory: ID.into(), state }).unwrap();
    tab.forget().unwrap();
    practise(&mut tab, "random", 7);
    tab.replace(tab.forgetting(), Some(Loss::Oldest)).unwrap();
    assert_eq!(earlier_games(&tab), [7, 0, 1, 66, 4, 3]);
}

#[test]
fn the_same_state_is_in_the_history_once() {
    let mut tab = open(&FakeHost::default(), "seed=1");
    for _ in 0..7 {
        play_ones(&mut tab);
        tab.forget().unwrap();
    }
    assert_eq!(earlier_games(&tab), [1]);
}

#[test]
fn version_2_of_a_history_opens_whole() {
    let (host, id) = (FakeHost::default(), format!("{ID}:penalty=3"));
    let sample = include_str!("../../../../tests/data/formats/step-back-v2.json");
    host.set(Area::Local, &format!("matchwits:step-back:{id}"), sample).unwrap();
    let mut tab = open(&host, "penalty=3");
    assert_eq!(earlier_games(&tab), [12, 1]);
    tab.restore(0).unwrap();
    assert_eq!((tab.snapshot().games, tab.notebook().len()), (12, 2));
}

#[test]
fn games_that_were_only_held_are_learned_again_when_another_tab_saves() {
    for is_damaged in [false, true] {
        let host = FakeHost::default();
        if is_damaged {
            host.set(Area::Local, KEY, "{oops").unwrap();
        }
        host.quota.set((!is_damaged).then_some(0));
        let mut tab = open(&host, "");
        (0..40).for_each(|_| drop(play_ones(&mut tab)));
        host.quota.set(None);
        let mut other = open(&host.new_tab(), "");
        assert_eq!(other.act(Action::SetAside(format!("learning:{ID}"))).is_ok(), is_damaged);
        (0..5).for_each(|_| drop(play_ones(&mut other)));

        assert_eq!((tab.snapshot().games, tab.snapshot().storage_problem), (45, None));
        assert_eq!((other.snapshot().games, other.notebook().len()), (45, 45));
    }
}

#[test]
fn all_memories_are_listed_and_forgotten_together_and_each_can_be_restored() {
    let host = FakeHost::default();
    host.set(Area::Local, "matchwits:learning:10:hal", "{\"version\":9}").unwrap();
    let mut tab = open(&host, "");
    for matches in ["11", "12", "10"] {
        tab.change_setting("matches", matches).unwrap();
        practise(&mut tab, "random", matches.parse().unwrap());
    }
    let games = |tab: &Tab| Vec::from_iter(tab.data().memories.iter().map(|memory| memory.games));
    assert_eq!(games(&tab), [10, 11, 12]);
    assert_eq!(tab.data().unreadable[0].problem, Some(StorageProblem::Newer));

    tab.forget_all().unwrap();
    let forgotten = stored(&host);
    tab.forget_all().unwrap();
    assert_eq!(stored(&host), forgotten);
    let mut tab = tab.reloaded();
    tab.act(Action::OpenMemory("12:1,2:loses:score-table".into())).unwrap();
    tab.undo();
    assert_eq!((games(&tab), tab.snapshot().setup.matches), (vec![12, 0, 0], 12));

    tab.act(Action::SetAside("learning:10:hal".into())).unwrap();
    let backup = tab.data().unreadable.remove(0).id;
    assert_eq!(tab.unreadable_text(&backup).unwrap(), "{\"version\":9}");
    tab.act(Action::DeleteUnreadable(backup.clone())).unwrap();
    assert_eq!(tab.unreadable_text(&backup), Err(Refusal::Unavailable));
}

#[test]
fn forgetting_in_mid_game_keeps_the_persons_moves() {
    let mut tab = open(&FakeHost::default(), "");
    play_ones(&mut tab);
    play(&mut tab, &[2]);
    let before = tab.snapshot();
    tab.forget().unwrap();
    assert_eq!((tab.snapshot().moves, tab.snapshot().games), (before.moves, 0));
    assert_ne!(tab.snapshot().notices.data_changes, before.notices.data_changes);
}

#[test]
fn without_room_in_the_history_it_asks_first() {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    play(&mut tab, &FIRST_GAME);
    leave_room(&host, 100);
    let before = stored(&host);
    for consent in [None, Some(Loss::Oldest)] {
        assert_eq!(tab.replace(tab.forgetting(), consent), Err(Refusal::NoRoomForHistory));
    }
    assert_eq!(stored(&host), before);
    tab.replace(tab.forgetting(), Some(Loss::Present)).unwrap();
    assert_eq!((tab.reloaded().snapshot().games, earlier_games(&tab)), (0, vec![]));
}

#[test]
fn practice_that_full_storage_held_back_is_stored_once_there_is_room() {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    play_ones(&mut tab);
    let before = stored(&host);
    host.quota.set(Some(0));
    practise(&mut tab, "random", 10);
    assert_eq!(
        (tab.snapshot().games, tab.snapshot().storage_problem),
        (11, Some(StorageProblem::Full))
    );
    assert_eq!(stored(&host), before);
    host.quota.set(None);
    tab.reloaded();
    let later = open(&host.new_tab(), "");
    assert_eq!((later.snapshot().games, earlier_games(&later)), (11, vec![1]));
}

#[test]
fn two_tabs_that_finish_at_the_same_instant_both_count_unless_the_memory_is_forgotten() {
    let host = FakeHost::default();
    let mut tabs = [open(&host, ""), open(&host.new_tab(), "")];
    let collide = |[first, second]: &mut [Tab; 2]| {
        let seen_by_both = host.local.borrow().clone();
        play_ones(first);
        // The browser has not told the second tab of that write yet.
        host.local.replace(seen_by_both);
        play_ones(second);
    };
    for round in 1..=40 {
        collide(&mut tabs);
        assert_eq!(tabs.each_ref().map(|tab| tab.snapshot().games), [2 * round; 2]);
    }
    collide(&mut tabs);
    tabs[1].forget().unwrap();
    assert_eq!(tabs[0].snapshot().games, 0);
}

#[test]
fn the_history_of_a_damaged_save_can_be_restored_before_or_after_starting_afresh() {
    for restores_first in [true, false] {
        let host = FakeHost::default();
        let mut tab = open(&host, "");
        play_ones(&mut tab);
        let learned = scores(&tab);
        practise(&mut tab, "random", 10);
        host.set(Area::Local, KEY, "{oops").unwrap();

        let mut tab = open(&host, "");
        if restores_first {
            tab.restore(0).unwrap();
            assert_eq!(host.get(Area::Local, KEY), Ok(Some("{oops".into())));
        }
        tab.act(Action::SetAside(format!("learning:{ID}"))).unwrap();
        if !restores_first {
            tab.restore(0).unwrap();
        }
        let reloaded = open(&host, "");
        assert_eq!((scores(&reloaded), reloaded.notebook().len()), (learned, 1));
        assert_eq!(reloaded.data().unreadable.len(), 1);
    }
}
