//! The zlib stream around a link or a part of a save. Its checksum tells one that was cut off or damaged.

use crate::format::{self, InflateError, MIB, damaged};
use crate::message::{Error, Result};
use crate::slices::Slices;

/// Of links and saves alike.
pub const VERSION: u8 = 2;

pub fn from_newer_version() -> Error {
    error!("This link or save comes from a newer version of Vivarium. Reload the page to update it.")
}

pub fn link_is_cut_off() -> Error {
    error!("The link is cut off: chat and mail programs shorten long ones. Ask for the whole link, or for the file.")
}

/// `limit` is for all the streams of one link or save, of which the earlier ones have `used` some.
pub async fn inflate(
    stream: &[u8],
    used: usize,
    limit: usize,
    cut_off: fn() -> Error,
    slices: &Slices,
) -> Result<Vec<u8>> {
    format::inflate(stream, limit - used, slices).await.map_err(|error| match error {
        InflateError::CutOff => cut_off(),
        InflateError::TooLarge => error!("The link or save inflates to more than the limit of {0} MiB.", limit / MIB),
        InflateError::Damaged => damaged(),
    })
}
