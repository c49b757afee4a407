use proptest::prelude::*;

use super::*;
use crate::test_support::seeded;

#[test]
fn it_keeps_the_latest_fifty_games() {
    let mut tab = open(&FakeHost::default(), "opponent=matchboxes");
    for _ in 0..53 {
        play_ones(&mut tab);
    }
    let numbers: Vec<_> = tab.notebook().iter().map(|game| game.number).collect();
    assert_eq!(numbers, (4..=53).rev().collect::<Vec<_>>());
}

#[test]
fn it_goes_and_returns_with_the_memory() {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    play(&mut tab, &FIRST_GAME);
    let before = tab.notebook();
    tab.forget().unwrap();
    assert_eq!(tab.notebook().len(), 0);
    let mut reloaded = open(&host, "");
    reloaded.restore(0).unwrap();
    assert_eq!(reloaded.notebook(), before);
}

#[test]
fn a_damaged_notebook_costs_no_learning() {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    play_ones(&mut tab);
    play_ones(&mut tab);
    let key = format!("matchwits:notebook:{ID}");
    let damaged = stored(&host)[&key].replacen("\"takes\":[1", "\"takes\":[7", 1);
    host.set(Area::Local, &key, &damaged).unwrap();
    play_ones(&mut tab);
    assert_eq!((tab.notebook().len(), tab.snapshot().games), (2, 3));
    let file = tab.export().unwrap().text;
    assert!(tab.preview(&file).is_ok());
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_game_reads_as_it_was_on_screen_here_and_after_an_export(
        opponent in "score-table|matchboxes|crossing-out|q-learning|perfect",
        rules in "matches=(3|10|25)&takes=1,[2-4]&last=(wins|loses)",
        rounds in prop::collection::vec((0..3u32, "you|computer", 0..2usize), 1..8),
    ) {
        let host = FakeHost::default();
        let query = format!("{rules}&opponent={opponent}");
        let mut tab = open(&host, &query);
        let mut seen = Vec::new();
        for (practice, first, choice) in rounds {
            tab.change_setting("first", &first).unwrap();
            tab.restart();
            while let Some(player) = tab.snapshot().turn {
                if practice > 1 && opponent != "perfect" {
                    practise(&mut tab, "itself", practice);
                }
                let legal = tab.snapshot().legal;
                match player {
                    Player::You => tab.take(legal[choice % legal.len()]).unwrap(),
                    Player::Computer => tab.reply().unwrap(),
                }
            }
            seen.push((tab.snapshot().moves, tab.snapshot().changes.unwrap(), scores(&tab)));
        }
        let mut elsewhere = open(&FakeHost::default(), &query);
        elsewhere.import(&tab.export().unwrap().text).unwrap();
        for reader in [open(&host, &query), elsewhere] {
            let games = reader.notebook().into_iter().rev();
            let noted: Vec<_> = games.map(|game| (game.moves, game.changes, game.table)).collect();
            prop_assert_eq!(&noted, &seen);
        }
    }
}
