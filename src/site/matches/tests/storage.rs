use super::*;

#[test]
fn a_reload_resumes_the_game_and_counts_it_once() {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    play(&mut tab, &FIRST_GAME[..2]);
    tab.take(1).unwrap();
    let mut reloaded = open(&host, "");
    assert_eq!(reloaded.snapshot().moves, tab.snapshot().moves);
    reloaded.reply().unwrap();
    reloaded.take(2).unwrap();
    for _ in 0..2 {
        let snapshot = open(&host, "").snapshot();
        assert_eq!((snapshot.winner, snapshot.games), (Some(Player::You), 1));
        assert_eq!(snapshot.changes.unwrap().len(), 3);
    }
}

#[test]
fn a_duplicated_tab_cannot_count_a_game_again_even_after_forgetting() {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    play(&mut tab, &FIRST_GAME[..3]);
    let mut twin = open(&host.duplicate_tab(), "");
    tab.take(2).unwrap();
    tab.forget().unwrap();
    twin.take(2).unwrap();
    assert_eq!((twin.snapshot().games, twin.snapshot().changes), (0, None));
}

#[test]
fn moves_out_of_turn_are_refused() {
    let mut tab = open(&FakeHost::default(), "");
    assert!(tab.reply().is_err() && tab.take(3).is_err());
    tab.take(1).unwrap();
    assert!(tab.take(1).is_err());
    assert_eq!(tab.snapshot().pile, 9);
}

#[test]
fn full_storage_keeps_the_old_save_and_catches_up_when_there_is_room() {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    play_ones(&mut tab);
    let before = stored(&host);
    host.quota.set(Some(0));
    play_ones(&mut tab);
    assert_eq!(
        (tab.snapshot().games, tab.snapshot().storage_problem),
        (2, Some(StorageProblem::Full))
    );
    assert_eq!(stored(&host), before);
    assert_eq!(tab.reloaded().snapshot().games, 2);
    host.quota.set(None);
    assert_eq!(tab.reloaded().snapshot().storage_problem, None);
    let later = open(&host.new_tab(), "");
    assert_eq!((later.snapshot().games, later.notebook().len()), (2, 2));
}

#[test]
fn unreadable_saves_are_kept_until_set_aside() {
    let host = FakeHost::default();
    let cases =
        [("{\"version\":1,", StorageProblem::Damaged), ("{\"version\":3}", StorageProblem::Newer)];
    for (copy, (text, trouble)) in (1..).zip(cases) {
        host.local.borrow_mut().insert(KEY.into(), text.into());
        let mut tab = open(&host.new_tab(), "");
        play_ones(&mut tab);
        let id = format!("learning:{ID}");
        assert_eq!(
            (tab.snapshot().storage_problem, tab.unreadable_text(&id)),
            (Some(trouble), Ok(text.into()))
        );
        tab.act(Action::SetAside(id)).unwrap();
        assert_eq!(
            stored(&host)[&format!("matchwits:backup:10:1,2:loses:score-table:{copy}")],
            text
        );
        assert_eq!((open(&host, "").snapshot().games, tab.snapshot().storage_problem), (1, None));
    }
}

#[test]
fn nothing_that_is_newer_or_cut_short_is_written_over_and_all_of_it_is_listed() {
    let used = FakeHost::default();
    let mut tab = open(&used, "");
    play_ones(&mut tab);
    practise(&mut tab, "random", 10);
    play(&mut tab, &[1]);
    let peg_game = include_str!("../../../../tests/data/formats/peg-game-v2.json").trim();
    used.set(Area::Local, "matchwits:peg-game", peg_game).unwrap();
    let newer = |text: &str| text.replacen("\"version\":", "\"version\":9", 1);
    let cut = |text: &str| text[..text.len() - 5].to_owned();

    let texts = used.local.borrow().clone();
    for (key, text) in &texts {
        for spoiled in [newer(text), cut(text)] {
            let host = used.new_tab();
            host.local.replace(texts.clone());
            host.set(Area::Local, key, &spoiled).unwrap();
            let mut tab = open(&host, "");
            play_ones(&mut tab);
            tab.forget().or_else(|_| tab.replace(tab.forgetting(), Some(Loss::Present))).unwrap();
            play_ones(&mut tab);
            assert_eq!(host.local.borrow()[key], spoiled);
            assert_eq!(tab.snapshot().games, 1, "{key}");

            let [listed] = &tab.data().unreadable[..] else { panic!("{key} is not listed") };
            assert_eq!(tab.unreadable_text(&listed.id).unwrap(), spoiled);
            assert!(tab.export().is_ok());
            tab.act(Action::DeleteUnreadable(listed.id.clone())).unwrap();
            let reloaded = open(&host.new_tab(), "");
            assert_eq!((reloaded.snapshot().games, reloaded.notebook().len()), (1, 1), "{key}");
            assert_eq!(
                (reloaded.data().unreadable, tab.snapshot().storage_problem),
                (vec![], None)
            );
        }
    }
}

#[test]
fn with_site_data_blocked_it_learns_and_keeps_games_for_as_long_as_the_page() {
    let host = FakeHost::default();
    host.is_blocked.set(true);
    let mut tab = open(&host, "");
    assert_eq!(tab.snapshot().storage_problem, Some(StorageProblem::Blocked));
    (0..40).for_each(|_| drop(play_ones(&mut tab)));
    play(&mut tab, &[2]);
    tab.change_setting("opponent", "friend").unwrap();
    tab.act(Action::BackToMyGame).unwrap();
    assert_eq!(
        (tab.snapshot().games, tab.notebook().len(), tab.snapshot().moves.len()),
        (40, 40, 2)
    );
}

#[test]
fn undo_restores_what_was_forgotten_until_more_is_learned() {
    let mut tab = open(&FakeHost::default(), "");
    play(&mut tab, &FIRST_GAME);
    let learned = scores(&tab);
    tab.forget().unwrap();
    assert_eq!(scores(&tab), [0.0; 9]);
    // Forgetting once more changes nothing, and so leaves the Undo in place.
    tab.forget().unwrap();
    tab.undo();
    assert_eq!((scores(&tab), tab.snapshot().tally.you), (learned, 1));
    tab.forget().unwrap();
    play_ones(&mut tab);
    assert!(tab.snapshot().undo.is_none());
}

#[test]
fn version_1_of_a_save_and_of_a_tab_opens_whole() {
    let host = FakeHost::default();
    let save = include_str!("../../../../tests/data/formats/save-v1.json");
    let game = include_str!("../../../../tests/data/formats/match-game-v1.json");
    host.set(Area::Local, KEY, save).unwrap();
    host.set(Area::Session, "matchwits:match-game", game).unwrap();
    let tab = open(&host, "");
    let snapshot = tab.snapshot();
    assert_eq!(scores(&tab), [1.0, 1.0, -1.0, 2.0, -1.0, 0.0, 2.0, -1.0, 0.0]);
    assert_eq!(
        (snapshot.tally.you, snapshot.tally.computer, snapshot.storage_problem),
        (1, 2, None)
    );
    assert_eq!((snapshot.moves.len(), snapshot.changes.unwrap().len()), (6, 3));
    assert_eq!(tab.training().curve.len(), 4);
}
