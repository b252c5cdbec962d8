//! Turning a circuit into wasm.
//!
//! The circuit is written out once for each of a square's eight vectors. Equal values are computed only once, so the
//! work on a row, such as its sum, is shared by the three vectors that see it.

use super::assembler::*;
use super::gates::{Circuit, Logic, Source};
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
            Source::Constant(value) => function.splat(-i16::from(value)),
            Source::Input(index) => inputs(function, index / 9, index % 3, vector + index / 3 % 3),
            Source::Gate(logic, a, b) => {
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

/// `Kernel::advance_batch`. It takes the addresses of `from`, `into`, `blocks`, `stirred` and `listed`, the length of
/// the last, and the parity of the new generation. It returns 0, or a watched `Change` in the low 9 bits and above them
/// how many blocks were left, counting that one.
pub fn advance_batch(circuit: &Circuit) -> Function {
    let [from, into, blocks, stirred, listed, left, parity, block, target, change] =
        std::array::from_fn(|index| Local(index as u32));
    let mut function = Function::default();
    let code = function.code.bytes(&LOOP);
    code.get(listed).memory(LOAD_32, 0).element(blocks, size_of::<Block>()).set(block);
    code.get(listed).memory(LOAD_32, 0).element(into, offset(circuit.outputs.len(), 0)).set(target);
    write_advance(&mut function, circuit, from, block, target);
    let code = function.code.set(change);

    code.get(change).get(block).memory(LOAD_16, offset_of!(Block, watched)).bytes(&[I32_AND]).bytes(&IF);
    code.get(left).constant(9).bytes(&[I32_SHL]).get(change).bytes(&[I32_OR, RETURN, END]);

    let changes = offset_of!(Block, changes);
    code.get(block).get(parity).bytes(&[I32_ADD]).get(block).get(parity).bytes(&[I32_ADD]).memory(LOAD_8, changes);
    code.get(change).bytes(&[I32_OR]).memory(STORE_8, changes);
    // Branches here would be unpredictable, so a neighbour that is not reached is swapped for block 0.
    for direction in 0..9 {
        code.get(block).memory(LOAD_32, direction * 4).constant(0).get(change).constant(1 << direction);
        code.bytes(&[I32_AND, SELECT]).get(stirred).bytes(&[I32_ADD]).constant(1).memory(STORE_8, 0);
    }

    code.get(listed).constant(4).bytes(&[I32_ADD]).set(listed);
    code.get(left).constant(1).bytes(&[I32_SUB]).set(left);
    code.get(left).bytes(&REPEAT_IF).bytes(&[END]).constant(0);
    function
}

/// Advances one block into `target`, and leaves the `Change` on the stack.
fn write_advance(function: &mut Function, circuit: &Circuit, from: Local, block: Local, target: Local) {
    // An address is worked out when it is first needed, so that few are held at once.
    let is_known: [Cell<bool>; 9] = Default::default();
    let load = |function: &mut Function, direction: usize, plane: usize, vector: usize| {
        let address = Local(10 + direction as u32);
        if !is_known[direction].replace(true) {
            let index = function.code.get(block).memory(LOAD_32, direction * 4);
            index.element(from, offset(circuit.outputs.len(), 0)).set(address);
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
        let (own, beside) = (rows(1), rows(x));
        let (inwards, outwards) = match x {
            0 => (Vector::ShiftLeft, Vector::ShiftRight),
            2 => (Vector::ShiftRight, Vector::ShiftLeft),
            _ => return own,
        };
        let (moved, carried) = (function.shift(inwards, own, 1), function.shift(outwards, beside, 31));
        function.binary(Vector::Or, moved, carried)
    };
    let union = |function: &mut Function, so_far: Option<Local>, more: Local| {
        so_far.map_or(more, |so_far| function.binary(Vector::Or, so_far, more))
    };
    let (mut changed, mut anywhere) = ([None; 8], None);
    for (vector, changed) in changed.iter_mut().enumerate() {
        for (plane, next) in write_gates(function, circuit, vector, &inputs).into_iter().enumerate() {
            let old = function.value(Code::default().get(target).access(Vector::Load, offset(plane, vector)));
            let difference = function.binary(Vector::Xor, old, next);
            *changed = Some(union(function, *changed, difference));
            function.code.get(target).get(next).access(Vector::Store, offset(plane, vector));
        }
        anywhere = changed.map(|changed| union(function, anywhere, changed));
    }
    if let (Some(first), Some(anywhere), Some(last)) = (changed[0], anywhere, changed[7]) {
        write_change(function, first, anywhere, last);
    }
}

/// Leaves the `Change` on the stack, given what changed in the first vector, in any vector, and in the last.
fn write_change(function: &mut Function, first: Local, anywhere: Local, last: Local) {
    let mut columns = anywhere;
    for lanes in [[2, 3, 0, 1], [1, 0, 3, 2]] {
        let swapped = function.lanes(columns, columns, lanes);
        columns = function.binary(Vector::Or, columns, swapped);
    }
    // Three lanes: the top row, any row, and the bottom row. Their end bits give the west and the east column.
    let zero = function.splat(0);
    let upper = function.lanes(first, columns, [0, 4, 1, 5]);
    let lower = function.lanes(last, zero, [2, 6, 3, 7]);
    let rows = function.lanes(upper, lower, [0, 1, 6, 7]);
    let west = function.shift(Vector::ShiftLeft, rows, 31);
    let unchanged = function.binary(Vector::Equal, rows, zero);
    let code = function.code.get(west).vector(Vector::SignBits);
    code.get(unchanged).vector(Vector::SignBits).constant(15).bytes(&[I32_XOR]).constant(3).bytes(&[I32_SHL, I32_OR]);
    code.get(rows).vector(Vector::SignBits).constant(6).bytes(&[I32_SHL, I32_OR]);
}

/// `Kernel::advance_alone`, as a function of the planes' address and the generations, at least 1.
/// The cells stay in registers from one generation to the next.
pub fn advance_alone(circuit: &Circuit) -> Function {
    let (planes, generations) = (Local(0), Local(1));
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
