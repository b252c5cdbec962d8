//! The first part of a step, in which every land and then every thing is judged on the world as it was.
//!
//! Each rule is held against sixteen cells at once. Only the cells that pass are then visited, in reading order.

use super::judging::{Stretch, View};
use super::map::{LANES, Map, lanes_at};
use super::rule::CompiledSentence;
use super::step::StepInProgress;
use crate::world::invention::{MOST_KINDS, Term};
use std::ops::Range;
use wide::u8x16;

/// The rules of all the lands, or of all the kinds.
struct Sweep<'a> {
    before: &'a Map,
    /// The lands or the kinds of that map.
    subjects: &'a [u8],
    by_subject: &'a [Vec<CompiledSentence>; MOST_KINDS],
    /// Each with the place of its subject.
    all: Vec<(u8, &'a CompiledSentence)>,
}

impl StepInProgress<'_> {
    pub async fn become_all(&mut self) {
        let tables = self.tables;
        if tables.land_becoming.iter().chain(&tables.becoming).all(Vec::is_empty) {
            return;
        }
        let before = self.map.with_ring();
        for (subjects, by_subject) in [(&before.lands, &tables.land_becoming), (&before.kinds, &tables.becoming)] {
            let all = Vec::from_iter(by_subject.iter().flatten().map(|rule| (rule.subject.place() as u8, rule)));
            if all.is_empty() {
                continue;
            }
            let sweep = Sweep { before: &before, subjects, by_subject, all };
            for places in self.runs() {
                self.become_in(&sweep, places);
                self.pause().await;
            }
        }
    }

    #[inline(never)]
    fn become_in(&mut self, sweep: &Sweep, places: Range<usize>) {
        // By the number of its sentence, the lanes that a rule may take.
        let mut takes = [0; 256];
        let mut first = places.start;
        while first < places.end {
            let mut stretch = Stretch::new(sweep.before, first);
            let subjects = lanes_at(sweep.subjects, first);
            let mut candidates = 0;
            let mut rules = sweep.all.as_slice();
            while let [(subject, rule), rest @ ..] = rules {
                let own = subjects.simd_eq(u8x16::splat(*subject)).to_bitmask();
                takes[rule.number as usize] = if own == 0 { 0 } else { stretch.suited(rule, own) };
                candidates |= takes[rule.number as usize];
                rules = rest;
            }
            candidates &= self.map.inside(first);
            while candidates != 0 {
                let lane = candidates.trailing_zeros();
                let at = first + lane as usize;
                let mut rules = sweep.by_subject[sweep.subjects[at] as usize % MOST_KINDS].as_slice();
                while let [rule, rest @ ..] = rules {
                    if takes[rule.number as usize] >> lane & 1 == 1 && self.try_becoming(sweep.before, rule, at) {
                        break;
                    }
                    rules = rest;
                }
                candidates &= candidates - 1;
            }
            first += LANES;
        }
    }

    #[inline(always)]
    fn try_becoming(&mut self, before: &Map, rule: &CompiledSentence, at: usize) -> bool {
        let now = self.now.wrapping_sub(1);
        let view = View { tables: self.tables, map: before, cells: self.cells, layers: self.layers, now };
        if !view.allows(rule, at, self.chance) {
            return false;
        }
        if let Term::Land(_) = rule.subject {
            self.map.lands[at] = rule.action.object;
            self.cells[at].cause = rule.number;
        } else {
            self.cells[at] = self.changed(at, rule.action.object, rule.number);
            self.map.kinds[at] = rule.action.object;
        }
        self.fired[rule.number as usize] += 1;
        true
    }
}
