//! Rules on the nearest neighbours, as logic circuits that work on 128 cells at once.
//!
//! A circuit gives one cell's next state from the bits of the states in the 3 × 3 around it. Since the cells are
//! bit-sliced, each gate is one vector instruction. In a browser the circuit is compiled, on the spot, to a small wasm
//! module of straight-line code, so any rule runs as if its kernel had been written by hand. Elsewhere, or if that is
//! refused, the same circuit is interpreted.

#[cfg(target_arch = "wasm32")]
mod assembler;
#[cfg(target_arch = "wasm32")]
mod compile;
mod cover;
mod gates;
#[cfg(target_arch = "wasm32")]
mod link;
mod refine;
pub mod synthesis;
mod truth;

pub use gates::{Circuit, Signal};

use super::{Around, Change, Kernel, Traits};
use crate::pattern::Square;
use std::rc::Rc;
use wide::u32x4;

/// The cell's own place in its 3 × 3, in reading order.
pub const MIDDLE: usize = 4;

/// Looking for changes and waking neighbours takes a third as long as Life's gates. A longer stride saves more of that,
/// but wakes more tiles.
const STRIDE: usize = 3;

/// The kernel of one circuit, or of one for even generations and one for odd.
pub fn kernel(circuits: Vec<Circuit>) -> Rc<dyn Kernel> {
    let cost = 15 + circuits[0].size() as u32 * 2 / 3;
    let planes = circuits[0].outputs.len();
    let alternates = circuits.len() > 1;
    let traits = Traits { planes, alternates, stride: STRIDE, cost, ..Traits::NEAREST };
    #[cfg(target_arch = "wasm32")]
    if let Some(compiled) = link::Compiled::new(&circuits, traits) {
        return Rc::new(compiled);
    }
    Rc::new(Interpreted { circuits, traits: Traits { cost: cost * 10, ..traits } })
}

struct Interpreted {
    circuits: Vec<Circuit>,
    traits: Traits,
}

impl Kernel for Interpreted {
    fn traits(&self) -> Traits {
        self.traits
    }

    fn advance(&self, from: &[Square], around: &Around, odd: bool, into: &mut [Square]) -> Change {
        let input = |index: usize| {
            let plane = index / 9;
            let x = index % 3;
            let y = index / 3 % 3;
            let column = |x: usize| {
                let square = |y: usize| &from[around[x * 3 + y] as usize * into.len() + plane].0;
                let mut rows = Square(*square(1));
                if y == 0 {
                    let [.., above] = square(0)[7].to_array();
                    let [a, b, c, _] = rows.0[7].to_array();
                    rows.0.copy_within(..7, 1);
                    rows.0[0] = u32x4::from_array([above, a, b, c]);
                } else if y == 2 {
                    let [_, a, b, c] = rows.0[0].to_array();
                    let [below, ..] = square(2)[0].to_array();
                    rows.0.copy_within(1.., 0);
                    rows.0[7] = u32x4::from_array([a, b, c, below]);
                }
                rows
            };
            match x {
                0 => column(1).zip(&column(0), |own, west| own << 1 | west >> 31),
                1 => column(1),
                _ => column(1).zip(&column(2), |own, east| own >> 1 | east << 31),
            }
        };
        let next = self.circuits[usize::from(odd) % self.circuits.len()].evaluate(&input);
        Change::by_writing(&next[..into.len()], into, 0, &self.traits)
    }
}
