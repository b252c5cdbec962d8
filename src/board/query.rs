//! Every question that a board answers at once. None changes it, which is why they take `&self`.

use super::program::ProgramInput;
use super::state::Board;
use super::status::Status;
use super::worlds::{CellCause, SentenceReview, TypedCells, WorldGuide, WorldHistory, WorldState, guide_of, guides};
use crate::activity::assignment::AssignmentView;
use crate::activity::{Activity, ActivityAnswer, ActivityQuery};
use crate::analysis::{Explanation, explain};
use crate::class::{Class, ClassSummary, Delivery};
use crate::engine::Algorithm;
use crate::format::{About, LONGEST_LABEL, Label, MOST_LABELS, Script};
use crate::message::{Message, Result};
use crate::numbers::{Big, fresh_seed, parse_generation};
use crate::pattern::Rect;
use crate::rule::{Lattice, NamedRule, Rule, RuleParts, search_names};
use crate::search::Soups;
use crate::sim::{Cells, check_area, check_reach};
use crate::task::assign::{self, AssignmentLimits};
use crate::task::export::{FormatChoice, format_choices};
use crate::world::distinct_headings;
use crate::world::invention::editing::{InventionChange, InventionOutline};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Query {
    Status,
    Summary,
    Setup,
    Journey,
    Bounds,
    /// Whether any cell lies within an area.
    HasCells(Rect),
    /// Why a cell will be born, live on or die.
    Explain([i64; 2]),
    /// Reads a whole number as people write one, such as 1,000, 1e6 or 2^20.
    Number(String),
    /// The canonical spelling of a rule string or a name.
    Rule(String),
    /// The rules with these letters in a name or in their spelling.
    RulesNamed(String),
    /// The pattern formats that the board can be saved in.
    Formats,
    /// A seed from the system's source of chance, short enough to read out to a class.
    FreshSeed,
    /// Those of the gallery, and that of the world or the classic board that is open.
    WorldGuides,
    WorldGuide,
    WorldState,
    WorldChart,
    /// The same headings of a table, with a number on each that repeats an earlier one.
    DistinctHeadings(Vec<String>),
    /// Phrases on what is in a cell of a world.
    DescribeWorld([i64; 2]),
    /// The invention that is open, as its editor shows it after a draft of changes that are not made yet.
    Invention(Vec<InventionChange>),
    /// How each of its sentences is doing.
    Review,
    /// The sentence that last changed a cell.
    Cause([i64; 2]),
    /// Its text, without the labels that a file has as well.
    InventionText,
    /// While an older version of it is on the board, the generation of its last change.
    LaterVersion,
    /// A classic board as rows of asterisks and spaces.
    ClassicText,
    /// How far a text is right as `row column` pairs for the classroom board.
    TypedCells(String),
    /// The cells of one soup of a search, and the names of the symmetries that soups can have.
    Soup(Soups, u64),
    Symmetries,
    Activity(Box<ActivityQuery>),
    /// The board as a pupil's program is given it.
    ProgramInput,
    /// The generation from which a changed program begins again.
    LastChangedByHand,
    /// What a file is to a teacher, told from its first bytes.
    Delivery(#[tsify(type = "Uint8Array")] ByteBuf),
    Class(Class),
    AssignmentLimits,
}

/// What each query gives, under the same name.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    Status(Status),
    Summary(Summary),
    Setup(Box<Setup>),
    Journey(Option<Journey>),
    Bounds(Option<Bounds>),
    HasCells(bool),
    Explain(Explanation),
    Number(Big),
    Rule(String),
    RulesNamed(Vec<NamedRule>),
    Formats(Vec<FormatChoice>),
    FreshSeed(u32),
    WorldGuides(Vec<WorldGuide>),
    WorldGuide(Option<Box<WorldGuide>>),
    WorldState(Option<WorldState>),
    WorldChart(WorldHistory),
    DistinctHeadings(Vec<String>),
    DescribeWorld(Vec<Message>),
    Invention(Box<InventionOutline>),
    Review(Vec<SentenceReview>),
    Cause(Option<CellCause>),
    InventionText(String),
    LaterVersion(Option<Big>),
    ClassicText(String),
    TypedCells(TypedCells),
    Soup(Vec<(i64, i64)>),
    Symmetries(Vec<&'static str>),
    Activity(Box<ActivityAnswer>),
    ProgramInput(ProgramInput),
    LastChangedByHand(String),
    Delivery(Delivery),
    Class(ClassSummary),
    AssignmentLimits(AssignmentLimits),
}

/// What the page shows beside each frame.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// Differs whenever the cells, the generation or the notes do.
    revision: String,
    /// Differs whenever the setup does.
    setup_revision: String,
    /// Equal for equal cells in the same place. A world has none, since its cells are not all of it.
    fingerprint: Option<String>,
    generation: Big,
    population: Big,
    earliest: Big,
    latest: Big,
    can_undo: bool,
    can_redo: bool,
    algorithm: Algorithm,
    memory: usize,
    selection: Option<Rect>,
    /// Where the held cells hover.
    held: Option<Rect>,
    /// Differs whenever those cells or their blend do.
    held_print: Option<String>,
    /// Whether the held cells are new to the board, and not a selection on its way elsewhere.
    is_pasting: bool,
    /// Whether births and deaths to come are marked.
    shows_changes: bool,
}

