//! Turning a circuit into wasm.
//!
//! The circuit is written out once for each of a square's eight vectors. Equal values are computed only once, so the
//! work on a row, such as its sum, is shared by the three vectors that see it.

use super::STRIDE;
use super::assembler::*;
use super::gates::{Circuit, Logic, SignalSource};
use crate::kernel::Block;
use crate::pattern::Square;
use std::cell::Cell;
use std::mem::offset_of;

const VECTOR: usize = 16;

fn offset(plane: usize, vector: usize) -> usize {
    plane * size_of::<Square>() + vector * VECTOR
}

/// Gives a plane's cells moved into line with the middle ones: x from 0 to 2, and the vector from 0 (the rows above
/// the square's first vector) to 9 (those below its last).
type Inputs<'a> = &'a dyn Fn(&mut Function, usize, usize, usize) -> Local;

/// The outputs for one vector of cells.
fn write_gates(function: &mut Function, circuit: &Circuit, vector: usize, inputs: Inputs) -> Vec<Local> {
    let mut locals = vec![Local(0); circuit.sources.len()];
    for (index, _) in circuit.needed_by(&circuit.outputs).iter().enumerate().filter(|(_, needed)| **needed) {
        locals[index] = match circuit.sources[index] {
            SignalSource::Constant(value) => function.splat(-i16::from(value)),
            SignalSource::Input(index) => inputs(function, index / 9, index % 3, circuit.row_of(index, vector)),
            SignalSource::Gate(logic, a, b) => {
                let instruction = match logic {
                    Logic::And => Vector::And,
                    Logic::Or => Vector::Or,
                    Logic::Xor => Vector::Xor,
                    Logic::AndNot => Vector::AndNot,
                };
                function.binary(instruction, locals[a.0], locals[b.0])
            }
        };
    }
    circuit.outputs.iter().map(|output| locals[output.0]).collect()
}

/// The parameters of the routines that advance a batch: the addresses of its slices, how many blocks are listed, the
/// parity of the new generation, and how many blocks there are.
const FROM: Local = Local(0);
const INTO: Local = Local(1);
const BLOCKS: Local = Local(2);
const DUE: Local = Local(3);
const LISTED: Local = Local(4);
const LEFT: Local = Local(5);
const PARITY: Local = Local(6);
const COUNT: Local = Local(7);
/// Their locals. The addresses of the nine blocks that are read come last.
const BLOCK: Local = Local(8);
const TARGET: Local = Local(9);
const CHANGE: Local = Local(10);
const AROUND: Local = Local(11);

/// `Kernel::advance_batch`. It returns 0, or a watched `Change` in the low 9 bits and above them how many blocks were
/// left, counting that one.
pub fn advance_batch(circuit: &Circuit) -> Function {
    for_each_block(circuit, &|function| {
        // What changed in the rows near the top, in any row, and in those near the bottom.
        let mut changed = [None; 3];
        write_advance(function, circuit, &mut |function, vector, offset, next| {
            let old = function.value(Code::default().get(TARGET).access(Vector::Load, offset));
            let difference = function.binary(Vector::Xor, old, next);
            let part = &mut changed[usize::from(vector >= STRIDE) + usize::from(vector >= 8 - STRIDE)];
            *part = Some(part.map_or(difference, |so_far| function.binary(Vector::Or, so_far, difference)));
        });
        let zero = function.splat(0);
        write_change(function, changed.map(|part| part.unwrap_or(zero)));
        let code = function.code.set(CHANGE);

        code.get(CHANGE).get(BLOCK).memory(LOAD_16, offset_of!(Block, watched)).bytes(&[I32_AND]).bytes(&IF);
        code.get(LEFT).constant(9).bytes(&[I32_SHL]).get(CHANGE).bytes(&[I32_OR, RETURN, END]);

        let changes = offset_of!(Block, changes);
        code.get(BLOCK).get(PARITY).bytes(&[I32_ADD]).get(BLOCK).get(PARITY).bytes(&[I32_ADD]).memory(LOAD_8, changes);
        code.get(CHANGE).bytes(&[I32_OR]).memory(STORE_8, changes);
        // Branches here would be unpredictable, so a neighbour that is not reached is swapped for block 0.
        for direction in 0..9 {
            code.get(BLOCK).memory(LOAD_32, direction * 4).constant(0).get(CHANGE).constant(1 << direction);
            code.bytes(&[I32_AND, SELECT]).get(DUE).bytes(&[I32_ADD]).constant(1).memory(STORE_8, 0);
        }
    })
}

/// `Kernel::advance_unchecked`.
pub fn advance_unchecked(circuit: &Circuit) -> Function {
    for_each_block(circuit, &|function| {
        write_advance(function, circuit, &mut |_, _, _, _| {});
        function.code.get(BLOCK).get(PARITY).bytes(&[I32_ADD]).constant(1).memory(STORE_8, offset_of!(Block, changes));
    })
}

fn for_each_block(circuit: &Circuit, write_body: &dyn Fn(&mut Function)) -> Function {
    let mut function = Function::default();
    let code = function.code.bytes(&LOOP);
    // The index is checked here, and not beforehand, because a batch is resumed after every watched change.
    let index = TARGET;
    code.get(LISTED).memory(LOAD_32, 0).set(index);
    code.get(index).get(COUNT).bytes(&[U32_AT_LEAST]).bytes(&IF).bytes(&[TRAP, END]);
    code.get(index).element(BLOCKS, size_of::<Block>()).set(BLOCK);
    code.get(index).element(INTO, offset(circuit.outputs.len(), 0)).set(TARGET);
    write_body(&mut function);
    let code = function.code.get(LISTED).constant(4).bytes(&[I32_ADD]).set(LISTED);
    code.get(LEFT).constant(1).bytes(&[I32_SUB]).set(LEFT);
    code.get(LEFT).bytes(&REPEAT_IF).bytes(&[END]).constant(0);
    function
}

