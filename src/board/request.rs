//! Starting a task, and taking in what it has found.

use super::state::Board;
use crate::activity::assignment::AssignmentForm;
use crate::class::{Collected, PupilFile, collect};
use crate::document::Event;
use crate::marking::{PrintoutReport, ProgramEvidence, ProgramProgress, judge_program};
use crate::message::Result;
use crate::pattern::Rect;
use crate::rule::Rule;
use crate::save::{HandIn, SavePart, SharedLink, WorkFile};
use crate::search::Finds;
use crate::sim::Piece;
use crate::slices::{Slices, Task};
use crate::task::assign::{AssignmentLink, HandInLink, assign, hand_in};
use crate::task::census::{Census, census};
use crate::task::check::{self, PrintoutToCheck, check};
use crate::task::examine::{Examined, examine};
use crate::task::export::{Export, Exported, export};
use crate::task::fit::{Fit, fit};
use crate::task::foresee::{Foreseen, foresee};
use crate::task::identify::{Identified, Inspection, identify};
use crate::task::judge::{Judge, Judgement, judge, puzzle_code};
use crate::task::load::{Arrival, Load, load};
use crate::task::pack::{Pack, pack};
use crate::task::paste::{Pasted, copy, paste};
use crate::task::pick::{Click, pick};
use crate::task::populations::{CountPopulations, Populations, populations};
use crate::task::runs::{Run, Runs, runs};
use crate::task::search::{Search, search};
use crate::task::share::{Part, share, work_file};
use crate::view::Future;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    Load(Load),
    Paste(String),
    Export(Export),
    Copy(Rect),
    /// Copies the selection, and erases just what it has copied.
    Cut,
    /// Selects the object at a cell, or nothing if there is none.
    Pick(Click),
    /// Shows the hovering piece's future, so many generations on.
    Foresee(u32),
    Fit,
    Share,
    SharePart(Part),
    /// The whole work, or a part of it, as a file that opens again just as it is.
    WorkFile {
        #[serde(default)]
        part: Option<Part>,
    },
    Pack(Pack),
    /// The next part of a save that is due. While the board runs, checkpoints are rarer.
    Save {
        is_running: bool,
    },
    Identify(Inspection),
    Census(Inspection),
    Populations(CountPopulations),
    Runs(Runs),
    Judge(Judge),
    PuzzleCode,
    /// The board as a link that sets an assignment, and as one that hands it in.
    Assign(AssignmentForm),
    HandIn(HandIn),
    /// Finds the pupils' works in some files, apart from those that the class has already.
    Collect {
        files: Vec<PupilFile>,
        known: Vec<PupilFile>,
    },
    Examine(PupilFile),
    Search(Search),
    Check(PrintoutToCheck),
    /// Gives the verdict on a pupil's Python, or what must be run first.
    JudgeProgram(Box<ProgramEvidence>),
    /// A start that tests everything in a Life program, of so many rows and columns.
    TellingStart {
        #[serde(default)]
        size: Option<[usize; 2]>,
    },
}

/// What each request gives, under the same name.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Output {
    /// The pattern to load instead, if the input was a link into the library.
    Load(Option<LibraryLink>),
    Paste(Option<Pasted>),
    Export(Exported),
    Copy(String),
    Cut(String),
    Pick(Option<Rect>),
    Foresee(Foreseen),
    Fit(Vec<Fit>),
    Share(SharedLink),
    SharePart(SharedLink),
    WorkFile(WorkFile),
    Pack(#[tsify(type = "Uint8Array")] ByteBuf),
    Save(Option<SavePart>),
    Identify(Identified),
    Census(Census),
    Populations(Populations),
    Runs(Vec<Run>),
    Judge(Judgement),
    PuzzleCode(String),
    Assign(AssignmentLink),
    HandIn(HandInLink),
    Collect(Collected),
    Examine(Box<Examined>),
    Search(Finds),
    Check(Option<Box<PrintoutReport>>),
    JudgeProgram(ProgramProgress),
    TellingStart(String),
}

#[derive(Serialize, Tsify)]
pub struct LibraryLink {
    name: String,
    rule: Option<String>,
}

/// The result of a task, which may still have to be put on the board.
pub enum Done {
    Output(Output),
    Arrived(Arrival),
    Pasted(Option<(Piece, Pasted)>),
    /// With its text, and the document's revision when it was copied.
    Cut(Box<Piece>, String, u64),
    /// With the document's revision when it was clicked.
    Picked(Option<Piece>, u64),
    Foreseen(Box<(Future, Foreseen)>),
    Fitted(Vec<(Piece, Fit)>),
}

type Work = Task<Result<Done>>;

fn giving<T: 'static>(output: fn(T) -> Output, work: impl AsyncFnOnce(&Slices) -> Result<T> + 'static) -> Work {
    Task::new(async move |slices| Ok(Done::Output(output(work(slices).await?))))
}