/// What seldom changes.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    /// The canonical spelling, or a world's name.
    rule: String,
    rule_parts: RuleParts,
    states: u16,
    colours: Vec<u32>,
    lattice: Lattice,
    b0: bool,
    grid: Option<Rect>,
    about: About,
    labels: Vec<Label>,
    activity: Option<Activity>,
    /// Why there is none, if the document has one that cannot be read.
    activity_problem: Option<Message>,
    /// Of the rule files that have been added.
    rule_names: Vec<String>,
    /// The name of a world or a classic board, or `invention`.
    world: Option<String>,
    is_world: bool,
    is_practice: bool,
    /// Changes whenever other work comes onto the board.
    work_number: u32,
    assignment: Option<AssignmentView>,
    /// While the practice board shows a pupil's work: its hand-in's fragment, or an empty text if it came in another way.
    review: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Journey {
    /// From 0 to 1.
    progress: f64,
    /// Whether the board is at some generation that nobody asked for, on its way back to one that was.
    is_replay: bool,
}

/// The smallest rectangle that holds the cells.
#[derive(Serialize, Tsify)]
pub struct Bounds {
    x: Big,
    y: Big,
    width: Big,
    height: Big,
}

impl Board {
    pub(crate) fn query(&self, query: Query) -> Result<Answer> {
        let document = &self.document;
        let world = self.document.sim().world();
        Ok(match query {
            Query::Status => Answer::Status(Status::of(self)),
            Query::Summary => Answer::Summary(self.summary()),
            Query::Setup => Answer::Setup(self.setup().into()),
            Query::Journey => Answer::Journey(
                document.progress().map(|progress| Journey { progress, is_replay: document.is_replaying() }),
            ),
            Query::Bounds => Answer::Bounds(document.moment().pattern().bounds().map(|bounds| {
                let [x, y, width, height] = [bounds.x, bounds.y, bounds.width, bounds.height].map(Big);
                Bounds { x, y, width, height }
            })),
            Query::HasCells(area) => {
                check_area(&area)?;
                Answer::HasCells(!document.moment().pattern().inside(&area).is_empty())
            }
            Query::Explain([x, y]) => {
                check_reach(x, y)?;
                let Cells { rule, pattern, generation, .. } = document.moment().cells()?;
                Answer::Explain(explain(&rule, &pattern, &generation, x, y))
            }
            Query::Number(text) => Answer::Number(parse_generation(&text)?.into()),
            Query::Rule(text) => Answer::Rule(Rule::parse(&text, &self.rules_in_use())?.to_string()),
            Query::RulesNamed(letters) => Answer::RulesNamed(search_names(&letters)),
            Query::Formats => Answer::Formats(format_choices(&document.moment(), document.history().notes())),
            Query::FreshSeed => Answer::FreshSeed(fresh_seed()?),
            Query::WorldGuides => Answer::WorldGuides(guides()?),
            Query::WorldGuide => Answer::WorldGuide(guide_of(&document.moment()).map(Box::new)),
            Query::WorldState => Answer::WorldState(world.map(WorldState::of)),
            Query::WorldChart => Answer::WorldChart(world.map(WorldHistory::of).unwrap_or_default()),
            Query::DistinctHeadings(wanted) => Answer::DistinctHeadings(distinct_headings(wanted)),
            Query::DescribeWorld([x, y]) => {
                Answer::DescribeWorld(world.map(|world| world.describe(x, y)).unwrap_or_default())
            }
            Query::Invention(draft) => Answer::Invention(self.invention()?.drafted(draft)?.into()),
            Query::Review => Answer::Review(world.map(SentenceReview::all_of).unwrap_or_default()),
            Query::Cause([x, y]) => Answer::Cause(world.and_then(|world| CellCause::of(world, x, y))),
            Query::InventionText => Answer::InventionText(self.invention()?.text()),
            Query::LaterVersion => Answer::LaterVersion(self.later_version().map(Big::from)),
            Query::ClassicText => {
                let Cells { classic, pattern, .. } = document.moment().cells()?;
                Answer::ClassicText(classic.map(|classic| classic.text(&pattern)).unwrap_or_default())
            }
            Query::TypedCells(text) => Answer::TypedCells(TypedCells::of(&text)),
            Query::Soup(soups, index) => {
                let mut cells = Vec::new();
                soups.make(index, &mut cells).map(|()| Answer::Soup(cells))?
            }
            Query::ProgramInput => Answer::ProgramInput(self.program_input()?),
            Query::LastChangedByHand => Answer::LastChangedByHand(self.last_changed_by_hand()),
            Query::Symmetries => Answer::Symmetries(Soups::symmetries()),
            Query::Activity(query) => Answer::Activity(query.answer(&document.moment())?.into()),
            Query::Delivery(start) => Answer::Delivery(Delivery::of(start.into_vec())),
            Query::AssignmentLimits => Answer::AssignmentLimits(assign::LIMITS),
            Query::Class(class) => Answer::Class(class.summary()),
        })
    }

