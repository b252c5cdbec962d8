//! A history as a row of records, of which links and saves are both made.
//!
//! The start comes first. Edits and notes are numbered in the order in which they come, so a save grows by adding
//! records. Of several records of states, or of framings, the last counts.

use super::values::{
    Medium, read_area, read_edit, read_flag, read_framing, read_generation, read_moment, read_notes, write_area,
    write_edit, write_framing, write_generation, write_moment, write_notes,
};
use crate::activity::assignment::Assignment;
use crate::document::{EditId, Entry, Framing, History, Notes, Snapshot, State, Undo};
use crate::format::{Packer, Unpacker, damaged};
use crate::message::Result;
use crate::numbers::checked_generation;
use crate::pattern::Pattern;
use crate::sim::Moment;
use crate::slices::Slices;
use num_bigint::BigUint;
use std::rc::Rc;

const START: u8 = 0;
const EDIT: u8 = 1;
const NOTES: u8 = 2;
const SNAPSHOT: u8 = 3;
const STATES: u8 = 4;
const FRAMING: u8 = 5;
/// These two belong to the notes before them.
const ACTIVITY: u8 = 6;
const ASSIGNMENT: u8 = 7;

/// A page keeps three, and a link one.
const MOST_SNAPSHOTS: usize = 4;
/// A few bytes can unpack to many. A board begins a new history long before its edits take so much.
const MOST_EDIT_BYTES: usize = 2 * Pattern::MAX_BYTES;

pub enum Record {
    Start(Moment, Rc<Notes>),
    Edit(Rc<Entry>),
    Notes(Rc<Notes>),
    Snapshot(Snapshot),
    States(Undo),
    Framing(Framing),
}

/// All that a link or a save holds.
#[derive(Clone)]
pub struct Saved {
    pub history: History,
    pub snapshots: Vec<Snapshot>,
}

/// How much of a history's log has been written.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct LogLength {
    pub edits: usize,
    notes: usize,
}

impl LogLength {
    pub fn of(history: &History) -> Self {
        Self { edits: history.edits.len(), notes: history.notes.len() }
    }
}

/// The records that never change once they are written.
pub fn log(history: &History, written: LogLength) -> Vec<Record> {
    let start = (written.notes == 0).then(|| Record::Start(history.start.clone(), history.notes[0].clone()));
    let edits = history.edits[written.edits..].iter().cloned().map(Record::Edit);
    let notes = history.notes[written.notes.max(1)..].iter().cloned().map(Record::Notes);
    start.into_iter().chain(edits).chain(notes).collect()
}

/// The start, the edits and the notes, packed in a way that no compressor has a say in.
pub async fn log_bytes(history: &History, slices: &Slices) -> Vec<u8> {
    write(&log(history, LogLength::default()), Medium::Save, slices).await
}

/// The records that tell where in the log the present is.
pub fn head(history: &History) -> Vec<Record> {
    [Record::States(history.undo.clone())].into_iter().chain(history.framing.clone().map(Record::Framing)).collect()
}

impl From<History> for Saved {
    fn from(history: History) -> Self {
        Self { history, snapshots: Vec::new() }
    }
}

impl Saved {
    pub(super) fn records(&self) -> Vec<Record> {
        let snapshots = self.snapshots.iter().cloned().map(Record::Snapshot);
        log(&self.history, LogLength::default()).into_iter().chain(snapshots).chain(head(&self.history)).collect()
    }
}

pub async fn write(records: &[Record], medium: Medium, slices: &Slices) -> Vec<u8> {
    let out = &mut Packer::default();
    for (index, record) in records.iter().enumerate() {
        let [from, to] = [index, index + 1].map(|done| done as f64 / records.len() as f64);
        let slices = &slices.part(from, to);
        match record {
            Record::Start(moment, notes) => {
                write_moment(out.byte(START), moment, medium, slices).await;
                write_notes(out, notes);
            }
            Record::Edit(entry) => {
                write_generation(out.byte(EDIT).number((entry.id - entry.after) as u64), &entry.generation);
                write_edit(out, &entry.edit, medium, slices).await;
            }
            Record::Notes(notes) => write_notes(out.byte(NOTES), notes),
            Record::Snapshot(Snapshot { after, moment, cost_ms }) => {
                write_moment(out.byte(SNAPSHOT).number(*after as u64).number(*cost_ms as u64), moment, medium, slices)
                    .await;
            }
            Record::States(undo) => {
                out.byte(STATES).number(undo.states.len() as u64).number(undo.present as u64);
                undo.states.iter().for_each(|state| write_state(out, state));
            }
            Record::Framing(framing) => write_framing(out.byte(FRAMING), framing),
        }
        if let Record::Start(_, notes) | Record::Notes(notes) = record {
            if !notes.activity.is_empty() {
                out.byte(ACTIVITY).text(&notes.activity);
            }
            if let Some(assignment) = &notes.assignment {
                assignment.write(out.byte(ASSIGNMENT));
            }
        }
        slices.rest(1.0).await;
    }
    out.finish()
}

