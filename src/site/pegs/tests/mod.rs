mod activities;
mod experiments;
mod links;
mod play;
mod properties;
mod puzzles;
mod searches;
mod solving;
mod storage;

use serde_json::{Value, json};

use super::snapshot::{Activity, Snapshot};
use super::*;
use crate::site::fake_host::FakeHost;
use crate::site::typescript::Declarations;

type Tab = Session<FakeHost>;

const CROSS: &str = "pegs=d2,c3,d3,e3,d4,d5";

impl Tab {
    /// Dispatches an action in the form in which the page writes it.
    fn try_act(&mut self, action: Value) -> Result<Snapshot, Refusal> {
        self.dispatch(serde_json::from_value(action).unwrap())
    }

    fn act(&mut self, action: Value) -> Snapshot {
        self.try_act(action.clone()).unwrap_or_else(|refusal| panic!("{action}: {refusal:?}"))
    }

    fn snapshot(&mut self) -> Snapshot {
        self.act(json!("refresh"))
    }

    fn solved(&self) -> usize {
        self.record_book().ladder.iter().filter(|puzzle| puzzle.stars > 0).count()
    }

    fn jump(&mut self, jumps: &str) {
        jumps.split_whitespace().for_each(|jump| drop(self.act(json!({ "jump": jump }))));
    }
}

fn open(host: &FakeHost, query: &str) -> Tab {
    Session::open(host.clone(), query, true)
}

fn reload(host: &FakeHost, tab: &mut Tab) -> Tab {
    Session::open(host.clone(), &tab.snapshot().address.unwrap(), false)
}

/// A new browser's tab, after the person has made these jumps.
fn played(query: &str, jumps: &str) -> Tab {
    let mut tab = open(&FakeHost::default(), query);
    tab.jump(jumps);
    tab
}

fn in_course(link: &str, jumps: &str) -> Tab {
    let mut tab = played("", "");
    tab.act(json!({ "chooseCourse": link }));
    tab.jump(jumps);
    tab
}

/// The game's jumps, with a bar after those that have been made.
fn history(tab: &Tab) -> String {
    let mut names = tab.game().history().names();
    names.insert(tab.game().made(), "|".into());
    names.join(" ")
}

fn light(is_on: bool) -> Value {
    json!({ "keepFields": { "light": is_on, "coordinates": false, "moves": "", "board": "" } })
}

fn replay(kind: &str, start: &str, jump: &str) -> Value {
    json!({ "watch": format!("show={kind}&line={jump}&from={}", start.replace('&', "%26")) })
}

/// The last report of a search.
fn searched(kind: SearchKind, game: &str) -> search::SearchReport {
    let mut search = Search::new(kind, game).unwrap();
    let mut reports = std::iter::repeat_with(|| search.advance(100_000).unwrap().clone());
    reports.find(|report| report.done).unwrap()
}

/// Does what the page does with a worker.
fn search(tab: &mut Tab, game: &str) {
    let search::SearchReport { proof, guide, .. } = searched(SearchKind::Solve, game);
    tab.act(json!({ "recordSearch": { "game": game, "proof": proof, "guide": guide } }));
}

fn paste(tab: &mut Tab, text: &str) -> Result<Snapshot, Refusal> {
    let moves = PastedMoves::read(text, &tab.snapshot().game_link)?;
    tab.try_act(json!({ "playMoves": moves }))
}

fn search_here(tab: &mut Tab) {
    let link = tab.snapshot().table_link;
    search(tab, &link);
}

fn solve(tab: &mut Tab) {
    search_here(tab);
    tab.act(json!("showAnswer"));
}

fn hint(tab: &mut Tab) -> String {
    search_here(tab);
    tab.act(json!("showHint")).hint.unwrap().name
}

#[test]
fn declarations_match_the_snapshots() {
    Declarations::default()
        .with::<Snapshot>()
        .with::<choices::KeptGameView>()
        .with::<Action>()
        .with::<PastedMoves>()
        .with::<SearchKind>()
        .with::<PuzzleRequest>()
        .with::<ProofView>()
        .with::<choices::Presets>()
        .with::<super::puzzles::NewPuzzle>()
        .with::<Course>()
        .with::<progress::RecordBook>()
        .with::<Refusal>()
        .with::<PastedBoard>()
        .with::<search::SearchReport>()
        .with::<search::Counts>()
        .with::<learning::LearningReport>()
        .with::<learning::Learned>()
        .with::<learning::Advice>()
        .with::<backtracking::Frame>()
        .assert_written_in("src/web/peg_types.d.ts");
}
