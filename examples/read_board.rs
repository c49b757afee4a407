//! Reads a peg solitaire board from a file: `cargo run --example read_board -- board.txt`.

use std::error::Error;
use std::process::ExitCode;

use matchwits::pegs::{Position, text};

fn main() -> ExitCode {
    match show_board() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn show_board() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("Name a text file that holds a board.")?;
    let typed = std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    match typed.parse::<Position>() {
        Ok(position) => println!("{position}\npegs.html{}", position.link()),
        Err(error) => {
            for reading in text::readings(&typed)? {
                println!("It could be pegs.html{}", reading.link());
            }
            return Err(error.into());
        }
    }
    Ok(())
}
