//! Finding the slips with which a model gives every cell of a wrong run.

use super::hidden_ring;
use super::program::{EdgeKind, Program};
use super::slip::Slip;
use crate::marking::frame::{Frame, Place, Step};
use crate::rule::Transitions;
use crate::slices::Slices;
use serde::{Deserialize, Serialize};
use std::mem::discriminant;
use std::rc::Rc;

/// A step of several generations must be run anew for each model. Past so many cells in all, no slip is looked for.
const MOST_CELLS_IN_A_LONG_STEP: usize = 1 << 18;
const WITNESSES_OF_A_MISTAKE: usize = 12;

/// A model that gives every cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub edges: EdgeKind,
    pub slips: Vec<Slip>,
}

impl Explanation {
    /// In alphabetical order.
    pub fn names(&self) -> Vec<&'static str> {
        let mut names: Vec<_> = self.slips.iter().map(|slip| slip.name()).collect();
        if names.first() > names.last() {
            names.reverse();
        }
        names.dedup();
        names
    }

    pub fn rarity(&self) -> u32 {
        self.slips.iter().map(|slip| slip.rarity()).sum()
    }

    /// The names of the slips that the likeliest of some explanations agree on.
    pub fn agreed_names(explanations: &[Self]) -> Vec<&'static str> {
        let Some(first) = explanations.first() else { return Vec::new() };
        let mut names = first.names();
        for rival in explanations.iter().filter(|rival| rival.rarity() == first.rarity()) {
            names.retain(|name| rival.names().contains(name));
        }
        names
    }
}

/// Holds models against a run. Thousands are tried, so each must first get past the few cells that refuted the others.
pub struct Trial<'a> {
    rule: &'a Transitions,
    steps: &'a [Step<'a>],
    /// The steps in the order in which they are tried, by their places.
    order: Vec<usize>,
    witnesses: Vec<(usize, Place)>,
    /// Other rules that fit, but on too few cells to be named by themselves.
    weak: Vec<Explanation>,
    slices: &'a Slices,
}

