//! Writing the board, or an area of it, as the text of a file.

use crate::activity::Activity;
use crate::document::Notes;
use crate::format::{self, About, Format, PatternFile};
use crate::message::{Message, Result};
use crate::rule::{Neighbourhood, Rule, Topology, Transitions};
use crate::sim::{Cells, Moment};
use crate::slices::Slices;
use crate::world::{Classic, no_invention};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// No rule string spells the console's fixed ring, so a file tells of it in this comment.
const CONSOLE_MARK: &str = "Vivarium board: console. Its outermost ring of cells never changes.";

#[derive(Serialize, Tsify)]
pub struct Exported {
    pub text: String,
    /// What the file leaves out, or why it would not open as it should, if that was checked.
    pub warning: Option<Message>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Export {
    pub format: String,
    /// Reads the text back, which takes as long again.
    pub is_checked: bool,
}

/// A pattern format that can hold the board's cells.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FormatChoice {
    pub format: Format,
    /// What would go wrong with such a file.
    pub caveat: Option<Message>,
    pub is_advised: bool,
}

/// The formats without a caveat are advised. If a plain pattern has none, RLE is.
pub fn format_choices(moment: &Moment, notes: &Notes) -> Vec<FormatChoice> {
    let file = file_of(moment, notes.about.clone());
    let is_world = moment.world().is_some();
    let is_activity = !notes.activity.is_empty();
    let mut choices = Vec::new();
    for format in Format::ALL {
        // A world's CSV is its chart.
        if !format.holds_states_of(&file.pattern) || is_world && format == Format::Csv {
            continue;
        }
        let mut caveat = caveat(moment, &file, format);
        if is_activity {
            caveat.get_or_insert(message!(
                "This holds only the cells of this generation, without the puzzle or experiment."
            ));
        }
        choices.push(FormatChoice { format, is_advised: caveat.is_none(), caveat });
    }
    if !is_world && !is_activity && !choices.iter().any(|choice| choice.is_advised) {
        choices[0].is_advised = true;
    }
    choices
}

fn caveat(moment: &Moment, file: &PatternFile, format: Format) -> Option<Message> {
    match moment {
        Moment::World(_) => Some(message!("This holds only the world’s living cells, as a still picture.")),
        Moment::Cells(_) => format::caveat(file, format),
    }
}

/// A world's `csv` is its measures over time, `world` is an invention's text, and `py` is a pupil's program.
pub async fn export(moment: Moment, notes: &Notes, request: Export, slices: &Slices) -> Result<Exported> {
    let about = notes.about.clone();
    if request.format == "py" {
        let Some(Activity::Program(program)) = Activity::read(&notes.activity)? else {
            return Err(error!("No program is open."));
        };
        return Ok(Exported { text: program.source, warning: None });
    }
    if request.format == "world" {
        let mut text = moment.world().ok_or_else(no_invention)?.invention(&[])?.text();
        for script in about.comments.iter().filter(|line| line.starts_with("[[ ")) {
            text += &format!("// {script}\n");
        }
        return Ok(Exported { text, warning: None });
    }
    let format = Format::named(&request.format)?;
    if let (Format::Csv, Some(world)) = (format, moment.world()) {
        return Ok(Exported { text: world.csv(), warning: None });
    }
    let file = file_of(&moment, about);
    if !request.is_checked {
        return Ok(Exported { text: format::write(&file, format, slices).await?, warning: None });
    }
    let text = format::write(&file, format, &slices.part(0.0, 0.6)).await?;
    let refusal = format::reading_warning(&text, &slices.part(0.6, 1.0)).await;
    Ok(Exported { text, warning: refusal.or_else(|| caveat(&moment, &file, format)) })
}

fn file_of(moment: &Moment, about: About) -> PatternFile {
    let mut file = moment.file(about);
    if moment.world().is_some() {
        // No rule runs a world, so its cells get the one under which nothing is born and nothing dies.
        const EVERY_COUNT: u16 = 0b1_1111_1111;
        file.rule = Rule::two_state(Transitions::totalistic(Neighbourhood::Moore, 0, EVERY_COUNT));
        file.about.comments.push(format!("A still picture of the living cells of the world {}.", moment.rule_name()));
    } else if file.rule.grid.topology == Topology::Framed {
        file.about.comments.insert(0, CONSOLE_MARK.into());
    }
    file
}

/// The board that a file holds, and its remarks. It is the console if the file says so, unless `has_other_rule`.
pub fn board_of(file: PatternFile, has_other_rule: bool) -> (Moment, About) {
    let PatternFile { pattern, rule, generation, mut about } = file;
    let is_marked = about.comments.iter().any(|line| line == CONSOLE_MARK);
    about.comments.retain(|line| line != CONSOLE_MARK);
    let is_console = is_marked && !has_other_rule && rule.to_string() == Classic::Console.rule().to_string();
    let classic = is_console.then_some(Classic::Console);
    let rule = classic.map_or(rule, Classic::rule);
    (Moment::Cells(Cells { rule, classic, pattern, generation }), about)
}
