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
//!
//! | To | See |
//! |---|---|
//! | Write a learner of your own | [`Learner`] |
//! | Tune one of ours | [`BuiltIn`] |
//! | Train it, and measure it exactly | [`Computer::practise`], [`Computer::skill`] |
//! | Compare learners | [`Comparison`] |
//! | Read why it moved, and what a game changed | [`Computer::learn_with_changes`] |
//! | Check the output of your own program for this game | [`check_program_output`] |
//! | Save and restore it | [`Computer`] |
//! | Parse and print names | [`ParseNameError`] |

mod built_in;
mod comparison;
mod computer;
mod curve;
mod game;
mod learner;
mod learners;
mod memory;
mod names;
mod opponent;
mod practice;
mod program_output;
mod rules;
mod skill;
mod takes;
mod thought;

pub use built_in::BuiltIn;
pub use comparison::{Comparison, LearningCurve, Training};
pub use computer::{Computer, RestoreError};
pub use curve::next_milestone;
pub use game::{Game, Move, PlayError};
pub use learner::{Choice, Learner, Mode, Turn};
pub use memory::{Cause, Cell, Change, Layout, Memory};
pub use names::ParseNameError;
pub use opponent::{Opponent, Setting, SettingError};
pub use practice::{ExplainedGame, Teacher};
pub use program_output::{
    CheckedGame, Missing, OutputFault, OutputReport, OutputTooLong, OutputVerdict, Slip,
    WrongTable, check_program_output,
};
pub use rules::{Last, Player, Rules, RulesError};
pub use skill::{BadHabit, Skill};
pub use thought::{RatedTake, Thought, Why};
