//! Just enough of the WebAssembly binary format to write the kernels' modules.

use rustc_hash::FxHashMap;

pub const TRAP: u8 = 0x00;
pub const LOOP: [u8; 2] = [0x03, 0x40];
pub const IF: [u8; 2] = [0x04, 0x40];
pub const END: u8 = 0x0b;
pub const REPEAT_IF: [u8; 2] = [0x0d, 0];
pub const RETURN: u8 = 0x0f;
pub const SELECT: u8 = 0x1b;
pub const U32_AT_LEAST: u8 = 0x4f;
pub const I32_ADD: u8 = 0x6a;
pub const I32_SUB: u8 = 0x6b;
pub const I32_MUL: u8 = 0x6c;
pub const I32_AND: u8 = 0x71;
pub const I32_OR: u8 = 0x72;
pub const I32_XOR: u8 = 0x73;
pub const I32_SHL: u8 = 0x74;

/// Loads and stores of integers, each with its alignment.
pub const LOAD_32: [u8; 2] = [0x28, 2];
pub const LOAD_16: [u8; 2] = [0x2f, 1];
pub const LOAD_8: [u8; 2] = [0x2d, 0];
pub const STORE_8: [u8; 2] = [0x3a, 0];

/// The vector instructions in use, by their number after the prefix.
#[derive(Clone, Copy)]
pub enum Vector {
    Load = 0,
    Store = 11,
    Shuffle = 13,
    Splat = 17,
    Equal = 55,
    And = 78,
    AndNot = 79,
    Or = 80,
    Xor = 81,
    SignBits = 164,
    ShiftLeft = 171,
    ShiftRight = 173,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Local(pub u32);

/// A function's locals are its `i32` parameters, some more `i32`s, and then vectors.
pub const PARAMETERS: usize = 8;
const SCALARS: u32 = 12;

#[derive(Clone, Default)]
pub struct Code(Vec<u8>);

impl Code {
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    fn number(&mut self, mut value: u32) -> &mut Self {
        while value >= 0x80 {
            self.0.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.bytes(&[value as u8])
    }

    fn sized(&mut self, content: &[u8]) -> &mut Self {
        self.number(content.len() as u32).bytes(content)
    }

    pub fn get(&mut self, local: Local) -> &mut Self {
        self.bytes(&[0x20]).number(local.0)
    }

    pub fn set(&mut self, local: Local) -> &mut Self {
        self.bytes(&[0x21]).number(local.0)
    }

    /// A constant from -8192 to 8191.
    pub fn constant(&mut self, value: i16) -> &mut Self {
        self.bytes(&[0x41, value as u8 | 0x80, (value >> 7) as u8 & 0x7f])
    }

    pub fn memory(&mut self, instruction: [u8; 2], offset: usize) -> &mut Self {
        self.bytes(&instruction).number(offset as u32)
    }

    /// Turns the index on the stack into the address of that element of an array.
    pub fn element(&mut self, array: Local, size: usize) -> &mut Self {
        self.constant(size as i16).bytes(&[I32_MUL]).get(array).bytes(&[I32_ADD])
    }

    pub fn vector(&mut self, instruction: Vector) -> &mut Self {
        self.bytes(&[0xfd]).number(instruction as u32)
    }

    pub fn access(&mut self, instruction: Vector, offset: usize) -> &mut Self {
        self.vector(instruction).bytes(&[4]).number(offset as u32)
    }
}

/// A function of integers that returns one. Each vector value has a local of its own, and is computed once.
#[derive(Default)]
pub struct Function {
    pub code: Code,
    values: FxHashMap<Vec<u8>, Local>,
    vectors: u32,
}

impl Function {
    pub fn new_local(&mut self) -> Local {
        self.vectors += 1;
        Local(PARAMETERS as u32 + SCALARS + self.vectors - 1)
    }

    /// The local that holds the vector which these instructions give.
    pub fn value(&mut self, instructions: &Code) -> Local {
        if let Some(&known) = self.values.get(&instructions.0) {
            return known;
        }
        let local = self.new_local();
        self.code.bytes(&instructions.0).set(local);
        self.values.insert(instructions.0.clone(), local);
        local
    }

    pub fn binary(&mut self, instruction: Vector, a: Local, b: Local) -> Local {
        let (a, b) = if matches!(instruction, Vector::AndNot) || a.0 < b.0 { (a, b) } else { (b, a) };
        self.value(Code::default().get(a).get(b).vector(instruction))
    }

    pub fn shift(&mut self, instruction: Vector, a: Local, bits: i16) -> Local {
        self.value(Code::default().get(a).constant(bits).vector(instruction))
    }

    pub fn splat(&mut self, value: i16) -> Local {
        self.value(Code::default().constant(value).vector(Vector::Splat))
    }

    /// Picks four 32-bit lanes: 0 to 3 are those of `a`, and 4 to 7 those of `b`.
    pub fn lanes(&mut self, a: Local, b: Local, lanes: [u8; 4]) -> Local {
        let bytes: [u8; 16] = std::array::from_fn(|byte| lanes[byte / 4] * 4 + byte as u8 % 4);
        self.value(Code::default().get(a).get(b).vector(Vector::Shuffle).bytes(&bytes))
    }
}

/// A module that imports its memory as `m.m`, and exports the functions as `0`, `1`, ….
pub fn module(functions: &[Function]) -> Vec<u8> {
    const I32: u8 = 0x7f;
    const V128: u8 = 0x7b;
    let [mut types, mut exports, mut bodies] = [(); 3].map(|()| Code(vec![functions.len() as u8]));
    for (index, function) in (0u8..).zip(functions) {
        types.bytes(&[0]);
        exports.bytes(&[1, b'0' + index, 0, index]);
        let mut body = Code(vec![2, SCALARS as u8, I32]);
        body.number(function.vectors).bytes(&[V128]).bytes(&function.code.0).bytes(&[END]);
        bodies.sized(&body.0);
    }
    let signature = [&[1, 0x60, PARAMETERS as u8][..], &[I32; PARAMETERS], &[1, I32]].concat();
    let import = [1, 1, b'm', 1, b'm', 2, 0, 0];
    let mut module = Code(b"\0asm\x01\0\0\0".to_vec());
    for (id, section) in [(1, &signature[..]), (2, &import), (3, &types.0), (7, &exports.0), (10, &bodies.0)] {
        module.bytes(&[id]).sized(section);
    }
    module.0
}
