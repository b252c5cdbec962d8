//! Finding the object that a person has clicked on.

use crate::analysis::{INFLUENCE, clusters};
use crate::message::Result;
use crate::pattern::{Pattern, Rect};
use crate::sim::{Cells, Piece, check_reach};
use crate::slices::Slices;

/// How far around the click it looks, and how far where there are more cells than this.
const SIGHT: [i64; 2] = [150, 40];
const MOST_CELLS: u64 = 5000;
/// A gun or a shuttle meets all its parts within about this time.
const TRACED_GENERATIONS: u32 = 46;

/// A spaceship is an object by itself. Other cells belong together if they come near each other as they run.
pub async fn pick(board: Cells, [x, y]: [i64; 2], slices: &Slices) -> Result<Option<Piece>> {
    check_reach(x, y)?;
    let click = Rect { x, y, width: 1, height: 1 };
    let [wide, narrow] = SIGHT.map(|sight| board.pattern.inside(&click.grown(sight)));
    let near = if wide.root().population() > MOST_CELLS { narrow } else { wide };
    let Some(aim) = [0, 1].map(|miss| near.inside(&click.grown(miss))).into_iter().find(|aim| !aim.is_empty()) else {
        return Ok(None);
    };
    let is_aimed_at = |cells: &Pattern| !aim.within(cells).is_empty();
    let (mut objects, mut rest) = (Vec::new(), near.clone());
    for cluster in clusters(&near, INFLUENCE) {
        if board.is_ship(&cluster) {
            rest = rest.without(&cluster);
            objects.push(cluster);
        }
        slices.pause().await;
    }
    let (mut trace, mut phase) = (rest.clone(), rest.clone());
    for _ in 0..TRACED_GENERATIONS {
        phase = board.next_phase_of(&phase).unwrap_or_default().inside(&click.grown(SIGHT[0]));
        trace = trace.overlaid(&phase);
        slices.pause().await;
    }
    objects.extend(clusters(&trace, INFLUENCE).iter().map(|cluster| rest.within(cluster)));
    let Some((object, area)) =
        objects.into_iter().find(is_aimed_at).and_then(|cells| Some((cells.clone(), cells.area()?)))
    else {
        return Ok(None);
    };
    Ok(Some(Piece {
        source: Some((area, board.pattern.inside(&area).without(&object))),
        ..Piece::lifted(&object, area)?
    }))
}
