//! "Make it fit": the nearby places, turns and phases in which a piece meets what comes, and is left whole.
//!
//! There are tens of thousands, so each is first tried against only the cells that reach it first. Most places along a
//! lane are alike in that, and share the answer. Those that pass are then run on the whole board.
//!
//! A stream that already flows may have no gap for the piece. So the search is made again as if the nearby ships had yet
//! to come, and such a fit takes the place of those that are in its way.

use super::recovery::Encounter;
use super::traffic::Traffic;
use crate::analysis::{INFLUENCE, clusters, surroundings};
use crate::engine::Options;
use crate::message::{Error, Result};
use crate::pattern::{Pattern, Rect, Symmetry};
use crate::sim::{Blend, Cells, Piece, Sim};
use crate::slices::Slices;
use rustc_hash::FxHashMap;
use serde::Serialize;
use tsify::Tsify;

/// How far a piece may be moved.
const RADIUS: i64 = 14;
const LONGEST_PERIOD: usize = 64;
const LARGEST_SIDE: i64 = 100;
const MOST_BOARD_CELLS: u64 = 200_000;
/// The time that a piece has to deal with one visitor, and to show that it can deal with all.
const VISIT: u32 = 240;
const PROOF: u32 = 480;
/// How many failed places are looked into for a cause.
const MOST_ENCOUNTERS: usize = 8;

/// The better one sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Fit {
    /// Otherwise it sends something on.
    pub swallows: bool,
    pub replaces_ships: bool,
    distance: i64,
}

struct Fitter<'a> {
    /// Without the piece.
    board: Cells,
    plane: Cells,
    /// The ships near the piece.
    ships: Vec<Pattern>,
    options: Options,
    slices: &'a Slices,
    /// Whether each phase swallows each visitor, by their hashes.
    known: FxHashMap<(u64, u64), Option<bool>>,
    /// Places in which the piece deals with one ship of a stream, but not with the stream.
    overwhelmed: Vec<Encounter>,
}

/// For each turn, the nearest fit that sends on and the nearest that swallows. If there is none, the error tells why.
pub async fn fit(board: Cells, piece: Piece, options: Options, slices: &Slices) -> Result<Vec<(Piece, Fit)>> {
    let board = Cells { pattern: piece.ground(&board.pattern), ..board };
    let mut piece = Piece { blend: Blend::Over, ..piece };
    piece.shrink()?;
    let Rect { width, height, .. } = piece.area;
    if width.max(height) > LARGEST_SIDE || board.pattern.root().population() > MOST_BOARD_CELLS {
        return Err(error!(
            "“Make it fit” takes a piece of up to {0} cells a side, on a board of up to {1} cells.",
            LARGEST_SIDE, MOST_BOARD_CELLS
        ));
    }
    let window = piece.area.grown(RADIUS + (width - height).abs() / 2 + 10);
    let plane = Cells { rule: board.rule.without_grid(), ..board.clone() };
    let mut ships = clusters(&board.pattern.inside(&window.grown(4)), INFLUENCE);
    ships.retain(|cluster| plane.is_ship(cluster));
    let mut traffics = vec![Traffic::watch(&board, window, options, slices).await?];
    if !ships.is_empty() {
        let pattern = ships.iter().fold(board.pattern.clone(), |rest, ship| rest.without(ship));
        traffics.push(Traffic::watch(&Cells { pattern, ..board.clone() }, window, options, slices).await?);
    }
    let mut fitter =
        Fitter { board, plane, ships, options, slices, known: FxHashMap::default(), overwhelmed: Vec::new() };
    let mut tried = Vec::new();
    let mut fits = Vec::new();
    for (turn, symmetry) in Symmetry::THROUGH_ALL_TURNS.into_iter().enumerate() {
        slices.rest(turn as f64 / 8.0).await;
        if !tried.contains(&piece.cells) {
            let phases = fitter.phases(&piece)?;
            tried.extend(phases.iter().map(|phase| phase.cells.clone()));
            fits.extend(fitter.nearest(&phases, &traffics).await?);
        }
        piece.turn(symmetry)?;
    }
    if fits.is_empty() {
        return Err(fitter.why_none_fits().await?);
    }
    fits.sort_by_key(|(_, fit)| *fit);
    Ok(fits)
}

