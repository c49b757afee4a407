//! The names of stored values.

use crate::site::host::Area;

/// Other sites may share the origin, and nothing without this prefix is ever touched.
const PREFIX: &str = "matchwits:";
/// What sets the id of a key in the tab's own area apart.
const IN_TAB: &str = "tab:";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub area: Area,
    /// The kind of value, and after a colon which one, as in `learning:10:1,2:loses:score-table`.
    pub name: String,
}

impl Key {
    pub fn local(name: &str) -> Self {
        Self { area: Area::Local, name: name.into() }
    }

    pub fn session(name: &str) -> Self {
        Self { area: Area::Session, name: name.into() }
    }

    /// The key as one text, by which a page can refer to it.
    pub fn id(&self) -> String {
        match self.area {
            Area::Local => self.name.clone(),
            Area::Session => format!("{IN_TAB}{}", self.name),
        }
    }

    pub fn from_id(id: &str) -> Self {
        id.strip_prefix(IN_TAB).map_or_else(|| Self::local(id), Self::session)
    }

    pub fn browser_name(&self) -> String {
        format!("{PREFIX}{}", self.name)
    }

    /// `None` for another site's key.
    pub fn from_browser_name(area: Area, name: &str) -> Option<Self> {
        Some(Self { area, name: name.strip_prefix(PREFIX)?.into() })
    }
}
