//! Opening a file, a link or a save. The board changes only when all of it has been read and its present reached.

use super::check;
use super::export::board_of;
use super::program::{board_for_program, program_start};
use super::review::for_teacher;
use crate::activity::{Activity, PupilProgram};
use crate::class::holds_several_links;
use crate::document::{Cause, Document, History};
use crate::engine::Options;
use crate::format::{self, About, Edges, Loaded, PatternFile, Reading};
use crate::marking::Corrections;
use crate::message::{Message, Result};
use crate::rule::{Rule, RuleBook, RuleTree};
use crate::save::{self, HandIn, Link, Trust};
use crate::scan::lines;
use crate::sim::{Cells, DEFAULT_SEED, Moment, TypedSettings, take_seed};
use crate::slices::Slices;
use crate::world::invention::{Invention, Translations};
use crate::world::{self, World};
use serde::Deserialize;
use serde_bytes::ByteBuf;
use std::rc::Rc;
use tsify::Tsify;

/// How many cells round what was drawn the picture of a save shows.
const PREVIEW_MARGIN: i64 = 40;

#[derive(Default, Deserialize, Tsify)]
pub struct Load {
    #[tsify(type = "Uint8Array")]
    pub bytes: ByteBuf,
    #[serde(default)]
    pub source: Source,
    /// Takes the place of the rule that the input names.
    #[serde(default)]
    pub rule: Option<String>,
    /// How to take a table that could be either.
    #[serde(default)]
    pub reading: Option<Reading>,
    /// Puts a picture on a grid of its own size.
    #[serde(default)]
    pub edges: Option<Edges>,
    /// From a page's record of the first version: the board as it was last edited.
    #[serde(default)]
    #[tsify(type = "Uint8Array")]
    pub origin: Option<ByteBuf>,
    /// Opens a new start of what the input holds, with these settings and the `seed` among them.
    #[serde(default)]
    #[tsify(type = "[string, string][]")]
    pub settings: Option<TypedSettings>,
    /// Opens the input's present alone, with this experiment or puzzle.
    #[serde(default)]
    pub activity: Option<Box<Activity>>,
    /// Takes the input for a printout, whatever it seems to be.
    #[serde(default)]
    pub printout: Option<Corrections>,
    /// With these, a typed link to a starter or into the library opens in the reader's language.
    #[serde(default)]
    #[tsify(type = "Record<string, string>")]
    pub translations: Translations,
    #[serde(default)]
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Purpose {
    /// The input becomes the person's own work, unless it is a hand-in.
    #[default]
    Work,
    /// A teacher looks at a pupil's work, which gets no save.
    Review,
    /// The same, for its picture on the class's wall.
    Wall,
    /// Only its history is wanted, as it came. The board is not run to its present.
    Examine,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    /// Any format, told by its content.
    #[default]
    File,
    /// The fragment of the page's address, which can only be a link.
    Address,
    /// A save of the page's own, with its Undo as it was left.
    Save,
    /// A save of the page's own for a picture of its present.
    Preview,
}

pub enum Arrival {
    Document(Box<Opening>),
    Rule(Rc<RuleTree>),
    /// The library belongs to the page, which must load this pattern's text instead.
    Library {
        name: String,
        rule: Option<String>,
    },
}

pub struct Opening {
    pub document: Document,
    pub cause: Cause,
    /// What had to be guessed or left out.
    pub warnings: Vec<Message>,
    /// Whether it came from a stored save that its changes can be added to.
    pub is_stored: bool,
    /// Whether it is a picture that could be opened on a grid of its own size.
    pub has_size: bool,
    /// For a pupil's work: its hand-in's fragment, or an empty text if it came in another way.
    pub review: Option<String>,
    /// Whether it is another start of the experiment or the puzzle on the board, and no new piece of work.
    pub continues_activity: bool,
}

impl Opening {
    pub fn new(history: History, cause: Cause, options: Options) -> Self {
        Self::of(Document::new(history, Vec::new(), options), cause)
    }

