//! Backtracking, as the page animates it.

use matchwits::pegs::{Backtracking, BacktrackingEvent, Position};
use serde::Serialize;

use super::refusal::Refusal;
use super::views::{JumpView, indexes};

/// Plain backtracking from one position.
pub struct BacktrackingRun(Backtracking);

/// One frame of the backtracking animation.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub(super) pegs: Vec<u8>,
    pub(super) event: BacktrackingEvent,
    pub(super) is_over: bool,
    pub(super) jump: Option<JumpView>,
    /// The jumps that stand now.
    pub(super) path: Vec<String>,
    /// The same jumps, with their holes.
    pub(super) jumps: Vec<JumpView>,
    pub(super) tried: f64,
    pub(super) dead_ends: f64,
}

impl BacktrackingRun {
    /// Ready to start from a link's position.
    pub fn new(link: &str) -> Result<Self, Refusal> {
        Ok(Self(Backtracking::new(&Position::from_link(link)?)))
    }

    /// Takes this many steps, and shows where that ends.
    pub fn advance(&mut self, steps: u32) -> Frame {
        let search = &mut self.0;
        let event = search.advance(steps);
        Frame {
            pegs: indexes(search.position().pegs()),
            event,
            is_over: search.is_over(),
            jump: search.last_jump().map(JumpView::from),
            path: search.path().map(|jump| jump.to_string()).collect(),
            jumps: search.path().map(JumpView::from).collect(),
            tried: search.tried() as f64,
            dead_ends: search.dead_ends() as f64,
        }
    }
}
