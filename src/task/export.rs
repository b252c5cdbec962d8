//! Writing the board, or an area of it, as the text of a file.

use crate::format::{self, About, Format};
use crate::message::{Message, Result};
use crate::sim::Moment;
use crate::slices::Slices;
use crate::world::no_invention;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct Exported {
    pub text: String,
    /// Why the file could not be opened here again, if that was checked.
    pub warning: Option<Message>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Export {
    pub format: String,
    /// Reads the text back, which takes as long again.
    pub is_checked: bool,
}

/// A world's `csv` is its measures over time, and `world` is an invention's text.
pub async fn export(moment: Moment, about: About, request: Export, slices: &Slices) -> Result<Exported> {
    if request.format == "world" {
        let mut text = moment.world().ok_or_else(no_invention)?.invention(&[])?.text();
        text.extend(about.comments.iter().filter(|line| line.starts_with("[[ ")).flat_map(|line| ["// ", line, "\n"]));
        return Ok(Exported { text, warning: None });
    }
    let format = Format::named(&request.format)?;
    if let (Format::Csv, Some(world)) = (format, moment.world()) {
        return Ok(Exported { text: world.csv(), warning: None });
    }
    let written = if request.is_checked { 0.6 } else { 1.0 };
    let text = format::write(&moment.file(about), format, &slices.part(0.0, written)).await?;
    let warning =
        if request.is_checked { format::reading_warning(&text, &slices.part(written, 1.0)).await } else { None };
    Ok(Exported { text, warning })
}
