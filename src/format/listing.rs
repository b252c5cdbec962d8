//! A pattern's runs in reading order, for the formats that list cells.

use num_bigint::BigInt;

use super::limits::LONGEST_TEXT;
use crate::message::{Error, Result};
use crate::numbers::near;
use crate::pattern::{Node, Pattern, Run, RunBatches, Square};
use crate::slices::Slices;

pub fn too_long() -> Error {
    error!(
        "The pattern is too large for this format: the text would pass the limit of 256 MiB. Save it as macrocell instead."
    )
}

/// A pattern's box, and its runs counted from the corner of that box.
#[derive(Default)]
pub struct Listing {
    pub x: BigInt,
    pub y: BigInt,
    pub width: i64,
    pub height: i64,
    pattern: Pattern,
    corner: (i64, i64),
}

impl Listing {
    /// The share of the progress that making a listing takes. Going through its runs takes the rest.
    const PREPARING: f64 = 0.1;

    pub async fn of(pattern: &Pattern, slices: &Slices) -> Result<Self> {
        let Some(bounds) = pattern.bounds() else { return Ok(Self::default()) };
        let (width, height) = near(&bounds.width)
            .zip(near(&bounds.height))
            .ok_or_else(|| error!("The cells are more than 2^61 apart, which only a macrocell file can hold."))?;
        let slices = slices.part(0.0, Self::PREPARING);
        pattern.fold(&slices.part(0.0, 0.5), &mut |node, _, children| least_text(node, children)).await?;
        let (pattern, corner) = match bounds.to_rect() {
            Some(rect) => (pattern.clone(), (rect.x, rect.y)),
            None => (pattern.translated_in_slices(&-&bounds.x, &-&bounds.y, &slices.part(0.5, 1.0)).await?, (0, 0)),
        };
        Ok(Self { x: bounds.x, y: bounds.y, width, height, pattern, corner })
    }

    pub fn runs(&self, slices: &Slices) -> Result<ListedRuns<'_>> {
        Ok(ListedRuns {
            batches: self.pattern.run_batches()?,
            corner: self.corner,
            slices: slices.part(Self::PREPARING, 1.0),
        })
    }
}

pub struct ListedRuns<'a> {
    batches: RunBatches<'a>,
    corner: (i64, i64),
    slices: Slices,
}

impl ListedRuns<'_> {
    /// Rests, and then gives some more runs.
    pub async fn next_batch(&mut self) -> Result<Option<&[Run]>> {
        self.slices.rest(self.batches.progress()).await;
        let Some(runs) = self.batches.next_batch()? else { return Ok(None) };
        for run in runs.iter_mut() {
            run.x -= self.corner.0;
            run.y -= self.corner.1;
        }
        Ok(Some(runs))
    }
}

/// About the fewest bytes in which any list could hold a node's cells, so that a hopeless export is refused early.
fn least_text(node: &Node, children: [u32; 4]) -> Result<u32> {
    const LEAF_COST: u32 = 16;
    if node.planes().is_empty() {
        return Some(children.iter().sum()).filter(|&bytes| bytes as usize <= LONGEST_TEXT).ok_or_else(too_long);
    }
    let cells = Square::occupied(node.planes());
    let edges = (0..Square::SIDE).map(|y| ((cells.row(y) ^ cells.row(y) >> 1) << 1).count_ones());
    Ok(edges.sum::<u32>().max(LEAF_COST))
}
