//! The gzip wrapper, inflated a little at a time and held to its checksum.

use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::{TINFL_FLAG_HAS_MORE_INPUT, TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF};
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

use super::MIB;
use crate::message::{Error, Result};

pub const LARGEST_INFLATED: usize = 256 * MIB;
const OUTPUT_SLICE: usize = MIB / 4;

pub struct Gunzip {
    input: Vec<u8>,
    taken: usize,
    output: Vec<u8>,
    /// A file is one or more members in a row.
    member: Option<Member>,
    crc: Crc,
}

struct Member {
    inflater: Box<DecompressorOxide>,
    start: usize,
    checksum: u32,
}

fn cut_off() -> Error {
    error!("The gzip file is cut off. Download or copy it again.")
}

fn damaged() -> Error {
    error!("The gzip file is damaged. Download or copy it again.")
}

impl Gunzip {
    pub fn recognises(bytes: &[u8]) -> bool {
        bytes.starts_with(&[0x1f, 0x8b])
    }

    #[inline(never)]
    pub fn new(input: Vec<u8>) -> Self {
        // The stated size saves regrowing, but it may be garbage, and deflate cannot gain more than about 1032 to 1.
        let stated = input.last_chunk().map_or(0, |&size| u32::from_le_bytes(size) as usize);
        let expected = stated.min(input.len().saturating_mul(1032)).min(LARGEST_INFLATED);
        let output = Vec::with_capacity(expected + 2 * OUTPUT_SLICE);
        Self { input, taken: 0, output, member: None, crc: Crc::new() }
    }

    pub fn progress(&self) -> f64 {
        self.taken as f64 / self.input.len() as f64
    }

    /// Gives the contents once they are whole.
    #[inline(never)]
    pub fn advance(&mut self) -> Result<Option<Vec<u8>>> {
        let mut rest = &self.input[self.taken..];
        let member = match &mut self.member {
            Some(member) => member,
            None if Self::recognises(rest) => {
                rest = after_header(rest).ok_or_else(cut_off)?;
                self.member.insert(Member { inflater: Box::default(), start: self.output.len(), checksum: 0 })
            }
            None => return Ok(Some(std::mem::take(&mut self.output))),
        };
        let filled = self.output.len();
        // Room in proportion to what the member has given, so that a file of many tiny members stays quick.
        self.output.resize(filled + (filled - member.start).clamp(256, OUTPUT_SLICE), 0);
        let flags = TINFL_FLAG_HAS_MORE_INPUT | TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
        let (status, taken, written) = decompress(&mut member.inflater, rest, &mut self.output, filled, flags);
        self.output.truncate(filled + written);
        member.checksum = self.crc.update(member.checksum, &self.output[filled..]);
        rest = &rest[taken..];
        match status {
            _ if self.output.len() > LARGEST_INFLATED => {
                return Err(error!("The gzip file inflates to more than the limit of 256 MiB."));
            }
            TINFLStatus::HasMoreOutput => {}
            TINFLStatus::NeedsMoreInput => return Err(cut_off()),
            TINFLStatus::Done => {
                let (trailer, after) = rest.split_first_chunk().ok_or_else(cut_off)?;
                let size = (self.output.len() - member.start) as u64;
                if u64::from_le_bytes(*trailer) != size << 32 | u64::from(member.checksum) {
                    return Err(damaged());
                }
                (rest, self.member) = (after, None);
            }
            _ => return Err(damaged()),
        }
        self.taken = self.input.len() - rest.len();
        Ok(None)
    }
}

fn after_header(member: &[u8]) -> Option<&[u8]> {
    const HAS_CHECKSUM: u8 = 2;
    const HAS_EXTRA: u8 = 4;
    const HAS_NAME: u8 = 8;
    const HAS_COMMENT: u8 = 16;
    let (&[_, _, _, flags, ..], mut rest) = member.split_first_chunk::<10>()?;
    if flags & HAS_EXTRA != 0 {
        rest = rest.get(2 + usize::from(u16::from_le_bytes(*rest.first_chunk()?))..)?;
    }
    for _ in 0..(flags & (HAS_NAME | HAS_COMMENT)).count_ones() {
        rest = &rest[rest.iter().position(|&byte| byte == 0)? + 1..];
    }
    rest.get(usize::from(flags & HAS_CHECKSUM)..)
}

/// CRC-32, eight bytes at a time. The tables are computed: those of the crates would add 16 KB to every first visit.
struct Crc(Box<[[u32; 256]; 8]>);

impl Crc {
    fn new() -> Self {
        let mut tables = Box::new([[0; 256]; 8]);
        for byte in 0..256 {
            let mut crc = byte as u32;
            for table in tables.iter_mut() {
                crc = (0..8).fold(crc, |crc, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320));
                table[byte] = crc;
            }
        }
        Self(tables)
    }

    fn update(&self, checksum: u32, bytes: &[u8]) -> u32 {
        let (words, tail) = bytes.as_chunks();
        let mut crc = !checksum;
        for &word in words {
            let word = u64::from_le_bytes(word) ^ u64::from(crc);
            let at = |index: usize| self.0[7 - index][usize::from((word >> (8 * index)) as u8)];
            crc = at(0) ^ at(1) ^ at(2) ^ at(3) ^ at(4) ^ at(5) ^ at(6) ^ at(7);
        }
        !tail.iter().fold(crc, |crc, &byte| (crc >> 8) ^ self.0[0][usize::from(crc as u8 ^ byte)])
    }
}
