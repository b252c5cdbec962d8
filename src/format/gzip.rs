//! Gzipped files, inflated in slices.

use std::io::{self, BufRead, ErrorKind, Read};

use flate2::bufread::GzDecoder;

use super::limits::{LARGEST_INFLATED, SLICE};
use super::zlib::INPUT_BETWEEN_RESTS;
use crate::message::{Error, Result};
use crate::slices::Slices;

pub fn is_gzip(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

pub async fn gunzip(bytes: Vec<u8>, slices: &Slices) -> Result<Vec<u8>> {
    // One growing buffer would leave its old copies behind, and wasm memory never shrinks.
    let mut pieces = Vec::new();
    let mut inflated = 0;
    let mut buffer = vec![0; SLICE];
    let mut rest = &bytes[..];
    while is_gzip(rest) {
        let mut member = GzDecoder::new(Rationed { rest, ration: 0 });
        loop {
            slices.rest(1.0 - member.get_ref().rest.len() as f64 / bytes.len() as f64).await;
            member.get_mut().ration = INPUT_BETWEEN_RESTS;
            match member.read(&mut buffer) {
                Ok(0) => break,
                Ok(length) if inflated + length > LARGEST_INFLATED => {
                    return Err(error!("The gzip file inflates to more than the limit of 256 MiB."));
                }
                Ok(length) => {
                    pieces.push(buffer[..length].to_vec());
                    inflated += length;
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                    return Err(error!("The gzip file is cut off. Download or copy it again."));
                }
                Err(_) => return Err(damaged()),
            }
        }
        rest = member.into_inner().rest;
    }
    // Like gzip itself, pass over padding after the last member.
    if rest.windows(2).take(SLICE).any(is_gzip) { Err(damaged()) } else { Ok(pieces.concat()) }
}

fn damaged() -> Error {
    error!("The gzip file is damaged. Download or copy it again.")
}

/// Input that blocks once its ration is used, so that even a stream of empty blocks lets the task rest.
struct Rationed<'a> {
    rest: &'a [u8],
    ration: usize,
}

impl BufRead for Rationed<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.ration == 0 {
            return Err(ErrorKind::WouldBlock.into());
        }
        Ok(&self.rest[..self.rest.len().min(self.ration)])
    }

    fn consume(&mut self, length: usize) {
        self.rest = &self.rest[length..];
        self.ration -= length;
    }
}

impl Read for Rationed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}
