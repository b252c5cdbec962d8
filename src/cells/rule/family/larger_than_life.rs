//! Larger than Life: a cell counts the live cells in a wide neighbourhood.
//!
//! It has three spellings: `R5,C0,M1,S34..58,B34..45,NM`, `R5,C2,S33-57,B34-45` and `5,34,45,34,58`.

use std::fmt::{self, Display};

use super::Definition;
use super::generations::{faded, fading_colour, fate_if_fading};
use super::verdict::Verdict;
use crate::message::{Message, Result};
use crate::rule::colours::Rgb;
use crate::rule::grid::{Grid, Topology};
use crate::rule::neighbourhood::{Neighbourhood, Surroundings};
use crate::rule::spans::{Spans, eat_spans, gaps, holds, merged, mirrored};
use crate::rule::spelling::{Spelling, wrong_number_of_states};
use crate::scan::{Scan, whole_number, words};

const LONGEST_RANGE: u64 = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LargerThanLife {
    /// 1 to 500.
    pub range: u32,
    /// 2 to 256; those above 1 decay as in Generations.
    pub states: u16,
    pub shape: Shape,
    pub counts_middle: bool,
    /// Inclusive spans of counts. They are the true ones, even with birth on 0.
    pub birth: Spans,
    pub survival: Spans,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Square,
    Diamond,
    /// The cells whose centres are nearer than the range plus a half.
    Disc,
}

impl Definition for LargerThanLife {
    fn parse(spelling: Spelling) -> Option<Result<Self>> {
        let text = spelling.without_spaces();
        let starts_with_range = matches!(text.as_bytes(), [b'R' | b'r', b'0'..=b'9', ..] | [b'0'..=b'9', ..]);
        (starts_with_range && text.bytes().any(|byte| byte == b',')).then(|| Self::read(&text, spelling.name))
    }

    fn spelling(&self) -> String {
        self.to_string()
    }

    fn states(&self) -> u16 {
        self.states
    }

    /// The cells are square, whatever the shape.
    fn neighbourhood(&self) -> Neighbourhood {
        Neighbourhood::Moore
    }

    fn next_state(&self, around: &Surroundings) -> u8 {
        faded(around.state(), self.as_stored(around.is_odd).verdict(around).lives, self.states)
    }

    fn range(&self) -> i64 {
        self.range.into()
    }

    fn is_neighbour(&self, dx: i64, dy: i64) -> bool {
        (dx, dy) != (0, 0) && dx.abs() <= i64::from(self.shape.half_width(self.range, dy.unsigned_abs() as u32))
    }

    fn fate(&self, around: &Surroundings) -> Message {
        fate_if_fading(around.state(), self.states)
            .unwrap_or_else(|| self.as_stored(around.is_odd).verdict(around).fate())
    }

    /// Widens a side shorter than twice the range, as Golly does.
    fn fit(&self, grid: Grid, name: &str) -> Result<Grid> {
        if grid.is_unbounded() {
            if self.fills_space() {
                return Err(error!(
                    "The rule “{0}” has birth on 0 neighbours, so it needs a bounded grid such as :T200,200.",
                    name
                ));
            }
            return Ok(grid);
        }
        let is_plain = matches!(grid.topology, Topology::Plane | Topology::Torus { shift_x: 0, shift_y: 0 });
        if !is_plain || grid.width == 0 || grid.height == 0 {
            return Err(error!(
                "The rule “{0}” needs a plane or an unshifted torus with both sides bounded, or no bounds at all.",
                name
            ));
        }
        Ok(Grid { width: grid.width.max(2 * self.range), height: grid.height.max(2 * self.range), ..grid })
    }

    fn has_b0(&self) -> bool {
        self.states == 2 && holds(&self.birth, 0)
    }

    fn alternates(&self) -> bool {
        self.has_b0() && !holds(&self.survival, self.most_neighbours())
    }

    /// Fading cells cannot be inverted, so these rules are run as they are written.
    fn fills_space(&self) -> bool {
        self.states > 2 && holds(&self.birth, 0)
    }

    fn has_apgcodes(&self) -> bool {
        self.states == 2
    }

    fn fades(&self) -> bool {
        true
    }

    fn colour(&self, state: usize) -> Option<Rgb> {
        fading_colour(state, self.states)
    }

    fn description(&self) -> Message {
        message!("Larger than Life: a cell counts the live cells up to {0} away.", self.range)
    }
}

impl Shape {
    /// How far the neighbourhood reaches to each side, in the row `dy` above or below the middle.
    pub fn half_width(self, range: u32, dy: u32) -> u32 {
        match self {
            Self::Square => range,
            Self::Diamond => range - dy,
            Self::Disc => (range * range + range - dy * dy).isqrt(),
        }
    }

    fn letter(self) -> char {
        match self {
            Self::Square => 'M',
            Self::Diamond => 'N',
            Self::Disc => 'C',
        }
    }
}

impl LargerThanLife {
    /// The highest count that a cell can have.
    pub fn most_neighbours(&self) -> u32 {
        let row = |dy| 2 * self.shape.half_width(self.range, dy) + 1;
        row(0) + 2 * (1..=self.range).map(row).sum::<u32>() - u32::from(!self.counts_middle)
    }

