use proptest::prelude::*;

use super::super::link::Link;
use super::super::setup::Setup;
use super::*;
use crate::site::input::InputError;
use crate::test_support::seeded;

#[test]
fn every_bad_part_is_named_and_the_rest_still_applies() {
    let query = "?matches=1.5&takes=1%2C3+4&amp;last=WINS&opponent=hal&utm=x&step=99&show=all\
                 &activity=comparison&copies=0&teacher=me&part=x";
    let snapshot = open(&FakeHost::default(), query).snapshot();
    assert_eq!(
        (snapshot.setup.matches, snapshot.setup.takes, snapshot.setup.last),
        (10, vec![1, 3, 4], Last::Wins)
    );
    assert!(snapshot.show.kind.is_some());
    let problems = serde_json::to_value(snapshot.notices.link_problems).unwrap();
    let named =
        problems.as_array().unwrap().iter().map(|problem| [&problem["name"], &problem["value"]]);
    let expected = [
        ["matches", "1.5"],
        ["opponent", "hal"],
        ["step", "99"],
        ["show", "all"],
        ["copies", "0"],
        ["teacher", "me"],
        ["part", "x"],
    ];
    assert_eq!(named.collect::<Vec<_>>(), expected);
    assert_eq!((&problems[0]["least"], &problems[0]["most"]), (&3.into(), &60.into()));
}

#[test]
fn takes_read_as_people_type_them() {
    let takes = |text| {
        let link = Link::default().changed(&format!("takes={text}"));
        link.map(|link| link.setup.takes_joined()).ok()
    };
    for text in ["1-3", "1 – 3", "1 to 3", "1..3", "1, 2 or 3", "1, 2 und 3", "1/2/3", "3,1-2"] {
        assert_eq!(takes(text).as_deref(), Some("1,2,3"), "{text}");
    }
    for text in ["123", "3-1", "1-", "-1,2", "1-10", "1 or", "1,2,x", "1.5"] {
        assert_eq!(takes(text), None, "{text}");
    }
}

#[test]
fn a_seed_gives_the_same_games_across_reloads_and_another_seed_does_not() {
    let games = |query: &str, reloads: bool| {
        let host = FakeHost::default();
        let mut tab = open(&host, query);
        let mut next = || {
            if reloads {
                tab = tab.reloaded();
            }
            play_ones(&mut tab)
        };
        [(); 8].map(|()| next())
    };
    let five = games("opponent=matchboxes&seed=5", false);
    assert_eq!(five, games("opponent=matchboxes&seed=5", true));
    assert_ne!(five, games("opponent=matchboxes&seed=6", false));
}

#[test]
fn a_setting_keeps_the_others_and_one_that_changes_nothing_keeps_the_game() {
    let mut tab = open(&FakeHost::default(), "first=computer&opponent=matchboxes&matches=abc");
    assert!(matches!(tab.snapshot().notices.link_problems[..], [Refusal::Input(_)]));
    let seed_in_use = Link::read(&tab.snapshot().settings.link).0.seed.unwrap();
    tab.reply().unwrap();
    let turn = tab.snapshot().turn_key;
    for (name, value) in [("matches", " 10 "), ("seed", &seed_in_use.to_string())] {
        tab.change_setting(name, value).unwrap();
    }
    assert!(tab.change_setting("matches", "100").is_err());
    assert_eq!(tab.snapshot().turn_key, turn);
    assert!(tab.snapshot().notices.link_problems.is_empty());

    tab.change_setting("seed", "").unwrap();
    tab.act(Action::Change("matches=16&takes=1,3,4&last=wins".into())).unwrap();
    assert_eq!(
        tab.address(),
        "?matches=16&takes=1,3,4&last=wins&first=computer&opponent=matchboxes"
    );
}

#[test]
fn a_learners_settings_have_a_memory_of_their_own() {
    let host = FakeHost::default();
    let mut tab = open(&host, "penalty=3&reward=1&opponent=score-table");
    play(&mut tab, &FIRST_GAME);
    assert_eq!(scores(&tab), [0.0, 0.0, -3.0, 0.0, -3.0, 0.0, 0.0, -3.0, 0.0]);
    assert!(tab.address().ends_with("opponent=score-table&penalty=3"));
    assert!(stored(&host)[&format!("{KEY}:penalty=3")].contains("\"version\":2"));

    tab.act(Action::Change("reward=1&penalty=1".into())).unwrap();
    play(&mut tab, &FIRST_GAME);
    assert!(stored(&host)[KEY].contains("\"version\":1"));
    tab.change_setting("penalty", "3").unwrap();
    assert_eq!(scores(&tab)[2], -3.0);
    tab.change_setting("opponent", "matchboxes").unwrap();
    assert!(tab.snapshot().setup.settings.is_empty());

    let no_beads =
        InputError::BadCount { name: "beads".into(), value: "0".into(), least: 1, most: 20 };
    assert_eq!(tab.change_setting("beads", "0"), Err(no_beads.into()));
    assert!(matches!(tab.change_setting("rate", "50"), Err(Refusal::SettingNotOffered { .. })));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_link_reads_back(
        matches in 3u8..=60,
        mut takes in prop::collection::vec(2u8..=9, 1..8),
        last in prop::sample::select(&[Last::Loses, Last::Wins]),
        first in prop::sample::select(&[Player::You, Player::Computer]),
        opponent in prop::sample::select(Opponent::LEARNERS),
        value in 1u8..=20,
        seed: Option<u32>,
        winning_side: bool,
    ) {
        takes.push(1);
        let rules = Rules::new(matches, &takes, last, first).unwrap();
        let mut learner = matchwits::matches::BuiltIn::from(opponent);
        for &(setting, _) in opponent.settings() {
            learner = learner.with(setting, value).unwrap();
        }
        let setup = Setup { rules, learner };
        let shared = Setup { rules: rules.with_first(Player::You), learner };
        prop_assert_eq!(Setup::from_id(&setup.id()), Some(shared));
        let link = Link { setup, seed, winning_side, ..Link::default() };
        prop_assert_eq!(Link::read(&link.query()), (link, vec![]));
    }

    #[test]
    fn any_query_gives_a_playable_game(
        query in "((matches|takes|last|first|opponent|seed|replay|practice|reward|.{0,3})=([0-9,%.-]{0,12}|wins|.{0,5})&){0,6}",
    ) {
        let mut tab = open(&FakeHost::default(), &query);
        prop_assert!(!play_ones(&mut tab).is_empty());
    }
}
