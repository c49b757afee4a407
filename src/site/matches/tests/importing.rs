//! An import that does not fit is refused whole, and one that is cut short loses nothing.

use serde_json::{Value, json};

use super::super::unfinished_import::Interrupted;
use super::*;

const SAMPLE: &str = include_str!("../../../../tests/data/formats/export-v1.json");

fn used_browser() -> (FakeHost, Tab) {
    let host = FakeHost::default();
    let mut tab = open(&host, "");
    play_ones(&mut tab);
    practise(&mut tab, "random", 100);
    (host, tab)
}

#[test]
fn a_tab_that_is_closed_at_any_write_is_reported_and_loses_nothing() {
    for writes in 1.. {
        let (host, mut tab) = used_browser();
        host.writes_left.set(Some(writes));
        tab.import(SAMPLE).unwrap();
        let marker = stored(&host).get("matchwits:unfinished-import").cloned();

        let next_tab = open(&host.new_tab(), "");
        let next = next_tab.snapshot();
        assert!(next.games == 101 || earlier_games(&next_tab)[0] == 101, "after {writes} writes");
        assert_eq!(next_tab.reloaded().snapshot().notices.interrupted_import, None);
        if next.notices.interrupted_import.is_none() {
            assert!(writes > 12);
            assert_eq!((open(&host.new_tab(), "").data().memories.len(), next.games), (6, 3));
            return;
        }
        let sample = include_str!("../../../../tests/data/formats/unfinished-import-v2.json");
        assert_eq!(marker.unwrap(), sample.trim());
    }
}

#[test]
fn importing_the_same_file_twice_keeps_the_persons_own_memory() {
    let (_, mut tab) = used_browser();
    for _ in 0..2 {
        tab.import(SAMPLE).unwrap();
    }
    assert_eq!(earlier_games(&tab), [101, 1]);
}

#[test]
fn storage_that_fills_at_any_point_leaves_all_or_nothing() {
    let mut outcomes = Vec::new();
    for room in (0..12_000).step_by(250) {
        let (host, mut tab) = used_browser();
        let before = stored(&host);
        leave_room(&host, room);
        let outcome = tab.import(SAMPLE);
        if outcome.is_ok() {
            let mut reloaded = tab.reloaded();
            assert_eq!(reloaded.data().memories.len(), 6);
            host.quota.set(None);
            reloaded.undo();
            assert_eq!((reloaded.snapshot().games, reloaded.notebook().len()), (101, 1));
        } else {
            assert_eq!((stored(&host), tab.snapshot().games), (before.clone(), 101));
            let anyway = tab.replace(tab.importing(SAMPLE).unwrap(), Some(Loss::Present));
            // It asks only where the answer makes a difference.
            assert_eq!(anyway.is_ok(), outcome == Err(Refusal::NoRoomForHistory), "{room}");
            assert_eq!(tab.reloaded().data().memories.len(), if anyway.is_ok() { 6 } else { 1 });
            assert_eq!(stored(&host) == before, anyway.is_err());
        }
        outcomes.push(outcome);
    }
    outcomes.dedup();
    assert_eq!(outcomes, [Err(Refusal::NoRoomForImport), Err(Refusal::NoRoomForHistory), Ok(())]);
}

#[test]
fn an_unreadable_save_that_an_import_replaces_becomes_a_backup() {
    let host = FakeHost::default();
    let newer = "{\"version\":9}";
    host.set(Area::Local, KEY, newer).unwrap();
    let mut tab = open(&host, "");
    assert_eq!(tab.data().memories[0].problem, Some(StorageProblem::Newer));
    tab.import(SAMPLE).unwrap();
    assert_eq!((tab.reloaded().snapshot().games, tab.snapshot().storage_problem), (3, None));
    assert_eq!(tab.unreadable_text(&tab.data().unreadable[0].id).unwrap(), newer);
}

#[test]
fn where_site_data_is_blocked_an_import_lasts_as_long_as_the_page() {
    let host = FakeHost::default();
    host.is_blocked.set(true);
    let mut tab = open(&host, "");
    tab.import(SAMPLE).unwrap();
    assert_eq!((tab.snapshot().games, tab.data().memories.len()), (3, 6));
    tab.forget_all().unwrap();
    assert_eq!(tab.export().unwrap_err(), Refusal::NothingToExport);
}

#[test]
fn import_and_export_respect_one_limit() {
    let template = serde_json::from_str::<Value>(SAMPLE).unwrap()["saves"][0].take();
    let save = |index: u32| {
        let mut save = template.clone();
        save["pairing"]["matches"] = json!(3 + index % 58);
        save["pairing"]["takes"] = json!([1, 2 + index / 58 % 4, 6 + index / 232 % 4]);
        save["pairing"]["last"] = json!(if index < 928 { "wins" } else { "loses" });
        save
    };
    let file = |count| {
        let saves: Vec<_> = (0..count).map(save).collect();
        json!({ "format": "matchwits-learning", "version": 1, "saves": saves }).to_string()
    };
    let too_many = Refusal::TooManySaves { limit: 1000 };
    let mut tab = open(&FakeHost::default(), "");
    assert_eq!(tab.preview(&file(1001)).err().unwrap(), too_many);
    tab.import(&file(1000)).unwrap();
    assert_eq!(tab.import(SAMPLE), Err(too_many));

    practise(&mut tab, "random", 5);
    let export = tab.export().unwrap();
    let preview = open(&FakeHost::default(), "").preview(&export.text).unwrap();
    assert_eq!(
        (export.over_limit, preview.memories.len(), preview.memories[0].games),
        (1, 1000, 5)
    );
}

#[test]
fn version_2_of_an_export_opens_whole() {
    let sample = include_str!("../../../../tests/data/formats/export-v2.json");
    let mut tab = open(&FakeHost::default(), "penalty=3");
    assert_eq!(tab.preview(sample).unwrap().memories.len(), 2);
    tab.import(sample).unwrap();
    assert_eq!((tab.snapshot().games, tab.notebook().len()), (12, 2));
    assert_eq!(tab.challenges()[0].games, 3);

    let refusal = tab.preview(&sample.replacen("\"takes\":[2,", "\"takes\":[9,", 1));
    assert_eq!(refusal.err().unwrap(), Refusal::FileDamaged { field: "notebooks".into() });
}

#[test]
fn version_1_of_an_unfinished_imports_log_is_undone() {
    let host = FakeHost::default();
    let log = include_str!("../../../../tests/data/formats/unfinished-import-v1.json");
    host.set(Area::Local, "matchwits:unfinished-import", log).unwrap();
    // The log's fingerprints are those of "a".
    for key in ["first", "second"] {
        host.set(Area::Local, &format!("matchwits:learning:{key}"), "a").unwrap();
    }
    assert_eq!(open(&host, "").snapshot().notices.interrupted_import, Some(Interrupted::Undone));
    assert_eq!(stored(&host).into_values().collect::<Vec<_>>(), ["earlier"]);

    // Another tab has written to the second key since, so that memory stays.
    host.set(Area::Local, "matchwits:unfinished-import", log).unwrap();
    host.set(Area::Local, "matchwits:learning:first", "a").unwrap();
    host.set(Area::Local, "matchwits:learning:second", "b").unwrap();
    assert_eq!(
        open(&host, "").snapshot().notices.interrupted_import,
        Some(Interrupted::Incomplete)
    );
    assert_eq!(stored(&host).into_values().collect::<Vec<_>>(), ["earlier", "b"]);
}
