//! A model of a pupil's program: what it makes of each cell, given its edges and its slips.

use super::slip::{Sides, Slip};
use crate::marking::frame::{Frame, Place, Step};
use crate::rule::Transitions;
use crate::slices::Slices;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

/// What a right program may do at the edges of its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum EdgeKind {
    Dead,
    Wrap,
    /// The outer ring never changes.
    Fixed,
    /// The same, but that ring is not printed.
    Hidden,
    /// The board goes on beyond what is printed, and was empty there at the start.
    Endless,
}

impl EdgeKind {
    /// The kinds that a model needs nothing more for.
    pub const PLAIN: [Self; 3] = [Self::Dead, Self::Wrap, Self::Fixed];
}

/// What is read for a neighbour beyond the board.
#[derive(Clone)]
enum Outside {
    /// The opposite edge beyond these sides, and a dead cell beyond the others.
    Wraps(Sides),
    RunsOn {
        sides: Sides,
        checks_row: bool,
        wraps: bool,
    },
    Clamped {
        skips_itself: bool,
    },
    /// The outer ring of a frame that is one ring larger than the board.
    Ring(Rc<Frame>),
}

/// The live cells that a program finds around one cell.
#[derive(Clone, Copy)]
pub struct Sight {
    /// A 3 × 3 arrangement, as [`Transitions`] numbers them.
    pub arrangement: usize,
    /// What a slip adds to the count of neighbours.
    pub surplus: i32,
}

#[derive(Clone)]
pub struct Program<'a> {
    rule: &'a Transitions,
    /// The bits of an arrangement that the rule counts.
    neighbours: usize,
    outside: Outside,
    /// If it updates in place, whether it goes column by column.
    in_place_by_columns: Option<bool>,
    /// If it swaps rows and columns, whether only when it counts.
    transposes_only_neighbours: Option<bool>,
    /// If it stops changing, whether only after the first step.
    freezes_after_first: Option<bool>,
    counts_itself: bool,
    missing: usize,
    doubled: usize,
    unseen: Sides,
    subtracts_itself: bool,
    kept: Sides,
    cleared: Sides,
    /// For a dead cell and a live one, the counts at which it fares otherwise than the rule says.
    changed_counts: [u16; 2],
}

impl<'a> Program<'a> {
    /// `Hidden` edges also need [`Self::with_ring`], and `Endless` ones a board with room around it.
    pub fn new(rule: &'a Transitions, edges: EdgeKind, slips: &[Slip]) -> Self {
        let mut program = Self {
            rule,
            neighbours: rule.neighbourhood.mask(),
            outside: Outside::Wraps(if edges == EdgeKind::Wrap { Sides::ALL } else { Sides::NONE }),
            in_place_by_columns: None,
            transposes_only_neighbours: None,
            freezes_after_first: None,
            counts_itself: false,
            missing: 0,
            doubled: 0,
            unseen: Sides::NONE,
            subtracts_itself: false,
            kept: if edges == EdgeKind::Fixed { Sides::ALL } else { Sides::NONE },
            cleared: Sides::NONE,
            changed_counts: [0; 2],
        };
        for &slip in slips {
            program.add(slip, edges);
        }
        program
    }

    fn add(&mut self, slip: Slip, edges: EdgeKind) {
        match slip {
            Slip::InPlace { by_columns } => self.in_place_by_columns = Some(by_columns),
            Slip::CountsItself => self.counts_itself = true,
            Slip::MissingNeighbours { missing, doubled } => {
                self.missing = missing.into();
                self.doubled = doubled.into();
            }
            Slip::NeverChanges { after_first } => self.freezes_after_first = Some(after_first),
            Slip::OtherRule { born, unborn, spared, killed } => self.changed_counts = [born | unborn, spared | killed],
            Slip::NegativeIndex => self.outside = Outside::Wraps(Sides::TOP_LEFT),
            Slip::WrapsOnly(sides) => self.outside = Outside::Wraps(sides),
            Slip::RowsRunOn { sides, checks_row } => {
                self.outside = Outside::RunsOn { sides, checks_row, wraps: edges == EdgeKind::Wrap }
            }
            Slip::Clamped { skips_itself } => self.outside = Outside::Clamped { skips_itself },
            Slip::Transposed { only_neighbours } => self.transposes_only_neighbours = Some(only_neighbours),
            Slip::Unseen { sides, subtracts_itself } => {
                self.unseen = sides;
                self.subtracts_itself = subtracts_itself;
            }
            Slip::Kept(sides) => self.kept.0 |= sides.0,
            Slip::Cleared(sides) => self.cleared = sides,
        }
    }

