//! The ten-match game in a terminal: `cargo run --example terminal`. It stores nothing.

use std::error::Error;
use std::io::{BufRead, Write, stdin, stdout};

use matchwits::Random;
use matchwits::matches::{Computer, Game, Opponent, Player, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let mut computer = Computer::new(Opponent::ScoreTable, Rules::default());
    // The score table never draws lots, so any seed will do.
    let mut random = Random::new(0);
    println!("Take 1 or 2. Whoever takes the last match loses. I learn from every game.");
    while let Some(game) = play(&computer, &mut random)? {
        if game.pile() == 1 {
            let loser = if game.winner() == Some(Player::You) { "I" } else { "you" };
            println!("One match is left, and {loser} would have to take it.");
        }
        println!(
            "{}",
            if game.winner() == Some(Player::You) { "You won!" } else { "Computer won." }
        );
        computer.learn(&game)?;
        print_table(&computer);
        if ask("Play again? (yes or no)", yes_or_no) != Some(true) {
            break;
        }
    }
    println!("Goodbye.");
    Ok(())
}

/// One finished game, or `None` if the input ends first.
fn play(computer: &Computer, random: &mut Random) -> Result<Option<Game>, Box<dyn Error>> {
    let mut game = Game::new(Rules::default());
    println!("\nMatches left: {} {}", game.pile(), "|".repeat(game.pile().into()));
    while let Some(player) = game.turn() {
        if player == Player::You {
            let is_legal = |take: &u8| game.legal_takes().any(|legal| legal == *take);
            let read = |answer: &str| answer.parse().ok().filter(is_legal);
            let Some(take) = ask("How many do you take? (1 or 2)", read) else { return Ok(None) };
            game.take(take)?;
        } else {
            let before = game.pile();
            computer.play(&mut game, random)?;
            let replies = game.moves().iter().filter(|played| played.by == Player::Computer);
            let piles: Vec<_> = replies.map(|reply| reply.leaves.to_string()).collect();
            println!("I take {}. Piles I left: {}", before - game.pile(), piles.join(", "));
        }
        println!("Matches left: {} {}", game.pile(), "|".repeat(game.pile().into()));
    }
    Ok(Some(game))
}

fn print_table(computer: &Computer) {
    let piles: String = computer.memory().map(|cell| format!("{:>4}", cell.pile)).collect();
    let scores: String = computer.memory().map(|cell| format!("{:>4}", cell.value)).collect();
    println!("Pile {piles}\nScore{scores}");
}

fn yes_or_no(answer: &str) -> Option<bool> {
    match answer.to_lowercase().as_str() {
        "yes" | "y" => Some(true),
        "no" | "n" => Some(false),
        _ => None,
    }
}

/// Asks until `read` accepts an answer, or the input ends.
fn ask<T>(question: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    loop {
        print!("{question} ");
        stdout().flush().ok()?;
        let line = stdin().lock().split(b'\n').next()?.ok()?;
        let line = String::from_utf8_lossy(&line);
        match read(line.trim()) {
            Some(answer) => return Some(answer),
            None => println!("{:?} is not one of the choices.", line.trim()),
        }
    }
}
