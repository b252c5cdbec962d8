//! Every way in which a board changes. A command is plain data with its values resolved, such as the seed that was drawn.

use super::program::ProgramStep;
use super::rule::RuleChange;
use super::state::Board;
use crate::activity::{Activity, PupilProgram};
use crate::document::{Event, Framing, Notes};
use crate::engine::{Algorithm, Options};
use crate::format::{About, Label, decode_text};
use crate::message::Result;
use crate::numbers::{parse_generation, parse_steps};
use crate::pattern::{Rect, Symmetry};
use crate::render::Theme;
use crate::save::Journal;
use crate::sim::{Blend, Drawing, Edit, check_reach};
use crate::world;
use crate::world::invention::Invention;
use crate::world::invention::editing::InventionChange;
use serde::Deserialize;
use tsify::Tsify;

/// Where a command has `continues`, it is undone together with the gesture or the run that it continues.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// Draws a line with no gaps. A world gets its first brush.
    Stroke {
        from: [i64; 2],
        to: [i64; 2],
        state: u8,
        continues: bool,
    },
    /// Draws, or erases if the gesture began on a cell that had the drawing's state. The board decides this itself, so
    /// that a Step or an Undo cannot come between the question and the stroke.
    Toggle {
        drawing: Drawing,
        continues: bool,
    },
    /// Draws a shape, with its images.
    Draw {
        drawing: Drawing,
        continues: bool,
    },
    /// Only shows it.
    Sketch(Option<Drawing>),
    /// Paints with one of a world's brushes.
    Paint {
        brush: u8,
        size: u8,
        from: [i64; 2],
        to: [i64; 2],
        continues: bool,
    },
    /// Sets a parameter of a running world, as a person would type it.
    SetWorld {
        key: String,
        value: String,
        continues: bool,
    },
    /// These two change the invention that is open: as the editor asks, or to what a text says.
    Reinvent(InventionChange),
    Rewrite(String),
    /// Adds the cells of `row column` pairs to the classroom board, as far as the pairs are right.
    TypeCells(String),
    /// Keeps the cells, as far as the new rule can have them.
    SetRule(RuleChange),
    SetAbout(About),
    /// Changes the label at this place in the list, or adds one at the end. With no label, it deletes that one.
    SetLabel {
        index: usize,
        label: Option<Label>,
    },
    /// Puts an activity beside the timeline, or takes it away.
    SetActivity(Option<Box<Activity>>),
    /// These two open a new board: one that a pupil's program runs, and one with the same cells and no program.
    BeginProgram(PupilProgram),
    EndProgram,
    /// It is dropped if the work with this number has left the board.
    WriteProgram {
        program: PupilProgram,
        work: u32,
    },
    /// Goes on to the generation that the program has made.
    StepByProgram(ProgramStep),
    LeaveAssignment,

    Select(Option<Rect>),
    SelectAll,
    /// Empties the selection, or else all that is outside it.
    Erase {
        outside: bool,
    },
    /// Fills the selection at random.
    Fill {
        density: f64,
        seed: u64,
    },
    Shrink,
    /// Steps all but the selection.
    EvolveRest,
    /// These four change the held cells, or else those of the selection.
    Turn(Symmetry),
    Nudge([i64; 2]),
    Evolve,
    TakeFit(usize),
    /// Puts down a large selection that those four have lifted. Every other command does so too.
    Settle,
    /// Holds the cells of an area, to move them. They stay on the board until they are put down.
    Lift(Rect),
    /// Moves the top-left corner of the held cells.
    Hover([i64; 2]),
    SetBlend(Blend),
    /// Says which of the held cells, counted from their corner, only show what the part receives.
    MarkSignal(Rect),
    /// Leaves the cells selected.
    PutDown,
    /// Lets go of the held cells, leaving the board as it is.
    Release,
    /// Stops showing the future of the held cells.
    HideFuture,

    /// Sets out for a generation so many on, or back. `Board::work` gets there.
    Step {
        generations: String,
        continues: bool,
    },
    GoTo {
        generation: String,
        continues: bool,
    },
    /// Ends the journey: where it has got to if it was going forwards, and where it began if it was going back.
    Stop,
    /// Abandons the journey as if it had never begun.
    RollBack,
    /// An invention keeps its sentences and its settings as they now are.
    ReturnToStart,
    Undo,
    Redo,
    /// Undoes a gesture that turned out to be none, leaving nothing to redo.
    Retract,

    /// Starts again with no cells, under the same rule. A world keeps its clock.
    Clear,
    /// Starts again with a soup around the origin. A world or a classic board makes a start of its own kind.
    Random {
        side: i64,
        density: f64,
        seed: u64,
    },
    /// Each setting is a parameter's key, or `seed`, and its value as a person would type it.
    OpenWorld {
        name: String,
        settings: Vec<(String, String)>,
    },
    /// Puts the document aside for an empty board that is never saved.
    BeginPractice,
    EndPractice,

    SetFraming(Framing),
    ShowGridLines(bool),
    /// Marks what will be born and what will die next.
    ShowChanges(bool),
    SetTheme(Theme),
    Configure {
        algorithm: Algorithm,
        mebibytes: u32,
    },
    /// How much of the memory limit tasks are using.
    Lend {
        mebibytes: u32,
    },
    /// From now on, each document that is opened has the parts of its save handed out.
    KeepSaves,
    /// Storage is full, and has only so many parts of this document's log. The rest are handed out again, without the
    /// edits that have been undone.
    #[serde(rename_all = "camelCase")]
    ShedUndone {
        document: u32,
        stored_parts: usize,
    },
}

