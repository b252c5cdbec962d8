//! A piece of work as a file, which is a save of its present timeline.

use super::file::{Trust, read_save, write_save};
use super::records::Saved;
use super::shared_link::timeline_of;
use crate::message::{Message, Result};
use crate::sim::Moment;
use crate::slices::Slices;
use serde::Serialize;
use serde_bytes::ByteBuf;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct WorkFile {
    #[tsify(type = "Uint8Array")]
    pub bytes: ByteBuf,
    /// What had to be left out.
    pub warning: Option<Message>,
}

/// Like a link, it holds nothing that was undone. It is read back, so that no file is given out that would be refused.
pub async fn write_work_file(saved: &Saved, present: Moment, slices: &Slices) -> Result<WorkFile> {
    let timeline = timeline_of(saved, &present, &slices.part(0.0, 0.1)).await?;
    if let Ok(bytes) = readable_save(&timeline, &slices.part(0.1, 0.8)).await {
        return Ok(WorkFile { bytes, warning: None });
    }
    let present_alone = saved.history.restarted_at(present).into();
    let bytes = readable_save(&present_alone, &slices.part(0.8, 1.0)).await?;
    let warning = message!("The whole timeline is too large for a file, so the file holds only this generation.");
    Ok(WorkFile { bytes, warning: Some(warning) })
}

async fn readable_save(saved: &Saved, slices: &Slices) -> Result<ByteBuf> {
    let bytes = write_save(saved, &slices.part(0.0, 0.6)).await;
    read_save(&bytes, Trust::Foreign, &slices.part(0.6, 1.0)).await?;
    Ok(bytes.into())
}
