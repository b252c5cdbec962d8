//! Gzipped files, inflated in slices.

use std::io::{self, BufRead, ErrorKind, Read};

use flate2::bufread::MultiGzDecoder;

use super::limits::{LARGEST_INFLATED, SLICE};
use crate::message::Result;
use crate::slices::Slices;

pub fn is_gzip(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

pub async fn gunzip(bytes: Vec<u8>, slices: &Slices) -> Result<Vec<u8>> {
    let mut decoder = MultiGzDecoder::new(Rationed { rest: &bytes, ration: 0 });
    let (mut output, mut buffer) = (Vec::with_capacity(expected_length(&bytes)), vec![0; SLICE]);
    let mut unread = &bytes[..];
    loop {
        decoder.get_mut().ration = SLICE / 4;
        match decoder.read(&mut buffer) {
            Ok(0) => return Ok(output),
            Ok(length) if output.len() + length > LARGEST_INFLATED => {
                return Err(error!("The gzip file inflates to more than the limit of 256 MiB."));
            }
            Ok(length) => {
                output.extend_from_slice(&buffer[..length]);
                unread = decoder.get_ref().rest;
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            // Like gzip itself, pass over padding after the last member.
            Err(_) if decoder.header().is_none() && !unread.windows(2).take(SLICE).any(is_gzip) => return Ok(output),
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                return Err(error!("The gzip file is cut off. Download or copy it again."));
            }
            Err(_) => return Err(error!("The gzip file is damaged. Download or copy it again.")),
        }
        slices.rest(1.0 - unread.len() as f64 / bytes.len() as f64).await;
    }
}

/// The length that ends the file saves regrowing. It may be garbage, but deflate gains about 1032 to 1 at most.
fn expected_length(bytes: &[u8]) -> usize {
    let stated = bytes.last_chunk().map_or(0, |&length| u32::from_le_bytes(length) as usize);
    stated.min(bytes.len().saturating_mul(1032)).min(LARGEST_INFLATED)
}

/// Input that runs dry after a ration, so that the decoder comes back even from megabytes that inflate to nothing.
struct Rationed<'a> {
    rest: &'a [u8],
    ration: usize,
}

impl BufRead for Rationed<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.ration == 0 {
            Err(ErrorKind::WouldBlock.into())
        } else {
            Ok(&self.rest[..self.ration.min(self.rest.len())])
        }
    }

    fn consume(&mut self, length: usize) {
        (self.rest, self.ration) = (&self.rest[length..], self.ration - length);
    }
}

impl Read for Rationed<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(into)?;
        self.consume(length);
        Ok(length)
    }
}
