//! Questions about cells: what they are, which objects they hold, and why one lives or dies. All work on a copy.

mod apgcode;
mod census;
mod clusters;
mod explain;
mod finding;
mod identify;
mod parting;
mod repeats;
mod trial;
mod unfold;

pub use census::census;
pub use clusters::{INFLUENCE, clusters, clusters_on, surroundings};
pub use explain::{Explanation, explain};
pub use finding::{Finding, Identity, Kind, Trend};
pub use identify::{identify, identify_within};
pub use parting::{Cell, Parter, WIDEST_RANGE};
pub use trial::{Start, Trial};
pub use unfold::{folded, unfolded};
