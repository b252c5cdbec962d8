//! In a browser a Rust panic composes a message that nothing prints, and then traps. This makes it trap at once, and
//! takes out the places in the source that the messages name. The native tests still have both.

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

pub fn strip(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        let (parameters, results) = module.types.params_results(function.ty());
        if results.is_empty() && PANICS.iter().any(|panic| name.contains(panic)) {
            let parameters = parameters.to_vec();
            let arguments = parameters.iter().map(|&kind| module.locals.add(kind)).collect();
            let mut trap = FunctionBuilder::new(&mut module.types, &parameters, &[]);
            trap.func_body().unreachable();
            function.kind = FunctionKind::Local(trap.local_func(arguments));
        }
    }
    for id in module.data.iter().map(|segment| segment.id()).collect::<Vec<_>>() {
        let segment = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = segment.kind {
            erase_locations(&mut segment.value, address as usize);
        }
    }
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
