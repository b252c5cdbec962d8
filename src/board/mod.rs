//! What a user does: open, edit, move in time, undo, look and study.

mod chart;
mod draw;
mod edit;
mod files;
mod generations;
mod pace;
mod paste;
mod rule_change;
mod scene;
mod timeline;
mod travel;
mod undo;

pub(crate) use draw::Look;
pub(crate) use files::Arrival;
pub(crate) use generations::{parse_generation, parse_steps};
pub(crate) use paste::Pasted;
pub(crate) use scene::Setup;

use crate::analysis::{self, Census, Explanation, Finding, Identity};
use crate::engine::{Algorithm, Options};
use crate::format::PatternFile;
use crate::message::{Message, Result};
use crate::pattern::{Bounds, Pattern, Rect};
use crate::render::Theme;
use crate::rule::{Rule, RuleBook};
use crate::slices::{Task, at_once};
use crate::world::{Classic, World};
use num_bigint::BigUint;
use scene::{Cells, Moment, Scene};
use std::fmt::Display;
use std::rc::Rc;

/// Cells under a rule, or a world, with its history. A call that fails leaves it as it was.
///
/// ```
/// let mut board = vivarium::Board::new();
/// board.load(b"b2o$2o$bo!", None)?;
/// assert_eq!(board.step(1103)?.population, "116");
/// assert_eq!(board.step(-1103)?.population, "5");
/// # Ok::<(), vivarium::Error>(())
/// ```
pub struct Board {
    scene: Scene,
    pub(crate) settings: Options,
    pub(crate) book: RuleBook,
    /// What the last load had to guess or leave out.
    pub(crate) warnings: Vec<Message>,
    /// Grows whenever the cells, the generation or the setup change.
    pub(crate) revision: u64,
    timeline: timeline::Timeline,
    changes: undo::Changes,
    journey: Option<travel::Journey>,
    pace: pace::Pace,
    /// The generations just before this one, latest first, while ages or trails are shown.
    recent: Vec<Pattern>,
    /// The revision at which they were last replayed, which is tried only once.
    recalled_at: Option<u64>,
    /// Runs one generation ahead, while births and deaths are shown.
    ahead: Option<Scene>,
    held: Option<paste::Held>,
    /// Kept here so that Undo brings it back with the cells.
    pub(crate) selection: Option<Rect>,
    survey: chart::Survey,
    pub(crate) look: Look,
    pub(crate) theme: Theme,
}

/// What is on a board. Numbers are decimal text, exact at any size.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub generation: String,
    /// The cells in any state but 0.
    pub population: String,
    /// The rule's canonical spelling, or the world's name.
    pub rule: String,
    pub bounds: Option<Extent>,
    /// A world's counts; empty for a rule.
    pub measures: Vec<(&'static str, f64)>,
    /// What the last load had to guess or leave out.
    pub warnings: Vec<String>,
}

/// The smallest rectangle that holds the cells, with y growing downwards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extent {
    pub x: String,
    pub y: String,
    pub width: String,
    pub height: String,
}

impl Default for Board {
    fn default() -> Self {
        Self::new()
    }
}

impl Board {
    /// An empty plane under Conway's rule.
    pub fn new() -> Self {
        Self::showing(PatternFile::new(Pattern::default(), Rule::life()).into(), Options::default())
    }

    fn showing(moment: Moment, settings: Options) -> Self {
        Self {
            scene: Scene::new(moment, settings),
            settings,
            book: RuleBook::default(),
            warnings: Vec::new(),
            revision: 0,
            timeline: Default::default(),
            changes: Default::default(),
            journey: None,
            pace: Default::default(),
            recent: Vec::new(),
            recalled_at: None,
            ahead: None,
            held: None,
            selection: None,
            survey: Default::default(),
            look: Look::default(),
            theme: Theme::default(),
        }
    }

    /// Runs exactly this many generations; a negative number goes back. Any integer will do, or its decimal text.
    pub fn step(&mut self, generations: impl Display) -> Result<Status> {
        self.begin_step(&parse_steps(&generations.to_string())?, false)?;
        while !self.work(f64::INFINITY).inspect_err(|_| self.roll_back())? {}
        Ok(self.status())
    }