impl<'a> Trial<'a> {
    pub fn new(rule: &'a Transitions, steps: &'a [Step<'a>], slices: &'a Slices) -> Self {
        Self { rule, steps, order: (0..steps.len()).collect(), witnesses: Vec::new(), weak: Vec::new(), slices }
    }

    /// Tells of cells that a model without slips gets wrong.
    pub fn suspect(&mut self, step: usize, cells: &[Place]) {
        self.order.retain(|&other| other != step);
        self.order.insert(0, step);
        if self.steps[step].generations == 1 {
            let stride = cells.len().div_ceil(WITNESSES_OF_A_MISTAKE);
            self.witnesses.extend(cells.iter().step_by(stride.max(1)).map(|&place| (step, place)));
        }
    }

    /// Whether the witnesses that lie at least so far from the edges come out as the model says.
    fn gets_past_witnesses(&self, program: &Program, least_depth: usize) -> bool {
        self.witnesses.iter().all(|&(index, place)| {
            let step = &self.steps[index];
            program.can_run_on(step.before)
                && (step.before.depth(place) < least_depth || program.cell(step, place) == step.after.get(place))
        })
    }

    /// Whether the model gives every cell of every step.
    pub async fn fits(&mut self, program: &Program<'_>) -> bool {
        if !self.gets_past_witnesses(program, 0) {
            return false;
        }
        for &index in &self.order {
            let step = &self.steps[index];
            if !program.can_run_on(step.before) {
                return false;
            }
            if step.generations > 1 {
                let before = program.last_but_one(step, self.slices).await;
                let last = Step { before: &before, after: step.after, generations: 1, is_first: false };
                if program.first_difference(&last).is_some() {
                    return false;
                }
            } else if let Some(place) = program.first_difference(step) {
                self.witnesses.push((index, place));
                return false;
            }
            self.slices.pause().await;
        }
        true
    }

    /// The fewest slips that give every cell: one form of each, the likeliest first. `edges` are tried in their order.
    /// If all wrong cells are near an edge, `suspects_edges` says so.
    pub async fn explanations(&mut self, edges: &[EdgeKind], suspects_edges: bool) -> Vec<Explanation> {
        let mut found = Vec::new();
        let mut usual = Slip::usual();
        if self.witnesses.is_empty() {
            let step = &self.steps[self.order[0]];
            if step.before.cells.len().saturating_mul(step.generations as usize) <= MOST_CELLS_IN_A_LONG_STEP {
                usual.retain(|slip| suspects_edges || !slip.is_at_edges());
                usual.extend(self.nearest_rules());
                for slip in usual {
                    self.try_slips(edges, &[slip], &mut found).await;
                }
            }
            return likeliest_first(found);
        }
        for slip in usual.iter().copied().chain(Slip::unusual()) {
            self.try_slips(edges, &[slip], &mut found).await;
        }
        self.try_other_rule(edges, &[], &mut found).await;
        if found.is_empty() {
            self.weak.clear();
            usual.retain(|slip| !matches!(slip, Slip::NeverChanges { .. }));
            for (index, &one) in usual.iter().enumerate() {
                for &other in usual[..index].iter().filter(|&&other| go_together(one, other)) {
                    self.try_slips(edges, &[other, one], &mut found).await;
                }
                // Counting the cell itself is another rule already.
                if one != Slip::CountsItself {
                    self.try_other_rule(edges, &[one], &mut found).await;
                }
                self.slices.pause().await;
            }
        }
        for rival in self.weak.drain(..) {
            if !found.is_empty() && is_news(&rival, &found) {
                found.push(rival);
            }
        }
        likeliest_first(found)
    }

    /// A slip inside the board of a program that also hides its ring, and that ring.
    pub async fn explanation_with_hidden_ring(&mut self) -> Option<(Explanation, Rc<Frame>)> {
        let is_local = |slip: &Slip| matches!(slip, Slip::InPlace { .. } | Slip::CountsItself);
        for slip in Slip::usual().into_iter().filter(is_local).chain(self.nearest_rules()) {
            let program = Program::new(self.rule, EdgeKind::Dead, &[slip]);
            if self.gets_past_witnesses(&program, 1)
                && let Some(ring) = hidden_ring::fit(&program, self.steps, self.slices).await
                && ring.is_attested
                && self.has_one_size()
                && self.fits(&program.with_ring(ring.cells.clone())).await
            {
                return Some((Explanation { edges: EdgeKind::Hidden, slips: vec![slip] }, ring.cells));
            }
        }
        None
    }

    pub fn has_one_size(&self) -> bool {
        self.steps.iter().all(|step| step.before.size() == self.steps[0].before.size())
    }

    async fn try_slips(&mut self, edges: &[EdgeKind], slips: &[Slip], found: &mut Vec<Explanation>) {
        for &edges in edges {
            let program = Program::new(self.rule, edges, slips);
            if !self.gets_past_witnesses(&program, 0) {
                continue;
            }
            let explanation = Explanation { edges, slips: slips.to_vec() };
            if is_news(&explanation, found) && self.fits(&program).await {
                found.push(explanation);
            }
        }
    }

    async fn try_other_rule(&mut self, edges: &[EdgeKind], slips: &[Slip], found: &mut Vec<Explanation>) {
        for &edges in edges {
            let mut explanation = Explanation { edges, slips: slips.to_vec() };
            explanation.slips.push(Slip::OtherRule { born: 0, unborn: 0, spared: 0, killed: 0 });
            if is_news(&explanation, found)
                && let Some((rule, wrong_cells)) = self.fit_rule(edges, slips).await
            {
                explanation.slips[slips.len()] = rule;
                let has_long_steps = self.steps.iter().any(|step| step.generations > 1);
                if has_long_steps && !self.fits(&Program::new(self.rule, edges, &explanation.slips)).await {
                    continue;
                }
                // A rule has so many parts that it fits a few cells by chance. It must explain more cells than it changes.
                let changes = rule.changed_counts() as usize;
                let least_cells = if slips.is_empty() { 2 * changes - 1 } else { 2 * changes + 1 };
                if wrong_cells >= least_cells {
                    found.push(explanation);
                } else if changes == 1 {
                    self.weak.push(explanation);
                }
            }
        }
    }

    /// The rule of birth and survival with which these slips give every cell of the single steps, and for how many
    /// cells it differs from the right one.
    async fn fit_rule(&mut self, edges: EdgeKind, slips: &[Slip]) -> Option<(Slip, usize)> {
        let program = Program::new(self.rule, edges, slips);
        if !self.steps.iter().all(|step| program.can_run_on(step.before)) {
            return None;
        }
        let mut fates = Fates::default();
        for &(index, place) in &self.witnesses {
            fates.note(&program, self.steps, index, place).ok()?;
        }
        // Only the witnesses count twice, so the tally starts again.
        fates.wrong_cells = 0;
        for &index in self.order.iter().filter(|&&index| self.steps[index].generations == 1) {
            for place in self.steps[index].before.places() {
                if let Err(contradicted) = fates.note(&program, self.steps, index, place) {
                    self.witnesses.extend([(index, place), contradicted]);
                    return None;
                }
            }
            self.slices.pause().await;
        }
        Some((self.rule_that_differs(fates.differing_counts)?, fates.wrong_cells))
    }

    /// Gives nothing if no count differs, or if the rule goes by more than counts.
    fn rule_that_differs(&self, [dead, alive]: [u16; 2]) -> Option<Slip> {
        let (birth, survival) = self.rule.counts().filter(|_| dead | alive != 0)?;
        Some(Slip::OtherRule {
            born: dead & !birth,
            unborn: dead & birth,
            spared: alive & !survival,
            killed: alive & survival,
        })
    }

    /// The rules that differ at one count.
    fn nearest_rules(&self) -> Vec<Slip> {
        (0..=8)
            .flat_map(|count| [[1 << count, 0], [0, 1 << count]])
            .filter_map(|counts| self.rule_that_differs(counts))
            .collect()
    }
}

/// What became of dead and of live cells at each count.
#[derive(Default)]
struct Fates {
    /// The first cell that was seen with each state and count.
    examples: [[Option<(usize, Place)>; 9]; 2],
    differing_counts: [u16; 2],
    wrong_cells: usize,
}

impl Fates {
    /// Fails if no rule can give this cell, with the cell that it contradicts.
    fn note(&mut self, program: &Program, steps: &[Step], index: usize, place: Place) -> Result<(), (usize, Place)> {
        let step = &steps[index];
        let printed = step.after.get(place);
        let as_printed = |cell: u8| if cell == printed { Ok(()) } else { Err((index, place)) };
        if let Some(cell) = program.cell_without_rule(step, place) {
            return as_printed(cell);
        }
        let sight = program.sight(step, place);
        let state = usize::from(sight.arrangement & Transitions::MIDDLE != 0);
        let count = program.count(sight) as usize;
        let Some(example) = self.examples[state].get_mut(count) else { return as_printed(0) };
        let (first_index, first_place) = *example.get_or_insert((index, place));
        if steps[first_index].after.get(first_place) != printed {
            return Err((first_index, first_place));
        }
        if program.fate(sight) != printed {
            self.differing_counts[state] |= 1 << count;
            self.wrong_cells += 1;
        }
        Ok(())
    }
}

fn go_together(one: Slip, other: Slip) -> bool {
    let is_transposed_in_place = matches!(
        (one, other),
        (Slip::InPlace { .. }, Slip::Transposed { .. }) | (Slip::Transposed { .. }, Slip::InPlace { .. })
    );
    discriminant(&one) != discriminant(&other)
        && !(one.decides_outside() && other.decides_outside())
        && !is_transposed_in_place
}

/// Whether it is more than another form of what has been found. Counting the cell itself and never changing are both
/// other rules too, and are named in preference.
fn is_news(explanation: &Explanation, found: &[Explanation]) -> bool {
    let names = explanation.names();
    !found.iter().any(|known| {
        let is_rule = |name: &&str| matches!(*name, "counts-itself" | "never-changes" | "other-rule");
        let known = known.names();
        let others_agree = known.iter().filter(|name| !is_rule(name)).eq(names.iter().filter(|name| !is_rule(name)));
        known == names || (names.contains(&"other-rule") && known.iter().any(is_rule) && others_agree)
    })
}

fn likeliest_first(mut found: Vec<Explanation>) -> Vec<Explanation> {
    let mut sorted = Vec::new();
    while let Some(index) = (0..found.len()).min_by_key(|&index| found[index].rarity()) {
        sorted.push(found.remove(index));
    }
    sorted
}
