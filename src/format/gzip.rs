//! Gzipped files, inflated in slices.
//!
//! flate2's own gzip reader would bring 16 KB of checksum tables into the first visit, so only its inflater is used.

use crc::{CRC_32_ISO_HDLC, Crc};
use flate2::Decompress;

use super::limits::{LARGEST_INFLATED, SLICE};
use super::zlib::{InflateError, inflate_onto};
use crate::message::Result;
use crate::slices::Slices;

const HAS_CHECKSUM: u8 = 2;
const HAS_EXTRA: u8 = 4;
const HAS_NAME: u8 = 8;
const HAS_COMMENT: u8 = 16;

static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub fn is_gzip(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

pub async fn gunzip(bytes: Vec<u8>, slices: &Slices) -> Result<Vec<u8>> {
    members(&bytes, slices).await.map_err(|error| match error {
        InflateError::TooLarge => error!("The gzip file inflates to more than the limit of 256 MiB."),
        InflateError::CutOff => error!("The gzip file is cut off. Download or copy it again."),
        InflateError::Damaged => error!("The gzip file is damaged. Download or copy it again."),
    })
}

async fn members(bytes: &[u8], slices: &Slices) -> std::result::Result<Vec<u8>, InflateError> {
    let (mut output, mut rest) = (Vec::with_capacity(expected_length(bytes)), bytes);
    let (mut inflater, mut buffer) = (Decompress::new(false), vec![0; SLICE]);
    while is_gzip(rest) {
        let (start, mut checksum) = (output.len(), CHECKSUM.digest());
        let slices = slices.part(1.0 - rest.len() as f64 / bytes.len() as f64, 1.0);
        rest = after_header(rest).ok_or(InflateError::CutOff)?;
        inflater.reset(false);
        inflate_onto(&mut output, &mut inflater, rest, &mut buffer, LARGEST_INFLATED, &slices).await?;
        for piece in output[start..].chunks(SLICE) {
            checksum.update(piece);
            slices.pause().await;
        }
        let (trailer, after) = rest[inflater.total_in() as usize..].split_at_checked(8).ok_or(InflateError::CutOff)?;
        if trailer != [checksum.finalize(), (output.len() - start) as u32].map(u32::to_le_bytes).as_flattened() {
            return Err(InflateError::Damaged);
        }
        rest = after;
    }
    // Like gzip itself, pass over padding after the last member.
    if rest.windows(2).take(SLICE).any(is_gzip) { Err(InflateError::Damaged) } else { Ok(output) }
}

fn after_header(member: &[u8]) -> Option<&[u8]> {
    let (&[_, _, _, flags, ..], mut rest) = member.split_first_chunk::<10>()?;
    if flags & HAS_EXTRA != 0 {
        rest = rest.get(2 + usize::from(u16::from_le_bytes(*rest.first_chunk()?))..)?;
    }
    for _ in 0..(flags & (HAS_NAME | HAS_COMMENT)).count_ones() {
        rest = &rest[rest.iter().position(|&byte| byte == 0)? + 1..];
    }
    rest.get(if flags & HAS_CHECKSUM == 0 { 0 } else { 2 }..)
}

/// The length that ends the file saves regrowing. It may be garbage, but deflate gains about 1032 to 1 at most.
fn expected_length(bytes: &[u8]) -> usize {
    let stated = bytes.last_chunk().map_or(0, |&length| u32::from_le_bytes(length) as usize);
    stated.min(bytes.len().saturating_mul(1032)).min(LARGEST_INFLATED)
}
