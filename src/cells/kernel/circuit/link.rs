//! Loading compiled circuits into the running program, and calling them.
//!
//! A wasm function pointer is an index into the program's function table. The generated module shares this program's
//! memory, and its functions are put into that table, so a call to one is an ordinary indirect call.

use super::gates::Circuit;
use super::{assembler, compile};
use crate::kernel::{Around, Batch, Block, Change, Kernel, Traits};
use crate::pattern::Square;
use js_sys::WebAssembly::{Instance, Module, Table};
use js_sys::wasm_bindgen::{self, JsCast};
use js_sys::{Object, Reflect, Uint8Array};
use std::cell::RefCell;

type Routine = unsafe extern "C" fn(usize, usize, usize, usize, usize, usize, usize, usize) -> u32;

thread_local! {
    /// The table can only grow, so the places of dropped kernels are used again.
    static FREE_SLOTS: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

pub struct Compiled {
    /// `advance_batch`, `advance_unchecked` and `advance_alone` for even generations, and then for odd ones.
    routines: [Routine; 6],
    traits: Traits,
}

impl Compiled {
    /// `None` if the host will not compile wasm at run time.
    pub fn new(circuits: &[Circuit], traits: Traits) -> Option<Self> {
        assert!(circuits.iter().all(|circuit| circuit.outputs.len() == traits.planes));
        let mut functions = Vec::new();
        for circuit in circuits {
            functions.extend(
                [compile::advance_batch, compile::advance_unchecked, compile::advance_alone]
                    .map(|write| write(circuit)),
            );
        }
        let module = Module::new(&Uint8Array::from(&assembler::module(&functions)[..])).ok()?;
        let imports = Object::new();
        let namespace = Object::new();
        Reflect::set(&namespace, &"m".into(), &wasm_bindgen::memory()).ok()?;
        Reflect::set(&imports, &"m".into(), &namespace).ok()?;
        let exports = Instance::new(&module, &imports).ok()?.exports();
        let table: Table = wasm_bindgen::function_table().unchecked_into();
        let install = |index: u32| {
            let function = Reflect::get_u32(&exports, index % functions.len() as u32).ok()?;
            let slot = FREE_SLOTS.with_borrow_mut(Vec::pop).or_else(|| table.grow(1).ok())?;
            table.set(slot, function.unchecked_ref()).ok()?;
            // SAFETY: the slot, never 0, holds a function of `Routine`'s signature until this kernel is dropped.
            Some(unsafe { std::mem::transmute::<u32, Routine>(slot) })
        };
        Some(Self { routines: [install(0)?, install(1)?, install(2)?, install(3)?, install(4)?, install(5)?], traits })
    }

    #[inline(always)]
    fn run(&self, routine: usize, Batch { from, into, odd, blocks, listed, due }: Batch) -> u32 {
        let count = blocks.len();
        assert!(!listed.is_empty() && count <= due.len() && count * self.traits.planes <= from.len().min(into.len()));
        let [from, list] = [from.as_ptr() as usize, listed.as_ptr() as usize];
        let [into, blocks, due] = [into.as_mut_ptr() as usize, blocks.as_mut_ptr() as usize, due.as_mut_ptr() as usize];
        // SAFETY: every slice has room for `count` blocks. `Blocks` holds no link beyond that, and the routine traps on
        // a listed index beyond it.
        unsafe { self.routine(routine, odd)(from, into, blocks, due, list, listed.len(), (!odd).into(), count) }
    }

    #[inline(always)]
    fn routine(&self, index: usize, odd: bool) -> Routine {
        self.routines[3 * usize::from(odd) + index]
    }
}

impl Drop for Compiled {
    fn drop(&mut self) {
        FREE_SLOTS.with_borrow_mut(|free| free.extend(self.routines.map(|routine| routine as usize as u32)));
    }
}

impl Kernel for Compiled {
    fn traits(&self) -> Traits {
        self.traits
    }

    fn advance(&self, from: &[Square], around: &Around, odd: bool, into: &mut [Square]) -> Change {
        let blocks_in_from = from.len() / self.traits.planes;
        assert!(into.len() >= self.traits.planes && around.iter().all(|&index| (index as usize) < blocks_in_from));
        let mut block = Block { around: *around, watched: u16::MAX, changes: [0; 2] };
        let mut due = 0u8;
        let listed = 0u32;
        let [from, list] = [from.as_ptr() as usize, &raw const listed as usize];
        let [into, block, due] = [into.as_mut_ptr() as usize, &raw mut block as usize, &raw mut due as usize];
        // SAFETY: this is a batch of one block, whose links have just been checked against `from`. They never index
        // `due`: every change is watched, so the routine returns before it flags a neighbour.
        let stop = unsafe { self.routine(0, odd)(from, into, block, due, list, 1, (!odd).into(), 1) };
        Change(stop & 0x1ff)
    }

    fn advance_batch(&self, batch: Batch) -> (usize, Option<Change>) {
        let count = batch.listed.len();
        match self.run(0, batch) {
            0 => (count, None),
            stop => (count + 1 - (stop >> 9) as usize, Some(Change(stop & 0x1ff))),
        }
    }

    fn advance_unchecked(&self, batch: Batch) {
        self.run(1, batch);
    }

    fn advance_alone(&self, planes: &mut [Square], odd: bool, generations: u32) {
        let planes = planes[..self.traits.planes].as_mut_ptr();
        let at_once = if self.traits.alternates { 1 } else { generations as usize };
        let mut done = 0;
        while done < generations as usize {
            // SAFETY: the routine touches only these planes.
            unsafe { self.routine(2, odd ^ (done % 2 == 1))(planes as usize, at_once, 0, 0, 0, 0, 0, 0) };
            done += at_once;
        }
    }
}
