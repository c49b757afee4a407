//! Challenges, and two people at one device.

use super::super::challenge::{CHALLENGES, ChallengeReport, Hint};
use super::*;

/// Plays one game of the present challenge, leaving one of `piles` whenever it can.
fn attempt(tab: &mut Tab, first: Player, piles: &[u8]) -> Player {
    tab.restart();
    tab.act(Action::ChooseFirst(first)).unwrap();
    loop {
        let Snapshot { turn, winner, legal, pile, .. } = tab.snapshot();
        match turn {
            None => return winner.unwrap(),
            Some(Player::Computer) => tab.reply().unwrap(),
            Some(Player::You) => {
                let good = legal.into_iter().find(|take| piles.contains(&(pile - take)));
                tab.take(good.unwrap_or(1)).unwrap();
            }
        }
    }
}

fn win_warm_up(tab: &mut Tab, losses: u32) {
    tab.change_setting("challenge", "warm-up").unwrap();
    for _ in 0..losses {
        assert_eq!(attempt(tab, Player::Computer, &[]), Player::Computer);
    }
    assert_eq!(attempt(tab, Player::You, &[1, 4, 7]), Player::You);
}

#[test]
fn the_last_hint_wins_each_challenge_and_the_other_start_cannot() {
    let host = FakeHost::default();
    for challenge in CHALLENGES {
        let mut tab = open(&host, &format!("challenge={}", challenge.id));
        assert_eq!(challenge.rules().matches(), tab.snapshot().challenge.unwrap().matches);
        for hint in [Hint::Idea, Hint::Endgame, Hint::Plan] {
            tab.act(Action::NextHint).unwrap();
            let report = tab.snapshot().challenge.unwrap();
            assert_eq!(report.hint, Some(hint));
            assert!(hint != Hint::Endgame || report.piles.len() == 3);
        }
        assert_eq!(tab.act(Action::NextHint), Err(Refusal::Unavailable));
        let ChallengeReport { first, piles, .. } = tab.snapshot().challenge.unwrap();
        assert_eq!(attempt(&mut tab, first.other(), &piles), Player::Computer);
        assert!(tab.snapshot().challenge.unwrap().learner_games.is_none());
        for _ in 0..2 {
            assert_eq!(attempt(&mut tab, first, &piles), Player::You);
        }
        let report = open(&host, "").snapshot().challenge.unwrap();
        let learner_games = report.learner_games.unwrap();
        assert_eq!(report.games, 2);
        assert!(learner_games < 1000, "{}", challenge.id);
    }
    assert_eq!(stored(&host).into_keys().collect::<Vec<_>>(), [PROGRESS_KEY]);
}

#[test]
fn a_challenge_waits_for_the_choice_and_keeps_it_across_a_reload() {
    let host = FakeHost::default();
    let mut tab = open(&host, "matches=50&challenge=after-you&first=computer");
    let snapshot = tab.snapshot();
    assert_eq!((snapshot.pile, snapshot.turn, snapshot.is_choosing_first), (13, None, true));
    assert_eq!(tab.address(), "?challenge=after-you");
    assert!(tab.take(1).is_err() && tab.reply().is_err());
    tab.act(Action::ChooseFirst(Player::Computer)).unwrap();
    assert_eq!(tab.act(Action::ChooseFirst(Player::You)), Err(Refusal::Unavailable));

    let mut tab = tab.reloaded();
    tab.reply().unwrap();
    tab.take(1).unwrap();
    assert_eq!(open(&host.new_tab(), "").snapshot().moves, tab.snapshot().moves);
    tab.restart();
    assert_eq!((tab.snapshot().is_choosing_first, tab.challenges()[1].games), (true, 1));

    tab.change_setting("matches", "14").unwrap();
    assert!(tab.snapshot().challenge.is_none() && tab.snapshot().turn.is_some());
    assert_eq!(tab.snapshot().setup.opponent, Opponent::ScoreTable);
}