    pub fn with_ring(self, ring: Rc<Frame>) -> Self {
        Self { outside: Outside::Ring(ring), ..self }
    }

    /// Swapping rows and columns keeps a board's size only if it is square.
    pub fn can_run_on(&self, frame: &Frame) -> bool {
        self.transposes_only_neighbours.is_none() || frame.rows == frame.columns
    }

    /// What the program writes at a place. Of `step.after` it reads only what it would already have written, so any
    /// cell of a single generation can be checked by itself.
    #[inline(always)]
    pub fn cell(&self, step: &Step, place: Place) -> u8 {
        self.cell_without_rule(step, place).unwrap_or_else(|| self.fate(self.sight(step, place)))
    }

    /// The new state of a cell that the program never applies its rule to.
    #[inline(always)]
    pub fn cell_without_rule(&self, step: &Step, place: Place) -> Option<u8> {
        if self.freezes_after_first.is_some_and(|after_first| !(after_first && step.is_first)) {
            return Some(step.before.get(place));
        }
        let sides = sides_at(step.before, place);
        if sides.meets(self.cleared) {
            return Some(0);
        }
        sides.meets(self.kept).then(|| step.before.get(place))
    }

    pub fn sight(&self, step: &Step, place: Place) -> Sight {
        let centre = if self.transposes_only_neighbours.is_some() { (place.1, place.0) } else { place };
        let own = step.before.get(if self.transposes_only_neighbours == Some(false) { centre } else { place });
        let around = match self.in_place_by_columns {
            _ if step.before.depth(centre) < 2 => self.look_around(step, centre),
            None => arrangement_inside(step.before, centre),
            Some(by_columns) => {
                let overwritten = if by_columns { 0b110_100_100 } else { 0b111_100_000 };
                arrangement_inside(step.before, centre) & !overwritten
                    | arrangement_inside(step.after, centre) & overwritten
            }
        };
        let around = around & self.neighbours & !self.missing;
        let mut surplus = i32::from(around & self.doubled != 0);
        if own == 1 {
            surplus += i32::from(self.counts_itself);
            surplus -= i32::from(self.subtracts_itself && sides_at(step.before, centre).meets(self.unseen));
        }
        Sight { arrangement: around | (usize::from(own) * Transitions::MIDDLE), surplus }
    }

    fn look_around(&self, step: &Step, centre: Place) -> usize {
        let mut arrangement = 0;
        for row in -1..=1 {
            for column in -1..=1 {
                let neighbour = self.read(step, centre, centre.0 as isize + row, centre.1 as isize + column);
                arrangement = arrangement << 1 | usize::from(neighbour);
            }
        }
        arrangement
    }

    /// What the program finds in a row and a column, which may lie just beyond the board, while it decides `centre`.
    #[inline(always)]
    fn read(&self, step: &Step, centre: Place, row: isize, column: isize) -> u8 {
        let frame = step.before;
        let is_inside = (row as usize) < frame.rows && (column as usize) < frame.columns;
        let place = match &self.outside {
            _ if is_inside => (row as usize, column as usize),
            Outside::Ring(ring) => return ring.get(((row + 1) as usize, (column + 1) as usize)),
            _ => match self.stand_in(frame, centre, row, column) {
                Some(place) => place,
                None => return 0,
            },
        };
        if self.unseen != Sides::NONE && sides_at(frame, place).meets(self.unseen) {
            return 0;
        }
        let is_overwritten = match self.in_place_by_columns {
            None => false,
            Some(false) => place < centre,
            Some(true) => (place.1, place.0) < (centre.1, centre.0),
        };
        if is_overwritten { step.after.get(place) } else { frame.get(place) }
    }

