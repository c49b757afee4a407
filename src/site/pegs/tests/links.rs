use matchwits::pegs::Position;
use proptest::prelude::*;

use super::*;
use crate::test_support::seeded;

#[test]
fn the_link_of_a_game_plays_its_moves() {
    let link = played("pegs=b4,c4,d5,e6", "b4-d4 d4-d6").snapshot().game_link;
    assert_eq!(link, "?board=english&pegs=b4,c4,d5,e6&moves=b4-d4-d6");
    assert_eq!(history(&played(&link, "")), "b4-d4 d4-d6 |");
    assert_eq!(history(&played("moves=d2-d4,f3-d3", "")), "d2-d4 f3-d3 |");
}

#[test]
fn a_wrong_move_in_a_link_is_named_and_leaves_its_position() {
    let snapshot = played("board=triangle&moves=4-1,4-1", "").snapshot();
    assert_eq!(snapshot.picture.link, "?board=triangle&empty=1");
    let refusal = json!(
        paste(&mut played(&snapshot.picture.link, ""), &snapshot.opening_link.moves.unwrap())
            .unwrap_err()
    );
    assert_eq!((&refusal["kind"], &refusal["number"]), (&json!("wrong-move"), &json!(2)));
}

#[test]
fn a_link_keeps_its_address_until_moves_in_another_notation_have_been_read() {
    let mut tab = played("moves=24-44,36-34", "");
    let Snapshot { address, opening_link, .. } = tab.snapshot();
    assert_eq!(address, None);
    assert!(paste(&mut tab, &opening_link.moves.unwrap()).unwrap().address.is_some());
    assert_eq!(history(&tab), "d2-d4 f3-d3 |");
}

#[test]
fn every_bad_part_is_named_briefly_and_stays_in_the_address() {
    let day = "9".repeat(100_000);
    let query = format!("empty=z9&finish=y8&day={day}&player=genius&games=2.5&seed=-1&show=moon");
    let snapshot = played(&query, "").snapshot();
    let problems = json!(snapshot.opening_link.problems).to_string();
    for value in ["z9", "y8", "999…", "genius", "2.5", "-1", "moon"] {
        assert!(problems.contains(&format!("{value}\"")), "{value} in {problems}");
    }
    assert!(problems.len() < 2000);
    assert_eq!((snapshot.activity, snapshot.address), (Activity::Playing, None));
}

#[test]
fn a_number_in_a_link_may_be_grouped_in_any_way() {
    for games in ["5000", "5,000", "5.000", "5%20000"] {
        let address = played(&format!("player=luck&games={games}&seed=1"), "").snapshot().address;
        assert_eq!(address.unwrap(), "?board=english&empty=d4&player=luck&games=5000&seed=1");
    }
}

#[test]
fn a_day_stays_in_the_address_until_its_puzzle_has_come() {
    let mut tab = played("day=2030-01-31", "");
    let Snapshot { address, opening_link, .. } = tab.snapshot();
    assert_eq!(address, None);
    let puzzle = PuzzleRequest::Day(opening_link.day.unwrap()).make().unwrap();
    let snapshot = tab.act(json!({ "choosePuzzle": puzzle }));
    assert_eq!((snapshot.address, snapshot.opening_link.day), (Some(snapshot.picture.link), None));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_query_opens_a_position(
        query in "((board|shape|empty|pegs|finish|.{0,2})=(([a-kz][0-9]{1,3},){0,5}|triangle|.{0,4})&){0,4}",
    ) {
        let snapshot = played(&query, "").snapshot();
        prop_assert_eq!(!snapshot.opening_link.problems.is_empty(), Position::from_link(&query).is_err());
        prop_assert!(!snapshot.picture.holes.is_empty());
    }
}
