//! What a right run leaves open. Pupils try a blinker and stop, and a blinker is right under many wrong programs.

use super::explain::Trial;
use super::program::{EdgeKind, Program};
use super::slip::Slip;
use crate::marking::frame::{Place, Step};
use crate::rule::Transitions;
use crate::slices::Slices;
use serde::{Deserialize, Serialize};

/// Of a step of many generations, only so many are looked at.
const MOST_GENERATIONS: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Untested {
    Birth,
    Survival,
    Loneliness,
    Overcrowding,
    /// A program that updates in place would have printed the same.
    Order,
    /// So would one that misses a neighbour, or counts the cell itself.
    Neighbours,
    Edges,
}

impl Untested {
    pub fn name(self) -> &'static str {
        match self {
            Self::Birth => "birth",
            Self::Survival => "survival",
            Self::Loneliness => "loneliness",
            Self::Overcrowding => "overcrowding",
            Self::Order => "order",
            Self::Neighbours => "neighbours",
            Self::Edges => "edges",
        }
    }
}

/// `right` are the kinds of edge under which every step is right.
pub async fn untested(rule: &Transitions, steps: &[Step<'_>], right: &[EdgeKind], slices: &Slices) -> Vec<Untested> {
    let mut open = Vec::new();
    if let Some((birth, survival)) = rule.counts() {
        let lowest = survival & survival.wrapping_neg();
        let highest = survival.checked_ilog2().map_or(0, |count| 1 << count);
        let possible = (2 << rule.neighbourhood.mask().count_ones()) - 1;
        let wanted = [birth, (survival | lowest >> 1 | highest << 1) & possible];
        let [dead, alive] = counts_seen(rule, steps, right[0], wanted, slices).await;
        for (missing, what) in [
            (birth & !dead, Untested::Birth),
            (survival & !alive, Untested::Survival),
            (lowest >> 1 & !alive, Untested::Loneliness),
            (highest << 1 & possible & !alive, Untested::Overcrowding),
        ] {
            if missing != 0 {
                open.push(what);
            }
        }
    }
    // Under the other kinds the border is not known without the cells beyond it, and no usual slip gives the same.
    if !EdgeKind::PLAIN.contains(&right[0]) {
        return open;
    }
    let mut trial = Trial::new(rule, steps, slices);
    for slip in Slip::usual() {
        let what = match slip {
            Slip::InPlace { .. } => Untested::Order,
            Slip::CountsItself => Untested::Neighbours,
            Slip::MissingNeighbours { missing, .. } if usize::from(missing) & rule.neighbourhood.mask() != 0 => {
                Untested::Neighbours
            }
            _ => continue,
        };
        if !open.contains(&what) && trial.fits(&Program::new(rule, right[0], &[slip])).await {
            open.push(what);
        }
    }
    if right.len() > 1 || edge_slip_fits(rule, steps, right[0], &mut trial, slices).await {
        open.push(Untested::Edges);
    }
    open
}

/// The counts of neighbours that dead and live cells had, as bits. It stops once it has seen those that are `wanted`.
pub async fn counts_seen(
    rule: &Transitions,
    steps: &[Step<'_>],
    edges: EdgeKind,
    wanted: [u16; 2],
    slices: &Slices,
) -> [u16; 2] {
    let program = Program::new(rule, edges, &[]);
    let least_depth = usize::from(!matches!(edges, EdgeKind::Dead | EdgeKind::Wrap));
    let mut seen = [0; 2];
    for step in steps {
        let mut frame = step.before.clone();
        for generation in 0..step.generations.min(MOST_GENERATIONS) {
            if generation > 0 {
                frame = program.next(&frame, false);
            }
            let single = Step { before: &frame, ..*step };
            for place in frame.places().filter(|&place| frame.depth(place) >= least_depth) {
                seen[usize::from(frame.get(place))] |= 1 << program.count(program.sight(&single, place));
            }
            if wanted[0] & !seen[0] == 0 && wanted[1] & !seen[1] == 0 {
                return seen;
            }
            slices.pause().await;
        }
    }
    seen
}

/// Whether a program with a usual slip at its edges would have given the same cells.
async fn edge_slip_fits(
    rule: &Transitions,
    steps: &[Step<'_>],
    edges: EdgeKind,
    trial: &mut Trial<'_>,
    slices: &Slices,
) -> bool {
    let is_plain = trial.has_one_size() && steps.iter().all(|step| step.generations == 1);
    let border: Vec<Place> = steps[0].before.border(2);
    for slip in Slip::usual().into_iter().filter(|slip| slip.is_at_edges()) {
        // A fixed ring is never updated, and nothing beyond it is read.
        if edges == EdgeKind::Fixed && !matches!(slip, Slip::Unseen { .. } | Slip::Cleared(_)) {
            continue;
        }
        let program = Program::new(rule, edges, &[slip]);
        let agrees = |step: &Step| border.iter().all(|&place| program.cell(step, place) == step.after.get(place));
        let fits = if is_plain { steps.iter().all(agrees) } else { trial.fits(&program).await };
        if fits {
            return true;
        }
        slices.pause().await;
    }
    false
}