impl Board {
    /// Changes nothing if it fails.
    pub(crate) fn apply(&mut self, command: Command) -> Result<Vec<Event>> {
        if !matches!(command, Command::Turn(_) | Command::Nudge(_) | Command::Evolve | Command::TakeFit(_)) {
            self.settle()?;
        }
        let events = self.carry_out(command)?;
        Ok(self.unreported.drain(..).chain(events).collect())
    }

    fn carry_out(&mut self, command: Command) -> Result<Vec<Event>> {
        let has_program = self.has_program();
        let document = &mut self.document;
        let event = match command {
            Command::Stroke { from, to, state, continues } => return self.stroke(from, to, state, continues),
            Command::Toggle { drawing, continues } => return self.toggle(drawing, continues),
            Command::Draw { drawing, continues } => return self.draw_shape(&drawing, continues),
            Command::Sketch(drawing) => {
                let board = document.moment().cells()?;
                let selection = document.state().selection;
                self.view.sketch = drawing.and_then(|drawing| drawing.cells(&board, selection).ok());
                None
            }
            Command::Paint { brush, size, from, to, continues } => {
                return self.paint(brush, size, [from, to], continues);
            }
            Command::SetWorld { key, value, continues } => return self.set_world(&key, &value, continues),
            Command::Reinvent(change) => return self.reinvent(self.invention()?.changed(change)?, false),
            Command::Rewrite(text) => return self.reinvent(Invention::read(&decode_text(text.into())?)?, false),
            Command::TypeCells(text) => {
                let cells = world::Classic::Classroom.read_pairs(&text).cells;
                return if cells.is_empty() {
                    Ok(Vec::new())
                } else {
                    self.edit(Edit::Put { cells, emptied: None }, false)
                };
            }
            Command::SetRule(change) => return self.change_rule(change),
            Command::SetAbout(about) => document.annotate(Notes { about, ..Notes::clone(document.history().notes()) }),
            Command::SetLabel { index, label } => self.set_label(index, label)?,
            Command::SetActivity(activity) => {
                let activity = Activity::text_of(activity.as_deref())?;
                document.annotate(Notes { activity, ..Notes::clone(document.history().notes()) })
            }
            Command::LeaveAssignment => {
                document.annotate(Notes { assignment: None, ..Notes::clone(document.history().notes()) })
            }
            Command::BeginProgram(program) => Some(self.begin_program(program)?),
            Command::EndProgram => Some(self.end_program()),
            Command::WriteProgram { work, .. } if work != self.work_number => None,
            Command::WriteProgram { program, .. } => self.write_program(program)?,
            Command::StepByProgram(step) => return self.step_by_program(step),

            Command::Select(area) => document.select(area).map(|()| None)?,
            Command::SelectAll => self.select_all().map(|()| None)?,
            Command::Erase { outside } => return self.erase(outside),
            Command::Fill { density, seed } => return self.fill(density, seed),
            Command::Shrink => self.shrink().map(|()| None)?,
            Command::EvolveRest => return self.evolve_rest(),
            Command::Turn(symmetry) => return self.rework(&|piece, _| piece.turn(symmetry)),
            Command::Nudge([dx, dy]) => return self.rework(&|piece, _| piece.nudge(dx, dy)),
            Command::Evolve => return self.rework(&|piece, board| piece.evolve(board)),
            Command::TakeFit(index) => return self.take_fit(index),
            Command::Settle => None,
            Command::Lift(area) => {
                self.view.held = Some(self.piece_in(area)?);
                None
            }
            Command::Hover([x, y]) => {
                check_reach(x, y)?;
                self.view.held.iter_mut().for_each(|held| held.area = Rect { x, y, ..held.area });
                None
            }
            Command::SetBlend(blend) => {
                self.view.held.iter_mut().for_each(|held| held.blend = blend);
                None
            }
            Command::MarkSignal(area) => return self.rework(&|piece, _| piece.mark_signal(&area)),
            Command::PutDown => return self.put_down(),
            Command::Release => {
                self.view.held = None;
                self.view.future = None;
                None
            }
            Command::HideFuture => {
                self.view.future = None;
                None
            }

            Command::Step { generations, continues } => document.step(&parse_steps(&generations)?, continues)?,
            Command::GoTo { generation, continues } => document.go_to(parse_generation(&generation)?, continues)?,
            Command::Stop => {
                document.stop();
                None
            }
            Command::RollBack => {
                document.roll_back();
                None
            }
            Command::ReturnToStart => return self.return_to_start(),
            Command::Undo => document.undo(),
            Command::Redo => document.redo(),
            Command::Retract => document.retract(),

            Command::Clear if document.sim().world().is_some() => {
                return self.edit(Edit::World(world::Edit::Clear), false);
            }
            Command::Clear if has_program => return self.restart_program(None),
            Command::Random { side, density, seed } if has_program => {
                let soup = document.moment().cells()?.scattered(side, density, seed)?;
                return self.restart_program(Some(soup.pattern));
            }
            Command::Clear => Some(self.clear()?),
            Command::Random { side, density, seed } => Some(self.random(side, density, seed)?),
            Command::OpenWorld { name, settings } => Some(self.open_world_named(&name, settings)?),
            Command::BeginPractice => Some(self.begin_practice()),
            Command::EndPractice => self.end_practice(),

            Command::SetFraming(framing) => {
                document.set_framing(framing);
                None
            }
            Command::ShowGridLines(is_on) => {
                self.view.hides_lines = !is_on;
                None
            }
            Command::ShowChanges(is_on) => {
                self.view.shows_changes = is_on;
                None
            }
            Command::SetTheme(theme) => {
                self.view.theme = theme;
                self.surroundings += 1;
                None
            }
            Command::Configure { algorithm, mebibytes } => {
                self.options = Options { algorithm, ..Options::within(mebibytes) };
                document.configure(self.options);
                None
            }
            Command::Lend { mebibytes } => {
                self.lend(Options::within(mebibytes).memory_limit);
                None
            }
            Command::KeepSaves => {
                self.journal = Some(Journal::default());
                None
            }
            Command::ShedUndone { document: number, stored_parts } => {
                if let Some(journal) = &mut self.journal {
                    journal.shed_undone(number, self.aside.as_ref().unwrap_or(document), stored_parts);
                }
                None
            }
        };
        Ok(event.into_iter().collect())
    }
}
