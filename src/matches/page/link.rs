//! The settings of a game, and their form as the query of a link.

use serde::Serialize;

use crate::host::{Field, Misread, Refusal, list_items, not_allowed, query_parts, read_count};
use crate::matches::named::Named;
use crate::matches::{Last, Opponent, Player, Rules, RulesError};

/// Which game is played, and against whom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub opponent: Opponent,
}

/// A setup as saves and snapshots spell it. Who starts is left out: it has no memory of its own.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pairing {
    matches: u8,
    takes: Vec<u8>,
    last: Last,
    opponent: Opponent,
}

impl Setup {
    pub fn pairing(&self) -> Pairing {
        let Self { rules, opponent } = *self;
        Pairing {
            matches: rules.matches(),
            takes: rules.takes().collect(),
            last: rules.last(),
            opponent,
        }
    }

    pub fn read_pairing(fields: Field) -> Result<Self, Misread> {
        let (matches, takes) = (fields.get("matches"), fields.get("takes"));
        let last = fields.get("last").named(Last::from_name)?;
        let rules = Rules::new(matches.byte()?, &takes.list(Field::byte)?, last, Player::You);
        let rules = rules.map_err(|error| match error {
            RulesError::Matches => matches.misread(),
            RulesError::Takes => takes.misread(),
        })?;
        Ok(Self { rules, opponent: fields.get("opponent").named(Opponent::from_name)? })
    }

    pub fn takes_joined(&self) -> String {
        let digits = self.rules.takes().flat_map(|take| [',', char::from(b'0' + take)]);
        digits.skip(1).collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub setup: Setup,
    pub seed: Option<u32>,
}

impl Link {
    /// Reads what it can. A part that is not allowed keeps its default and adds a problem. Unknown
    /// parts pass in silence, since mail and chat programs add their own.
    pub fn read(query: &str) -> (Self, Vec<String>) {
        let (mut link, mut problems) = (Self::default(), Vec::new());
        for (name, value) in query_parts(query) {
            if let Err(Refusal(problem)) = link.set(&name, &value) {
                problems.push(problem);
            }
        }
        (link, problems)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        let rules = self.setup.rules;
        let (mut matches, mut last, mut first) = (rules.matches(), rules.last(), rules.first());
        let mut takes: Vec<u8> = rules.takes().collect();
        match name {
            "matches" => matches = read_count(name, value, Rules::MATCHES)? as u8,
            "takes" => {
                takes = list_items(value).map(|part| part.parse().unwrap_or(0)).collect();
            }
            "last" => last = choice(name, value)?,
            "first" => first = choice(name, value)?,
            "opponent" => self.setup.opponent = choice(name, value)?,
            "seed" if value.is_empty() => self.seed = None,
            "seed" => self.seed = Some(read_count(name, value, 0..=u32::MAX)?),
            _ => {}
        }
        let bad_takes = |_| Refusal(not_allowed(name, value, Rules::ALLOWED_TAKES));
        self.setup.rules = Rules::new(matches, &takes, last, first).map_err(bad_takes)?;
        Ok(())
    }

    pub fn query(&self) -> String {
        let Setup { rules, opponent } = self.setup;
        let (matches, takes) = (rules.matches(), self.setup.takes_joined());
        let (last, first, opponent) = (rules.last().name(), rules.first().name(), opponent.name());
        let seed = self.seed.map(|seed| format!("&seed={seed}")).unwrap_or_default();
        format!(
            "?matches={matches}&takes={takes}&last={last}&first={first}&opponent={opponent}{seed}"
        )
    }
}

pub fn choice<T: Named>(name: &str, value: &str) -> Result<T, Refusal> {
    T::from_name(value).ok_or_else(|| Refusal(not_allowed(name, value, &T::choices())))
}
