//! The zlib streams of links and saves.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::slices::Slices;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InflateError {
    CutOff,
    TooLarge,
    Damaged,
}

/// Trying hard takes seconds on megabytes, which make no usable link anyway.
pub async fn deflate(bytes: &[u8], _slices: &Slices) -> Vec<u8> {
    compress_to_vec_zlib(bytes, if bytes.len() > usize::from(u16::MAX) { 1 } else { 9 })
}

/// Never holds more than `limit` bytes of output.
pub async fn inflate(bytes: &[u8], limit: usize, _slices: &Slices) -> Result<Vec<u8>, InflateError> {
    decompress_to_vec_zlib_with_limit(bytes, limit).map_err(|error| match error.status {
        TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => InflateError::CutOff,
        TINFLStatus::HasMoreOutput => InflateError::TooLarge,
        _ => InflateError::Damaged,
    })
}
