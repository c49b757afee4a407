use matchwits::pegs::Position;

use super::*;

fn run(query: &str) -> Run {
    Run::from_query(query).unwrap()
}

fn learning(query: &str) -> Learning {
    Learning::new(run(query))
}

#[test]
fn a_rule_replays_the_games_that_it_tallied() {
    let run = run("board=triangle&finish=13&player=open&games=2,500&seed=4");
    let parts: Vec<_> = (0..4).map(|part| run.play_part(part)).collect();
    assert_eq!(Vec::from_iter(parts.iter().map(|part| part.played)), [1000, 1000, 500, 0]);
    assert_eq!(parts.iter().flat_map(|part| &part.games).sum::<u32>(), 2500);
    for (pegs, game) in parts[2].first_game.iter().enumerate() {
        let replay = game.map(|game| run.replay(game).unwrap());
        assert!(replay.is_none_or(|line| line.pegs.len() - line.jumps.len() == pegs));
    }
}

#[test]
fn luck_wins_only_in_the_finishing_hole() {
    let run = run("board=triangle&finish=1&player=luck&games=50000&seed=4");
    let endings = run.play_part(0);
    assert!(0 < endings.wins && endings.wins < endings.games[1]);
    let jumps = run.replay(endings.first_win.unwrap()).unwrap().jumps;
    assert!(jumps.len() == 13 && jumps[12].name.ends_with("-1"));
}

#[test]
fn a_run_until_a_win_ends_with_that_very_game() {
    for player in ["luck", "open"] {
        let query = format!("board=triangle&player={player}&seed=4");
        let first_win = run(&query).play_part(0).first_win.unwrap();
        let until = run(&format!("{query}&until=win")).play_part(0);
        assert_eq!((until.played, until.wins), (first_win + 1, 1));
    }
    let refusal = Run::from_query("board=european&until=win").unwrap_err();
    assert_eq!(refusal, Refusal::WinRuledOut);
}

#[test]
fn practice_pauses_at_the_first_win_and_does_not_depend_on_its_pacing() {
    let mut hasty = learning("player=learner&starts=this&games=700&seed=3");
    let at_win = hasty.advance(u32::MAX).unwrap();
    assert_eq!(
        (at_win.endings.first_win, at_win.endings.wins),
        (Some(at_win.endings.played - 1), 1)
    );
    assert_eq!(at_win.latest.jumps.len(), 31);
    let whole = hasty.advance(u32::MAX).unwrap();
    assert_eq!(whole.best.jumps, at_win.latest.jumps);

    let mut paced = learning("player=learner&starts=this&games=2000&seed=3");
    let stopped = (0..700).map(|_| paced.advance(1).unwrap()).last().unwrap();
    assert_eq!(format!("{stopped:?}"), format!("{whole:?}"));
    assert_eq!(paced.learned().unwrap().learner, hasty.learned().unwrap().learner);

    let on_curve = whole.curve.iter().map(|at| at.pegs * f64::from(at.last - at.first + 1));
    let tallied: u32 = (0..).zip(&whole.endings.games).map(|(pegs, games)| pegs * games).sum();
    assert!((on_curve.sum::<f64>() - f64::from(tallied)).abs() < 1e-6);
}

#[test]
fn the_map_and_the_advice_agree_with_the_learned_game() {
    for (starts, wins_all) in [("this", false), ("all", true)] {
        let mut learning =
            learning(&format!("board=triangle&player=learner&starts={starts}&games=3000&seed=1"));
        while learning.advance(u32::MAX).is_ok() {}
        let learned = learning.learned().unwrap();
        assert_eq!(learned.starts.iter().all(|start| start.is_won), wins_all);
        assert!(learned.ending.is_won && learned.starts[0].is_won);

        let mut position = Position::start("triangle", "1").unwrap();
        for &next in &learned.game {
            let advice = Advice::new(&learned.learner, &position).unwrap();
            assert_eq!(advice.favourite, Some(next));
            assert_eq!(advice.jumps.len(), position.jumps().count());
            for (jump, liking) in &advice.jumps {
                assert!(
                    (0.0..=1.0).contains(liking)
                        && (jump.name != next.to_string() || *liking > 0.999)
                );
            }
            position = position.after(next).unwrap();
        }
        assert!(position.is_won());
        assert!(Advice::new(&learned.learner, &Position::from_link("").unwrap()).is_err());
    }
}

#[test]
fn a_board_with_no_jump_gives_an_empty_lesson() {
    let mut learning = learning("shape=a1,b1&pegs=a1,b1&player=learner&starts=all&games=5&seed=1");
    while learning.advance(9).is_ok() {}
    let learned = learning.learned().unwrap();
    assert!(learned.game.is_empty());
}

#[test]
fn a_race_gives_all_five_one_seed_and_comes_back_from_its_address() {
    let mut tab = played("board=triangle", "");
    let race = json!({ "watch": "show=race&games=900&seed=7&kind=any-jump" });
    tab.act(race);
    let runs = reload(&FakeHost::default(), &mut tab).snapshot().runs;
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
        (&*snapshot.picture.link, &*snapshot.runs[0].query),
        ("?board=triangle&empty=5", query)
    );
    assert!(tab.try_act(show("board=english")).is_err());
    let again = tab.act(json!({ "watch": "player=learner" })).runs;
    assert!(again[0].query.starts_with("?board=triangle&empty=1&"));
}

#[test]
fn closing_the_learner_returns_to_the_persons_last_jump() {
    let mut tab = played("board=triangle", "4-1");
    let link = tab.snapshot().picture.link;
    let query = format!("{link}&player=learner&games=50&seed=1");
    let mut snapshot = tab.act(json!({ "showValues": { "query": query, "link": link } }));
    for _ in 0..3 {
        snapshot = tab.act(json!({ "computerJump": snapshot.legal[0].name }));
    }
    assert_eq!((snapshot.made, tab.act(json!("close")).made), (4, 1));
}

#[test]
fn after_a_game_has_ended_the_players_begin_at_its_start() {
    let mut tab = played(CROSS, "d3-f3 d5-d3 c3-e3 f3-d3 d2-d4");
    assert_eq!(tab.act(json!({ "watch": "show=race" })).picture.pegs.len(), 6);
    assert_eq!(tab.act(json!("close")).picture.pegs.len(), 1);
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
    assert_eq!(tab.act(json!({ "resume": null })).game.jumps[0].name, "4-1");
}
