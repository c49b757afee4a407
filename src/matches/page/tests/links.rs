use proptest::prelude::*;

use super::super::link::{Link, Setup};
use super::*;
use crate::host::fake::seeded;
use crate::matches::named::Named;
use crate::matches::{Last, Opponent, Rules};

#[test]
fn a_bad_part_is_named_and_the_rest_still_applies() {
    let (link, problems) =
        Link::read("?matches=1.5&takes=1%2C3+4&amp;last=WINS&opponent=hal&utm=x");
    assert_eq!(link.setup.rules, Rules::new(10, &[1, 3, 4], Last::Wins, Player::You).unwrap());
    assert_eq!(
        problems[0],
        "“1.5” will not do for “matches”: it must be a whole number from 3 to 60."
    );
    assert!(problems[1].contains("“hal”") && problems[1].contains("score-table, matchboxes"));
    assert_eq!(problems.len(), 2);
}

#[test]
fn a_seed_gives_the_same_games_across_reloads_and_another_seed_does_not() {
    let games = |query: &str, reloads: bool| {
        let host = FakeHost::default();
        let mut tab = open(&host, query);
        let mut next = || {
            if reloads {
                tab = open(&host, query);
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
fn names_in_links_are_the_names_in_saves() {
    for &(name, opponent) in Opponent::NAMES {
        assert_eq!(serde_json::to_value(opponent).unwrap(), name);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_link_reads_back(
        matches in 3u8..=60,
        mut takes in prop::collection::vec(2u8..=9, 1..8),
        (last, first, opponent) in (0..2usize, 0..2usize, 0..Opponent::NAMES.len()),
        seed: Option<u32>,
    ) {
        takes.push(1);
        let rules = Rules::new(matches, &takes, Last::NAMES[last].1, Player::NAMES[first].1).unwrap();
        let link = Link { setup: Setup { rules, opponent: Opponent::NAMES[opponent].1 }, seed };
        prop_assert_eq!(Link::read(&link.query()), (link, vec![]));
    }

    #[test]
    fn any_query_gives_a_playable_game(
        query in "((matches|takes|last|first|opponent|seed|.{0,3})=([0-9,%.-]{0,12}|wins|.{0,5})&){0,6}",
    ) {
        let mut tab = open(&FakeHost::default(), &query);
        prop_assert!(!play_ones(&mut tab).is_empty());
    }
}
