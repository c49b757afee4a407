use super::*;

fn used_browser() -> FakeHost {
    let host = FakeHost::default();
    practise(&mut open(&host, ""), "random", 100);
    host
}

#[test]
fn the_three_known_games_replay_however_a_link_spells_them() {
    let expected = [
        (vec![7, 4, 1], Player::Computer, [1, 1, -1, 2, -1, 0, 2, -1, 0]),
        (vec![7, 4, 2], Player::Computer, [0, 1, -1, 1, -1, 0, 1, -1, 0]),
        (vec![8, 5, 3], Player::You, [0, 0, -1, 0, -1, 0, 0, -1, 0]),
    ]
    .map(|(piles, winner, table)| (piles, winner, table.map(f64::from).to_vec()));
    for text in ["1212-1212-222", "+1212+–+1212+–+222+", "1212,1212,222", "1,2,1,2;1+2+1+2;2.2.2"]
    {
        let host = used_browser();
        let before = stored(&host);
        let tab = open(&host, &format!("replay={text}"));
        let address = tab.address();
        assert!(address.ends_with("&memory=fresh&replay=1212-1212-222"), "{text}");
        for tab in [tab, open(&host.new_tab(), &address)] {
            let games = tab.notebook().into_iter();
            let noted: Vec<_> =
                games.map(|game| (left_by_computer(&game), game.winner, game.table)).collect();
            assert_eq!(noted, expected, "{text}");
            assert!(tab.snapshot().is_scratch && tab.snapshot().changes_are_current);
        }
        assert_eq!(stored(&host), before);
    }
}

#[test]
fn a_bad_replay_names_its_game_turn_and_take_and_plays_nothing() {
    let illegal = |game, turn, take: &str, pile| Refusal::ReplayIllegalTake {
        game,
        turn,
        take: take.into(),
        pile,
        legal: vec![1, 2],
    };
    for (text, problem) in [
        ("1212-1312", illegal(2, 2, "3", 7)),
        ("1+x", illegal(1, 2, "x", 8)),
        ("1,12", illegal(1, 2, "12", 8)),
        ("12121", Refusal::ReplayPastEnd { game: 1, turn: 5, take: "1".into() }),
        ("12-222", Refusal::ReplayUnfinished { game: 1, pile: 5 }),
        (&"222-".repeat(101), Refusal::ReplayTooLong { limit: 100 }),
        ("1&opponent=friend", Refusal::NeedsComputer),
    ] {
        let snapshot = open(&used_browser(), &format!("replay={text}")).snapshot();
        assert_eq!(snapshot.notices.link_problems, [problem]);
        assert_eq!((snapshot.is_scratch, snapshot.games, snapshot.pile), (true, 0, 10));
    }
}

#[test]
fn a_scratch_memory_starts_empty_survives_a_reload_and_touches_nothing() {
    let host = used_browser();
    let before = host.local.borrow().clone();
    let mut tab = open(&host, "memory=fresh");
    assert_eq!(tab.snapshot().games, 0);
    play(&mut tab, &FIRST_GAME);
    practise(&mut tab, "random", 10);
    tab.forget().unwrap();
    tab.undo();
    tab.change_setting("first", "computer").unwrap();
    let reloaded = tab.reloaded();
    assert_eq!((reloaded.snapshot().games, reloaded.notebook().len()), (11, 1));
    assert_eq!(open(&host.new_tab(), "memory=fresh").snapshot().games, 0);
    let again = open(&host, &tab.address());
    assert_eq!((again.snapshot().games, earlier_games(&again)), (0, vec![]));
    assert_eq!(*host.local.borrow(), before);
}

#[test]
fn leaving_a_scratch_memory_returns_to_the_saved_game() {
    let mut tab = open(&used_browser(), "");
    play(&mut tab, &[1]);
    let before = tab.snapshot();
    let mut tab = open(&tab.host, "replay=1212");
    assert_ne!(tab.snapshot().memory_id, before.memory_id);
    tab.act(Action::LeaveScratch).unwrap();
    assert_eq!((tab.snapshot().moves, tab.snapshot().games), (before.moves, 100));
}