    fn of(document: Document, cause: Cause) -> Self {
        Self {
            document,
            cause,
            warnings: Vec::new(),
            is_stored: false,
            has_size: false,
            review: None,
            continues_activity: false,
        }
    }
}

pub async fn load(mut request: Load, book: RuleBook, options: Options, slices: &Slices) -> Result<Arrival> {
    let settings = request.settings.take();
    let activity = request.activity.take();
    let purpose = request.purpose;
    let mut arrival = arrive(request, book, options, slices).await?;
    if let Arrival::Document(opening) = &mut arrival {
        opening.continues_activity = activity.is_some();
        match purpose {
            Purpose::Review => drop(opening.review.get_or_insert_default()),
            Purpose::Wall => opening.document = Document::new(preview(&opening.document), Vec::new(), options),
            Purpose::Work | Purpose::Examine => {}
        }
    }
    if let Arrival::Document(opening) = &mut arrival
        && (settings.is_some() || activity.is_some())
    {
        let moment = opening.document.moment();
        let notes = opening.document.history().notes();
        let start = settings.map_or(Ok(moment.clone()), |settings| moment.restarted(settings))?;
        let history = History::new(start, notes.about.clone()).with_activity(Activity::text_of(activity.as_deref())?);
        opening.document = Document::new(history, Vec::new(), options);
    }
    Ok(arrival)
}

async fn arrive(request: Load, book: RuleBook, options: Options, slices: &Slices) -> Result<Arrival> {
    if request.source == Source::File
        && request.printout.is_none()
        && let Some(program) = PupilProgram::in_file(&request.bytes)
    {
        let rule = request.rule.as_deref().map(|rule| check::rule_of(Some(rule), &book)).transpose()?;
        let history = board_for_program(program?, program_start(rule))?;
        return Ok(Arrival::Document(Opening::new(history, Cause::File, options).into()));
    }
    if let Some(history) = as_printout(&request, &book, slices).await? {
        let mut opening = Opening::new(history, Cause::File, options);
        if request.printout.is_none() {
            opening.warnings.push(message!(
                "This text was read as a printout of several generations. To open it as one picture, begin it with the line “!Picture”."
            ));
        }
        return Ok(Arrival::Document(opening.into()));
    }
    let Load { bytes, source, rule, reading, edges, origin, translations, purpose, .. } = request;
    let mut wishes = format::Options { rule, reading, edges, fallback: None };
    let reading_slices = &slices.part(0.0, 0.8);
    let mut loaded = match source {
        Source::Address => Loaded::Link(String::from_utf8_lossy(&bytes).into_owned()),
        Source::File => format::read(bytes.into_vec(), &wishes, &book, reading_slices).await?,
        Source::Save | Source::Preview => {
            return own_save(&bytes, origin, source, options, slices).await;
        }
    };
    let cause = if source == Source::Address { Cause::Link } else { Cause::File };
    let mut shared = None;
    let mut hand_in = HandIn::default();
    let mut review = None;
    if let Loaded::Link(text) = &loaded {
        if holds_several_links(text) {
            return Err(error!("This holds several links. Open one at a time, or add them to a class."));
        }
        match Link::parse(text)? {
            Link::HandIn(fragment) => {
                let work = hand_in.read(&fragment, &slices.part(0.0, 0.0)).await?;
                let Link::Shared { version, text } = Link::parse(work)? else { return Err(format::damaged()) };
                shared = Some(save::read_shared_link(version, &text, reading_slices).await?);
                review = Some(fragment);
            }
            Link::Library { name, rule } => return Ok(Arrival::Library { name, rule: wishes.rule.or(rule) }),
            Link::World { name, settings } => {
                let start = match world_named(&name, settings)?.start {
                    Moment::World(world) if !translations.is_empty() => {
                        Moment::World(Rc::new(world.translated(&translations)?))
                    }
                    start => start,
                };
                shared = Some(History::new(start, About::default()).into());
            }
            Link::Shared { version, text } => {
                shared = Some(save::read_shared_link(version, &text, reading_slices).await?)
            }
            Link::Cells { cells, rule } => {
                wishes.rule = wishes.rule.or(rule);
                loaded = format::read(cells.into_bytes(), &wishes, &book, reading_slices).await?;
                // Following a link must never replace one of the person's rule files.
                if matches!(loaded, Loaded::Rule(_)) {
                    return Err(error!("The link holds a rule file and no pattern."));
                }
            }
        }
    }
    if edges.is_some() && (shared.is_some() || matches!(loaded, Loaded::Save(_) | Loaded::Invention(_))) {
        return Err(format::lacks_size());
    }
    let mut saved = match (shared, loaded) {
        (Some(saved), _) => saved,
        (_, Loaded::Save(bytes)) => save::read_save(&bytes, Trust::Foreign, reading_slices).await?.0,
        (_, Loaded::Link(inner)) => return Err(save::not_understood(&inner)),
        (_, Loaded::Invention(text)) => {
            let (invention, comments) = without_scripts(&text);
            let world = World::open(Invention::read(&invention)?.into(), DEFAULT_SEED, &[])?;
            History::new(Moment::World(Rc::new(world)), About { comments, ..About::default() }).into()
        }
        (_, Loaded::Rule(tree)) => return Ok(Arrival::Rule(tree)),
        (_, Loaded::Pattern(file, warnings, has_size)) => {
            let opening = Opening { warnings, has_size, ..Opening::new(history_of(file, &wishes), cause, options) };
            return Ok(Arrival::Document(opening.into()));
        }
    };
    if purpose == Purpose::Examine {
        return Ok(Arrival::Document(Opening::new(saved.history, cause, options).into()));
    }
    if purpose != Purpose::Work || review.is_some() {
        saved = for_teacher(saved, hand_in.printout, &slices.part(0.8, 0.8)).await;
    }
    let mut document = Document::new(saved.history, saved.snapshots, options);
    document.forget_undo();
    reach_present(&mut document, &slices.part(0.8, 1.0)).await?;
    if let (Some(rule), Moment::Cells(cells @ Cells { classic: None, .. })) = (&wishes.rule, document.moment()) {
        let mut book = book;
        let mut warnings = Vec::new();
        book.remember(&cells.rule);
        let about = document.history().notes().about.clone();
        let mut file = PatternFile { rule: Rule::parse(rule, &book)?, ..Moment::Cells(cells).file(about) };
        file.fit_to_rule(&wishes, &mut warnings)?;
        let history = History { framing: document.history().framing.clone(), ..history_of(file, &wishes) };
        return Ok(Arrival::Document(Opening { warnings, review, ..Opening::new(history, cause, options) }.into()));
    }
    Ok(Arrival::Document(Opening { review, ..Opening::of(document, cause) }.into()))
}

/// A printout opens with its marks. An input that the caller has described as a picture or a table is none.
async fn as_printout(request: &Load, book: &RuleBook, slices: &Slices) -> Result<Option<History>> {
    let Load { bytes, source, rule, reading, edges, printout, .. } = request;
    let rule = check::rule_of(rule.as_deref(), book);
    if printout.is_none() && (*source != Source::File || reading.is_some() || edges.is_some() || rule.is_err()) {
        return Ok(None);
    }
    let rule = rule?;
    // Most inputs prove to be no printouts, and their progress must not start twice.
    let slices = slices.part(0.0, if printout.is_some() { 1.0 } else { 0.0 });
    let Some(outcome) = check::outcome(bytes, &rule, printout.as_ref(), &slices).await else { return Ok(None) };
    check::history_of(outcome.map_err(|refusal| refusal.error)?, &rule, book).map(Some)
}

fn history_of(file: PatternFile, wishes: &format::Options) -> History {
    let (start, about) = board_of(file, wishes.rule.is_some());
    History::new(start, about)
}

async fn own_save(
    bytes: &[u8],
    origin: Option<ByteBuf>,
    source: Source,
    options: Options,
    slices: &Slices,
) -> Result<Arrival> {
    let (mut saved, is_stored) = save::read_save(bytes, Trust::Own, &slices.part(0.0, 0.6)).await?;
    // The present is worth having without its past.
    if let Some(origin) = origin
        && let Ok((origin, _)) = save::read_save(&origin, Trust::Own, &slices.part(0.6, 0.7)).await
    {
        saved = saved.descended_from(origin);
    }
    let mut document = Document::new(saved.history, saved.snapshots, options);
    // At the memory limit it opens where it has got to, with the rest of its timeline ahead.
    let warnings = reach_present(&mut document, &slices.part(0.7, 1.0)).await.err().map(|error| *error.0);
    if source == Source::Preview {
        return Ok(Arrival::Document(Opening::new(preview(&document), Cause::Save, options).into()));
    }
    let warnings = warnings.into_iter().collect();
    Ok(Arrival::Document(Opening { warnings, is_stored, ..Opening::of(document, Cause::Save) }.into()))
}

/// The present, without the cells that have flown far from what was drawn. They would shrink the rest to a dot.
fn preview(document: &Document) -> History {
    let mut moment = document.moment();
    if let (Moment::Cells(cells), Some(drawn)) = (&mut moment, document.timeline().area_drawn()) {
        let near = cells.pattern.inside(&drawn.grown(PREVIEW_MARGIN));
        if !near.is_empty() {
            cells.pattern = near;
        }
    }
    document.history().restarted_at(moment)
}

async fn reach_present(document: &mut Document, slices: &Slices) -> Result<()> {
    while !slices.within(|deadline| document.advance(deadline))? {
        slices.rest(document.progress()).await;
    }
    Ok(())
}

/// Labels belong to the board. As notes of the invention too, they would be written twice. Line numbers stay.
fn without_scripts(text: &str) -> (String, Vec<String>) {
    let mut rest = String::new();
    let mut scripts = Vec::new();
    for line in lines(text) {
        match line.trim().strip_prefix("//").map(str::trim).filter(|comment| comment.starts_with("[[ ")) {
            Some(script) => scripts.push(script.into()),
            None => rest.push_str(line),
        }
        rest.push('\n');
    }
    rest.pop();
    (rest, scripts)
}

/// Starts a world or a classic board. Each setting is a parameter's key, or `seed`, and its value as it is typed.
pub fn world_named(name: &str, mut settings: TypedSettings) -> Result<History> {
    let seed = take_seed(&mut settings)?;
    Ok(History::new(world::open(name, seed, &settings)?.into(), Default::default()))
}
