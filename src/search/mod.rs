//! Soup search: running many small random starts, and counting the objects that they leave.
//!
//! A soup runs in a `Dish`, and its population is sampled. Once that repeats, the ash is parted into objects. The soup has
//! settled if every cell belongs to one, no ship will ever meet anything, and the population then repeats once more.
//! Nothing depends on the clock or on what has been cached, so a soup always gives the same result.

mod ash;
mod finds;
mod growth;
mod searcher;
mod soup;

pub use finds::Finds;
#[cfg(test)]
pub use growth::linear_code;
pub use searcher::Searcher;
pub use soup::Soups;
