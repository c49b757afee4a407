//! The turning point comes once, with true figures, and leads on to the trick and the ending.

use super::super::story::Chapter;
use super::*;

fn chapter(tab: &Tab) -> Option<Chapter> {
    tab.snapshot().chapter
}

/// Leaves 1, 4 or 7 whenever it can, and otherwise takes 1.
fn play_well(tab: &mut Tab) {
    while let Snapshot { turn: Some(player), pile, .. } = tab.snapshot() {
        if player == Player::You { tab.take(((pile - 1) % 3).max(1)) } else { tab.reply() }
            .unwrap();
    }
}

#[test]
fn a_good_player_sees_the_turning_point_once_then_the_trick_then_the_ending() {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    let mut wins = 0;
    while tab.snapshot().prospects != Prospects::Unbeatable {
        assert_eq!(chapter(&tab), None);
        tab.restart();
        play_well(&mut tab);
        wins += u32::from(tab.snapshot().winner == Some(Player::You));
    }
    assert_eq!(wins, 3);
    for tab in [&tab, &open(&host, "")] {
        assert_eq!(chapter(tab), Some(Chapter::TurningPoint { lost: 3, practised: 0 }));
    }
    assert_eq!(chapter(&open(&host.new_tab(), "")), None);

    tab.restart();
    assert_eq!(chapter(&tab), None);
    play_well(&mut tab);
    assert_eq!(chapter(&tab), Some(Chapter::TrickOffer));
    tab.act(Action::NowBeatMe).unwrap();
    play_well(&mut tab);
    let winners = [Player::You, Player::You, Player::You, Player::Computer, Player::You].into();
    assert_eq!(
        chapter(&tab),
        Some(Chapter::Ending { is_flawless: true, was_learned: true, winners })
    );
}

#[test]
fn now_beat_me_always_gives_the_side_that_can_win_and_a_loss_a_second_chance() {
    for query in ["", "first=computer", "matches=12", "matches=12&first=computer"] {
        let mut tab = open(&FakeHost::default(), &format!("opponent=perfect&{query}"));
        for _ in 0..2 {
            tab.act(Action::NowBeatMe).unwrap();
            assert_eq!(
                (tab.snapshot().prospects, tab.snapshot().moves),
                (Prospects::YouCanWin, vec![])
            );
            while let Some(player) = tab.snapshot().turn {
                if player == Player::You { tab.take(1) } else { tab.reply() }.unwrap();
            }
            assert_eq!(chapter(&tab), Some(Chapter::SecondChance), "{query}");
        }
        tab.restart();
        play_well(&mut tab);
        assert!(matches!(chapter(&tab), Some(Chapter::Ending { was_learned: false, .. })));
    }
}

#[test]
fn the_trick_is_offered_after_three_losses_in_a_row() {
    let mut tab = open(&FakeHost::default(), "matches=11");
    for losses in 1..=3 {
        tab.restart();
        play(&mut tab, &[2, 2, 2, 2]);
        assert_eq!(tab.snapshot().winner, Some(Player::Computer));
        assert_eq!(chapter(&tab.reloaded()), (losses == 3).then_some(Chapter::TrickOffer));
    }
}

#[test]
fn practice_reaches_it_for_any_learner_and_undo_takes_it_back() {
    for query in ["", "opponent=crossing-out&matches=21&takes=1,2,3", "opponent=q-learning"] {
        let mut tab = open(&FakeHost::default(), &format!("seed=1&{query}"));
        for _ in 0..2 {
            let progress = tab.start_practice("perfect", 1000).advance(1000);
            let lost = 1000 - progress.won;
            tab.keep_practice(progress).unwrap();
            assert_eq!(chapter(&tab), Some(Chapter::TurningPoint { lost, practised: 1000 }));
            tab.undo();
            assert_eq!(chapter(&tab), None);
        }
        practise(&mut tab, "perfect", 1000);
        practise(&mut tab, "perfect", 10);
        assert_eq!(chapter(&tab), None, "{query}");
    }
}

#[test]
fn it_waits_for_the_end_of_a_game_that_is_still_open() {
    let mut tab = open(&FakeHost::default(), "matches=12&first=computer&seed=1");
    tab.reply().unwrap();
    practise(&mut tab, "perfect", 1000);
    assert_eq!(chapter(&tab), None);
    play_well(&mut tab);
    assert!(matches!(chapter(&tab), Some(Chapter::TurningPoint { practised: 1000, .. })));
}

#[test]
fn an_opponent_that_was_always_unbeatable_has_no_turning_point() {
    let mut tab = open(&FakeHost::default(), "opponent=perfect");
    play_well(&mut tab);
    assert_eq!(chapter(&tab), Some(Chapter::TrickOffer));
}

#[test]
fn the_ending_does_not_come_before_the_computer_has_used_its_trick() {
    let mut tab = open(&FakeHost::default(), "first=computer");
    for _ in 0..6 {
        tab.restart();
        play_well(&mut tab);
        assert!(!matches!(chapter(&tab), Some(Chapter::Ending { .. })));
    }
}

#[test]
fn an_invitation_gives_nothing_away() {
    let mut tab = open(&FakeHost::default(), "replay=1212-1212-222-2211&seed=4");
    tab.act(Action::NowBeatMe).unwrap();
    let invited = open(&FakeHost::default(), &tab.snapshot().settings.invitation).snapshot();
    assert_eq!(
        (invited.games, invited.pile, invited.settings.seed, invited.first),
        (0, 10, None, Player::You)
    );
}