    /// The rule that the stored cells follow from a generation of this parity. As under any two-state rule, a generation
    /// whose background is alive is stored inverted.
    pub fn as_stored(&self, is_odd: bool) -> Self {
        let mut rule = self.clone();
        if !self.has_b0() {
            return rule;
        }
        rule.leave_out_middle();
        let (most, alternates) = (rule.most_neighbours(), self.alternates());
        if is_odd || !alternates {
            (rule.birth, rule.survival) = (mirrored(&rule.survival, most), mirrored(&rule.birth, most));
        }
        if !is_odd || !alternates {
            (rule.birth, rule.survival) = (gaps(&rule.birth, most), gaps(&rule.survival, most));
        }
        rule
    }

    fn leave_out_middle(&mut self) {
        let itself = u32::from(std::mem::take(&mut self.counts_middle));
        let most = self.most_neighbours();
        (self.birth, self.survival) = (merged(&self.birth, most, 0), merged(&self.survival, most, itself));
    }

    /// Reads a rule string that has no spaces and no grid. `name` is what messages call it.
    #[inline(never)]
    fn read(text: &str, name: &str) -> Result<Self> {
        let malformed = || {
            error!(
                "The Larger than Life rule “{0}” is malformed. Write it as R5,C0,M1,S34..58,B34..45,NM or R5,C2,S33-57,B34-45.",
                name
            )
        };
        let numbers: Option<Vec<u64>> = words(text, |byte| byte == b',').map(whole_number).collect();
        if let Some([range, birth_from, birth_to, survival_from, survival_to]) = numbers.as_deref() {
            return Self::read(
                &format!("R{range},C0,M1,S{survival_from}..{survival_to},B{birth_from}..{birth_to}"),
                name,
            );
        }
        let mut rest = text;
        let mut field = |label| if rest.eat(label) { rest.number() } else { None };
        let (range, states, middle) =
            (field("R").ok_or_else(malformed)?, field(",C").unwrap_or(2), field(",M").unwrap_or(0));
        let survival = eat_spans(&mut rest, ",S").ok_or_else(malformed)?;
        let birth = eat_spans(&mut rest, ",B").ok_or_else(malformed)?;
        let shape = match rest.to_ascii_uppercase().as_bytes() {
            b"" | b",NM" => Shape::Square,
            b",NN" => Shape::Diamond,
            b",NC" => Shape::Disc,
            [b',', b'N', ..] => {
                return Err(error!(
                    "The rule “{0}” has a neighbourhood that is not supported. Use NM, NN or NC.",
                    name
                ));
            }
            _ => return Err(malformed()),
        };
        if middle > 1 {
            return Err(malformed());
        }
        if !(1..=LONGEST_RANGE).contains(&range) {
            return Err(error!("The rule “{0}” must have a range from 1 to {1}.", name, LONGEST_RANGE));
        }
        if states > 256 {
            return Err(wrong_number_of_states(name));
        }
        let mut rule = Self {
            range: range as u32,
            states: states.max(2) as u16,
            shape,
            counts_middle: middle == 1,
            birth,
            survival,
        };
        let most = rule.most_neighbours();
        if rule.birth.iter().chain(&rule.survival).any(|&(from, to)| from > to || to > most) {
            return Err(error!(
                "The rule “{0}” needs each span of counts to run upwards, within 0 to {1}.",
                name, most
            ));
        }
        rule.birth = merged(&rule.birth, most, 0);
        rule.survival = merged(&rule.survival, most, 0);
        if rule.counts_middle && !rule.has_single_spans() {
            // Lists can only be written in the spelling that leaves the cell itself out.
            rule.leave_out_middle();
        }
        Ok(rule)
    }

    fn has_single_spans(&self) -> bool {
        self.birth.len() == 1 && self.survival.len() == 1
    }

    fn verdict(&self, around: &Surroundings) -> Verdict {
        let (is_alive, itself) = (around.state() == 1, u32::from(self.counts_middle));
        let neighbours = self.live_neighbours(around).len() as u32;
        let (spans, count) = if is_alive { (&self.survival, neighbours + itself) } else { (&self.birth, neighbours) };
        let lives = holds(spans, count);
        let limits = self.survival.iter().copied().reduce(|all, span| (all.0.min(span.0), all.1.max(span.1)));
        let survival =
            limits.and_then(|(fewest, most)| Some((fewest.saturating_sub(itself), most.checked_sub(itself)?)));
        Verdict { is_alive, lives, neighbours, survival, depends_on_arrangement: false }
    }
}

impl Display for LargerThanLife {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let is_classic = self.has_single_spans();
        write!(out, "R{},C{}", self.range, if is_classic && self.states == 2 { 0 } else { self.states })?;
        if is_classic {
            write!(out, ",M{}", u32::from(self.counts_middle))?;
        }
        for (label, spans) in [(",S", &self.survival), (",B", &self.birth)] {
            out.write_str(label)?;
            for (index, (from, to)) in spans.iter().enumerate() {
                write!(out, "{}{from}", if index == 0 { "" } else { "," })?;
                if is_classic || from != to {
                    write!(out, "{}{to}", if is_classic { ".." } else { "-" })?;
                }
            }
        }
        if is_classic || self.shape != Shape::Square { write!(out, ",N{}", self.shape.letter()) } else { Ok(()) }
    }
}
