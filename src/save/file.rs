//! A save as bytes: a signature, the version, and parts one after another, so that it can grow without being rewritten.

use super::records::{self, Record, Saved};
use super::replay::check_replay;
use super::stream::{VERSION, from_newer_version, inflate, version_for};
use super::values::Medium;
use super::version_1;
use crate::format::{self, MIB, Packer, SAVE_SIGNATURE, Unpacker, damaged};
use crate::message::Result;
use crate::slices::Slices;

/// Where a save's bytes come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    /// The limits on files hold.
    Foreign,
    /// Whatever a board could hold must open again.
    Own,
}

/// The part that has the start record begins a save.
pub async fn write_part(records: &[Record], slices: &Slices) -> Vec<u8> {
    let mut out = Packer::default();
    if let [Record::Start(_, notes), ..] = records {
        out.0.extend(SAVE_SIGNATURE.iter().chain(&[version_for(notes)]));
    }
    let plain = records::write(records, Medium::Save, &slices.part(0.0, 0.6)).await;
    out.bytes(&format::deflate(&plain, &slices.part(0.6, 1.0)).await).finish()
}

pub async fn write_save(saved: &Saved, slices: &Slices) -> Vec<u8> {
    write_part(&saved.records(), slices).await
}

/// Also tells whether the save is made of records, so that parts can be added to it.
pub async fn read_save(bytes: &[u8], trust: Trust, slices: &Slices) -> Result<(Saved, bool)> {
    if trust == Trust::Foreign && bytes.len() > 64 * MIB {
        return Err(error!("The file is larger than the limit of 64 MiB."));
    }
    let limit = if trust == Trust::Own { 1024 * MIB } else { 256 * MIB };
    let from = &mut Unpacker(bytes.strip_prefix(SAVE_SIGNATURE).ok_or_else(damaged)?);
    let inflating = slices.part(0.0, 0.3);
    let reading = slices.part(0.3, 1.0);
    match from.byte()? {
        1 => Ok((version_1::read(&inflate(from.0, 0, limit, damaged, &inflating).await?, &reading).await?, false)),
        2..=VERSION => {
            let mut plain = Vec::new();
            while !from.0.is_empty() {
                let done = |from: &Unpacker| 1.0 - from.0.len() as f64 / bytes.len() as f64;
                let before = done(from);
                let part = from.bytes()?;
                plain.append(
                    &mut inflate(part, plain.len(), limit, damaged, &inflating.part(before, done(from))).await?,
                );
                inflating.rest(done(from)).await;
            }
            let saved = records::read(&plain, &reading).await?;
            if trust == Trust::Foreign {
                check_replay(&saved)?;
            }
            Ok((saved, true))
        }
        _ => Err(from_newer_version()),
    }
}
