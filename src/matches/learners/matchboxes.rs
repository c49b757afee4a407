//! Matchboxes, after Donald Michie's MENACE: a box for each pile, holding beads for each take. The
//! move is a bead drawn at random. A win adds beads like those drawn, and a loss removes them.

use crate::Random;
use crate::matches::memory::{Cause, Layout, Memory};
use crate::matches::strategy::{Mode, Strategy, Turn, Why, is_whole};

const BEADS_AT_FIRST: f64 = 3.0;
const REWARD: f64 = 3.0;
const PENALTY: f64 = -1.0;

pub struct Matchboxes;

fn beads_in_box(boxes: &Memory, pile: u8) -> f64 {
    boxes.rules.options(pile).map(|take| boxes.rating(pile, take)).sum()
}

impl Strategy for Matchboxes {
    fn layout(&self) -> Layout {
        Layout::PileAndTake
    }

    fn blank(&self) -> f64 {
        BEADS_AT_FIRST
    }

    fn can_hold(&self, beads: f64) -> bool {
        beads >= 0.0 && is_whole(beads)
    }

    fn choose(&self, boxes: &Memory, pile: u8, _: Mode, random: &mut Random) -> (u8, Why) {
        let options = boxes.rules.options(pile);
        let mut bead = random.fraction() * beads_in_box(boxes, pile);
        let drawn = options.into_iter().find(|&take| {
            bead -= boxes.rating(pile, take);
            bead < 0.0
        });
        // Only an edited save has an empty box. It plays as a refilled one would.
        (drawn.unwrap_or_else(|| options.draw(random)), Why::Drawn)
    }

    fn chance(&self, boxes: &Memory, pile: u8, take: u8) -> f64 {
        let options = boxes.rules.options(pile);
        match beads_in_box(boxes, pile) {
            _ if !options.has(take) => 0.0,
            0.0 => 1.0 / f64::from(options.size()),
            beads => boxes.rating(pile, take) / beads,
        }
    }

    fn learn(&self, boxes: &mut Memory, turns: &[Turn], won: bool) {
        for &Turn { pile, take, .. } in turns {
            let beads = boxes.rating(pile, take) + if won { REWARD } else { PENALTY };
            boxes.rate(pile, take, beads.max(0.0), Cause::result(won));
            if beads_in_box(boxes, pile) == 0.0 {
                for take in boxes.rules.options(pile) {
                    boxes.rate(pile, take, BEADS_AT_FIRST, Cause::Refill);
                }
            }
        }
    }
}
