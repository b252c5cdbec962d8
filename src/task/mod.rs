//! All that is slow, a file each.
//!
//! A task takes what it needs from the board when it starts, which costs next to nothing since moments are shared. From
//! then on it needs the board no more, so the board stays usable and any number of tasks can run at once.

pub mod assign;
pub mod census;
pub mod check;
pub mod examine;
pub mod export;
pub mod fit;
pub mod foresee;
pub mod identify;
pub mod judge;
pub mod load;
pub mod pack;
pub mod paste;
pub mod pick;
pub mod populations;
pub mod program;
pub mod recovery;
mod review;
pub mod runs;
pub mod search;
pub mod share;
mod traffic;
