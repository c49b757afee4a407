use matchwits::pegs::{BacktrackingEvent, FewestMoves, Position};

use super::*;

#[test]
fn backtracking_visits_every_game_of_a_lost_position() {
    /// The jumps and the dead ends in the whole tree of games.
    fn tree(position: &Position) -> (f64, f64) {
        let below = position.jumps().map(|jump| tree(&position.after(jump).unwrap()));
        let sum = below.fold((0.0, 0.0), |sum, (jumps, ends)| (sum.0 + jumps + 1.0, sum.1 + ends));
        if sum.0 == 0.0 { (0.0, 1.0) } else { sum }
    }
    let lost = Position::from_link("pegs=e2,d3,c4,c5,d5,d6,c7,d7").unwrap();
    let frame = BacktrackingRun::new(&lost).advance(100_000);
    assert_eq!(frame.event, BacktrackingEvent::Exhausted);
    assert_eq!((frame.tried, frame.dead_ends), tree(&lost));
}

#[test]
fn the_backtracking_example_meets_dead_ends_and_wins_while_one_watches() {
    let example = played("show=backtracking-example", "").snapshot().game.start;
    let mut run = BacktrackingRun::new(&example);
    run.advance(75);
    let frame = run.advance(75);
    assert_eq!(frame.event, BacktrackingEvent::Solved);
    assert!(frame.dead_ends >= 3.0, "{frame:?}");
    assert_eq!(frame.latest_dead_ends.len() as f64, frame.dead_ends.min(16.0));
}

#[test]
fn an_experiment_cut_short_at_a_game_still_ends_with_that_game() {
    let play = |games: u32| {
        Run::from_query(&format!("board=triangle&games={games}&seed=4")).unwrap().play_part(0)
    };
    let first_win = play(100_000).first_game[1].unwrap();
    let cut = play(first_win + 1);
    assert_eq!((cut.games[1], cut.first_game[1]), (1, Some(first_win)));
}

#[test]
fn a_game_under_way_is_solved_to_the_hole_that_was_empty_at_its_start() {
    for (game, hole) in [("empty=1&moves=4-1", "1"), ("empty=13&moves=4-13", "13")] {
        let guide = searched(SearchKind::Solve, &format!("board=triangle&{game}")).guide.unwrap();
        assert_eq!(guide.line.end().link(), format!("?board=triangle&pegs={hole}"));
    }
}

#[test]
fn the_largest_usual_starts_are_solved() {
    for (board, jumps) in [("square6", 34), ("asymmetric", 37), ("triangle8", 34)] {
        let line = searched(SearchKind::Solve, &format!("board={board}")).guide.unwrap().line;
        assert!(line.jumps().len() == jumps && line.end().is_won(), "{board}");
    }
}

#[test]
fn the_fewest_moves_end_in_a_preferred_hole_only_if_they_can() {
    let cross = Position::from_link(CROSS).unwrap();
    for (preferred, moves) in [("d4", 5), ("d1", 4), ("d3", 4)] {
        let mut search = FewestMoves::preferring(&cross, cross.board().hole(preferred).unwrap());
        search.advance(u32::MAX);
        assert_eq!(search.best().unwrap().moves, moves, "{preferred}");
    }
}

#[test]
fn the_fewest_moves_include_those_made_and_the_peg_that_has_just_landed_goes_on_for_nothing() {
    let game = format!("{CROSS}&moves=d3-f3,d5-d3,c3-e3,f3-d3");
    let report = searched(SearchKind::FewestMoves, &game);
    assert_eq!(json!(report.fewest), json!({ "moves": 4, "isProved": true, "hole": null }));
    assert_eq!(report.guide.unwrap().line.names(), ["d3-d1"]);
}

#[test]
fn the_fewest_moves_are_reported_as_they_improve() {
    let mut search = Search::new(SearchKind::FewestMoves, "board=triangle6&empty=2").unwrap();
    let mut reports = std::iter::repeat_with(|| search.advance(100).unwrap().clone());
    let first = reports.find_map(|report| report.fewest).unwrap();
    let last = reports.find(|report| report.done).unwrap().fewest.unwrap();
    assert!(first.moves > 9 && !first.is_proved);
    assert_eq!((last.moves, last.is_proved), (9, true));
}

#[test]
fn a_count_answers_for_the_games_that_pass_through_its_position() {
    let mut count = Search::new(SearchKind::Count, "board=triangle&moves=4-1").unwrap();
    while !count.advance(100_000).unwrap().done {}
    let solutions = |moves| Some(count.counts(&format!("board=triangle&moves={moves}"))?.solutions);
    assert_eq!(solutions("4-1").as_deref(), Some("14880"));
    assert!(solutions("4-1,6-4").is_some());
    assert_eq!((solutions(""), solutions("6-1")), (None, None));
}
