//! A person's takes for several games, as a link holds them.

use std::fmt;

use matchwits::matches::{Game, Player};

use super::refusal::Refusal;
use crate::site::input::excerpt;

const MOST_GAMES: usize = 100;
/// No game has room for more of one side's turns, so the first take past these is refused anyway.
const MOST_TAKES: usize = 32;
pub const DASHES: [char; 4] = ['-', '–', '—', '−'];

/// The takes of each game. They stay text, so that a refusal can quote what was typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script(Vec<Vec<String>>);

impl Script {
    /// Reads `1212-1212-222`, `1212,1212,222` or `1,2,1,2-2,2,2`. A dash at the very end starts one
    /// more game.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let mut games = Vec::new();
        for part in text.split(|c| DASHES.contains(&c) || ";/|".contains(c)) {
            read_games(part, &mut games)?;
        }
        if !games.is_empty() && text.trim_end().ends_with(DASHES) {
            games.push(Vec::new());
        }
        Ok(Self(games))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn games(&self) -> &[Vec<String>] {
        &self.0
    }
}

/// Between dashes, words of several digits are whole games, and single digits are one game's takes.
fn read_games(part: &str, games: &mut Vec<Vec<String>>) -> Result<(), Refusal> {
    let is_separator = |c: char| c.is_whitespace() || ",.".contains(c);
    let mut words = part.split(is_separator).filter(|word| !word.is_empty()).peekable();
    let Some(first) = words.peek() else { return Ok(()) };
    if first.chars().count() == 1 {
        games.push(words.take(MOST_TAKES).map(excerpt).collect());
    } else {
        let takes = |word: &str| word.chars().take(MOST_TAKES).map(String::from).collect();
        games.extend(words.take(MOST_GAMES + 1).map(takes));
    }
    if games.len() > MOST_GAMES {
        return Err(Refusal::ReplayTooLong { limit: MOST_GAMES as u32 });
    }
    Ok(())
}

/// Makes the person's take in the script's game `number`, or says where the script went wrong.
pub fn take_as_typed(game: &mut Game, number: u32, typed: &str) -> Result<(), Refusal> {
    if typed.parse().is_ok_and(|take| game.take(take).is_ok()) {
        return Ok(());
    }
    let turn = game.moves().iter().filter(|played| played.by == Player::You).count() as u32 + 1;
    let take = typed.to_owned();
    Err(match game.turn() {
        None => Refusal::ReplayPastEnd { game: number, turn, take },
        Some(_) => {
            let legal = game.legal_takes().collect();
            Refusal::ReplayIllegalTake { game: number, turn, take, pile: game.pile(), legal }
        }
    })
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, takes) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_str("-")?;
            }
            takes.iter().try_for_each(|take| f.write_str(take))?;
        }
        Ok(())
    }
}
