use matchwits::pegs::Position;

use super::super::{Advice, Experiment, Learning};

#[test]
fn a_rule_replays_the_games_that_it_tallied() {
    let mut experiment =
        Experiment::new("board=triangle&finish=13&player=open&games=2,500&seed=4").unwrap();
    let parts: Vec<_> = (0..3).map(|part| experiment.play(part).unwrap()).collect();
    assert!(experiment.play(3).is_err() && experiment.replay(2500).is_err());
    assert_eq!(parts.iter().flat_map(|part| &part.games).sum::<u32>(), 2500);
    for (pegs, game) in parts[2].first_game.iter().enumerate() {
        let replay = game.map(|game| experiment.replay(game).unwrap().pegs_left);
        assert!(replay.is_none_or(|left| usize::from(left) == pegs));
    }
}

#[test]
fn luck_wins_only_in_the_finishing_hole() {
    let mut experiment =
        Experiment::new("board=triangle&finish=1&player=luck&games=50000&seed=4").unwrap();
    let endings = experiment.play(0).unwrap();
    assert!(0 < endings.wins && endings.wins < endings.games[1]);
    let replay = experiment.replay(endings.first_win.unwrap()).unwrap();
    assert_eq!(replay.links.last().unwrap(), "?board=triangle&pegs=1&finish=1");
}

#[test]
fn practice_pauses_at_the_first_win_and_does_not_depend_on_its_pacing() {
    let mut hasty = Learning::new("player=learner&starts=this&games=700&seed=3").unwrap();
    let at_win = hasty.advance(u32::MAX).unwrap();
    assert_eq!((at_win.endings.first_win, at_win.endings.wins), (Some(at_win.played - 1), 1));
    assert_eq!(at_win.latest.jumps.len(), 31);
    let whole = hasty.advance(u32::MAX).unwrap();
    assert_eq!(whole.best.jumps, at_win.latest.jumps);

    let mut paced = Learning::new("player=learner&starts=this&games=2000&seed=3").unwrap();
    let stopped = (0..700).map(|_| paced.advance(1).unwrap()).last().unwrap();
    assert_eq!(format!("{stopped:?}"), format!("{whole:?}"));
    assert_eq!(paced.learned().unwrap().learner, hasty.learned().unwrap().learner);

    let on_curve = whole.curve.iter().map(|at| at.pegs * f64::from(at.last - at.first + 1));
    let tallied: u32 = (0..).zip(&whole.endings.games).map(|(pegs, games)| pegs * games).sum();
    assert!((on_curve.sum::<f64>() - f64::from(tallied)).abs() < 1e-6);
}

#[test]
fn the_map_and_the_advice_agree_with_the_learned_game() {
    for (starts, practised) in [("this", 1), ("all", 15)] {
        let mut learning = Learning::new(&format!(
            "board=triangle&player=learner&starts={starts}&games=3000&seed=1"
        ))
        .unwrap();
        while learning.advance(u32::MAX).unwrap().played < 3000 {}
        let learned = learning.learned().unwrap();
        assert_eq!(learned.starts.iter().filter(|start| start.is_practised).count(), practised);
        assert!(learned.ending.is_won && learned.starts[0].is_won);

        let mut position = Position::start("triangle", "1").unwrap();
        for name in &learned.game {
            let advice = Advice::new(&learned.learner, &position.link()).unwrap();
            assert_eq!(advice.favourite.as_ref(), Some(name));
            assert_eq!(advice.jumps.len(), position.jumps().count());
            position = position.after(position.board().jump(name).unwrap()).unwrap();
        }
        assert!(position.is_won());
        assert!(Advice::new(&learned.learner, "board=english").is_err());
    }
}

#[test]
fn a_board_with_no_jump_gives_an_empty_lesson() {
    let mut learning =
        Learning::new("shape=a1,b1&pegs=a1,b1&player=learner&starts=all&games=5&seed=1").unwrap();
    while learning.advance(9).unwrap().played < 5 {}
    let learned = learning.learned().unwrap();
    assert!(learned.game.is_empty() && learned.example.patterns.is_empty());
}
