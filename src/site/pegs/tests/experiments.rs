use matchwits::pegs::Position;

use super::super::{Advice, Experiment, Learning};
use super::*;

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
            for (jump, liking) in &advice.jumps {
                assert!((0.0..=1.0).contains(liking) && (jump.name != *name || *liking > 0.999));
            }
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
    assert!(learned.game.is_empty() && learned.liked.is_empty());
}

#[test]
fn a_race_gives_all_five_one_seed_and_comes_back_from_its_address() {
    let mut tab = played("board=triangle", "");
    let race = json!({ "watchRace": { "games": "900", "seed": "7", "kind": "any-jump" } });
    tab.act(race);
    let runs = reload(&FakeHost::default(), &mut tab).snapshot().race.unwrap();
    let settings = runs.iter().map(|run| run.query.split_once("&player=").unwrap().1);
    assert!(settings.eq([
        "luck&games=900&seed=7&kind=any-jump",
        "centre&games=20000&seed=7",
        "together&games=20000&seed=7",
        "open&games=20000&seed=7",
        "learner&games=2000&seed=7",
    ]));
}

#[test]
fn a_learner_follows_the_game_to_another_start_but_not_to_another_board() {
    let mut tab = played("board=triangle", "");
    let query = "?board=triangle&empty=1&player=learner&games=50&seed=1&starts=all";
    let show = |link| json!({ "showValues": { "query": query, "link": link } });
    let snapshot = tab.act(show("board=triangle&empty=5"));
    assert_eq!(
        (&*snapshot.link, &*snapshot.run.unwrap().query),
        ("?board=triangle&empty=5", query)
    );
    assert!(tab.try_act(show("board=english")).is_err());
    let again = tab.act(json!({ "watchRun": { "player": "learner" } })).run.unwrap();
    assert!(again.query.starts_with("?board=triangle&empty=1&"));
}

#[test]
fn after_a_game_has_ended_the_players_begin_at_its_start() {
    let mut tab = played(CROSS, "d3-f3 d5-d3 c3-e3 f3-d3 d2-d4");
    assert_eq!(tab.act(json!({ "watchRace": {} })).pegs.len(), 6);
    assert_eq!(tab.act(json!("close")).pegs.len(), 1);
}

#[test]
fn half_watched_games_of_the_learner_are_not_kept_but_the_persons_are() {
    let mut tab = played("board=triangle", "4-1");
    let query = "?board=triangle&empty=1&player=learner&games=50&seed=1";
    for hole in 1..=15 {
        let link = format!("board=triangle&empty={hole}");
        let snapshot = tab.act(json!({ "showValues": { "query": query, "link": link } }));
        tab.act(json!({ "computerJump": snapshot.legal[0].name }));
    }
    assert_eq!(tab.kept_games().len(), 1);
    assert_eq!(tab.act(json!({ "resume": null })).history.jumps[0].name, "4-1");
}
