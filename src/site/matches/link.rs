//! The settings of a game, and their form as the query of a link. See docs/links.md.

use std::ops::RangeInclusive;
use std::str::FromStr;

use matchwits::matches::{Opponent, ParseNameError, Player, Rules, Setting, Teacher};
use serde::Serialize;

use super::challenge::Challenge;
use super::lesson::SLIDES;
use super::refusal::Refusal;
use super::replay::{DASHES, Script};
use super::setup::Setup;
use super::show::Show;
use crate::site::input::{InputError, excerpt, query_parts, read_choice, read_count};

/// Practice that a link asks for runs while the page loads, so it has a lower limit than a run.
const LINKED_PRACTICE: RangeInclusive<u32> = 1..=10_000;
/// A link with more faults than this has repeated a part, and is not worth explaining in full.
const MOST_PROBLEMS: usize = 25;

pub const FRIEND: &str = "friend";

/// The parts that are not a learner's settings.
const PARTS: [&str; 13] = [
    "matches",
    "takes",
    "last",
    "first",
    "opponent",
    "seed",
    "side",
    "memory",
    "replay",
    "practice",
    "challenge",
    "step",
    "show",
];

pub struct Address {
    /// `None` if it names no game.
    pub link: Option<Link>,
    pub show: Show,
    /// The parts that are not allowed. Each keeps its default.
    pub problems: Vec<Refusal>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub kind: GameKind,
    /// Outside `GameKind::Computer` its learner is the perfect player, which has no memory to change.
    pub setup: Setup,
    pub seed: Option<u32>,
    /// Whether training swaps who starts when the computer's side cannot force a win.
    pub winning_side: bool,
    /// Present when the tab plays on a scratch memory.
    pub scratch: Option<Preparation>,
    pub view: Option<View>,
}

/// A part of the page that takes the place of the tabs, and has a scratch game of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum View {
    /// A step of the lesson, counting from 1.
    Slide {
        number: u8,
    },
    Program,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameKind {
    #[default]
    Computer,
    /// Someone else at the same device, who moves as `Player::Computer`.
    Friend,
    Challenge(Challenge),
}

/// What a scratch memory goes through before the person takes over.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preparation {
    pub replay: Script,
    /// A teacher and a number of games, after the replay.
    pub practice: Option<(Teacher, u32)>,
}

impl View {
    pub fn query(self) -> String {
        match self {
            Self::Slide { number } => format!("?step={number}"),
            Self::Program => "?show=check".into(),
        }
    }
}

impl Address {
    pub fn read(query: &str) -> Self {
        let (link, mut problems) = Link::read(query);
        let mut show = Show::default();
        for (name, value) in query_parts(query) {
            problems.extend(show.set(&name, &value).err().map(Refusal::from));
        }
        if !link.is_own_game() && show.kind.take().is_some() && link.view.is_none() {
            problems.push(Refusal::NeedsComputer);
        }
        problems.truncate(MOST_PROBLEMS);
        let is_about_game = |name: &str| PARTS.contains(&name) || name.parse::<Setting>().is_ok();
        let names_game = query_parts(query).any(|(name, _)| is_about_game(&name));
        Self { link: names_game.then_some(link), show, problems }
    }
}

impl Link {
    /// Reads what it can. A part that is not allowed keeps its default and adds a problem. Unknown
    /// parts pass in silence, since mail and chat programs add their own.
    pub fn read(query: &str) -> (Self, Vec<Refusal>) {
        let mut link = Self::default();
        let mut problems = Vec::new();
        // Settings belong to the opponent, a challenge overrules both, and a view overrules all.
        let precedence = |name: &str| match name {
            "step" | "show" => 3,
            "challenge" => 2,
            _ if name.parse::<Setting>().is_ok() => 1,
            _ => 0,
        };
        for round in 0..=3 {
            for (name, value) in query_parts(query).filter(|(name, _)| precedence(name) == round) {
                problems.extend(link.set(&name, &value).err());
            }
        }
        (link, problems)
    }

