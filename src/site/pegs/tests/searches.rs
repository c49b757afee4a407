use matchwits::pegs::{BacktrackingEvent, Position};

use super::*;

#[test]
fn backtracking_visits_every_game_of_a_lost_position() {
    /// The jumps and the dead ends in the whole tree of games.
    fn tree(position: &Position) -> (f64, f64) {
        let below = position.jumps().map(|jump| tree(&position.after(jump).unwrap()));
        let sum = below.fold((0.0, 0.0), |sum, (jumps, ends)| (sum.0 + jumps + 1.0, sum.1 + ends));
        if sum.0 == 0.0 { (0.0, 1.0) } else { sum }
    }
    let lost = "pegs=e2,d3,c4,c5,d5,d6,c7,d7";
    let frame = BacktrackingRun::new(lost).unwrap().advance(100_000);
    assert_eq!(frame.event, BacktrackingEvent::Exhausted);
    assert_eq!((frame.tried, frame.dead_ends), tree(&Position::from_link(lost).unwrap()));
}

#[test]
fn the_backtracking_example_meets_dead_ends_and_wins_while_one_watches() {
    let frame = BacktrackingRun::new(&played("show=backtracking-example", "").snapshot().link)
        .unwrap()
        .advance(150);
    assert_eq!(frame.event, BacktrackingEvent::Solved);
    assert!(frame.dead_ends >= 3.0, "{frame:?}");
}

#[test]
fn an_experiment_cut_short_at_a_game_still_ends_with_that_game() {
    let play = |games: u32| {
        let experiment = Experiment::new(&format!("board=triangle&games={games}&seed=4"));
        experiment.unwrap().play(0).unwrap()
    };
    let first_win = play(100_000).first_game[1].unwrap();
    let cut = play(first_win + 1);
    assert_eq!((cut.games[1], cut.first_game[1]), (1, Some(first_win)));
}

#[test]
fn a_game_under_way_is_solved_to_the_preferred_hole() {
    for hole in ["1", "13"] {
        let mut search = new_search(
            json!({ "kind": "solve", "link": "board=triangle&empty=2,4", "preferredFinish": hole }),
        );
        let line = search.advance(u32::MAX).unwrap().line.unwrap();
        assert_eq!(line.links.last(), Some(&format!("?board=triangle&pegs={hole}")));
    }
}
