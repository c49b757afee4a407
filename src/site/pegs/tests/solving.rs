use matchwits::pegs::{Colouring, Position};

use super::super::game::Author;
use super::super::snapshot::State;
use super::super::verdicts::WayBack;
use super::*;

fn run_wanted_searches(tab: &mut Tab) {
    while let Some(link) = tab.snapshot().wanted_search {
        search(tab, &link.link());
    }
}

#[test]
fn a_win_is_credited_to_whoever_chose_the_jumps() {
    fn follow_hint(tab: &mut Tab) {
        let jump = hint(tab);
        tab.jump(&jump);
    }
    fn copy_solution(tab: &mut Tab) {
        solve(tab);
        let line = tab.snapshot().guide.unwrap().line;
        tab.jump(&line.jumps[0].name);
    }
    fn step_through(tab: &mut Tab) {
        solve(tab);
        tab.act(json!("redo"));
    }
    for (play, credit) in [
        (follow_hint as fn(&mut Tab), Author::Helped),
        (copy_solution, Author::Helped),
        (step_through, Author::Computer),
    ] {
        let mut tab = played(CROSS, "");
        (0..5).for_each(|_| play(&mut tab));
        assert_eq!(tab.snapshot().state, State::Won);
        assert_eq!(tab.snapshot().credit, credit);
    }
    assert_eq!(played("pegs=d2,d3", "d2-d4").snapshot().credit, Author::Person);
}

#[test]
fn no_hint_is_offered_while_a_solution_shows_its_arrow() {
    let mut tab = played(CROSS, "");
    solve(&mut tab);
    assert!(!tab.act(json!("redo")).can_hint);
    assert!(tab.act(json!("close")).can_hint);
}

#[test]
fn a_solution_stays_through_a_detour_and_goes_with_its_goal() {
    let mut tab = played(CROSS, "");
    solve(&mut tab);
    tab.act(json!("redo"));
    tab.jump("d5-d3");
    tab.jump("d2-d4");
    let guide = tab.snapshot().guide.unwrap();
    assert!(guide.is_detour && guide.next_jump.is_none());
    tab.act(json!({ "followLine": guide.place }));
    while tab.dispatch(Action::Redo).is_ok() {}
    assert_eq!(tab.snapshot().state, State::Won);
    tab.act(json!({ "setGoal": "c1" }));
    assert!(tab.snapshot().guide.is_none());
}

#[test]
fn the_way_back_ends_at_the_last_position_with_a_solution() {
    let mut tab = played("board=triangle", "");
    while let Some(jump) = tab.snapshot().legal.pop() {
        tab.jump(&jump.name);
    }
    while let Some(link) = tab.snapshot().way_back.unwrap().needs_search {
        search(&mut tab, &link);
    }
    let positions = &tab.game().history().positions();
    let last = positions.iter().rposition(|position| position.backtrack().is_some()).unwrap();
    let expected = WayBack { made: Some(last as u8), ..WayBack::default() };
    assert_eq!(tab.snapshot().way_back, Some(expected));
}

#[test]
fn the_way_back_is_uncertain_past_an_undecided_position() {
    let mut tab = played("pegs=c3,d3,e4", "d3-b3");
    tab.act(json!({ "recordSearch": { "game": "pegs=c3,d3,e4" } }));
    assert_eq!(tab.snapshot().way_back, Some(WayBack { is_uncertain: true, ..WayBack::default() }));
}

#[test]
fn a_stuck_game_learns_the_best_that_was_possible() {
    for (query, jumps, best) in [("pegs=c3,d3,e4", "d3-b3", 1), ("pegs=c3,d3,e4,c7", "d3-b3", 2)] {
        let mut tab = played(query, jumps);
        assert_eq!(tab.snapshot().best_possible, None);
        run_wanted_searches(&mut tab);
        assert_eq!(tab.snapshot().best_possible, Some(best));
    }
}

#[test]
fn a_start_that_the_colours_rule_out_offers_only_starts_that_were_solved() {
    for (query, starts) in
        [("board=european", &["c1", "d2", "d3"][..]), ("board=triangle4&empty=1", &["2"])]
    {
        let mut tab = played(query, "");
        assert!(tab.snapshot().wanted_search.is_some());
        run_wanted_searches(&mut tab);
        let holes = tab.snapshot().other_starts.into_iter().map(|(hole, _)| hole.to_string());
        assert_eq!(Vec::from_iter(holes), starts);
    }
}

#[test]
fn the_colouring_shown_first_is_the_one_that_proves() {
    for (query, colouring) in [("board=european", 0), ("finish=c4", 0), ("finish=e3", 1)] {
        let position = Position::from_link(query).unwrap();
        let (board, shown) = (position.board(), ProofView::from(&position).colourings);
        let letters =
            board.holes().iter().map(|&hole| Colouring::all(board)[colouring].letter(hole));
        assert_eq!(shown.len(), 1, "{query}");
        assert_eq!(shown[0].letters, Vec::from_iter(letters.map(|letter| letter as u8)), "{query}");
    }
}

#[test]
fn a_pasted_board_offers_both_meanings_of_its_symbols_or_says_why_it_has_none() {
    let pasted = PastedBoard::read("  ooo\n  o.o\noo...oo\nooo.ooo\nooo.ooo\n  ooo\n  ooo");
    let mut tab = played("", "");
    let pegs: Vec<_> = (pasted.readings.iter())
        .map(|reading| tab.act(json!({ "setUp": reading.link })).picture.pegs.len())
        .collect();
    assert!(pegs.contains(&6) && pegs.contains(&27), "{pegs:?}");

    let refused = PastedBoard::read(&"o".repeat(10_001));
    assert!(refused.readings.is_empty());
    assert_eq!(refused.error, Some(matchwits::pegs::TextError::TooLong));
}
