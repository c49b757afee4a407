//! Backtracking, as the page animates it.

use matchwits::pegs::{Backtracking, BacktrackingEvent, Jump, Position};
use serde::Serialize;

use super::views::JumpView;

/// How many of a frame's steps are looked at one by one, to find the latest dead ends.
const TRACED_STEPS: u32 = 100;
const DEAD_ENDS_SHOWN: usize = 16;

pub struct BacktrackingRun {
    search: Backtracking,
    latest_dead_ends: Vec<Vec<Jump>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub(super) event: BacktrackingEvent,
    is_over: bool,
    jump: Option<JumpView>,
    /// The jumps that stand now.
    path: Vec<JumpView>,
    pub(super) tried: f64,
    pub(super) dead_ends: f64,
    /// The path to each of them, the oldest first.
    pub(super) latest_dead_ends: Vec<Vec<Jump>>,
}

impl BacktrackingRun {
    pub fn new(position: &Position) -> Self {
        Self { search: Backtracking::new(position), latest_dead_ends: Vec::new() }
    }

    pub fn advance(&mut self, steps: u32) -> Frame {
        let Self { search, latest_dead_ends } = self;
        if steps > TRACED_STEPS {
            latest_dead_ends.clear();
        }
        let mut event = search.advance(steps.saturating_sub(TRACED_STEPS));
        for _ in 0..steps.min(TRACED_STEPS) {
            event = search.advance(1);
            if event == BacktrackingEvent::DeadEnd {
                latest_dead_ends.push(search.path().collect());
            }
        }
        latest_dead_ends.drain(..latest_dead_ends.len().saturating_sub(DEAD_ENDS_SHOWN));
        Frame {
            event,
            is_over: search.is_over(),
            jump: search.last_jump().map(JumpView::from),
            path: search.path().map(JumpView::from).collect(),
            tried: search.tried() as f64,
            dead_ends: search.dead_ends() as f64,
            latest_dead_ends: latest_dead_ends.clone(),
        }
    }
}