    /// Changes one part. A refusal changes nothing.
    fn set(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        match name {
            "matches" | "takes" | "last" | "first" => {
                self.setup.rules = changed_rules(self.setup.rules, name, value)?;
            }
            "opponent" if value.eq_ignore_ascii_case(FRIEND) => {
                self.kind = GameKind::Friend;
                self.setup.learner = Opponent::Perfect.into();
            }
            "opponent" => {
                let opponent = value.parse().map_err(|error: ParseNameError| {
                    InputError::bad_choice(name, value, error.choices().iter().chain(&[FRIEND]))
                })?;
                self.kind = GameKind::Computer;
                if self.setup.opponent() != opponent {
                    self.setup.learner = opponent.into();
                }
            }
            "challenge" => {
                let challenge = Challenge::named(value)?;
                let setup = Setup { rules: challenge.rules(), learner: Opponent::Perfect.into() };
                let kind = GameKind::Challenge(challenge);
                *self = Self { kind, setup, seed: self.seed, ..Self::default() };
            }
            "step" => {
                let number = read_byte(name, value, 1..=SLIDES.len() as u8)?;
                self.open_view(View::Slide { number });
            }
            "show" => self.open_view(read_choice(name, value, &["check"]).map(|_| View::Program)?),
            "seed" if value.is_empty() => self.seed = None,
            "seed" => self.seed = Some(read_count(name, value, 0..=u32::MAX)?),
            "side" => {
                self.winning_side = read_choice(name, value, &["winning", "own"])? == "winning"
            }
            "memory" => match read_choice(name, value, &["fresh", "saved"])? {
                "fresh" => drop(self.scratch.get_or_insert_default()),
                _ => self.scratch = None,
            },
            // Even when its value is refused, such a part keeps the tab off the saved memory.
            "replay" => {
                let preparation = self.scratch.get_or_insert_default();
                preparation.replay = Script::read(value)?;
            }
            "practice" => {
                let preparation = self.scratch.get_or_insert_default();
                let (teacher, games) = value.split_once(':').unwrap_or((value, ""));
                let teacher = read_name(name, teacher)?;
                preparation.practice = Some((teacher, read_count(name, games, LINKED_PRACTICE)?));
            }
            _ => {
                if let Ok(setting) = name.parse() {
                    self.tune(setting, value)?;
                }
            }
        }
        Ok(())
    }

    fn open_view(&mut self, view: View) {
        let (link, _) = Self::read(match view {
            View::Slide { number } => SLIDES[usize::from(number) - 1],
            View::Program => "memory=fresh",
        });
        *self = Self { view: Some(view), seed: link.seed.or(self.seed), ..link };
    }

    fn tune(&mut self, setting: Setting, value: &str) -> Result<(), Refusal> {
        let value = read_byte(&setting.to_string(), value.trim_end_matches('%'), setting.range())?;
        let opponent = self.setup.opponent();
        let tuned = self.setup.learner.with(setting, value);
        self.setup.learner = tuned.map_err(|_| Refusal::SettingNotOffered { opponent, setting })?;
        Ok(())
    }

    /// Whether the link is for an ordinary game against the computer, outside any challenge or
    /// view.
    pub fn is_own_game(&self) -> bool {
        self.kind == GameKind::Computer && self.view.is_none()
    }

    /// Names its game among the kept ones. The side that is trained has no bearing on the game.
    pub fn slot(&self) -> String {
        Self { winning_side: false, ..self.clone() }.query()
    }

    /// The link with the parts of `query` changed. A view, and the games that prepared a scratch
    /// memory, belong to the settings that they came with, so the link of another game drops them.
    pub fn changed(&self, query: &str) -> Result<Self, Refusal> {
        let mut link = self.clone();
        query_parts(query).try_for_each(|(name, value)| link.set(&name, &value))?;
        let is_same_game = link == Self { winning_side: link.winning_side, ..self.clone() };
        Ok(if is_same_game { link } else { link.unprepared() })
    }