    fn summary(&self) -> Summary {
        let document = &self.document;
        let state = self.document.state();
        let (moment, undo, (algorithm, memory)) =
            (document.moment(), &document.history().undo, document.sim().engine());
        Summary {
            revision: self.revision(),
            setup_revision: format!("{} {} {}", self.surroundings, state.notes, document.rule_edit()),
            fingerprint: moment.clone().cells().ok().map(|cells| cells.pattern.content_hash().to_string()),
            generation: moment.generation().into(),
            population: moment.population().into(),
            earliest: document.earliest().into(),
            latest: state.latest.clone().into(),
            can_undo: undo.can_undo(),
            can_redo: undo.can_redo(),
            algorithm,
            memory,
            selection: state.selection,
            held: self.view.held.as_ref().map(|held| held.area),
            shows_changes: self.view.shows_changes,
            is_pasting: self.view.held.as_ref().is_some_and(|held| held.source.is_none()),
            held_print: self
                .view
                .held
                .as_ref()
                .map(|held| format!("{} {}", held.cells.content_hash(), held.blend as u8)),
        }
    }

    fn setup(&self) -> Setup {
        let moment = self.document.moment();
        let rule = moment.rule();
        let palette = self.view.palette(&moment);
        let is_world = moment.world().is_some();
        let about = self.document.history().notes().about.clone();
        let mut labels = Script::of(&about).labels();
        labels.truncate(MOST_LABELS);
        labels.iter_mut().for_each(|label| label.text = label.text.chars().take(LONGEST_LABEL).collect());
        let activity = Activity::read(&self.document.history().notes().activity);
        Setup {
            rule: if is_world { moment.rule_name() } else { rule.to_string() },
            rule_parts: rule.parts(),
            states: rule.states(),
            colours: (0..rule.states()).map(|state| palette.colour(state as u8)).collect(),
            lattice: rule.lattice(),
            b0: rule.has_b0(),
            grid: moment.grid(),
            about,
            labels,
            activity_problem: activity.as_ref().err().map(|error| Message::clone(&error.0)),
            activity: activity.unwrap_or_default(),
            rule_names: self.book.names(),
            world: moment.world_key().map(str::to_owned),
            is_world,
            is_practice: self.aside.is_some(),
            work_number: self.work_number,
            assignment: self.document.history().notes().assignment.as_ref().map(|it| it.view()),
            review: self.review.clone(),
        }
    }
}