/// Is told a vector's number, its offset in the target and its new value, before that is stored.
type Observer<'a> = &'a mut dyn FnMut(&mut Function, usize, usize, Local);

/// Advances one block into the target.
fn write_advance(function: &mut Function, circuit: &Circuit, observe: Observer) {
    // An address is worked out when it is first needed, so that few are held at once.
    let is_known: [Cell<bool>; 9] = Default::default();
    let load = |function: &mut Function, direction: usize, plane: usize, vector: usize| {
        let address = Local(AROUND.0 + direction as u32);
        if !is_known[direction].replace(true) {
            let index = function.code.get(BLOCK).memory(LOAD_32, direction * 4);
            index.element(FROM, offset(circuit.outputs.len(), 0)).set(address);
        }
        function.value(Code::default().get(address).access(Vector::Load, offset(plane, vector)))
    };
    let inputs = |function: &mut Function, plane: usize, x: usize, vector: usize| {
        let mut rows = |column: usize| {
            let mut load = |row: usize, vector: usize| load(function, column * 3 + row, plane, vector);
            let (upper, lower, lanes) = match vector {
                0 => (load(0, 7), load(1, 7), [3, 4, 5, 6]),
                9 => (load(1, 0), load(2, 0), [1, 2, 3, 4]),
                _ => return load(1, vector - 1),
            };
            function.lanes(upper, lower, lanes)
        };
        let own = rows(1);
        let beside = rows(x);
        let (inwards, outwards) = match x {
            0 => (Vector::ShiftLeft, Vector::ShiftRight),
            2 => (Vector::ShiftRight, Vector::ShiftLeft),
            _ => return own,
        };
        let moved = function.shift(inwards, own, 1);
        let carried = function.shift(outwards, beside, 31);
        function.binary(Vector::Or, moved, carried)
    };
    for vector in 0..8 {
        for (plane, next) in write_gates(function, circuit, vector, &inputs).into_iter().enumerate() {
            observe(function, vector, offset(plane, vector), next);
            function.code.get(TARGET).get(next).access(Vector::Store, offset(plane, vector));
        }
    }
}

/// Leaves the `Change` on the stack, given what changed in the first vectors, the middle ones and the last.
fn write_change(function: &mut Function, [first, middle, last]: [Local; 3]) {
    let ends = function.binary(Vector::Or, first, last);
    let mut columns = function.binary(Vector::Or, ends, middle);
    for lanes in [[2, 3, 0, 1], [1, 0, 3, 2]] {
        let swapped = function.lanes(columns, columns, lanes);
        columns = function.binary(Vector::Or, columns, swapped);
    }
    // Three lanes: the top rows, any row, and the bottom rows. Their end bits give the west and the east columns.
    let zero = function.splat(0);
    let full = function.splat(-1);
    let upper = function.lanes(first, columns, [0, 4, 1, 5]);
    let lower = function.lanes(last, full, [2, 6, 3, 7]);
    let rows = function.lanes(upper, lower, [0, 1, 6, 7]);
    let [west, east] =
        [Vector::ShiftLeft, Vector::ShiftRight].map(|shift| function.shift(shift, rows, 32 - STRIDE as i16));
    function.code.constant(0x1ff);
    for (column, lanes) in (0..).zip([west, rows, east]) {
        let unchanged = function.binary(Vector::Equal, lanes, zero);
        function.code.get(unchanged).vector(Vector::SignBits).constant(3 * column).bytes(&[I32_SHL, I32_XOR]);
    }
}

/// `Kernel::advance_alone`, as a function of the planes' address and the generations, at least 1.
/// The cells stay in registers from one generation to the next.
pub fn advance_alone(circuit: &Circuit) -> Function {
    let planes = Local(0);
    let generations = Local(1);
    let mut function = Function::default();
    let cells: Vec<_> = (0..circuit.outputs.len() * 8).map(|_| function.new_local()).collect();
    for (index, &local) in cells.iter().enumerate() {
        function.code.get(planes).access(Vector::Load, index * VECTOR).set(local);
    }
    function.code.bytes(&LOOP);
    // Copies, since an output may be an input itself, and must keep its value while the cells are overwritten.
    let old: Vec<_> = cells.iter().map(|&local| function.value(Code::default().get(local))).collect();
    let inputs = |function: &mut Function, plane: usize, x: usize, vector: usize| {
        let rows = old[plane * 8 + (vector + 7) % 8];
        let rows = match vector {
            0 => function.lanes(rows, rows, [3, 0, 1, 2]),
            9 => function.lanes(rows, rows, [1, 2, 3, 0]),
            _ => rows,
        };
        if x == 1 { rows } else { function.shift(if x == 0 { Vector::ShiftLeft } else { Vector::ShiftRight }, rows, 1) }
    };
    for vector in 0..8 {
        for (plane, next) in write_gates(&mut function, circuit, vector, &inputs).into_iter().enumerate() {
            function.code.get(next).set(cells[plane * 8 + vector]);
        }
    }
    function.code.get(generations).constant(1).bytes(&[I32_SUB]).set(generations);
    function.code.get(generations).bytes(&REPEAT_IF).bytes(&[END]);
    for (index, &local) in cells.iter().enumerate() {
        function.code.get(planes).get(local).access(Vector::Store, index * VECTOR);
    }
    function.code.constant(0);
    function
}