#[test]
fn back_to_my_game_passes_over_a_replay_that_the_person_has_navigated_away_from() {
    let challenge = "challenge=warm-up";
    for links in [&["replay=1212-1", challenge][..], &["replay=1212-1", "", "step=3"]] {
        let host = FakeHost::default();
        play(&mut open(&host, "matches=21"), &[2]);
        let mut tabs: Vec<_> = links.iter().map(|link| open(&host, link)).collect();
        let back = tabs.pop().unwrap().dispatch(Action::BackToMyGame).unwrap();
        assert_eq!((back.is_scratch, back.pile), (false, 18), "{links:?}");
    }
}

#[test]
fn leaving_a_links_scratch_memory_brings_none_of_its_settings_along() {
    let host = FakeHost::default();
    let mut tab = open(&host, "matches=12");
    play(&mut tab, &[1]);
    let mut linked = open(&host, "memory=fresh&penalty=3&seed=5");
    linked.act(Action::LeaveScratch).unwrap();
    let [before, after] = [tab, linked].map(|tab| tab.snapshot());
    assert_eq!((after.address, after.moves), (before.address, before.moves));
}

#[test]
fn a_link_opens_its_own_state_whatever_the_tab_did_before() {
    let host = used_browser();
    let mut by_hand = open(&host, "seed=5&memory=fresh");
    practise(&mut by_hand, "random", 1000);
    let expected = scores(&by_hand);
    practise(&mut by_hand, "random", 1);
    let mut linked = open(&host, "seed=5&practice=random:1000");
    assert_eq!(scores(&linked), expected);
    play_ones(&mut linked);
    assert_eq!(scores(&open(&host, &linked.address())), expected);

    let next = open(&host, "replay=1212-").snapshot();
    assert_eq!((next.games, next.pile), (1, 10));
    assert_eq!(open(&host, "replay=1212-1").snapshot().pile, 7);
}

#[test]
fn the_scratch_memory_of_a_faulty_link_survives_a_reload() {
    let host = FakeHost::default();
    let mut tab = open(&host, "replay=1212-9");
    play_ones(&mut tab);
    tab.take(2).unwrap();
    let reloaded = tab.reloaded().snapshot();
    assert_eq!((reloaded.games, reloaded.pile, reloaded.notices.link_problems.len()), (1, 8, 1));
}

#[test]
fn a_link_names_the_side_even_for_the_tabs_own_game() {
    let host = FakeHost::default();
    for (side, expected) in [("", false), ("winning", true), ("own", false)] {
        let query = if side.is_empty() { "matches=60" } else { &format!("matches=60&side={side}") };
        assert_eq!(open(&host, query).snapshot().settings.trains_other_side, expected, "{query}");
    }
}

#[test]
fn back_finds_the_memory_of_an_earlier_scratch_link_and_old_ones_are_cleared_away() {
    let host = FakeHost::default();
    let mut first = open(&host, "memory=fresh");
    play_ones(&mut first);
    play(&mut first, &[2]);
    play(&mut open(&host, "replay=1212-222-"), &[1]);
    let back = first.reloaded().snapshot();
    assert_eq!((back.games, back.moves), (1, first.snapshot().moves));
    for _ in 0..30 {
        open(&host, "replay=1212");
    }
    assert!(host.session.borrow().len() < 15);
}

#[test]
fn no_slide_changes_what_the_site_next_opens_with() {
    let host = FakeHost::default();
    for step in 1..=10 {
        let mut tab = open(&host, &format!("step={step}"));
        assert!(tab.snapshot().notices.link_problems.is_empty() && tab.snapshot().is_scratch);
        tab.take(1).ok();
        assert_eq!(tab.reloaded().snapshot().moves, tab.snapshot().moves);
    }
    open(&host, "step=8").act(Action::LeaveScratch).unwrap();
    for host in [host.new_tab(), host] {
        assert_eq!(open(&host, "").address(), "");
    }
}

#[test]
fn the_scratch_memory_of_version_3_of_a_tab_opens_whole() {
    let host = FakeHost::default();
    let game = r#"{"version":3,"id":1,"link":"?seed=1&memory=fresh","moves":[],"lesson":null}"#;
    host.set(Area::Session, "matchwits:match-game", game).unwrap();
    let key = format!("matchwits:scratch:learning:{ID}");
    host.set(Area::Session, &key, &sample("save-v1.json")).unwrap();
    assert_eq!(Tab::open(&host, "memory=fresh", false).snapshot().games, 3);
}
