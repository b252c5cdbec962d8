//! From steps to a verdict.

use super::explain::{Explanation, Trial};
use super::hidden_ring;
use super::program::{EdgeKind, Program};
use crate::marking::frame::{Frame, Place, Step};
use crate::rule::Transitions;
use crate::slices::Slices;
use serde::{Deserialize, Serialize};

/// The room that stands for an endless plane. What goes further hardly ever comes back.
const ENDLESS_MARGIN: usize = 24;
/// So few wrong cells are no sign of anything beyond the board.
const FEW_CELLS: usize = 2;

pub enum Verdict {
    /// With the kinds of edge under which every step is right.
    Right(Vec<EdgeKind>),
    Wrong(Fault),
    Undecided(Doubt),
}

/// Why cells at the edges may be wrong, or may be right beside a ring that is not shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    TooFewSteps,
    LongSteps,
}

/// The first wrong step, under the kind of edge that explains most.
pub struct Fault {
    /// Its place among the steps.
    pub step: usize,
    pub edges: EdgeKind,
    /// The generation just before the wrong one. Within a step of several, that is what the rule makes of its start.
    pub before: Frame,
    /// The wrong cells, in reading order.
    pub cells: Vec<Place>,
    /// The live neighbours that the first of them had.
    pub neighbours: u32,
    /// The likeliest first. More than one means that the steps cannot tell them apart.
    pub explanations: Vec<Explanation>,
    pub hint: Option<Hint>,
}

/// What can be said of a fault that no slip explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Hint {
    /// Every row of every new board is the same.
    SameRows,
    OnlyAtEdges,
    /// It is right with a kind of edge that was not allowed.
    RightWith(EdgeKind),
}

impl Fault {
    fn new(index: usize, edges: EdgeKind, program: &Program, step: &Step, cells: Vec<Place>) -> Self {
        let neighbours = program.count(program.sight(step, cells[0])) as u32;
        Self {
            step: index,
            edges,
            before: step.before.clone(),
            cells,
            neighbours,
            explanations: Vec::new(),
            hint: None,
        }
    }

    /// A later fault, or a smaller one, means edges that explain more.
    fn is_milder_than(&self, other: &Self) -> bool {
        (self.step, other.cells.len()) > (other.step, self.cells.len())
    }

    fn lies_within(&self, rings: usize) -> bool {
        self.cells.iter().all(|&place| self.before.depth(place) < rings)
    }

    pub fn reaches_within(&self, rings: usize) -> bool {
        self.cells.iter().any(|&place| self.before.depth(place) < rings)
    }
}

