//! The match game: two players take matches from one pile in turn.
//!
//! A [`Game`] follows some [`Rules`]. A [`Computer`] plays one side of it, and learns when it ends.
//!
//! ```
//! use matchwits::Random;
//! use matchwits::matches::{Computer, Game, Opponent, Player, Rules};
//!
//! let rules = Rules::default();
//! let mut computer = Computer::new(Opponent::ScoreTable, rules);
//! let mut random = Random::new(1);
//!
//! let mut game = Game::new(rules);
//! while let Some(player) = game.turn() {
//!     match player {
//!         Player::You => game.take(2)?,
//!         Player::Computer => computer.play(&mut game, &mut random)?,
//!     }
//! }
//! assert_eq!(game.winner(), Some(Player::Computer));
//!
//! computer.learn(&game)?;
//! let rewarded = computer.memory().filter(|cell| cell.value > 0.0);
//! assert_eq!(rewarded.map(|cell| cell.pile).collect::<Vec<_>>(), [1, 4, 7]);
//! # Ok::<(), matchwits::matches::PlayError>(())
//! ```

mod comparison;
mod computer;
mod curve;
mod game;
mod learners;
mod memory;
mod named;
mod opponent;
mod practice;
mod rules;
mod skill;
mod strategy;
mod teachers;

#[doc(hidden)]
pub mod page;

pub use computer::Computer;
pub use game::{Game, Move, PlayError};
pub use memory::Cell;
pub use opponent::Opponent;
pub use practice::Teacher;
pub use rules::{Last, Player, Rules, RulesError};
pub use skill::Skill;
