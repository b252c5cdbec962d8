//! The values that records are made of, each with its writing beside its reading.

use crate::document::{Framing, Notes};
use crate::format::{self, About, Packer, Unpacker, damaged};
use crate::message::Result;
use crate::numbers::checked_generation;
use crate::pattern::{Pattern, Rect};
use crate::rule::{Rule, RuleBook, read_file};
use crate::scan::excerpt;
use crate::sim::{Cells, Edit, Moment};
use crate::slices::Slices;
use crate::world::invention::Invention;
use crate::world::{self, Classic, Invented, Setting, Stroke, World};
use num_bigint::BigUint;
use std::rc::Rc;

/// A link must be short. A save must be quick to write, and keeps a world's whole chart.
#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Link,
    Save,
}

const ZOOM_STEPS: f64 = 65536.0;
const MOST_COMMENTS: u64 = 1 << 20;

const CELLS: u8 = 0;
const WORLD: u8 = 1;

const STROKE: u8 = 0;
const ERASE: u8 = 1;
const PUT: u8 = 2;
const RULE: u8 = 3;
const PAINT: u8 = 4;
const SET: u8 = 5;
const CLEAR: u8 = 6;
const REINVENT: u8 = 7;

pub fn write_generation(out: &mut Packer, generation: &BigUint) {
    out.big(&generation.clone().into());
}

pub fn read_generation(from: &mut Unpacker) -> Result<BigUint> {
    checked_generation(from.big()?.into_parts().1)
}

pub fn read_flag(from: &mut Unpacker) -> Result<bool> {
    Ok(from.number_up_to(1)? == 1)
}

pub fn write_area(out: &mut Packer, area: Option<&Rect>) {
    out.byte(area.is_some().into());
    if let Some(area) = area {
        out.signed(area.x).signed(area.y).signed(area.width).signed(area.height);
    }
}

pub fn read_area(from: &mut Unpacker) -> Result<Option<Rect>> {
    if !read_flag(from)? {
        return Ok(None);
    }
    let area = Rect { x: from.signed()?, y: from.signed()?, width: from.signed()?, height: from.signed()? };
    crate::sim::check_area(&area).map(|()| Some(area)).map_err(|_| damaged())
}

fn write_rule(out: &mut Packer, rule: &Rule) {
    let spelling = if *rule == Rule::life() { String::new() } else { rule.to_string() };
    out.text(&spelling).text(rule.source().unwrap_or_default());
}

pub fn read_rule(from: &mut Unpacker) -> Result<Rule> {
    let spelling = from.text()?;
    let source = from.text()?;
    // The reader's own rule files must not change what a link means.
    let mut book = RuleBook::default();
    if !source.is_empty() {
        book.add(read_file(&format::decode_text(source.into())?)?);
    }
    if spelling.is_empty() { Ok(Rule::life()) } else { Rule::parse(spelling, &book) }
}

pub fn read_about(from: &mut Unpacker) -> Result<About> {
    let mut about = About { name: from.text()?.into(), author: from.text()?.into(), comments: Vec::new() };
    for _ in 0..from.number_up_to(MOST_COMMENTS)? {
        about.comments.push(from.text()?.into());
    }
    Ok(about)
}

pub fn write_notes(out: &mut Packer, Notes { about, colouring, .. }: &Notes) {
    out.text(&about.name).text(&about.author).number(about.comments.len() as u64);
    for comment in &about.comments {
        out.text(comment);
    }
    out.number(colouring.len() as u64);
    colouring.iter().for_each(|setting| setting.write(out));
}

pub fn read_notes(from: &mut Unpacker) -> Result<Notes> {
    let about = read_about(from)?;
    let colouring = (0..from.number_up_to(u8::MAX.into())?).map(|_| Setting::read(from)).collect::<Result<_>>()?;
    Ok(Notes { about, colouring, ..Notes::default() })
}

pub fn write_framing(out: &mut Packer, Framing { x, y, zoom, width, height, look }: &Framing) {
    out.big(&x.0).big(&y.0).big(&((zoom * ZOOM_STEPS).round() as i64).into());
    out.number((*width).into()).number((*height).into()).text(look);
}

/// The middle and the zoom, which is all that the first version holds.
pub fn read_camera(from: &mut Unpacker) -> Result<Framing> {
    let x = from.big()?.into();
    let y = from.big()?.into();
    let zoom = i64::try_from(&from.big()?).map_err(|_| damaged())? as f64 / ZOOM_STEPS;
    Ok(Framing { x, y, zoom, width: 0, height: 0, look: String::new() })
}

pub fn read_framing(from: &mut Unpacker) -> Result<Framing> {
    let camera = read_camera(from)?;
    let mut side = || from.number_up_to(u32::MAX.into()).map(|pixels| pixels as u32);
    Ok(Framing { width: side()?, height: side()?, look: from.text()?.into(), ..camera })
}

async fn write_cells(out: &mut Packer, pattern: &Pattern, medium: Medium, slices: &Slices) {
    out.bytes(&match medium {
        Medium::Link => format::pack_cells_tightly(pattern, slices).await,
        Medium::Save => format::pack_cells(pattern, slices).await,
    });
}

