mod challenges;
mod claims;
mod importing;
mod kept_games;
mod lesson;
mod links;
mod losing_nothing;
mod notebook;
mod restoring;
mod scratch;
mod storage;
mod story;
mod tab;
mod training;
mod transfer;

use matchwits::matches::{Last, Opponent, OutputReport, Player, Rules, Teacher};

use self::tab::Tab;
use super::action::{Action, Replacement};
use super::archive::{Export, ExportPreview, MAX_FILE_BYTES};
use super::claims::Prospects;
use super::comparison::ComparisonReport;
use super::data_report::DataReport;
use super::notebook::NotebookGame;
use super::snapshot::Snapshot;
use super::stored_memory::{Loss, ReplacedBy};
use super::training::{PracticePlan, PracticeProgress};
use super::{PracticeRun, Refusal};
use crate::site::fake_host::FakeHost;
use crate::site::host::{Area, Host};
use crate::site::storage::StorageProblem;
use crate::site::typescript::Declarations;

const ID: &str = "10:1,2:loses:score-table";
const KEY: &str = "matchwits:learning:10:1,2:loses:score-table";
const PROGRESS_KEY: &str = "matchwits:challenges";
/// The person's takes in the first game that an empty score table loses.
const FIRST_GAME: [u8; 4] = [1, 2, 1, 2];

/// Follows a link.
fn open(host: &FakeHost, query: &str) -> Tab {
    Tab::open(host, query, true)
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("tests/data/formats/{name}")).unwrap()
}

fn play(tab: &mut Tab, takes: &[u8]) {
    for &take in takes {
        tab.take(take).unwrap();
        if tab.snapshot().turn == Some(Player::Computer) {
            tab.reply().unwrap();
        }
    }
}

/// Plays a whole game in which the person always takes 1, and returns every take.
fn play_ones(tab: &mut Tab) -> Vec<u8> {
    while let Some(player) = tab.snapshot().turn {
        if player == Player::You { tab.take(1) } else { tab.reply() }.unwrap();
    }
    let takes = tab.snapshot().moves.iter().map(|played| played.take).collect();
    tab.restart();
    takes
}

fn practise(tab: &mut Tab, teacher: &str, games: u32) {
    let progress = tab.start_practice(teacher, games).advance(games);
    tab.keep_practice(progress).unwrap();
}

fn scores(tab: &Tab) -> Vec<f64> {
    tab.snapshot().memory.iter().map(|cell| cell.value).collect()
}

/// The piles that the computer left in a game of the notebook.
fn left_by_computer(game: &NotebookGame) -> Vec<u8> {
    let replies = game.moves.iter().filter(|played| played.by == Player::Computer);
    replies.map(|reply| reply.leaves).collect()
}

/// The games of each earlier state, the latest first.
fn earlier_games(tab: &Tab) -> Vec<u32> {
    tab.data().memories[0].history.iter().map(|state| state.games).collect()
}

/// All that lasts, but for the kept games.
fn stored(host: &FakeHost) -> std::collections::BTreeMap<String, String> {
    let mut stored = host.local.borrow().clone();
    stored.retain(|key, _| !key.starts_with("matchwits:kept:"));
    stored
}

fn leave_room(host: &FakeHost, bytes: usize) {
    host.quota.set(Some(host.used() + bytes));
}

#[test]
fn declarations_match_the_snapshots() {
    Declarations::default()
        .with::<Action>()
        .with::<Snapshot>()
        .with::<NotebookGame>()
        .with::<PracticePlan>()
        .with::<PracticeProgress>()
        .with::<ComparisonReport>()
        .with::<super::SlideExperiment>()
        .with::<Export>()
        .with::<ExportPreview>()
        .with::<DataReport>()
        .with::<OutputReport>()
        .assert_written_in("src/web/match_types.d.ts");
}
