//! `Core`, the one class that JavaScript sees. Nothing outside this folder knows wasm-bindgen.
//!
//! Every call is synchronous. A long job is begun by one call and worked on by another, a few milliseconds at a time.

#[macro_use]
mod convert;
mod edit;
mod inspect;
mod measure;
mod open;
mod picture;
mod typescript;
mod worlds;

use crate::analysis::{Census, Finding};
use crate::board::{self, Board, Extent, Status, parse_generation, parse_steps};
use crate::engine::{Algorithm, Options};
use crate::kernel;
use crate::message::Result;
use crate::pattern::Rect;
use crate::render::Canvas;
use crate::rule::Family;
use crate::slices::Task;
use convert::{ToJs, object};
use num_bigint::BigUint;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Core {
    board: Board,
    canvas: Canvas,
    loader: Option<crate::slices::Task<Result<crate::save::Opened>>>,
    study: Option<Task<Finding>>,
    census: Option<Task<Result<Census>>>,
    setup_revision: u32,
    /// The setup, or the world's name and size, that `setup_revision` stands for.
    last_setup: Option<Rc<board::Setup>>,
    last_world: (Option<&'static str>, Option<Rect>),
}

type Engine = &'static str;
typescript!(r#"export type Engine = "tiles" | "hashlife";"#);

record! {
    /// What the page shows beside each frame.
    struct Summary {
        revision: u64,
        setup_revision: u32,
        generation: BigUint,
        population: BigUint,
        earliest: BigUint,
        latest: BigUint,
        can_undo: bool,
        can_redo: bool,
        algorithm: Engine,
        memory: usize,
        selection: Option<Rect>,
    }
}

record! {
    /// What changes only with `Summary::setup_revision`.
    struct Setup {
        rule: String,
        states: u16,
        colours: Vec<u32>,
        hexagonal: bool,
        b0: bool,
        grid: Option<Rect>,
        name: String,
        author: String,
        comments: Vec<String>,
        rule_names: Vec<String>,
        /// Of a world or a classic board.
        world: Option<&'static str>,
        is_world: bool,
    }
}

type Measures = Vec<(&'static str, f64)>;
typescript!("export type Measures = Record<String, f64>;");

impl ToJs for Measures {
    fn to_js(&self) -> JsValue {
        let names: String = self.iter().flat_map(|&(name, _)| [name, " "]).collect();
        object(&names, &self.iter().map(|(_, value)| value as &dyn ToJs).collect::<Vec<_>>())
    }
}

record!(impl Extent { x: String, y: String, width: String, height: String });
record!(impl Status {
    generation: String,
    population: String,
    rule: String,
    bounds: Option<Extent>,
    measures: Measures,
    warnings: Vec<String>,
});

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes the rule's kernel now, so that the first step need not wait for it.
    pub fn prepare(&self) {
        let rule = self.board.rule();
        // Other kernels may lie in the part of the wasm that is only fetched when it is needed.
        if self.board.world().is_none() && matches!(rule.family, Family::TwoState(_)) {
            kernel::for_family(&rule.family);
        }
    }

    /// A copy of the present that can be run and drawn without touching this one.
    pub fn fork(&mut self) -> Self {
        Self { board: self.board.fork(), ..Self::new() }
    }

    pub fn configure(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = r#"Engine | "automatic""#)] algorithm: &str,
        mebibytes: u32,
    ) {
        let algorithm = match algorithm {
            "tiles" => Algorithm::Tiles,
            "hashlife" => Algorithm::HashLife,
            _ => Algorithm::Automatic,
        };
        self.board.configure(Options { algorithm, memory_limit: (mebibytes as usize).saturating_mul(1 << 20) });
    }

    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn status(&mut self) -> JsValue {
        self.board.status().to_js()
    }

    /// The warnings of `status`, ready to be translated.
    #[wasm_bindgen(unchecked_return_type = "Message[]")]
    pub fn warnings(&self) -> JsValue {
        self.board.warnings.to_js()
    }

    #[wasm_bindgen(unchecked_return_type = "Bounds | null")]
    pub fn bounds(&mut self) -> JsValue {
        self.board.pattern().bounds().to_js()
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&mut self) -> JsValue {
        let board = &mut self.board;
        let (setup, world) = (board.setup().cloned(), (board.world_name(), board.grid()));
        if setup.as_ref().map(Rc::as_ptr) != self.last_setup.as_ref().map(Rc::as_ptr) || world != self.last_world {
            (self.last_setup, self.last_world) = (setup, world);
            self.setup_revision += 1;
        }
        let ((earliest, latest), (can_undo, can_redo)) = (board.span(), board.can_undo_and_redo());
        let (algorithm, memory) = board.engine();
        let summary = Summary {
            revision: board.revision,
            setup_revision: self.setup_revision,
            generation: board.generation(),
            population: board.population(),
            earliest,
            latest,
            can_undo,
            can_redo,
            algorithm: if matches!(algorithm, Algorithm::HashLife) { "hashlife" } else { "tiles" },
            memory,
            selection: board.selection,
        };
        summary.to_js()
    }

    #[wasm_bindgen(unchecked_return_type = "Setup")]
    pub fn setup(&self) -> JsValue {
        let (board, rule, palette) = (&self.board, self.board.rule(), self.board.palette());
        let about = board.setup().map(|setup| setup.about.clone()).unwrap_or_default();
        let setup = Setup {
            rule: board.world().map_or_else(|| rule.to_string(), |world| world.name().to_owned()),
            states: rule.states(),
            colours: (0..rule.states()).map(|state| palette.colour(state as u8)).collect(),
            hexagonal: board.is_hexagonal(),
            b0: rule.has_b0(),
            grid: board.grid(),
            name: about.name,
            author: about.author,
            comments: about.comments,
            rule_names: board.book.names(),
            world: board.world_name(),
            is_world: board.world().is_some(),
        };
        setup.to_js()
    }

    /// Sets out for a generation so many on, or back. A move that `continues` another is undone together with it.
    #[wasm_bindgen(js_name = beginStep)]
    pub fn begin_step(&mut self, generations: &str, continues: bool) -> Result<()> {
        self.board.begin_step(&parse_steps(generations)?, continues)
    }

    #[wasm_bindgen(js_name = beginGoTo)]
    pub fn begin_go_to(&mut self, generation: &str, continues: bool) -> Result<()> {
        self.board.begin_go_to(parse_generation(generation)?, continues)
    }

    /// Tells whether the board has arrived. If it throws, the board stays at the generation that it reached.
    pub fn work(&mut self, milliseconds: f64) -> Result<bool> {
        self.board.work(milliseconds)
    }

    /// Runs as many generations as fit in the time.
    pub fn sprint(&mut self, milliseconds: f64, continues: bool) -> Result<()> {
        self.board.sprint(milliseconds, continues)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.board.progress()
    }

    /// Whether the board is at some earlier generation, on its way to one that lay behind it.
    #[wasm_bindgen(js_name = isReplaying)]
    pub fn is_replaying(&self) -> bool {
        self.board.is_replaying()
    }

    /// Stays at the generation reached.
    pub fn cancel(&mut self) {
        self.board.cancel();
    }

    /// Returns to where the move began.
    #[wasm_bindgen(js_name = rollBack)]
    pub fn roll_back(&mut self) {
        self.board.roll_back();
    }

    #[wasm_bindgen(js_name = returnToStart)]
    pub fn return_to_start(&mut self) {
        self.board.return_to_start();
    }

    pub fn undo(&mut self) -> bool {
        self.board.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.board.redo()
    }

    /// Undoes a gesture that turned out to be none, leaving nothing to redo.
    pub fn retract(&mut self) {
        self.board.retract();
    }

    #[wasm_bindgen(js_name = forgetChanges)]
    pub fn forget_changes(&mut self) {
        self.board.forget_changes();
    }
}
