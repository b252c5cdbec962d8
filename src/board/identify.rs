//! Telling what a pattern is, by running a copy of it a generation at a time.
//!
//! A pattern that comes back to its first shape is a still life, an oscillator or a spaceship. One that comes back to a
//! later shape has settled. One that throws off gliders never comes back, so its population is watched as well.

use super::Board;
use super::edit::check_area;
use super::explain::WALL;
use super::scene::Cells;
use crate::clock::Deadline;
use crate::engine::{Outcome, Settings, Universe};
use crate::format::apgcode_shape;
use crate::message::Result;
use crate::pattern::{Bounds, Pattern, Rect, Symmetry};
use crate::rule::{Family, Rule, Transitions};
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

const MAX_GENERATIONS: usize = 100_000;
/// A search gives up once it has made this many bytes of new nodes, which takes seconds whatever the pattern.
const MAX_WORK: u64 = 2 << 30;
/// A later shape with more cells is recognised only if it comes back in the same place.
const MAX_TRACKED_CELLS: u64 = 200;
/// A population must keep to its pattern for so many generations, or a quarter of all, to count as settled.
const MIN_STEADY: usize = 1024;
/// An object with more cells, or a longer period, gets no apgcode.
const MAX_CODED: usize = 2048;
const MAX_CODED_SIDE: i64 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Empty,
    StillLife,
    Oscillator,
    Spaceship,
    Unknown,
}

/// What kind of object a pattern is. The displacement is per period, with y growing downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Identity {
    pub kind: Kind,
    pub period: Option<u32>,
    pub dx: Option<i64>,
    pub dy: Option<i64>,
}

impl Identity {
    const UNKNOWN: Self = Self { kind: Kind::Unknown, period: None, dx: None, dy: None };
    const EMPTY: Self = Self { kind: Kind::Empty, ..Self::UNKNOWN };

    fn periodic(period: usize, dx: i64, dy: i64) -> Self {
        let kind = match (period, dx, dy) {
            (1, 0, 0) => Kind::StillLife,
            (_, 0, 0) => Kind::Oscillator,
            _ => Kind::Spaceship,
        };
        Self { kind, period: Some(period as u32), dx: Some(dx), dy: Some(dy) }
    }
}

/// What a pattern that is not itself periodic does in the end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trend {
    Becomes(Identity),
    /// Its population changes by `growth` in each period, while it spreads.
    Steady {
        period: usize,
        growth: i64,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub identity: Identity,
    pub apgcode: Option<String>,
    /// With the generations that it takes to begin.
    pub trend: Option<(usize, Trend)>,
    /// How many generations were run.
    pub examined: usize,
}

pub struct Study {
    universe: Universe,
    rule: Rule,
    first_generation: BigUint,
    pub max_generations: usize,
    search: Search,
}

#[derive(Default)]
struct Search {
    /// The first cells, and their bounds.
    first: Option<(Pattern, Bounds)>,
    last: Pattern,
    /// By generations run, as are `phases` and `places`.
    populations: Vec<u64>,
    phases: Vec<Pattern>,
    places: Vec<(i64, i64)>,
    /// When each hash was first seen, with the parity of the generation if that matters.
    seen: FxHashMap<(i64, i64), u32>,
    work: u64,
    bounds_at_check: Option<Bounds>,
    /// Set once only the apgcode remains to be found.
    finding: Option<Finding>,
    best_code: Option<String>,
}

impl Board {
    /// The cells of an area or of the whole board, without the marks of a History rule, which never come back.
    pub(super) fn specimen(&mut self, area: Option<Rect>) -> Result<(Rule, Pattern, BigUint)> {
        area.as_ref().map_or(Ok(()), check_area)?;
        let Cells { setup, pattern, generation } = self.scene.cells()?;
        let (mut rule, mut pattern) = (setup.rule.clone(), area.map_or(pattern.clone(), |area| pattern.inside(&area)));
        if let Family::History(table) = &rule.family
            && pattern.max_state() < WALL
        {
            (rule.family, pattern) = (Family::TwoState(table.clone()), pattern.with_states(&|state| state % 2));
        }
        Ok((rule, pattern, generation))
    }

