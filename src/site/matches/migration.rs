//! The games that were stored under `matchwits:match-game`, before there were kept games.

use super::finished_games::FinishedGames;
use super::match_game::{MatchGame, StoredGame};
use crate::site::format::FormatError;
use crate::site::host::Host;
use crate::site::kept_games::{Kept, Table};
use crate::site::storage::{Format, Key, Storage};

/// The key of the earlier format. localStorage had the latest game of any tab under it, and
/// sessionStorage the tab's own.
pub const KEY: &str = "match-game";

/// The game that was on the stage, and the person's own if it was set aside for that.
pub struct EarlierGames {
    on_stage: MatchGame,
    set_aside: Option<MatchGame>,
}

/// Moves the games under both keys to the kept games, and the tab's own onto its table.
pub fn adopt_earlier_games(storage: &Storage<impl Host>, finished: &mut FinishedGames) {
    for key in [Key::local(KEY), Key::session(KEY)] {
        let Some(EarlierGames { on_stage, set_aside }) = storage.load(&key).value else { continue };
        let is_tabs_own = key == Key::session(KEY);
        let mut adopt = |mut game: MatchGame| {
            // A game whose learning had not reached storage was stored without its changes.
            if is_tabs_own && game.winner().is_some() && game.changes.is_none() {
                finished.learn(storage, &mut game);
            }
            Kept::migrate(storage, game)
        };
        set_aside.map(&mut adopt);
        let on_stage = adopt(on_stage);
        if is_tabs_own {
            Table::open(storage, on_stage);
        }
        if is_tabs_own || storage.problem().is_none() {
            storage.delete(&key);
        }
    }
}

impl Format for EarlierGames {
    fn read(host: &impl Host, text: &str) -> Result<Self, FormatError> {
        let mut stored = StoredGame::read(host, text)?;
        let set_aside = stored.set_aside.take().map(|own| MatchGame::try_from(*own)).transpose()?;
        Ok(Self { on_stage: stored.try_into()?, set_aside })
    }

    fn to_text(&self, host: &impl Host) -> String {
        self.on_stage.to_text(host)
    }
}
