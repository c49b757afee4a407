//! Both games through the public library: `cargo run --example library_tour`.

use std::error::Error;

use matchwits::Random;
use matchwits::matches::{Computer, Game, Opponent, Player, Rules, Teacher};
use matchwits::pegs::{Position, Solver, Verdict};

fn main() -> Result<(), Box<dyn Error>> {
    let mut random = Random::new(1);
    let mut computer = Computer::new(Opponent::CrossingOut, Rules::default());
    let mut game = Game::new(Rules::default());
    while let Some(player) = game.turn() {
        match player {
            Player::You => game.take(1)?,
            Player::Computer => computer.play(&mut game, &mut random)?,
        }
    }
    computer.learn(&game)?;
    computer.practise(Teacher::Perfect, Player::You, 100, &mut random);
    println!("Unbeatable after practice: {}", computer.skill(Player::You).unbeatable);

    let mut solver = Solver::new(&Position::start("english", "d4")?);
    let verdict = loop {
        if let Some(verdict) = solver.advance(100_000) {
            break verdict;
        }
    };
    match verdict {
        Verdict::Solvable(jumps) => {
            println!("Solved in {} jumps, starting {}", jumps.len(), jumps[0])
        }
        other => println!("{other:?}"),
    }
    Ok(())
}
