//! Links and saves: a history as text or as bytes. `docs/storage.md` lays out every version.

mod file;
mod hand_in;
mod journal;
mod link;
mod log;
mod records;
mod replay;
mod shared_link;
mod stream;
mod values;
mod version_1;
mod work_file;

pub use file::{Trust, read_save, write_save};
pub use hand_in::{HandIn, HandedPrintout, LONGEST_ANSWER, LONGEST_NAME, is_hand_in};
pub use journal::{Journal, SavePart};
pub use link::{Link, not_understood};
pub use records::{Saved, log_bytes};
#[cfg(test)]
pub use replay::check_replay;
pub use shared_link::{SharedLink, read_shared_link, write_shared_link, write_whole_link};
pub use stream::link_is_cut_off;
pub use work_file::{WorkFile, write_work_file};