    /// The cell that is read for one beyond the board, if any is.
    fn stand_in(&self, frame: &Frame, centre: Place, row: isize, column: isize) -> Option<Place> {
        let rows = frame.rows as isize;
        let columns = frame.columns as isize;
        let crossed = sides_from([row < 0, row >= rows, column < 0, column >= columns]);
        match self.outside {
            Outside::Wraps(sides) => (crossed.0 & !sides.0 == 0)
                .then(|| (row.rem_euclid(rows) as usize, column.rem_euclid(columns) as usize)),
            Outside::Clamped { skips_itself } => {
                let place = (row.clamp(0, rows - 1) as usize, column.clamp(0, columns - 1) as usize);
                (!skips_itself || place != centre).then_some(place)
            }
            Outside::RunsOn { sides, checks_row, wraps } => {
                let is_checked = crossed.meets(Sides(Sides::LEFT_RIGHT.0 & !sides.0))
                    || (checks_row && crossed.meets(Sides::TOP_BOTTOM));
                let index = row * columns + column;
                let index = if wraps { index.rem_euclid(rows * columns) } else { index };
                (!is_checked && (0..rows * columns).contains(&index))
                    .then(|| ((index / columns) as usize, (index % columns) as usize))
            }
            Outside::Ring(_) => None,
        }
    }

    /// The number of live neighbours that the program arrives at, from -1 to 10.
    pub fn count(&self, sight: Sight) -> i32 {
        (sight.arrangement & self.neighbours).count_ones() as i32 + sight.surplus
    }

    #[inline(always)]
    pub fn fate(&self, sight: Sight) -> u8 {
        if sight.surplus == 0 && self.changed_counts == [0; 2] {
            return self.rule.lives(sight.arrangement).into();
        }
        self.fate_after_slips(sight)
    }

    /// A cell fares as if the surplus were more live neighbours, or fewer. No cell lives on an impossible count.
    fn fate_after_slips(&self, sight: Sight) -> u8 {
        let count = self.count(sight);
        if !(0..=self.neighbours.count_ones() as i32).contains(&count) {
            return 0;
        }
        let mut arrangement = sight.arrangement;
        for _ in 0..sight.surplus.abs() {
            let candidates = self.neighbours & if sight.surplus > 0 { !arrangement } else { arrangement };
            arrangement ^= 1 << candidates.trailing_zeros();
        }
        let changed_counts = self.changed_counts[usize::from(arrangement & Transitions::MIDDLE != 0)];
        u8::from(self.rule.lives(arrangement)) ^ (changed_counts >> count & 1) as u8
    }

    /// The generation after `before`.
    pub fn next(&self, before: &Frame, is_first: bool) -> Frame {
        let mut after = before.clone();
        let by_columns = self.in_place_by_columns == Some(true);
        let (outer, inner) = if by_columns { (before.columns, before.rows) } else { before.size() };
        for slow in 0..outer {
            for fast in 0..inner {
                let place = if by_columns { (fast, slow) } else { (slow, fast) };
                let cell = self.cell(&Step { before, after: &after, generations: 1, is_first }, place);
                after.set(place, cell);
            }
        }
        after
    }

    /// The generation just before `step.after`, if the program runs from `step.before`.
    pub async fn last_but_one(&self, step: &Step<'_>, slices: &Slices) -> Frame {
        let mut frame = step.before.clone();
        for generation in 1..step.generations {
            frame = self.next(&frame, step.is_first && generation == 1);
            slices.pause().await;
        }
        frame
    }

    /// The first cell of a single generation that the program would not have written.
    pub fn first_difference(&self, step: &Step) -> Option<Place> {
        for row in 0..step.after.rows {
            for column in 0..step.after.columns {
                if self.cell(step, (row, column)) != step.after.get((row, column)) {
                    return Some((row, column));
                }
            }
        }
        None
    }
}

#[inline(always)]
fn sides_from([top, bottom, left, right]: [bool; 4]) -> Sides {
    Sides(u8::from(top) | u8::from(bottom) << 1 | u8::from(left) << 2 | u8::from(right) << 3)
}

/// The edges that a cell lies on.
#[inline(always)]
fn sides_at(frame: &Frame, (row, column): Place) -> Sides {
    sides_from([row == 0, row == frame.rows - 1, column == 0, column == frame.columns - 1])
}

#[inline(always)]
fn arrangement_inside(frame: &Frame, (row, column): Place) -> usize {
    let mut arrangement = 0;
    for row in row - 1..row + 2 {
        let left = row * frame.columns + column - 1;
        let three = frame.cells[left] << 2 | frame.cells[left + 1] << 1 | frame.cells[left + 2];
        arrangement = arrangement << 3 | usize::from(three);
    }
    arrangement
}