fn write_state(out: &mut Packer, state: &State) {
    out.number(state.last_edit as u64).number(state.notes as u64).byte(state.is_move.into());
    write_generation(out, &state.generation);
    write_generation(out, &(&state.latest - &state.generation));
    write_area(out, state.selection.as_ref());
}

pub async fn read(bytes: &[u8], slices: &Slices) -> Result<Saved> {
    let from = &mut Unpacker(bytes);
    if from.byte()? != START {
        return Err(damaged());
    }
    let mut history = History::new(read_moment(from, &slices.part(0.0, 0.5)).await?, Default::default());
    history.notes[0] = Rc::new(read_notes(from)?);
    let mut snapshots = Vec::new();
    let mut undo = history.undo.clone();
    let mut room = MOST_EDIT_BYTES;
    while !from.0.is_empty() {
        let slices = &slices.part(0.5_f64.max(1.0 - from.0.len() as f64 / bytes.len() as f64), 1.0);
        match from.byte()? {
            EDIT => {
                let after = history.next_id() - from.number_up_to(history.next_id() as u64)? as usize;
                let generation = not_before(&history, after, read_generation(from)?)?;
                let edit = read_edit(from, slices).await?;
                room = room.checked_sub(edit.bytes()).ok_or_else(damaged)?;
                history.add(after, generation, edit);
            }
            NOTES => history.set_notes(read_notes(from)?),
            ACTIVITY => Rc::make_mut(history.notes.last_mut().ok_or_else(damaged)?).activity = from.text()?.into(),
            ASSIGNMENT => {
                let assignment = Some(Rc::new(Assignment::read(from)?));
                Rc::make_mut(history.notes.last_mut().ok_or_else(damaged)?).assignment = assignment;
            }
            SNAPSHOT if snapshots.len() < MOST_SNAPSHOTS => {
                let after = read_id(from, &history)?;
                let cost_ms = from.number()? as f64;
                let moment = read_moment(from, slices).await?;
                not_before(&history, after, moment.generation())?;
                if moment.world().map(|_| moment.world_key())
                    != history.start.world().map(|_| history.start.world_key())
                {
                    return Err(damaged());
                }
                snapshots.push(Snapshot { after, moment, cost_ms });
            }
            STATES => undo = read_states(from, &history)?,
            FRAMING => history.framing = Some(read_framing(from)?),
            _ => return Err(damaged()),
        }
        slices.rest(0.0).await;
    }
    Ok(Saved { history: History { undo, ..history }, snapshots })
}

fn read_id(from: &mut Unpacker, history: &History) -> Result<EditId> {
    Ok(from.number_up_to(history.edits.len() as u64)? as usize)
}

/// Time never runs backwards along a timeline.
fn not_before(history: &History, id: EditId, generation: BigUint) -> Result<BigUint> {
    if id < history.next_id() && generation >= history.generation_of(id) { Ok(generation) } else { Err(damaged()) }
}

fn read_states(from: &mut Unpacker, history: &History) -> Result<Undo> {
    let count = from.number_up_to(Undo::MOST_STATES as u64)?;
    let present = from.number_up_to(count.checked_sub(1).ok_or_else(damaged)?)? as usize;
    let mut read_state = || {
        let last_edit = read_id(from, history)?;
        let notes = from.number_up_to(history.notes.len() as u64 - 1)? as usize;
        let (is_move, generation) =
            (read_flag(from)?, not_before(history, crate::document::START, read_generation(from)?)?);
        let latest = not_before(history, last_edit, checked_generation(&generation + read_generation(from)?)?)?;
        Ok(Rc::new(State {
            last_edit,
            generation,
            latest,
            notes,
            selection: read_area(from)?,
            piece: None,
            is_move,
            kept: None,
        }))
    };
    Ok(Undo { states: (0..count).map(|_| read_state()).collect::<Result<_>>()?, present })
}
