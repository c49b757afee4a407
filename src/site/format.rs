//! Reading stored and exported formats. Each is one serde type, which its owner then checks with
//! `try_from`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_path_to_error::Segment;

use super::host::Host;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum FormatError {
    /// The text is not one whole JSON value.
    NotJson,
    /// A later release wrote it.
    Newer,
    /// A field is missing or holds something impossible.
    BadField {
        /// The field's name, as the format spells it.
        field: String,
    },
}

impl FormatError {
    pub fn bad_field(field: &str) -> Self {
        Self::BadField { field: field.into() }
    }
}

/// Reads `text` as a `T`, or names the field at fault.
pub fn read<T: DeserializeOwned>(host: &impl Host, text: &str) -> Result<T, FormatError> {
    let json = host.parse_json(text).ok_or(FormatError::NotJson)?;
    serde_path_to_error::deserialize(json)
        .map_err(|error| blame(error.path(), &error.inner().to_string()))
}

/// Reads `text` as a `T`, for a caller with no use for the field at fault. Tracking that doubles
/// the code for each type, and the time.
pub fn try_read<T: DeserializeOwned>(host: &impl Host, text: &str) -> Option<T> {
    T::deserialize(host.parse_json(text)?).ok()
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// The version of a text, from 1 to `newest`. Read this first: a newer format may differ in every
/// other field, and must not be taken for a damaged one.
pub fn read_version(host: &impl Host, text: &str, newest: u32) -> Result<u32, FormatError> {
    let json = host.parse_json(text).ok_or(FormatError::NotJson)?;
    let versioned = Versioned::deserialize(json).map_err(|_| FormatError::bad_field("version"))?;
    check_version(versioned.version, newest)
}

/// Checks that a text is a list of values whose versions are from 1 to `newest`.
pub fn read_versions_of_list(host: &impl Host, text: &str, newest: u32) -> Result<(), FormatError> {
    let list: Vec<Versioned> = try_read(host, text).ok_or(FormatError::NotJson)?;
    list.iter().try_for_each(|item| check_version(item.version, newest).map(drop))
}

/// Reads `text` as a `T` of a version from 1 to `newest`, without naming the field at fault.
pub fn read_versioned<T: DeserializeOwned>(
    host: &impl Host,
    text: &str,
    newest: u32,
) -> Result<T, FormatError> {
    read_version(host, text, newest)?;
    try_read(host, text).ok_or_else(|| FormatError::bad_field("the data"))
}

/// Passes a version from 1 to `newest` through.
pub fn check_version(version: u32, newest: u32) -> Result<u32, FormatError> {
    match version {
        0 => Err(FormatError::bad_field("version")),
        _ if version > newest => Err(FormatError::Newer),
        _ => Ok(version),
    }
}

/// FNV-1a. The standard library's hash may change between the release that stores a fingerprint
/// and the one that compares it.
pub fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The path to a missing field ends at its parent, and only serde's message has its name.
fn blame(path: &serde_path_to_error::Path, message: &str) -> FormatError {
    let missing = message.split_once("missing field `").and_then(|(_, rest)| rest.split_once('`'));
    let innermost = path.iter().rev().find_map(|segment| match segment {
        Segment::Map { key } => Some(key.as_str()),
        _ => None,
    });
    FormatError::bad_field(missing.map(|(name, _)| name).or(innermost).unwrap_or("the data"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::fake_host::FakeHost;

    #[derive(Debug, PartialEq, Deserialize)]
    struct Outer {
        inner: Vec<Inner>,
    }

    #[derive(Debug, PartialEq, Deserialize)]
    struct Inner {
        bytes: Vec<u8>,
    }

    #[test]
    fn the_field_at_fault_is_named() {
        for (text, field) in [
            (r#"{"inner":[{"bytes":[1]},{"bytes":[1,256]}]}"#, "bytes"),
            (r#"{"inner":[{"bytes":[1]},{}]}"#, "bytes"),
            (r#"{"inner":[null]}"#, "inner"),
            ("{}", "inner"),
            ("7", "the data"),
        ] {
            let read = read::<Outer>(&FakeHost::default(), text);
            assert_eq!(read, Err(FormatError::bad_field(field)), "{text}");
        }
    }

    #[test]
    fn a_newer_version_is_told_from_a_damaged_one() {
        let version = |text| read_version(&FakeHost::default(), text, 2);
        assert_eq!(version(r#"{"version":2,"more":[]}"#), Ok(2));
        assert_eq!(version(r#"{"version":3}"#), Err(FormatError::Newer));
        assert_eq!(version(r#"{"version":0}"#), Err(FormatError::bad_field("version")));
        assert_eq!(version(r#"{"version":1"#), Err(FormatError::NotJson));
    }
}
