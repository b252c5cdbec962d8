//! Cells on an endless plane, as an immutable quadtree: the currency of files, edits, undo, drawing and engines.
//!
//! The root is a branch centred on the origin, and no larger than its cells need. Copies share their nodes, and so
//! does an edited pattern with its source. A tiny tree can hold 10^40 cells by repeating nodes, so every walk over a
//! whole tree remembers the nodes it has seen and costs by distinct nodes, never by cells.

mod builder;
mod combine;
mod fold;
mod leaves;
mod measure;
mod node;
mod rect;
mod runs;
mod square;
mod transform;
mod translate;
mod tree;

pub use builder::Builder;
pub use leaves::{LeafPlace, PlacedLeaf};
pub use measure::Bounds;
pub use node::Node;
pub use rect::Rect;
pub use runs::{Run, RunBatches};
pub use square::Square;
pub use transform::Symmetry;
pub use tree::Pattern;