pub async fn write_moment(out: &mut Packer, moment: &Moment, medium: Medium, slices: &Slices) {
    match moment {
        Moment::World(world) => drop(out.byte(WORLD).bytes(&world.encode(medium == Medium::Save))),
        Moment::Cells(Cells { rule, classic, pattern, generation }) => {
            out.byte(CELLS).text(classic.map_or("", Classic::name));
            write_rule(out, rule);
            write_generation(out, generation);
            write_cells(out, pattern, medium, slices).await;
        }
    }
}

pub async fn read_moment(from: &mut Unpacker<'_>, slices: &Slices) -> Result<Moment> {
    match from.byte()? {
        WORLD => Ok(Moment::World(Rc::new(World::decode(from.bytes()?)?.0))),
        CELLS => {
            let classic = from.text()?;
            let rule = read_rule(from)?;
            let generation = read_generation(from)?;
            let pattern = format::unpack_cells(from.bytes()?, slices).await?;
            checked_cells(Some(classic).filter(|name| !name.is_empty()), rule, pattern, generation)
        }
        _ => Err(damaged()),
    }
}

/// A classic board has its own rule, which no rule string need spell.
pub fn checked_cells(classic: Option<&str>, rule: Rule, pattern: Pattern, generation: BigUint) -> Result<Moment> {
    let unknown = |name| error!("The board “{0}” is unknown. It may come from a newer version.", excerpt(name));
    let classic = classic.map(|name| Classic::named(name).ok_or_else(|| unknown(name))).transpose()?;
    let rule = classic.map_or(rule, Classic::rule);
    if u16::from(pattern.max_state()) >= rule.states() {
        return Err(damaged());
    }
    Ok(Moment::Cells(Cells { pattern: rule.grid.clip(&pattern), rule, classic, generation }))
}

/// The end is given as a step from the start, which is shorter.
fn write_line(out: &mut Packer, from: [i64; 2], to: [i64; 2]) {
    out.signed(from[0]).signed(from[1]).signed(to[0] - from[0]).signed(to[1] - from[1]);
}

fn read_line<T: TryFrom<i64>>(from: &mut Unpacker) -> Result<[[T; 2]; 2]> {
    let [x, y, dx, dy] = [from.signed()?, from.signed()?, from.signed()?, from.signed()?];
    let place = |start: i64, step| start.checked_add(step).and_then(|end| T::try_from(end).ok()).ok_or_else(damaged);
    Ok([[place(x, 0)?, place(y, 0)?], [place(x, dx)?, place(y, dy)?]])
}

pub async fn write_edit(out: &mut Packer, edit: &Edit, medium: Medium, slices: &Slices) {
    match edit {
        &Edit::Stroke { from, to, state } => write_line(out.byte(STROKE).byte(state), from, to),
        Edit::Erase { area, outside } => write_area(out.byte(ERASE).byte((*outside).into()), Some(area)),
        Edit::Put { cells, emptied } => {
            write_area(out.byte(PUT), emptied.as_ref());
            write_cells(out, cells, medium, slices).await;
        }
        Edit::Rule(rule) => write_rule(out.byte(RULE), rule),
        &Edit::World(world::Edit::Paint(Stroke { brush, size, from, to })) => {
            write_line(out.byte(PAINT).byte(brush).byte(size), from.map(i64::from), to.map(i64::from));
        }
        Edit::World(world::Edit::Set(setting)) => setting.write(out.byte(SET)),
        Edit::World(world::Edit::Clear) => drop(out.byte(CLEAR)),
        Edit::World(world::Edit::Reinvent { invented, starts_again }) => {
            invented.invention.pack(out.byte(REINVENT).byte((*starts_again).into()));
        }
    }
}

pub async fn read_edit(from: &mut Unpacker<'_>, slices: &Slices) -> Result<Edit> {
    Ok(match from.byte()? {
        STROKE => {
            let state = from.byte()?;
            let [start, end] = read_line(from)?;
            for [x, y] in [start, end] {
                crate::sim::check_reach(x, y).map_err(|_| damaged())?;
            }
            Edit::Stroke { from: start, to: end, state }
        }
        ERASE => Edit::Erase { outside: read_flag(from)?, area: read_area(from)?.ok_or_else(damaged)? },
        PUT => Edit::Put { emptied: read_area(from)?, cells: format::unpack_cells(from.bytes()?, slices).await? },
        RULE => Edit::Rule(read_rule(from)?),
        PAINT => {
            let brush = from.byte()?;
            let size = from.byte()?;
            let [from, to] = read_line(from)?;
            Edit::World(world::Edit::Paint(Stroke { brush, size, from, to }))
        }
        SET => Edit::World(world::Edit::Set(Setting::read(from)?)),
        CLEAR => Edit::World(world::Edit::Clear),
        REINVENT => {
            let starts_again = read_flag(from)?;
            let invented = Rc::new(Invented::new(Invention::unpack(from)?));
            Edit::World(world::Edit::Reinvent { invented, starts_again })
        }
        _ => return Err(damaged()),
    })
}
