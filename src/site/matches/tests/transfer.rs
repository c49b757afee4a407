use proptest::prelude::*;

use serde_json::json;

use super::*;
use crate::site::peg_records::Records;
use crate::site::storage::{Format, Storage};
use crate::test_support::seeded;

const SAMPLE: &str = include_str!("../../../../tests/data/formats/export-v1.json");

/// Imports a file into an empty browser, and exports what that browser then holds.
fn through(text: &str) -> Result<String, Refusal> {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    tab.import(text).inspect_err(|_| assert!(stored(&host).is_empty()))?;
    Ok(tab.export().map(|export| export.text).unwrap_or_default())
}

/// The saves of an export, without what belongs to one browser.
fn learning(text: &str) -> Vec<String> {
    let numbers_alike = text.replace(".0,", ",").replace(".0]", "]");
    let mut file: serde_json::Value = serde_json::from_str(&numbers_alike).unwrap();
    let mut saves = Vec::new();
    for save in file["saves"].as_array_mut().unwrap() {
        save["revision"].take();
        save["recent"].take();
        save["epoch"].take();
        saves.push(save.to_string());
    }
    saves.sort();
    saves
}

#[test]
fn version_1_of_an_export_opens_whole() {
    assert_eq!(learning(SAMPLE).len(), 6);
    assert_eq!(learning(&through(SAMPLE).unwrap()), learning(SAMPLE));
}

#[test]
fn the_records_of_the_peg_page_travel_even_alone() {
    let records = include_str!("../../../../tests/data/formats/peg-records-v1.json").trim();
    let host = FakeHost::default();
    host.local.borrow_mut().insert("matchwits:peg-records".into(), records.into());
    let file = open(&host, "").export().unwrap().text;
    assert!(file.contains(records));

    let mut tab = open(&FakeHost::default(), "");
    let damaged = file.replace("\"pegs\":26", "\"pegs\":0");
    assert_eq!(tab.import(&damaged), Err(Refusal::FileDamaged { field: "pegs".into() }));
    for _ in 0..2 {
        assert_eq!(tab.preview(&file).unwrap().peg_records, 3);
        tab.import(&file).unwrap();
        assert_eq!(tab.export().unwrap().text, file);
    }
}

#[test]
fn own_peg_records_outrank_imported_ones_and_travel_even_if_storage_had_no_room() {
    let records = |name: &str, count: u32| {
        let record = |number| json!({ "start": format!("?board={name}{number}"), "solved": true, "pinned": false });
        json!({ "version": 1, "records": (0..count).map(record).collect::<Vec<_>>() })
    };
    let host = FakeHost::default();
    host.quota.set(Some(0));
    let own = Records::read(&host, &records("own", 21).to_string());
    own.unwrap().add_to(&Storage::new(host.clone()));
    let mut tab = open(&host, "");
    assert_eq!(tab.export().unwrap().text.matches("=own").count(), 21);

    host.quota.set(None);
    let file = json!({ "format": "matchwits-learning", "version": 2, "saves": [], "pegRecords": records("other", 500) });
    tab.import(&file.to_string()).unwrap();
    let stored = &stored(&host)["matchwits:peg-records"];
    assert_eq!(["=own", "=other"].map(|name| stored.matches(name).count()), [21, 479]);
}

#[test]
fn a_file_saved_again_reads_the_same() {
    let value: serde_json::Value = serde_json::from_str(SAMPLE).unwrap();
    let pretty = serde_json::to_string_pretty(&value).unwrap().replace('\n', "\r\n");
    let marked = format!("\u{feff}{pretty}\r\n");
    assert_eq!(learning(&through(&marked).unwrap()), learning(SAMPLE));
}

#[test]
fn a_bad_file_is_refused_with_the_reason() {
    let damaged = |field: &str| Refusal::FileDamaged { field: field.into() };
    let with_saves =
        |saves: &str| format!(r#"{{"format":"matchwits-learning","version":2,"saves":[{saves}]}}"#);
    let cases = [
        (String::new(), Refusal::FileEmpty),
        ("name,score\n".into(), Refusal::FileForeign),
        ("{\"name\":\"x\"}".into(), Refusal::FileForeign),
        (SAMPLE[..SAMPLE.len() / 2].into(), Refusal::FileCutOff),
        (SAMPLE.replacen("\"version\":1", "\"version\":3", 1), Refusal::FileNewer),
        (with_saves("7").replace(":2", ":3"), Refusal::FileNewer),
        (with_saves("{},{}"), damaged("version")),
        (with_saves(""), Refusal::FileHoldsNothing),
        (SAMPLE.replacen("\"memory\":[1,", "\"memory\":[", 1), damaged("memory")),
        (SAMPLE.replacen("\"takes\":[1", "\"takes\":[0", 1), damaged("takes")),
        (" ".repeat(MAX_FILE_BYTES as usize + 1), Refusal::FileTooLarge { megabytes: 8 }),
    ];
    for (file, reason) in cases {
        assert_eq!(through(&file), Err(reason));
    }
}

#[test]
fn what_an_import_replaced_can_be_restored() {
    let mut tab = open(&FakeHost::default(), "");
    play(&mut tab, &FIRST_GAME);
    let before = (scores(&tab), tab.notebook());
    tab.import(SAMPLE).unwrap();
    assert_eq!(tab.snapshot().games, 3);
    tab.undo();
    assert_eq!((scores(&tab), tab.notebook()), before);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_learning_survives_export_and_import(
        (matches, take, learner) in (3..=60, 2..=9, 0..4usize),
        (wins, games) in (any::<bool>(), 1..300u32),
    ) {
        let (last, opponent) = (if wins { "wins" } else { "loses" }, Opponent::LEARNERS[learner]);
        let query = format!("matches={matches}&takes=1,{take}&last={last}&opponent={opponent}");
        let mut tab = open(&FakeHost::default(), &query);
        practise(&mut tab, "itself", games);
        play_ones(&mut tab);
        let text = tab.export().unwrap().text;
        prop_assert_eq!(learning(&through(&text).unwrap()), learning(&text));
    }

    #[test]
    fn a_mangled_file_is_refused_or_reads_back(
        place in 0..SAMPLE.len() - 4,
        cut in 0..4usize,
        patch in "[-0-9e.,\"\\[\\]{}]{0,6}|.{0,2}",
    ) {
        let file = [&SAMPLE[..place], &patch, &SAMPLE[place + cut..]].concat();
        if let Ok(text) = through(&file) {
            prop_assert!(through(&text).is_ok());
        }
    }
}