impl Board {
    pub(crate) fn start(&mut self, request: Request) -> Result<Work> {
        if !matches!(request, Request::Save { .. } | Request::Foresee(_)) {
            self.settle()?;
        }
        let document = &self.document;
        let options = self.options;
        Ok(match request {
            Request::Load(request) => {
                let book = self.known_rules();
                Task::new(async move |slices| load(request, book, options, slices).await.map(Done::Arrived))
            }
            Request::Paste(text) => {
                let rule = self.cells_under_piece()?.rule;
                let book = self.rules_in_use();
                Task::new(async move |slices| paste(text, rule, book, slices).await.map(Done::Pasted))
            }
            Request::Export(request) => {
                let moment = document.moment();
                let notes = document.history().notes().clone();
                giving(Output::Export, async move |slices| export(moment, &notes, request, slices).await)
            }
            Request::Copy(area) => {
                let piece = self.piece_in(area)?;
                let rule = document.moment().rule();
                giving(Output::Copy, async move |slices| copy(piece, rule, slices).await)
            }
            Request::Cut => {
                let piece = self.selected()?;
                let rule = document.moment().rule();
                let revision = document.revision();
                Task::new(async move |slices| {
                    let text = copy(piece.clone(), rule, slices).await?;
                    Ok(Done::Cut(piece.into(), text, revision))
                })
            }
            Request::Pick(click) => {
                let board = document.moment().cells()?;
                let revision = document.revision();
                Task::new(async move |slices| Ok(Done::Picked(pick(board, click, slices).await?, revision)))
            }
            Request::Foresee(generations) => {
                let board = document.moment().cells()?;
                let piece = self.in_hand()?;
                let last = self.view.future.clone();
                Task::new(async move |slices| {
                    Ok(Done::Foreseen(foresee(board, piece, generations, last, options.aside(), slices).await?.into()))
                })
            }
            Request::Fit => {
                let board = document.moment().cells()?;
                let piece = self.in_hand()?;
                Task::new(async move |slices| fit(board, piece, options.aside(), slices).await.map(Done::Fitted))
            }
            Request::Share => giving(Output::Share, share(document, None)),
            Request::SharePart(part) => giving(Output::SharePart, share(document, Some(part))),
            Request::WorkFile { part } => giving(Output::WorkFile, work_file(document, part)),
            Request::Pack(what) => {
                let pack = pack(document, what)?;
                giving(Output::Pack, async move |slices| Ok(pack(slices).await.into()))
            }
            Request::Save { is_running } => {
                let own = self.aside.as_ref().unwrap_or(document);
                let batch = self.journal.as_mut().and_then(|journal| journal.due(own, is_running));
                giving(Output::Save, async move |slices| match batch {
                    Some(batch) => Ok(batch.write(slices).await),
                    None => Ok(None),
                })
            }
            Request::Identify(request) => {
                let moment = document.moment();
                giving(Output::Identify, async move |slices| identify(moment, request, slices).await)
            }
            Request::Census(request) => {
                let moment = document.moment();
                giving(Output::Census, async move |slices| census(moment, request, slices).await)
            }
            Request::Populations(request) => giving(Output::Populations, populations(document, request)),
            Request::Runs(request) => {
                let moment = document.moment();
                giving(Output::Runs, async move |slices| runs(moment, request, slices).await)
            }
            Request::Judge(request) => giving(Output::Judge, judge(document, request)),
            Request::PuzzleCode => giving(Output::PuzzleCode, puzzle_code(document)),
            Request::Assign(form) => giving(Output::Assign, assign(document, form)),
            Request::HandIn(words) => giving(Output::HandIn, hand_in(document, words)),
            Request::Collect { files, known } => {
                giving(Output::Collect, async move |slices| collect(files, known, slices).await)
            }
            Request::Examine(work) => {
                giving(Output::Examine, async move |slices| Ok(examine(work, options, slices).await.into()))
            }
            Request::Check(request) => {
                let book = self.known_rules();
                giving(Output::Check, async move |slices| Ok(check(request, book, slices).await?.map(Box::new)))
            }
            Request::JudgeProgram(evidence) => {
                let rule = Rule::parse(&evidence.rule, &self.rules_in_use())?;
                giving(Output::JudgeProgram, async move |slices| judge_program(&evidence, &rule, slices).await)
            }
            Request::TellingStart { size } => {
                giving(Output::TellingStart, async move |slices| check::start(size, slices).await)
            }
            Request::Search(request) => {
                let rule = Rule::parse(&request.rule, &self.rules_in_use())?;
                giving(Output::Search, async move |slices| search(rule, request, slices).await)
            }
        })
    }

    pub(crate) fn finish(&mut self, done: Done) -> Result<(Output, Vec<Event>)> {
        Ok(match done {
            Done::Output(output) => (output, Vec::new()),
            Done::Arrived(Arrival::Document(opening)) => (Output::Load(None), vec![self.open(*opening)]),
            Done::Arrived(Arrival::Rule(tree)) => (Output::Load(None), self.add_rule(tree)?),
            Done::Arrived(Arrival::Library { name, rule }) => {
                (Output::Load(Some(LibraryLink { name, rule })), Vec::new())
            }
            Done::Pasted(None) => (Output::Paste(None), Vec::new()),
            Done::Pasted(Some((held, pasted))) => {
                self.view.held = Some(held);
                (Output::Paste(Some(pasted)), Vec::new())
            }
            Done::Cut(piece, text, revision) => (Output::Cut(text), self.finish_cut(*piece, revision)?),
            Done::Picked(piece, revision) => {
                let area = piece.as_ref().map(|piece| piece.area);
                match piece.filter(|_| revision == self.document.revision()) {
                    Some(piece) => self.document.select_piece(piece),
                    None => self.document.select(area)?,
                }
                (Output::Pick(area), Vec::new())
            }
            Done::Foreseen(found) => {
                self.view.future = Some(found.0);
                (Output::Foresee(found.1), Vec::new())
            }
            Done::Fitted(fits) => {
                let found;
                (self.fits, found) = fits.into_iter().unzip();
                (Output::Fit(found), Vec::new())
            }
        })
    }
}