    pub fn status(&mut self) -> Status {
        let extent = |bounds: Bounds| {
            let [x, y, width, height] = [bounds.x, bounds.y, bounds.width, bounds.height].map(|n| n.to_string());
            Extent { x, y, width, height }
        };
        Status {
            generation: self.generation().to_string(),
            population: self.population().to_string(),
            rule: self.world_name().map_or_else(|| self.rule().to_string(), str::to_owned),
            bounds: self.pattern().bounds().map(extent),
            measures: self.world().map(World::measures).unwrap_or_default(),
            warnings: self.warnings.iter().map(Message::to_string).collect(),
        }
    }

    /// Tells what kind of object the cells are, and leaves the board as it is.
    pub fn identify(&mut self) -> Result<Identity> {
        let (Cells { setup, pattern, generation }, options) = (self.scene.cells()?, self.analysis_options());
        let identify =
            async |slices: &_| analysis::identify(&setup.rule, &pattern, &generation, None, options, slices).await;
        Ok(at_once(identify).identity)
    }

    pub(crate) fn begin_identify(&mut self, area: Option<Rect>) -> Result<Task<Finding>> {
        area.as_ref().map_or(Ok(()), edit::check_area)?;
        let (Cells { setup, pattern, generation }, options) = (self.scene.cells()?, self.analysis_options());
        Ok(Task::new(async move |slices| {
            analysis::identify(&setup.rule, &pattern, &generation, area, options, slices).await
        }))
    }

    pub(crate) fn begin_census(&mut self, area: Option<Rect>) -> Result<Task<Result<Census>>> {
        area.as_ref().map_or(Ok(()), edit::check_area)?;
        let (Cells { setup, pattern, generation }, options) = (self.scene.cells()?, self.analysis_options());
        Ok(Task::new(async move |slices| {
            analysis::census(&setup.rule, &pattern, &generation, area, options, slices).await
        }))
    }

    fn analysis_options(&self) -> Options {
        Options { memory_limit: self.settings.memory_limit / 4, ..Options::default() }
    }

    pub(crate) fn explain(&mut self, x: i64, y: i64) -> Result<Explanation> {
        edit::check_reach(x, y)?;
        let Cells { setup, pattern, generation } = self.scene.cells()?;
        Ok(analysis::explain(&setup.rule, &pattern, &generation, x, y))
    }

    /// A board that has this one's present and looks, but none of its history.
    pub(crate) fn fork(&mut self) -> Self {
        let copy = Self::showing(self.scene.moment(), self.settings);
        Self { book: self.book.clone(), look: self.look, theme: self.theme, recent: self.recent.clone(), ..copy }
    }

    pub(crate) fn configure(&mut self, settings: Options) {
        self.settings = settings;
        if let Scene::Cells(_, universe) = &mut self.scene {
            universe.set_options(settings);
        }
    }

    /// The algorithm in use, and the bytes that it holds.
    pub(crate) fn engine(&self) -> (Algorithm, usize) {
        match &self.scene {
            Scene::Cells(_, universe) => (universe.algorithm(), universe.memory_used()),
            Scene::World(world) => (Algorithm::Tiles, world.bytes()),
        }
    }

    pub(crate) fn generation(&self) -> BigUint {
        self.scene.generation()
    }

    /// Notes it for the chart as well.
    pub(crate) fn population(&mut self) -> BigUint {
        self.sample();
        self.world().map(|world| world.population().into()).unwrap_or_else(|| self.pattern().population())
    }

    /// For a world, its living cells.
    pub(crate) fn pattern(&mut self) -> Pattern {
        match &mut self.scene {
            Scene::Cells(_, universe) => universe.pattern(),
            Scene::World(world) => world.pattern(),
        }
    }

    /// A world has none.
    pub(crate) fn setup(&self) -> Option<&Rc<Setup>> {
        match &self.scene {
            Scene::Cells(setup, _) => Some(setup),
            Scene::World(_) => None,
        }
    }

    /// For a world, Conway's.
    pub(crate) fn rule(&self) -> Rule {
        self.setup().map_or_else(Rule::life, |setup| setup.rule.clone())
    }

    pub(crate) fn world(&self) -> Option<&World> {
        match &self.scene {
            Scene::Cells(..) => None,
            Scene::World(world) => Some(world),
        }
    }

    pub(crate) fn classic(&self) -> Option<Classic> {
        self.setup()?.classic
    }

    /// The name of the world or the classic board.
    pub(crate) fn world_name(&self) -> Option<&'static str> {
        self.world().map(World::name).or(self.classic().map(Classic::name))
    }
}