    pub(super) fn study_settings(&self) -> Settings {
        Settings { memory_limit: self.settings.memory_limit / 4, ..Settings::default() }
    }

    pub(crate) fn study(&mut self, area: Option<Rect>) -> Result<Study> {
        let (rule, pattern, generation) = self.specimen(area)?;
        Ok(Study::new(rule, pattern, generation, self.study_settings()))
    }
}

impl Study {
    pub(super) fn new(rule: Rule, pattern: Pattern, generation: BigUint, settings: Settings) -> Self {
        let universe = Universe::new(&rule, pattern, generation.clone(), settings);
        Self {
            universe,
            rule,
            first_generation: generation,
            max_generations: MAX_GENERATIONS,
            search: Search::default(),
        }
    }

    /// Turns to another pattern under the same rule.
    pub(super) fn restart(&mut self, pattern: Pattern) {
        self.universe.replace(pattern, self.first_generation.clone());
        self.search = Search::default();
    }

    pub fn examined(&self) -> usize {
        self.search.populations.len().saturating_sub(1)
    }

    pub fn resume(&mut self, deadline: &Deadline) -> Option<Finding> {
        while self.search.finding.is_none() {
            let next = &self.first_generation + self.search.populations.len();
            self.search.finding = match self.universe.advance_to(&next, deadline) {
                Outcome::Done => self.examine(),
                Outcome::Yielded => return None,
                _ => Some(self.unknown(None)),
            };
            if deadline.has_passed() {
                return None;
            }
        }
        self.name(deadline)
    }

    fn unknown(&self, trend: Option<(usize, Trend)>) -> Finding {
        Finding { identity: Identity::UNKNOWN, apgcode: None, trend, examined: self.examined() }
    }

    fn found(&self, since: usize, identity: Identity) -> Finding {
        if since == 0 {
            Finding { identity, ..self.unknown(None) }
        } else {
            self.unknown(Some((since, Trend::Becomes(identity))))
        }
    }

    fn examine(&mut self) -> Option<Finding> {
        let pattern = self.universe.pattern();
        let (search, population) = (&mut self.search, pattern.root().population());
        let age = search.populations.len();
        search.populations.push(population);
        search.work += pattern.bytes_not_shared_with(&search.last) as u64;
        search.last = pattern.clone();
        if age < MAX_CODED && age == search.phases.len() && population <= MAX_CODED as u64 {
            search.phases.push(pattern.clone());
        }
        if population == 0 && !self.rule.fills_space() {
            return Some(self.found(age, Identity::EMPTY));
        }
        if let Some((since, identity)) = self.recurrence(&pattern, age) {
            return Some(self.found(since, identity));
        }
        let trend = (age >= 2 * MIN_STEADY && age.is_multiple_of(MIN_STEADY / 2)).then(|| self.search.steady(&pattern));
        let is_over = age >= self.max_generations || age > 0 && self.search.work > MAX_WORK;
        trend.flatten().map(Some).or(is_over.then_some(None)).map(|trend| self.unknown(trend))
    }

    /// When this shape was seen before, and what that makes it.
    fn recurrence(&mut self, pattern: &Pattern, age: usize) -> Option<(usize, Identity)> {
        let search = &mut self.search;
        let (population, parity) = (search.populations[age], i64::from(self.rule.alternates() && age % 2 == 1));
        // Near an edge, the same shape in another place has another future.
        let is_tracked = population <= MAX_TRACKED_CELLS && self.rule.grid.is_unbounded();
        let may_be_first = parity == 0 && population == search.populations[0];
        let (mut hash, mut place) = (pattern.content_hash(), (0, 0));
        if let Some(bounds) = (is_tracked || may_be_first).then(|| pattern.bounds()).flatten() {
            let (first, start) = search.first.get_or_insert_with(|| (pattern.clone(), bounds.clone()));
            let (dx, dy) = (&bounds.x - &start.x, &bounds.y - &start.y);
            let is_same_size = bounds.width == start.width && bounds.height == start.height;
            let moved = [&dx, &dy].map(|distance| i64::try_from(distance).unwrap_or(0));
            if (is_tracked || may_be_first && is_same_size)
                && let Ok(shape) = pattern.translated(&-dx, &-dy)
            {
                if age > 0 && may_be_first && shape == *first {
                    return Some((0, Identity::periodic(age, moved[0], moved[1])));
                }
                if is_tracked {
                    (hash, place) = (shape.content_hash(), moved.into());
                }
            }
        }
        search.places.push(place);
        let since = *search.seen.entry((hash as i64, parity)).or_insert(age as u32) as usize;
        let (x, y) = search.places[since];
        (since < age).then(|| (since, Identity::periodic(age - since, place.0 - x, place.1 - y)))
    }

