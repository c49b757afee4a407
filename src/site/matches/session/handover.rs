//! Moving a session from one wasm module to another, with all that storage does not have.

use serde::{Deserialize, Serialize};

use super::Session;
use super::activity::Activity;
use crate::site::format;
use crate::site::host::Host;
use crate::site::matches::live_game::StoredGames;
use crate::site::storage::{Format, Storage};

#[derive(Serialize, Deserialize)]
struct Handover {
    games: String,
    shows_trick: bool,
}

impl<H: Host> Session<H> {
    /// A text for [`take_over`](Self::take_over). It is not a stored format, and means nothing to
    /// another release.
    pub fn hand_over(&self) -> String {
        self.host().to_json(&Handover {
            games: self.games().to_text(self.host()),
            shows_trick: matches!(self.activity, Activity::Trick),
        })
    }

    /// Goes on where the session that wrote `text` stood.
    pub fn take_over(host: H, text: &str) -> Option<Self> {
        let Handover { games, shows_trick } = format::try_read(&host, text)?;
        let games = StoredGames::read(&host, &games).ok()?;
        let mut session = Self::new(Storage::new(host), games);
        session.saved.store_held();
        if shows_trick {
            session.activity = Activity::Trick;
        }
        Some(session)
    }
}
