use serde::{Deserialize, Serialize};

use super::*;
use crate::site::fake_host::FakeHost;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Note {
    version: u32,
    text: String,
}

impl PlainFormat for Note {
    const VERSION: u32 = 1;
}

fn note(text: &str) -> Note {
    Note { version: 1, text: text.into() }
}

fn loaded(storage: &Storage<FakeHost>, key: &Key) -> (Option<Note>, Option<StorageProblem>) {
    let Loaded { value, problem } = storage.load(key);
    (value, problem)
}

#[test]
fn a_value_without_room_is_held_until_there_is_room_or_another_tab_writes() {
    let (host, key) = (FakeHost::default(), Key::local("note"));
    let storage = Storage::new(host.clone());
    host.quota.set(Some(0));
    assert_eq!(storage.store(&key, Some(&note("held"))), Some(StorageProblem::Full));
    assert_eq!(loaded(&storage, &key), (Some(note("held")), Some(StorageProblem::Full)));
    assert_eq!((storage.keys_under(&Key::local("no")), host.used()), (vec![key.clone()], 0));

    host.quota.set(None);
    Storage::new(host.new_tab()).store(&key, Some(&note("other")));
    assert_eq!(loaded(&storage, &key), (Some(note("other")), None));
}

#[test]
fn a_held_value_outlasts_a_reload_and_is_stored_once_there_is_room() {
    let (host, key) = (FakeHost::default(), Key::local("note"));
    host.quota.set(Some(0));
    Storage::new(host.clone()).store(&key, Some(&note("held")));
    assert_eq!(Storage::new(host.clone()).problem(), Some(StorageProblem::Full));

    host.quota.set(None);
    assert_eq!(Storage::new(host.clone()).problem(), None);
    assert_eq!(loaded(&Storage::new(host.new_tab()), &key), (Some(note("held")), None));
    assert!(host.session.borrow().is_empty());
}

#[test]
fn an_unreadable_text_is_listed_and_never_written_over() {
    let newer = ("{\"version\":2}", StorageProblem::Newer);
    for (text, problem) in [("{\"version\":1,\"te", StorageProblem::Damaged), newer] {
        let (host, key) = (FakeHost::default(), Key::session("note"));
        let storage = Storage::new(host.clone());
        let listed = || {
            storage.unreadable(|name, text| {
                if name == "note" { Note::read(&host, text).map(drop) } else { Ok(()) }
            })
        };
        storage.put_text(&key, Some(text)).unwrap();
        assert_eq!(storage.store::<Note>(&key, None), Some(problem));
        assert_eq!(storage.store(&key, Some(&note("held"))), Some(problem));
        assert_eq!(loaded(&storage, &key), (Some(note("held")), Some(problem)));
        assert_eq!(listed(), [Unreadable { id: "tab:note".into(), problem: Some(problem) }]);
        assert_eq!(storage.problem(), Some(problem));

        storage.set_aside(&Key::from_id("tab:note"), "note").unwrap();
        assert_eq!(listed(), [Unreadable { id: "backup:note:1".into(), problem: None }]);
        assert_eq!(storage.stored_text(&Key::from_id("backup:note:1")).unwrap(), text);
        assert_eq!((storage.problem(), loaded(&storage, &key)), (None, (Some(note("held")), None)));
    }
}

#[test]
fn writes_happen_together_or_not_at_all() {
    for quota in 50..150 {
        let host = FakeHost::default();
        let storage = Storage::new(host.clone());
        storage.store(&Key::local("first"), Some(&note("old")));
        let before = host.local.borrow().clone();
        host.quota.set(Some(quota));
        let writes = ["first", "second"]
            .map(|name| storage.prepare(&Key::local(name), Some(&note("a longer one"))));
        let fits = storage.commit(&writes).is_ok();
        assert_eq!(fits, quota >= 101, "{quota}");
        assert_eq!((*host.local.borrow() != before, host.local.borrow().len() == 2), (fits, fits));
    }
}