/// Judges at least one step. Without `only`, any one kind of edge may explain them all.
pub async fn judge(rule: &Transitions, steps: &[Step<'_>], only: Option<EdgeKind>, slices: &Slices) -> Verdict {
    let mut right = Vec::new();
    let mut faults: Vec<Fault> = Vec::new();
    for (index, edges) in EdgeKind::PLAIN.into_iter().enumerate() {
        if only.is_some_and(|only| only != edges) {
            continue;
        }
        let part = slices.part(index as f64 / 4.0, (index + 1) as f64 / 4.0);
        match first_fault(&Program::new(rule, edges, &[]), edges, steps, &part).await {
            None => right.push(edges),
            Some(fault) => {
                let place = faults.iter().take_while(|other| !fault.is_milder_than(other)).count();
                faults.insert(place, fault);
            }
        }
    }
    if !right.is_empty() {
        return Verdict::Right(right);
    }
    diagnose(rule, steps, only, faults, &slices.part(0.75, 1.0)).await
}

/// `faults` has the first fault under each plain kind of edge, the mildest first.
async fn diagnose(
    rule: &Transitions,
    steps: &[Step<'_>],
    only: Option<EdgeKind>,
    mut faults: Vec<Fault>,
    slices: &Slices,
) -> Verdict {
    let reach = steps[faults[0].step].generations as usize;
    let is_at_edges = faults[0].lies_within(reach);
    let mut endless = None;
    if only.is_none() && is_at_edges {
        endless = first_fault_when_endless(rule, steps, slices).await;
        if endless.is_none() {
            return Verdict::Right(vec![EdgeKind::Endless]);
        }
    }
    let mut trial = Trial::new(rule, steps, slices);
    for fault in faults.iter().rev() {
        trial.suspect(fault.step, &fault.cells);
    }
    let kinds: Vec<_> = faults.iter().map(|fault| fault.edges).collect();
    let explanations = trial.explanations(&kinds, faults[0].lies_within(reach + 1)).await;
    if let Some(likeliest) = explanations.first() {
        let is_as_late = |fault: &Fault| fault.edges == likeliest.edges && fault.step == faults[0].step;
        let fault = faults.swap_remove(faults.iter().position(is_as_late).unwrap_or(0));
        let hint = right_with_other_edges(rule, steps, only, slices).await;
        let explanations = if hint.is_some() { Vec::new() } else { explanations };
        return Verdict::Wrong(Fault { explanations, hint, ..fault });
    }
    let mut fault = faults.swap_remove(0);
    if let Some(hint) = right_with_other_edges(rule, steps, only, slices).await {
        return Verdict::Wrong(Fault { hint: Some(hint), ..fault });
    }
    if matches!(only, None | Some(EdgeKind::Fixed)) && fault.reaches_within(reach) && trial.has_one_size() {
        if reach > 1 && is_at_edges && fault.step == 0 && fault.cells.len() > FEW_CELLS {
            return Verdict::Undecided(Doubt::LongSteps);
        }
        if let Some(verdict) = verdict_with_hidden_ring(rule, steps, &fault, &mut trial, slices).await {
            return verdict;
        }
    }
    // A wrong cell at an edge can agree with an endless board for a step or two by chance.
    if let Some(endless) = endless.filter(|endless| endless.step > fault.step + 2) {
        fault = endless;
    }
    let has_same_rows = |frame: &Frame| (1..frame.rows).all(|row| frame.row(row) == frame.row(0));
    if steps.iter().all(|step| has_same_rows(step.after)) && steps.iter().any(|step| step.after.population() > 0) {
        fault.hint = Some(Hint::SameRows);
    } else if fault.lies_within(1) && fault.cells.len() > FEW_CELLS {
        fault.hint = Some(Hint::OnlyAtEdges);
    }
    Verdict::Wrong(fault)
}

async fn right_with_other_edges(
    rule: &Transitions,
    steps: &[Step<'_>],
    only: Option<EdgeKind>,
    slices: &Slices,
) -> Option<Hint> {
    let only = only?;
    for edges in EdgeKind::PLAIN.into_iter().filter(|&edges| edges != only) {
        if first_fault(&Program::new(rule, edges, &[]), edges, steps, slices).await.is_none() {
            return Some(Hint::RightWith(edges));
        }
    }
    None
}

/// Whether a right program could have printed these steps as a part of a larger board.
pub async fn may_be_window(rule: &Transitions, steps: &[Step<'_>], fault: &Fault, slices: &Slices) -> bool {
    if !fault.explanations.is_empty() || !fault.lies_within(1) {
        return false;
    }
    let later = &steps[fault.step + 1..];
    let recurs = first_fault(&Program::new(rule, fault.edges, &[]), fault.edges, later, slices).await.is_some();
    let is_stray_fault = fault.cells.len() <= FEW_CELLS && !recurs;
    !is_stray_fault && hidden_ring::fits_each_step(&Program::new(rule, EdgeKind::Dead, &[]), steps, slices).await
}

/// Gives nothing if a ring that is not shown explains no more than the plain edges do, whose mildest fault is `plain`.
async fn verdict_with_hidden_ring(
    rule: &Transitions,
    steps: &[Step<'_>],
    plain: &Fault,
    trial: &mut Trial<'_>,
    slices: &Slices,
) -> Option<Verdict> {
    let program = Program::new(rule, EdgeKind::Dead, &[]);
    if !plain.lies_within(1)
        && let Some((explanation, ring)) = trial.explanation_with_hidden_ring().await
    {
        let fault = first_fault(&program.with_ring(ring), EdgeKind::Hidden, steps, slices).await?;
        return Some(Verdict::Wrong(Fault { explanations: vec![explanation], ..fault }));
    }
    let ring = hidden_ring::fit(&program, steps, slices).await?;
    match first_fault(&program.with_ring(ring.cells), EdgeKind::Hidden, steps, slices).await {
        None if ring.is_attested => Some(Verdict::Right(vec![EdgeKind::Hidden])),
        // A ring would have shown in the other steps too.
        None if steps.len() > 2 && plain.step > 0 && plain.cells.len() <= FEW_CELLS => None,
        None => Some(Verdict::Undecided(Doubt::TooFewSteps)),
        Some(fault) if ring.is_attested && fault.is_milder_than(plain) => Some(Verdict::Wrong(fault)),
        Some(_) => None,
    }
}

async fn first_fault(program: &Program<'_>, edges: EdgeKind, steps: &[Step<'_>], slices: &Slices) -> Option<Fault> {
    for (index, step) in steps.iter().enumerate() {
        let before = program.last_but_one(step, slices).await;
        let last = Step { before: &before, generations: 1, ..*step };
        if program.first_difference(&last).is_some() {
            let cells = program.next(&before, step.is_first).differences(step.after);
            return Some(Fault::new(index, edges, program, &last, cells));
        }
        slices.rest(index as f64 / steps.len() as f64).await;
    }
    None
}

async fn first_fault_when_endless(rule: &Transitions, steps: &[Step<'_>], slices: &Slices) -> Option<Fault> {
    let program = Program::new(rule, EdgeKind::Fixed, &[]);
    let mut plane = Frame::empty(0, 0);
    for (index, step) in steps.iter().enumerate() {
        if step.is_first || index == 0 {
            plane = step.before.surrounded(ENDLESS_MARGIN);
        }
        let before = program.last_but_one(&Step { before: &plane, ..*step }, slices).await;
        plane = program.next(&before, false);
        let cells = plane.without([ENDLESS_MARGIN; 4]).differences(step.after);
        if let Some(&(row, column)) = cells.first() {
            let whole = Step { before: &before, after: &plane, ..*step };
            let fault = Fault::new(
                index,
                EdgeKind::Endless,
                &program,
                &whole,
                vec![(row + ENDLESS_MARGIN, column + ENDLESS_MARGIN)],
            );
            return Some(Fault { before: before.without([ENDLESS_MARGIN; 4]), cells, ..fault });
        }
        slices.pause().await;
    }
    None
}
