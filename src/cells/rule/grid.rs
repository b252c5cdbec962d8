//! The shapes of grid, and the suffix that spells one, such as `:T30+5,20`.

use std::fmt::{self, Display};

use crate::message::Result;
use crate::pattern::{Pattern, Rect};
use crate::scan::{Scan, excerpt};

const LONGEST_SIDE: u64 = 2_000_000_000;

/// The shape of the universe. Its top-left cell is at `(-(width / 2), -(height / 2))`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub topology: Topology,
    /// 0 is endless.
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topology {
    Plane,
    /// A cell that leaves at the bottom returns `shift_x` to the right; at the right, `shift_y` lower. One is 0.
    Torus {
        shift_x: i32,
        shift_y: i32,
    },
    /// One pair of edges joins reversed, and that pair may be shifted by one.
    Klein {
        twists_top_and_bottom: bool,
        shifted: bool,
    },
    CrossSurface,
    Sphere,
    /// The outermost ring of cells never changes, and counts as neighbours. No rule string spells it.
    Framed,
}

/// A size with its marks, as in `30*+1`.
#[derive(Clone, Copy, Default)]
struct Side {
    size: u32,
    is_twisted: bool,
    shift: i32,
}

impl Topology {
    pub(super) fn letter(self) -> char {
        match self {
            Self::Plane | Self::Framed => 'P',
            Self::Torus { .. } => 'T',
            Self::Klein { .. } => 'K',
            Self::CrossSurface => 'C',
            Self::Sphere => 'S',
        }
    }
}

impl Grid {
    pub const UNBOUNDED: Self = Self { topology: Topology::Plane, width: 0, height: 0 };

    pub fn is_unbounded(&self) -> bool {
        self.width == 0 && self.height == 0
    }

    /// The cells of a bounded grid. An endless side reaches 2^61 each way.
    pub fn rect(&self) -> Option<Rect> {
        let [width, height] = [self.width, self.height].map(|side| if side == 0 { 1 << 62 } else { i64::from(side) });
        (!self.is_unbounded()).then_some(Rect { x: -(width / 2), y: -(height / 2), width, height })
    }

    /// The part of a pattern that is on the grid.
    pub fn clip(&self, pattern: &Pattern) -> Pattern {
        self.rect().map_or_else(|| pattern.clone(), |rect| pattern.inside(&rect))
    }

    /// Reads what follows the colon.
    pub(super) fn parse(text: &str) -> Result<Self> {
        let name = &excerpt(text);
        let Some(letter) = text.bytes().next().map(|letter| letter.to_ascii_uppercase()) else {
            return Ok(Self::UNBOUNDED);
        };
        if !b"PTKCS".contains(&letter) {
            return Err(error!(
                "The grid “:{0}” is unknown. Use P (plane), T (torus), K (Klein bottle), C (cross-surface) or S (sphere).",
                name
            ));
        }
        let mut rest = &text[1..];
        let across = eat_side(&mut rest, name)?;
        let down = if rest.eat(",") && !rest.is_empty() {
            eat_side(&mut rest, name)?
        } else {
            Side { size: across.size, ..Side::default() }
        };
        if !rest.is_empty() {
            return Err(malformed(name));
        }
        let width = across.size;
        let height = down.size;
        let is_endless = width == 0 || height == 0;
        if is_endless && !b"PT".contains(&letter) {
            return Err(error!("The grid “:{0}” has a size of 0, but only a plane or a torus can be endless.", name));
        }
        if (across.is_twisted && down.is_twisted) || (letter != b'K' && (across.is_twisted || down.is_twisted)) {
            return Err(error!("The grid “:{0}” has a star too many: only a Klein bottle takes one.", name));
        }
        let (twisted, straight) = if across.is_twisted { (across, down) } else { (down, across) };
        let shift_is_allowed = match letter {
            b'T' => !is_endless && (across.shift == 0 || down.shift == 0),
            b'K' => straight.shift == 0,
            _ => false,
        };
        if (across.shift != 0 || down.shift != 0) && !shift_is_allowed {
            return Err(error!(
                "The grid “:{0}” cannot be shifted so. Shift one pair of edges of a finite torus, or the twisted pair of a Klein bottle.",
                name
            ));
        }
        let topology = match letter {
            b'T' if width != 0 || height != 0 => Topology::Torus { shift_x: across.shift, shift_y: down.shift },
            b'K' => Topology::Klein {
                twists_top_and_bottom: across.is_twisted,
                shifted: twisted.shift != 0 && twisted.size % 2 == 0,
            },
            b'C' => Topology::CrossSurface,
            b'S' if width == height => Topology::Sphere,
            b'S' => return Err(error!("The grid “:{0}” is a sphere, which must be square.", name)),
            _ => Topology::Plane,
        };
        Ok(Self { topology, width, height })
    }
}

fn malformed(name: &str) -> crate::Error {
    error!("The grid “:{0}” is malformed. Write it as in :T30,20, with sizes up to 2,000,000,000.", name)
}

fn eat_side(rest: &mut &str, name: &str) -> Result<Side> {
    let size = rest.number().unwrap_or(0);
    let is_twisted = rest.eat("*");
    let sign = if rest.eat("-") { -1 } else { i32::from(rest.eat("+")) };
    let shift = if sign == 0 { Some(0) } else { rest.number() };
    match shift {
        Some(shift) if size.max(shift) <= LONGEST_SIDE => {
            Ok(Side { size: size as u32, is_twisted, shift: sign * shift.checked_rem(size).unwrap_or(shift) as i32 })
        }
        _ => Err(malformed(name)),
    }
}

/// The suffix with its colon, or nothing for the unbounded plane.
impl Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.is_unbounded() {
            return Ok(());
        }
        let (across, down) = match self.topology {
            Topology::Sphere => return write!(out, ":S{}", self.width),
            Topology::Plane | Topology::Framed | Topology::CrossSurface => (("", 0), ("", 0)),
            Topology::Torus { shift_x, shift_y } => (("", shift_x), ("", shift_y)),
            Topology::Klein { twists_top_and_bottom: true, shifted } => (("*", i32::from(shifted)), ("", 0)),
            Topology::Klein { twists_top_and_bottom: false, shifted } => (("", 0), ("*", i32::from(shifted))),
        };
        out.write_str(":")?;
        for (before, size, (star, shift)) in [(self.topology.letter(), self.width, across), (',', self.height, down)] {
            write!(out, "{before}{size}{star}")?;
            if shift != 0 {
                write!(out, "{shift:+}")?;
            }
        }
        Ok(())
    }
}