    /// The link without its view, its replay and its practice.
    pub fn unprepared(&self) -> Self {
        let scratch = self.scratch.as_ref().map(|_| Preparation::default());
        Self { view: None, scratch, ..self.clone() }
    }

    /// The rules of the games that the computer practises and is measured on.
    pub fn training_rules(&self) -> Rules {
        let rules = self.setup.rules;
        let swaps = self.winning_side && rules.favoured() == Player::You;
        if swaps { rules.with_first(rules.first().other()) } else { rules }
    }

    pub fn query(&self) -> String {
        if let Some(view) = self.view {
            return view.query()
                + &self.seed.map(|seed| format!("&seed={seed}")).unwrap_or_default();
        }
        let mut query = match self.kind {
            GameKind::Computer => self.setup_query(&self.setup.opponent().to_string()),
            GameKind::Friend => self.setup_query(FRIEND),
            GameKind::Challenge(challenge) => format!("?challenge={}", challenge.id),
        };
        if let Some(seed) = self.seed {
            query += &format!("&seed={seed}");
        }
        if self.winning_side {
            query += "&side=winning";
        }
        if let Some(Preparation { replay, practice }) = &self.scratch {
            query += "&memory=fresh";
            if !replay.is_empty() {
                query += &format!("&replay={replay}");
            }
            if let Some((teacher, games)) = practice {
                query += &format!("&practice={teacher}:{games}");
            }
        }
        query
    }

    fn setup_query(&self, opponent: &str) -> String {
        let Setup { rules, learner } = self.setup;
        let mut query = format!(
            "?matches={}&takes={}&last={}&first={}&opponent={opponent}",
            rules.matches(),
            self.setup.takes_joined(),
            rules.last(),
            rules.first(),
        );
        for (setting, value) in learner.changed_settings() {
            query += &format!("&{setting}={value}");
        }
        query
    }
}

fn changed_rules(rules: Rules, name: &str, value: &str) -> Result<Rules, Refusal> {
    let mut matches = rules.matches();
    let mut takes: Vec<u8> = rules.takes().collect();
    let mut last = rules.last();
    let mut first = rules.first();
    match name {
        "matches" => matches = read_byte(name, value, Rules::MATCHES)?,
        "takes" => takes = read_takes(value),
        "last" => last = read_name(name, value)?,
        _ => first = read_name(name, value)?,
    }
    Rules::new(matches, &takes, last, first)
        .map_err(|_| Refusal::BadTakes { value: excerpt(value) })
}

/// Reads `1,2,3`, `1, 2 or 3`, `1-3` and `1 to 3`. Whatever else is there becomes a take of 0,
/// which no rules allow.
fn read_takes(text: &str) -> Vec<u8> {
    const LISTING: [&str; 9] = ["or", "and", "&", "oder", "und", "ou", "et", "o", "y"];
    const RANGING: [&str; 5] = ["-", "to", "bis", "à", "a"];
    let spaced = text.replace(DASHES, " - ").replace("..", " - ");
    let words = spaced.split([',', ';', '/', ' ']).filter(|word| !word.is_empty());
    let mut words =
        words.filter(|word| !LISTING.iter().any(|each| each.eq_ignore_ascii_case(word)));
    let number = |word: Option<&str>| word.and_then(|word| word.parse().ok()).unwrap_or(0);
    let mut takes = Vec::new();
    while let Some(word) = words.next() {
        match takes.last() {
            Some(&from) if RANGING.contains(&word) => {
                let to = number(words.next());
                takes.extend(if to > from { from + 1..=to } else { 0..=0 });
            }
            _ => takes.push(number(Some(word))),
        }
    }
    takes
}

fn read_byte(name: &str, value: &str, allowed: RangeInclusive<u8>) -> Result<u8, InputError> {
    let (least, most) = allowed.into_inner();
    Ok(read_count(name, value, least.into()..=most.into())? as u8)
}

pub fn read_name<T: FromStr<Err = ParseNameError>>(
    name: &str,
    value: &str,
) -> Result<T, InputError> {
    value
        .parse()
        .map_err(|error: ParseNameError| InputError::bad_choice(name, value, error.choices()))
}
