//! What the public `Board` of the page, the element and the package says of a board.

use super::state::Board;
use crate::message::Message;
use crate::pattern::Bounds;
use crate::world::World;
use serde::{Serialize, Serializer};
use tsify::Tsify;

/// What is on a board. Numbers are decimal text, exact at any size.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Status {
    pub generation: String,
    /// The cells in any state but 0.
    pub population: String,
    /// The rule's canonical spelling, or the world's name.
    pub rule: String,
    pub bounds: Option<Extent>,
    /// A world's counts; empty for a rule.
    #[serde(serialize_with = "as_map")]
    #[tsify(type = "Record<string, number>")]
    pub measures: Vec<(&'static str, f64)>,
    /// What the last load had to guess or leave out.
    pub warnings: Vec<String>,
}

/// The smallest rectangle that holds the cells, with y growing downwards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Extent {
    pub x: String,
    pub y: String,
    pub width: String,
    pub height: String,
}

fn as_map<S: Serializer>(measures: &[(&str, f64)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(measures.iter().copied())
}

impl Status {
    pub fn of(board: &Board) -> Self {
        let extent = |bounds: Bounds| {
            let [x, y, width, height] = [bounds.x, bounds.y, bounds.width, bounds.height].map(|n| n.to_string());
            Extent { x, y, width, height }
        };
        let moment = board.document.moment();
        Self {
            generation: moment.generation().to_string(),
            population: moment.population().to_string(),
            rule: moment.rule_name(),
            bounds: moment.pattern().bounds().map(extent),
            measures: moment.world().map(World::measures).unwrap_or_default(),
            warnings: board.warnings.iter().map(Message::to_string).collect(),
        }
    }
}
