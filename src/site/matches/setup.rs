//! Which game is played and against whom, and how saves, keys and snapshots spell that.

use matchwits::matches::{BuiltIn, Last, Opponent, Player, Rules, RulesError, Setting};
use serde::{Deserialize, Serialize};

use super::link::Link;
use crate::site::format::FormatError;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub learner: BuiltIn,
}

/// A setup as saves and snapshots spell it. Who starts is left out: it has no memory of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SetupData {
    pub matches: u8,
    pub takes: Vec<u8>,
    pub last: Last,
    pub opponent: Opponent,
    /// The learner's settings that differ from the usual ones. Absent when none does.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub settings: Vec<ChangedSetting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChangedSetting {
    pub name: Setting,
    pub value: u8,
}

pub fn changed_settings(learner: BuiltIn) -> Vec<ChangedSetting> {
    learner.changed_settings().map(|(name, value)| ChangedSetting { name, value }).collect()
}

impl Setup {
    pub fn opponent(&self) -> Opponent {
        self.learner.opponent()
    }

    /// The name of its memory, such as `10:1,2:loses:score-table:reward=2`.
    pub fn id(&self) -> String {
        let rules = self.rules;
        let takes = self.takes_joined();
        let mut id = format!("{}:{takes}:{}:{}", rules.matches(), rules.last(), self.opponent());
        for (setting, value) in self.learner.changed_settings() {
            id += &format!(":{setting}={value}");
        }
        id
    }

    /// The setup whose memory has this name, with the person starting.
    pub fn from_id(id: &str) -> Option<Self> {
        let parts: Vec<_> = id.split(':').collect();
        let [matches, takes, last, opponent, settings @ ..] = &parts[..] else { return None };
        let rules = format!("matches={matches}&takes={takes}&last={last}");
        let (link, _) = Link::read(&format!("{rules}&opponent={opponent}&{}", settings.join("&")));
        Some(link.setup).filter(|setup| setup.id() == id)
    }

    pub fn takes_joined(&self) -> String {
        let digits = self.rules.takes().flat_map(|take| [',', char::from(b'0' + take)]);
        digits.skip(1).collect()
    }
}

impl From<Setup> for SetupData {
    fn from(Setup { rules, learner }: Setup) -> Self {
        Self {
            matches: rules.matches(),
            takes: rules.takes().collect(),
            last: rules.last(),
            opponent: learner.opponent(),
            settings: changed_settings(learner),
        }
    }
}

impl TryFrom<SetupData> for Setup {
    type Error = FormatError;

    fn try_from(data: SetupData) -> Result<Self, FormatError> {
        let rules = Rules::new(data.matches, &data.takes, data.last, Player::You);
        let rules = rules.map_err(|error| match error {
            RulesError::Matches => FormatError::bad_field("matches"),
            _ => FormatError::bad_field("takes"),
        })?;
        let mut learner = BuiltIn::from(data.opponent);
        for ChangedSetting { name, value } in data.settings {
            learner = learner.with(name, value).map_err(|_| FormatError::bad_field("settings"))?;
        }
        Ok(Self { rules, learner })
    }
}