    /// An apgcode is the shortest, and then the first in order, of the codes of all phases and orientations.
    fn name(&mut self, deadline: &Deadline) -> Option<Finding> {
        let search = &mut self.search;
        let mut finding = search.finding.clone()?;
        let period = finding.identity.period.map_or(0, |period| period as usize);
        if search.best_code.is_none() && (period == 0 || period > search.phases.len() || !has_apgcodes(&self.rule)) {
            return Some(finding);
        }
        search.phases.truncate(period);
        while let Some(mut phase) = search.phases.pop() {
            let area = phase.bounds().and_then(|bounds| bounds.to_rect());
            if area.is_none_or(|area| area.width.max(area.height) > MAX_CODED_SIDE) {
                return Some(finding);
            }
            for turn in 1..=8 {
                let is_better = |code: &String| {
                    search.best_code.as_ref().is_none_or(|best| (code.len(), code) < (best.len(), best))
                };
                search.best_code = apgcode_shape(&phase).filter(is_better).or(search.best_code.take());
                phase = phase.transformed(if turn == 4 { Symmetry::FlipLeftRight } else { Symmetry::RotateClockwise });
            }
            if !search.phases.is_empty() && deadline.has_passed() {
                return None;
            }
        }
        let (letter, number) = match finding.identity.kind {
            Kind::StillLife => ('s', search.populations[0] as usize),
            Kind::Oscillator => ('p', period),
            _ => ('q', period),
        };
        finding.apgcode = search.best_code.as_ref().map(|code| format!("x{letter}{number}_{code}"));
        Some(finding)
    }
}

impl Search {
    /// Since when the population has changed by the same amount in every period. A pattern that is not spreading may
    /// be an oscillator of long period, so it is left to run.
    fn steady(&mut self, pattern: &Pattern) -> Option<(usize, Trend)> {
        let (bounds, populations) = (pattern.bounds(), &self.populations);
        let before = std::mem::replace(&mut self.bounds_at_check, bounds.clone());
        let growth_of = |now: Bounds, then: Bounds| now.width + now.height - then.width - then.height;
        if growth_of(bounds?, before?) < (MIN_STEADY / 32).into() {
            return None;
        }
        let (last, needed) = (populations.len() - 1, MIN_STEADY.max(populations.len() / 4));
        (1..=needed / 4).find_map(|period| {
            let growth_from = |age: usize| populations[age + period].wrapping_sub(populations[age]) as i64;
            let growth = growth_from(last - period);
            let since = (0..last - period).rfind(|&age| growth_from(age) != growth).map_or(0, |age| age + 1);
            (growth >= 0 && last - since >= needed + period).then_some((since, Trend::Steady { period, growth }))
        })
    }
}

/// An apgcode names an object in any orientation, so the rule must have two states and treat all alike.
fn has_apgcodes(rule: &Rule) -> bool {
    let is_symmetric = |table: &Transitions, order: [usize; 9]| {
        let turned = |cells: usize| order.iter().fold(0, |turned, bit| turned << 1 | cells >> bit & 1);
        (0..512).all(|cells| table.lives(cells) == table.lives(turned(cells)))
    };
    match &rule.family {
        Family::TwoState(table) => {
            is_symmetric(table, [6, 7, 8, 3, 4, 5, 0, 1, 2]) && is_symmetric(table, [8, 5, 2, 7, 4, 1, 6, 3, 0])
        }
        Family::LargerThanLife(larger) => larger.states == 2,
        _ => false,
    }
}
