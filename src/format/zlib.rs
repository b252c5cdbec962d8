//! The zlib streams of links and saves.

use flate2::{Compress, Compression, Decompress, FlushCompress, FlushDecompress, Status};

use super::limits::SLICE;
use crate::slices::Slices;

/// Trying hard takes seconds on megabytes, which make no usable link anyway.
const LARGEST_WORTH_TRYING_HARD: usize = u16::MAX as usize;
/// Little, as every few bytes may start a block, whose tables are slow to set up.
pub(super) const INPUT_BETWEEN_RESTS: usize = SLICE / 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InflateError {
    CutOff,
    TooLarge,
    Damaged,
}

pub async fn deflate(bytes: &[u8], slices: &Slices) -> Vec<u8> {
    let effort = if bytes.len() > LARGEST_WORTH_TRYING_HARD { Compression::fast() } else { Compression::best() };
    let mut deflater = Compress::new(effort, true);
    let mut output = Vec::new();
    loop {
        let taken = deflater.total_in() as usize;
        slices.rest(taken as f64 / bytes.len().max(1) as f64).await;
        let end = bytes.len().min(taken + SLICE / 4);
        let flush = if end == bytes.len() { FlushCompress::Finish } else { FlushCompress::None };
        output.reserve(SLICE);
        if !matches!(deflater.compress_vec(&bytes[taken..end], &mut output, flush), Ok(Status::Ok)) {
            return output;
        }
    }
}

/// Never makes room for more than `limit` bytes of output.
pub async fn inflate(bytes: &[u8], limit: usize, slices: &Slices) -> Result<Vec<u8>, InflateError> {
    let mut inflater = Decompress::new(true);
    let mut output = Vec::new();
    let mut buffer = vec![0; SLICE];
    loop {
        let taken = inflater.total_in() as usize;
        slices.rest(taken as f64 / bytes.len().max(1) as f64).await;
        let piece = &bytes[taken..bytes.len().min(taken + INPUT_BETWEEN_RESTS)];
        let status =
            inflater.decompress(piece, &mut buffer, FlushDecompress::None).map_err(|_| InflateError::Damaged)?;
        let fresh = &buffer[..inflater.total_out() as usize - output.len()];
        if fresh.len() > limit - output.len() {
            return Err(InflateError::TooLarge);
        }
        if fresh.len() > output.capacity() - output.len() {
            output.reserve_exact(output.len().max(fresh.len()).min(limit - output.len()));
        }
        output.extend_from_slice(fresh);
        if status == Status::StreamEnd {
            return Ok(output);
        }
        if fresh.is_empty() && inflater.total_in() as usize == taken {
            return Err(InflateError::CutOff);
        }
    }
}
