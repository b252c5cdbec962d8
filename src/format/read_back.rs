//! Whether a file that was just written could be opened again. Trying it is the one test that cannot drift from the readers.

use super::limits::LARGEST_FILE;
use super::load::read;
use super::options::Options;
use crate::message::Message;
use crate::rule::RuleBook;
use crate::slices::Slices;

/// A warning if the text would be refused, by someone who has none of the writer's rule files.
pub async fn reading_warning(written: &str, slices: &Slices) -> Option<Message> {
    if written.len() > LARGEST_FILE {
        return Some(message!("This file is larger than 64 MiB, so Vivarium will not be able to open it again."));
    }
    let error = read(written.into(), &Options::default(), &RuleBook::default(), slices).await.err()?;
    Some(if error.0.remedy.is_some() {
        message!(
            "This file lacks the rule or its rule file, and will not open again without it. RLE and macrocell keep both."
        )
    } else {
        message!("This file holds more than Vivarium can read, so Vivarium will not be able to open it again.")
    })
}
