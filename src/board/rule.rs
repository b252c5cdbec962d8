//! Changing the rule or the grid, one control of the Rules panel at a time.

use super::edit::with_loss;
use super::state::{Board, Uncut};
use crate::document::{Cause, EditId, Event, History, Notes};
use crate::message::Result;
use crate::pattern::Pattern;
use crate::rule::{GridParts, Rule, centring, with_states_of};
use crate::sim::{Cells, Edit};
use crate::task::load::Opening;
use serde::Deserialize;
use tsify::Tsify;

/// The width and height of a first grid, unless the cells need more.
const FIRST_SIZE: [u32; 2] = [100, 60];
const LONGEST_SIDE: u32 = 2_000_000_000;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RuleChange {
    /// A whole rule string or a name, with or without a grid.
    Text(String),
    /// The same, on the present grid.
    Family(String),
    Counts(CountsChange),
    /// The letter of a grid's shape, or none for the endless plane. A first grid is made large enough for the cells.
    Shape(Option<char>),
    /// The width and height of the present grid.
    Size([u32; 2]),
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CountsChange {
    ToggleBirth(u8),
    ToggleSurvival(u8),
    Neighbours(u8),
    Suffix(String),
}

impl Board {
    pub(super) fn change_rule(&mut self, change: RuleChange) -> Result<Vec<Event>> {
        let rule = self.document.moment().rule();
        match change {
            RuleChange::Text(text) => self.set_rule(Rule::parse(&text, &self.rules_in_use())?),
            RuleChange::Family(text) => self.set_rule(rule.with_family(&text, &self.known_rules())?),
            RuleChange::Counts(change) => self.change_counts(&rule, change),
            RuleChange::Shape(None) => self.set_grid(None),
            RuleChange::Shape(Some(shape)) => {
                let grid = grid_for(shape, &rule, &self.document.moment().pattern());
                self.set_grid(Some(grid))
            }
            RuleChange::Size([width, height]) => {
                let grid = rule.parts().grid.map(|grid| GridParts { width, height, ..grid });
                self.set_grid(grid)
            }
        }
    }

    fn change_counts(&mut self, rule: &Rule, change: CountsChange) -> Result<Vec<Event>> {
        let parts = rule.parts();
        let mut counts = match &self.cut_off.counts {
            Some((family, chosen)) if *family == parts.family => chosen.clone(),
            _ => parts.counts.ok_or_else(|| error!("The rule {0} does not go by counts alone.", rule))?,
        };
        match change {
            CountsChange::ToggleBirth(count) => toggle(&mut counts.birth, count),
            CountsChange::ToggleSurvival(count) => toggle(&mut counts.survival, count),
            CountsChange::Neighbours(neighbours) => counts.neighbours = neighbours,
            CountsChange::Suffix(suffix) => counts.suffix = suffix,
        }
        let changed = rule.with_counts(&counts)?;
        let family = changed.parts().family;
        let events = self.set_rule(changed)?;
        self.cut_off.counts = Some((family, counts));
        Ok(events)
    }

    /// Starts from the uncut cells, so that a larger size brings back what a smaller one has just cut off.
    fn set_grid(&mut self, grid: Option<GridParts>) -> Result<Vec<Event>> {
        let present = self.document.moment().cells()?;
        let rule = present.rule.with_grid(grid.as_ref())?;
        let uncut = self.uncut(&present);
        self.carry_to(rule, uncut)
    }

    /// A world leaves its living cells behind.
    pub(super) fn set_rule(&mut self, rule: Rule) -> Result<Vec<Event>> {
        let moment = self.document.moment();
        if moment.world().is_some() {
            let history = History::new(moment.file(Default::default()).into(), Default::default());
            let mut opening = Opening::new(history, Cause::File, self.options);
            let edited = opening.document.edit(Edit::Rule(rule), false)?;
            opening.document.forget_undo();
            return Ok(vec![self.open(opening), edited]);
        }
        self.carry_to(rule, self.unmoved(moment.cells()?))
    }

    fn unmoved(&self, cells: Cells) -> Uncut {
        Uncut { cells, shift: Default::default(), after: self.last_edit() }
    }

    fn uncut(&self, present: &Cells) -> Uncut {
        match &self.cut_off.cells {
            Some(uncut) if uncut.after == self.last_edit() && uncut.cells.generation == present.generation => {
                uncut.clone()
            }
            _ => self.unmoved(present.clone()),
        }
    }

    fn last_edit(&self) -> EditId {
        self.document.playhead().after
    }

    /// Changes the rule, and gives the board as much of these cells as it then has room for. Labels move with them.
    fn carry_to(&mut self, rule: Rule, uncut: Uncut) -> Result<Vec<Event>> {
        let present = self.document.moment().cells()?;
        if rule == present.rule {
            return Ok(Vec::new());
        }
        let all = with_states_of(&uncut.cells.pattern, &uncut.cells.rule, &rule, &mut Vec::new());
        let shift = centring(&all, &rule.grid)?.unwrap_or_default();
        let kept = rule.grid.clip(&all.translated(&shift[0], &shift[1])?);

        let drops_grid = rule.grid.is_unbounded() && !present.rule.grid.is_unbounded();
        let loss = drops_grid.then(|| message!("The grid of {0} is gone: the plane is now endless.", present.rule));
        let mut events = with_loss(self.edit(Edit::Rule(rule), false)?, loss);
        let carried = self.document.moment().pattern();
        if carried != kept {
            events.extend(self.edit(Edit::Put { cells: kept, emptied: carried.area() }, true)?);
        }

        let mut notes = Notes::clone(self.document.history().notes());
        notes.about.move_labels([&(&shift[0] - &uncut.shift[0]), &(&shift[1] - &uncut.shift[1])]);
        self.document.annotate_last_change(notes);
        self.cut_off.cells = Some(Uncut { cells: uncut.cells, shift, after: self.last_edit() });
        Ok(events)
    }
}

fn toggle(counts: &mut Vec<u8>, count: u8) {
    if counts.contains(&count) {
        counts.retain(|&other| other != count);
    } else {
        counts.push(count);
    }
}

/// A side that is bounded keeps its length. An endless one becomes long enough for the cells.
fn grid_for(shape: char, rule: &Rule, pattern: &Pattern) -> GridParts {
    let extent = pattern.bounds().map(|bounds| [bounds.width, bounds.height]).unwrap_or_default();
    let side = |axis: usize, present: u32| {
        if present > 0 {
            return present;
        }
        let needed = u32::try_from(&extent[axis]).unwrap_or(LONGEST_SIDE).min(LONGEST_SIDE);
        let with_margin = (needed + needed / 4).next_multiple_of(10);
        with_margin.clamp(FIRST_SIZE[axis], LONGEST_SIDE)
    };
    let width = side(0, rule.grid.width);
    let height = side(1, rule.grid.height);
    if shape == 'S' {
        let side = width.max(height);
        return GridParts { shape, width: side, height: side };
    }
    GridParts { shape, width, height }
}
