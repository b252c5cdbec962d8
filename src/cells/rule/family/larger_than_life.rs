//! Larger than Life: a cell counts the live cells in a wide neighbourhood.
//!
//! It has three spellings: `R5,C0,M1,S34..58,B34..45,NM`, `R5,C2,S33-57,B34-45` and `5,34,45,34,58`.

use std::fmt::{self, Display};

use super::Definition;
use super::generations::{faded, fading_colour, fate_if_fading};
use super::verdict::NeighbourVerdict;
use crate::message::{Message, Result};
use crate::rule::colours::Rgb;
use crate::rule::grid::{Grid, Topology};
use crate::rule::neighbourhood::{Lattice, Neighbourhood, Surroundings};
use crate::rule::shape::Shape;
use crate::rule::spans::{Spans, eat_spans, gaps, holds, merged, mirrored};
use crate::rule::spelling::{Spelling, wrong_number_of_states};
use crate::scan::{Scan, whole_number, words};

const LONGEST_RANGE: u64 = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LargerThanLife {
    /// From 1 to what the shape allows.
    pub range: u32,
    /// 2 to 256; those above 1 decay as in Generations.
    pub states: u16,
    pub shape: Shape,
    /// What a neighbour in each state counts for. Without them, only state 1 counts.
    pub state_weights: Vec<u8>,
    pub counts_middle: bool,
    /// Whether triangles point the other way.
    pub is_upturned: bool,
    /// Inclusive spans of counts. They are the true ones, even with birth on 0.
    pub birth: Spans,
    pub survival: Spans,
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

    fn neighbourhood(&self) -> Neighbourhood {
        Neighbourhood::Moore
    }

    fn next_state(&self, around: &Surroundings) -> u8 {
        faded(around.state(), self.as_stored(around.is_odd).verdict(around).lives, self.states)
    }

    fn range(&self) -> i64 {
        self.shape.reach(self.range).into()
    }

    fn lattice(&self) -> Lattice {
        if self.is_upturned { Lattice::Upturned } else { self.shape.lattice() }
    }

    /// Only where places differ in weight is the cell its own neighbour. `counts_middle` comes on top of that.
    fn weight(&self, dx: i64, dy: i64) -> i32 {
        let is_weighted = matches!(self.shape, Shape::Gaussian | Shape::Weighted(..));
        if is_weighted || (dx, dy) != (0, 0) { self.shape.weight(self.range as i32, dx as i32, dy as i32) } else { 0 }
    }

    fn weight_of_state(&self, state: u8, _: u8) -> i32 {
        self.state_weights.get(usize::from(state)).map_or((state == 1).into(), |&weight| weight.into())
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
                    "The rule “{0}” brings empty space to life, so it needs a bounded grid such as :T200,200.",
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
        let least = 2 * self.shape.reach(self.range);
        Ok(Grid { width: grid.width.max(least), height: grid.height.max(least), ..grid })
    }

    fn has_b0(&self) -> bool {
        self.states == 2 && holds(&self.birth, 0)
    }

    fn alternates(&self) -> bool {
        self.has_b0() && !holds(&self.survival, self.most_neighbours())
    }

    /// Fading cells cannot be inverted, so these rules are run as they are written. Dead cells may have a weight too.
    fn fills_space(&self) -> bool {
        let count = u32::try_from(self.count_in_empty_space());
        count.is_ok_and(|count| [false, true].iter().any(|&is_odd| holds(&self.as_stored(is_odd).birth, count)))
    }

    fn has_apgcodes(&self) -> bool {
        self.states == 2 && self.shape.is_isotropic()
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

impl LargerThanLife {
    fn sum_of_weights(&self, least: i32) -> i32 {
        let reach = self.range();
        (-reach..=reach).flat_map(|dy| (-reach..=reach).map(move |dx| self.weight(dx, dy).max(least))).sum()
    }

    /// The highest count that a cell can have.
    pub fn most_neighbours(&self) -> u32 {
        let heaviest = self.state_weights.iter().max().map_or(1, |&weight| weight.into());
        self.sum_of_weights(0) as u32 * heaviest + u32::from(self.counts_middle)
    }

    pub fn count_in_empty_space(&self) -> i32 {
        match self.weight_of_state(0, 0) {
            0 => 0,
            weight => weight * self.sum_of_weights(i32::MIN),
        }
    }

    /// As in Golly, the top-left triangle of a bounded grid points down.
    pub(in crate::rule) fn lay_on(&mut self, grid: &Grid) {
        self.is_upturned = self.shape.lattice().is_triangular() && (grid.width / 2 + grid.height / 2) % 2 == 1;
    }

    /// The rule that the stored cells follow from a generation of this parity. As under any two-state rule, a generation
    /// whose background is alive is stored inverted.
    pub fn as_stored(&self, is_odd: bool) -> Self {
        let mut rule = self.clone();
        if !self.has_b0() {
            return rule;
        }
        rule.leave_out_middle();
        let most = rule.most_neighbours();
        let alternates = self.alternates();
        if is_odd || !alternates {
            let birth = mirrored(&rule.survival, most);
            rule.survival = mirrored(&rule.birth, most);
            rule.birth = birth;
        }
        if !is_odd || !alternates {
            rule.birth = gaps(&rule.birth, most);
            rule.survival = gaps(&rule.survival, most);
        }
        rule
    }

    fn leave_out_middle(&mut self) {
        let itself = u32::from(std::mem::take(&mut self.counts_middle));
        let most = self.most_neighbours();
        self.birth = merged(&self.birth, most, 0);
        self.survival = merged(&self.survival, most, itself);
    }

    /// Reads a rule string that has no spaces and no grid. `name` is what messages call it.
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
        let range = field("R").ok_or_else(malformed)?;
        let states = field(",C").unwrap_or(2);
        let middle = field(",M").unwrap_or(0);
        let survival = eat_spans(&mut rest, ",S").ok_or_else(malformed)?;
        let birth = eat_spans(&mut rest, ",B").ok_or_else(malformed)?;
        let letters = if rest.is_empty() {
            "M"
        } else if rest.eat(",N") {
            rest
        } else {
            ""
        }
        .to_ascii_uppercase();
        if middle > 1 || letters.is_empty() {
            return Err(malformed());
        }
        let out_of_range = |longest| error!("The rule “{0}” must have a range from 1 to {1}.", name, longest);
        if !(1..=LONGEST_RANGE).contains(&range) {
            return Err(out_of_range(LONGEST_RANGE));
        }
        let Some((shape, state_weights)) = Shape::read(letters.as_bytes(), range as usize) else {
            let places = (2 * range + 1).pow(2);
            return Err(match letters.as_bytes()[0] {
                b'W' => error!(
                    "The rule “{0}” needs {1} weights after NW, each of one hexadecimal digit or each of two.",
                    name, places
                ),
                b'@' => error!("The rule “{0}” needs {1} hexadecimal digits after N@.", name, places / 4),
                _ => error!(
                    "The rule “{0}” has an unknown neighbourhood. After N comes one of M N C 2 B D + X * # H A 3 L G W @.",
                    name
                ),
            });
        };
        if range > u64::from(shape.longest_range()) {
            return Err(out_of_range(shape.longest_range().into()));
        }
        if !state_weights.is_empty() && state_weights.len() as u64 != states.max(2) {
            return Err(error!("The rule “{0}” needs one weight for each of its states.", name));
        }
        if states > 256 {
            return Err(wrong_number_of_states(name));
        }
        let mut rule = Self {
            range: range as u32,
            states: states.max(2) as u16,
            counts_middle: middle == 1 && !matches!(shape, Shape::Weighted(..)),
            is_upturned: false,
            shape,
            state_weights,
            birth,
            survival,
        };
        let most = rule.most_neighbours();
        if rule
            .birth
            .iter()
            .chain(&rule.survival)
            .any(|&(from, to)| from > to || to > most + u32::from(middle == 1 && !rule.counts_middle))
        {
            return Err(error!(
                "The rule “{0}” needs each span of counts to run upwards, within 0 to {1}.",
                name, most
            ));
        }
        rule.birth = merged(&rule.birth, most, 0);
        rule.survival = merged(&rule.survival, most, 0);
        if rule.counts_middle && (!rule.has_single_spans() || rule.has_b0()) {
            // Only the spelling that leaves the cell itself out can have lists, and Golly inverts only that one rightly.
            rule.leave_out_middle();
        }
        Ok(rule)
    }

    fn has_single_spans(&self) -> bool {
        self.birth.len() == 1 && self.survival.len() == 1
    }

    fn verdict(&self, around: &Surroundings) -> NeighbourVerdict {
        let is_alive = around.state() == 1;
        let itself = u32::from(self.counts_middle);
        let mut sum = 0;
        self.for_each_neighbour(around, &mut |_, _, weight| sum += weight);
        let neighbours = sum.max(0) as u32;
        let (spans, count) = if is_alive { (&self.survival, neighbours + itself) } else { (&self.birth, neighbours) };
        let lives = sum >= 0 && holds(spans, count);
        let limits = self.survival.iter().copied().reduce(|all, span| (all.0.min(span.0), all.1.max(span.1)));
        let survival =
            limits.and_then(|(fewest, most)| Some((fewest.saturating_sub(itself), most.checked_sub(itself)?)));
        NeighbourVerdict { is_alive, lives, neighbours, survival, depends_on_arrangement: false }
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
        let shape = self.shape.spelling(&self.state_weights);
        if is_classic || self.shape != Shape::Square { write!(out, ",N{shape}") } else { Ok(()) }
    }
}