#[test]
fn progress_travels_in_the_export_and_the_better_record_stays() {
    let file = |losses| {
        let mut tab = open(&FakeHost::default(), "");
        win_warm_up(&mut tab, losses);
        tab.export().unwrap().text
    };
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    for (losses, games) in [(2, 3), (4, 3), (0, 1)] {
        let preview = tab.preview(&file(losses)).unwrap();
        assert_eq!((preview.memories.len(), preview.challenges), (0, 1));
        tab.import(&file(losses)).unwrap();
        assert_eq!((tab.reloaded().challenges()[0].games, tab.snapshot().undo), (games, None));
    }
    let damaged = file(0).replace("\"games\":1", "\"games\":0");
    assert_eq!(tab.import(&damaged), Err(Refusal::FileDamaged { field: "challenges".into() }));

    tab.act(Action::ResetChallenges).unwrap();
    host.quota.set(Some(0));
    assert_eq!(
        (tab.import(&file(0)), tab.challenges()[0].games),
        (Err(Refusal::NoRoomForImport), 0)
    );
}

#[test]
fn progress_that_cannot_be_read_is_left_alone() {
    let host = FakeHost::default();
    host.set(Area::Local, PROGRESS_KEY, "{\"version\":2,\"records\":[]}").unwrap();
    let before = stored(&host);
    let mut tab = open(&host, "");
    win_warm_up(&mut tab, 1);
    assert_eq!(
        (tab.challenges()[0].games, tab.snapshot().storage_problem),
        (2, Some(StorageProblem::Newer))
    );
    tab.act(Action::ResetChallenges).unwrap();
    assert_eq!(stored(&host), before);
}

#[test]
fn progress_that_cannot_be_read_can_be_downloaded_and_set_aside() {
    let host = FakeHost::default();
    host.set(Area::Local, PROGRESS_KEY, "{oops").unwrap();
    let mut tab = open(&host, "");
    win_warm_up(&mut tab, 1);
    assert_eq!(tab.progress_problem(), Some(StorageProblem::Damaged));
    let entry = tab.data().unreadable.remove(0);
    assert_eq!(entry.problem, Some(StorageProblem::Damaged));
    assert_eq!(tab.unreadable_text(&entry.id).unwrap(), "{oops");

    tab.act(Action::SetAside(entry.id)).unwrap();
    let reloaded = open(&host, "");
    assert_eq!((reloaded.challenges()[0].games, reloaded.snapshot().storage_problem), (2, None));
    assert_eq!(reloaded.unreadable_text(&reloaded.data().unreadable[0].id).unwrap(), "{oops");
}

#[test]
fn version_1_of_the_progress_opens_whole() {
    let host = FakeHost::default();
    let sample = include_str!("../../../../tests/data/formats/challenges-v1.json");
    host.set(Area::Local, PROGRESS_KEY, sample).unwrap();
    let reports = open(&host, "").challenges().into_iter().take(3);
    let read =
        reports.map(|report| (report.games, 3 - report.hints_left, report.learner_games.is_some()));
    assert_eq!(read.collect::<Vec<_>>(), [(3, 1, true), (5, 2, false), (0, 0, false)]);
}

#[test]
fn two_people_take_turns_and_no_memory_changes() {
    let host = FakeHost::default();
    let mut tab = open(&host, "matches=5&last=wins");
    play_ones(&mut tab);
    let before = stored(&host);
    tab.change_setting("opponent", "Friend").unwrap();
    for (takes, winner) in [(&[2, 1, 2][..], Player::You), (&[1, 1, 1, 2], Player::Computer)] {
        tab.restart();
        for &take in takes {
            assert!(tab.snapshot().legal.contains(&take) && tab.reply().is_err());
            tab.take(take).unwrap();
        }
        assert_eq!(tab.snapshot().winner, Some(winner));
    }
    let snapshot = open(&host, &tab.address()).snapshot();
    assert!(tab.address().ends_with("opponent=friend"));
    assert_eq!((snapshot.tally.you, snapshot.tally.computer, snapshot.games), (1, 1, 0));
    assert_eq!(tab.forget(), Err(Refusal::Unavailable));
    tab.change_setting("first", "computer").unwrap();
    assert_eq!(tab.snapshot().tally, snapshot.tally);
    assert_eq!(stored(&host), before);
    tab.change_setting("opponent", "score-table").unwrap();
    assert_eq!(tab.snapshot().games, 1);
}
