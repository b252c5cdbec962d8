//! In a browser a Rust panic composes a message that nothing prints, and then traps. This makes it trap at once, and
//! takes out the places in the source that the messages name, and the formatting that only such messages use. The native
//! tests still have all three.

use walrus::{ConstExpr, DataKind, FunctionBuilder, FunctionKind, Module, ir::Value};

/// Pieces of the names of functions that never return.
const PANICS: [&str; 8] = [
    "core::panicking::",
    "::unwrap_failed",
    "::expect_failed",
    "::slice_error_fail",
    "::slice_index_fail",
    "::len_mismatch_fail",
    "alloc::raw_vec::handle_error",
    "core::cell::panic_already",
];

/// Pieces of the names of formatters that only a panic reaches, or serde's complaint about a value.
const FORMATTERS: [&str; 2] = [" as core::fmt::Debug>::fmt", "core::fmt::float::"];
/// Those complaints are dropped unread, so they may as well be empty.
const COMPLAINT: &str = "::de::Unexpected as core::fmt::Display>::fmt";

pub fn strip(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = without_hashes(function.name.as_deref().unwrap_or_default());
        let (parameters, results) = module.types.params_results(function.ty());
        let is_among = |pieces: &[&str]| pieces.iter().any(|piece| name.contains(piece));
        if results.is_empty() && is_among(&PANICS) || is_among(&FORMATTERS) || is_among(&[COMPLAINT]) {
            let (parameters, results) = (parameters.to_vec(), results.to_vec());
            let arguments = parameters.iter().map(|&kind| module.locals.add(kind)).collect();
            let mut stub = FunctionBuilder::new(&mut module.types, &parameters, &results);
            if is_among(&[COMPLAINT]) {
                stub.func_body().i32_const(0);
            } else {
                stub.func_body().unreachable();
            }
            function.kind = FunctionKind::Local(stub.local_func(arguments));
        }
    }
    for id in module.data.iter().map(|segment| segment.id()).collect::<Vec<_>>() {
        let segment = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = segment.kind {
            erase_locations(&mut segment.value, address as usize);
        }
    }
}

/// The standard library's names have a hash after each crate, as in `core[2c5ad5f686fcca5c]::fmt`.
fn without_hashes(name: &str) -> String {
    name.split(['[', ']'])
        .filter(|piece| piece.len() != 16 || !piece.bytes().all(|byte| byte.is_ascii_hexdigit()))
        .collect()
}

/// A location is four aligned words: the address and length of a file's name, a line and a column.
fn erase_locations(data: &mut [u8], address: usize) {
    let mut erased = Vec::new();
    for at in (0..data.len().saturating_sub(15)).filter(|at| (address + at).is_multiple_of(4)) {
        let word = |index: usize| u32::from_le_bytes(data[at + 4 * index..].as_chunks().0[0]) as usize;
        let Some(start) = word(0).checked_sub(address) else { continue };
        let name = start..start + word(1);
        if data.get(name.clone()).is_some_and(|name| name.ends_with(b".rs") && name.iter().all(|&byte| byte >= b' ')) {
            erased.extend([at..at + 16, name]);
        }
    }
    erased.into_iter().for_each(|bytes| data[bytes].fill(0));
}
