//! What the page's editor shows of an invention, and the changes that it can ask for.
//!
//! The page knows no form of sentence and no limit. It draws an [`InventionOutline`], and sends back an
//! [`InventionChange`] that names a word by its place.

mod animals;
mod change;
mod deletion;
mod draft;
mod number;
mod order;
mod outline;
mod phrases;
mod place;
mod words;

pub use change::InventionChange;
pub use outline::InventionOutline;
pub use words::SentenceWords;
