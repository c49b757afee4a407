//! The file that carries all learning from one browser to another. See docs/stored-data.md.

use serde::Serialize;

use super::save::{Save, SaveError, Written, expect_version};
use super::shelf::key_of;
use crate::host::{Host, Refusal};

const FORMAT: &str = "matchwits-learning";
const VERSION: u32 = 1;

/// The largest file that is read. Browsers store about 5 MB for a site, so any export fits.
pub const MAX_FILE_BYTES: u32 = 8_000_000;

#[derive(Serialize)]
struct Archive<'a> {
    format: &'static str,
    version: u32,
    saves: Vec<Written<'a>>,
}

pub fn write(host: &impl Host, saves: &[Save]) -> String {
    let saves = saves.iter().map(Save::written).collect();
    host.write_json(&Archive { format: FORMAT, version: VERSION, saves })
}

/// All the saves of a file, or the reason for using none of them.
pub fn read(host: &impl Host, bytes: &[u8]) -> Result<Vec<Save>, Refusal> {
    if bytes.len() > MAX_FILE_BYTES as usize {
        let limit = MAX_FILE_BYTES / 1_000_000;
        return Err(Refusal(format!("The file is too large: the limit is {limit} MB.")));
    }
    let text = decode(bytes);
    let text =
        text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\0' | '\u{1a}'));
    let foreign = "This is not a file of Matchwits learning. “Export learning” makes one.";
    let json = host.parse_json(text).ok_or_else(|| {
        Refusal::new(match text.as_bytes() {
            [] => "The file is empty.",
            [b'{', ..] => "The file is cut off or damaged: it is not complete JSON.",
            _ => foreign,
        })
    })?;
    let fields = json.root();
    if fields.get("format").text() != Ok(FORMAT) {
        return Err(Refusal::new(foreign));
    }
    let saves = expect_version(fields, VERSION).and_then(|()| fields.get("saves").list(Save::read));
    let saves = saves.map_err(|error| match error {
        SaveError::Newer => Refusal::new("The file comes from a newer version of Matchwits."),
        SaveError::Damaged(misread) => Refusal(format!("The file is damaged: {misread}.")),
    })?;
    for (index, save) in saves.iter().enumerate() {
        if saves[..index].iter().any(|earlier| earlier.setup() == save.setup()) {
            return Err(Refusal(format!(
                "The file is damaged: it holds {} twice.",
                key_of(save.setup())
            )));
        }
    }
    if saves.is_empty() {
        return Err(Refusal::new("The file holds no learning."));
    }
    Ok(saves)
}

/// UTF-8, or UTF-16 in either byte order. JSON begins with an ASCII character, so the place of
/// the zero byte tells the order even without a byte order mark.
fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, _, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
