//! The zlib stream around a link or a part of a save. Its checksum tells one that was cut off or damaged.

use crate::document::Notes;
use crate::format::{self, InflateError, MIB, damaged};
use crate::message::{Error, Result};
use crate::slices::Slices;
use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

/// Of links and saves alike.
pub const VERSION: u8 = 3;

const BASE64: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// Version 3 only adds assignments. Work without one is written as version 2, which a page that has not been updated opens.
pub fn version_for(notes: &Notes) -> u8 {
    if notes.assignment.is_some() { VERSION } else { 2 }
}

pub fn encode_digits(bytes: &[u8]) -> String {
    BASE64.encode(bytes)
}

/// Mail wraps long lines, and a link at the end of a sentence picks up its punctuation.
pub fn decode_digits(text: &str) -> Result<Vec<u8>> {
    let joined = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let mut digits: Vec<u8> = joined.take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).collect();
    digits.truncate(digits.len() - usize::from(digits.len() % 4 == 1));
    BASE64.decode(digits).map_err(|_| damaged())
}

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