impl Fitter<'_> {
    async fn why_none_fits(&self) -> Result<Error> {
        for encounter in &self.overwhelmed {
            if let Some(cause) = encounter.timing_fault(&self.plane, self.options, self.slices).await? {
                return Ok(cause);
            }
        }
        Ok(error!("No fit was found nearby. Move the piece nearer to a lane."))
    }

    /// All have the first one's corner, wherever their cells are.
    fn phases(&self, piece: &Piece) -> Result<Vec<Piece>> {
        let mut phases = vec![piece.clone()];
        while phases.len() <= LONGEST_PERIOD && !self.board.rule.has_b0() {
            let last = &phases[phases.len() - 1];
            let cells = self.plane.next_phase_of(&last.cells)?;
            let signal = self.plane.next_phase_of(&last.signal)?;
            if cells == piece.cells {
                return Ok(phases);
            }
            phases.push(Piece { cells, signal, ..piece.clone() });
        }
        Err(error!("“Make it fit” needs a piece that stays still, or repeats within {0} generations.", LONGEST_PERIOD))
    }

    async fn nearest(&mut self, phases: &[Piece], traffics: &[Traffic]) -> Result<Vec<(Piece, Fit)>> {
        let envelope = phases.iter().fold(Pattern::default(), |all, phase| all.overlaid(&phase.cells));
        let reach = surroundings(&envelope, INFLUENCE)?;
        let reach_cells = reach.cells();
        let mut fits = Vec::<(Piece, Fit)>::new();
        for (traffic, replaces_ships) in traffics.iter().zip([false, true]) {
            for (distance, dx, dy) in (0..=RADIUS).flat_map(ring) {
                let corner = [phases[0].area.x + dx, phases[0].area.y + dy];
                let Some(time) = traffic.first_visit(&reach_cells, corner) else { continue };
                let visitor = traffic.visitor(time, &reach, corner)?;
                for (index, phase) in phases.iter().enumerate() {
                    let is_new = |&swallows: &bool| fits.iter().all(|(_, found)| found.swallows != swallows);
                    let Some(swallows) = self.visit(phases, index + time, &visitor).await?.filter(is_new) else {
                        continue;
                    };
                    let mut piece = phase.clone();
                    piece.nudge(dx, dy)?;
                    piece.shrink()?;
                    let has_room = !replaces_ships || self.make_room(&mut piece)?;
                    if has_room && self.lasts(&piece, phases, index, corner, time).await? {
                        fits.push((piece, Fit { swallows, replaces_ships, distance }));
                    } else if self.overwhelmed.len() < MOST_ENCOUNTERS
                        && let Some(interval) = traffic.time_to_next(time, &visitor, corner)?
                    {
                        self.overwhelmed.push(Encounter {
                            part: phases[(index + time) % phases.len()].cells.clone(),
                            period: phases.len() as u32,
                            ship: visitor.clone(),
                            interval,
                        });
                    }
                }
                self.slices.pause().await;
            }
        }
        Ok(fits)
    }

    /// Whether the piece swallows a visitor, or else sends something on. Nothing if it misses it, is harmed, or leaves litter.
    async fn visit(&mut self, phases: &[Piece], phase: usize, visitor: &Pattern) -> Result<Option<bool>> {
        let cells_at = |time: usize| &phases[time % phases.len()].cells;
        let key = (cells_at(phase).content_hash(), visitor.content_hash());
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let mut sim = Sim::beside(&self.plane, cells_at(phase).overlaid(visitor), self.options);
        let mut rest = Vec::new();
        for (wait, time) in [(VISIT, VISIT), (60, VISIT + 60)] {
            let all = sim.pattern_after(wait, self.slices).await?;
            let own = cells_at(phase + time as usize);
            if !own.without(&all).is_empty() {
                break;
            }
            rest.push(all.without(own));
        }
        let mut swallows = None;
        if let [rest, later] = &rest[..] {
            let unmet =
                Sim::beside(&self.plane, visitor.clone(), self.options).pattern_after(VISIT, self.slices).await?;
            let is_clean = rest.within(later).is_empty() && rest.root().population() == later.root().population();
            swallows = (is_clean && *rest != unmet).then(|| rest.without(&unmet).is_empty());
        }
        self.known.insert(key, swallows);
        Ok(swallows)
    }

    /// Makes the piece replace the ships in and beside its box, and tells whether it then replaces nothing else.
    fn make_room(&self, piece: &mut Piece) -> Result<bool> {
        let near = piece.area.grown(INFLUENCE);
        let mut rest = self.board.pattern.clone();
        for ship in self.ships.iter().filter(|ship| !ship.inside(&near).is_empty()) {
            piece.frame(ship.area().map_or(piece.area, |area| area.joined_with(&piece.area)))?;
            rest = rest.without(ship);
        }
        piece.blend = Blend::Replace;
        Ok(rest.inside(&piece.area).is_empty())
    }

    /// Whether, on the whole board and long after the first visit, there is a moment when it stands whole and clear.
    async fn lasts(
        &self,
        piece: &Piece,
        phases: &[Piece],
        phase: usize,
        [x, y]: [i64; 2],
        first_visit: usize,
    ) -> Result<bool> {
        let start = piece.laid_on(&self.board.pattern)?;
        let covers_cells = piece.blend == Blend::Over && !piece.placed()?.within(&self.board.pattern).is_empty();
        if covers_cells || self.board.rule.grid.clip(&start) != start {
            return Ok(false);
        }
        let mut sim = Sim::beside(&self.board, start, self.options);
        let end = first_visit + PROOF as usize;
        sim.run(end as u32, self.slices).await?;
        for time in (end + 3..end + 120).step_by(3) {
            let own = phases[(phase + time) % phases.len()].cells.moved(x, y)?;
            if sim.pattern_after(3, self.slices).await?.within(&surroundings(&own, 1)?) == own {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The moves whose longer side is this distance, each after that distance.
fn ring(distance: i64) -> impl Iterator<Item = (i64, i64, i64)> {
    let side = 2 * distance + 1;
    let moves = (0..side * side).map(move |index| (distance, index % side - distance, index / side - distance));
    moves.filter(|&(distance, dx, dy)| dx.abs().max(dy.abs()) == distance)
}
