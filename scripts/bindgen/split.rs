//! Splits one wasm module into a first part, which every visit needs, and a second that is fetched when first called.
//!
//! In the first part, each deferred function becomes a stub that has the second part loaded and then calls through a
//! table. The second part imports the memory, tables and globals of the first, so both work on the same state, and it
//! fills that table when it is instantiated. It also imports the functions that the first part has anyway, and each part
//! drops the code that it cannot reach.

use walrus::ir::Value;
use walrus::{ConstExpr, ElementItems, ElementKind, FunctionBuilder, FunctionId, FunctionKind, GlobalKind, Module};
use walrus::{ImportedFunction, RefType, TableId, ValType, passes};

use crate::Result;

/// The namespace of what the parts import from each other's side. `www/worker/engine.ts` supplies it.
const PARTS: &str = "parts";
const SLOTS: &str = "slots";

/// `list` has a piece of a function's name on each line. The last line that matches decides, and `!` means keep.
fn deferred(module: &Module, list: &str) -> Vec<FunctionId> {
    let lines: Vec<_> = list.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    let is_deferred = |id: &FunctionId| {
        let name = module.funcs.get(*id).name.as_deref().unwrap_or_default();
        let deciding = lines.iter().rfind(|line| name.contains(line.trim_start_matches('!')));
        deciding.is_some_and(|line| !line.starts_with('!'))
    };
    module.funcs.iter_local().map(|(id, _)| id).filter(is_deferred).collect()
}

pub fn split(whole: &[u8], list: &str) -> Result<[Vec<u8>; 2]> {
    let (mut first, mut second) = (Module::from_buffer(whole)?, Module::from_buffer(whole)?);
    let stubs = deferred(&first, list);
    export_state(&mut first);
    replace_by_stubs(&mut first, &stubs);
    passes::gc::run(&mut first);

    // A stub's slot is its place in the list. Those that only other deferred functions called are gone, and need none.
    let is_called = |slot: &usize| first.funcs.iter().any(|function| function.id() == stubs[*slot]);
    let functions = deferred(&second, list);
    let shared = import_functions(&mut second, &first, &functions);
    let mut entries = table_entries(&second, &functions);
    import_state(&mut second);
    let (slots, _) = second.add_import_table(PARTS, SLOTS, false, stubs.len() as u64, None, RefType::FUNCREF);
    entries.extend((0..stubs.len()).filter(is_called).map(|slot| (slots, slot as i32, functions[slot])));
    for (table, index, function) in entries {
        let kind = ElementKind::Active { table, offset: ConstExpr::Value(Value::I32(index)) };
        let segment = second.elements.add(kind, ElementItems::Functions(vec![function]));
        second.tables.get_mut(table).elem_segments.insert(segment);
    }
    passes::gc::run(&mut second);
    for (name, function) in shared.iter().filter(|(name, _)| second.imports.find(PARTS, name).is_some()) {
        first.exports.add(name, *function);
    }
    Ok([first.emit_wasm(), second.emit_wasm()])
}

fn replace_by_stubs(module: &mut Module, functions: &[FunctionId]) {
    let slots = module.tables.add_local(false, functions.len() as u64, None, RefType::FUNCREF);
    module.exports.add(SLOTS, slots);
    // `load` is told whether the stub is an export: there it can fail before any Rust has run.
    let takes_flag = module.types.add(&[ValType::I32], &[]);
    let (load, _) = module.add_import_func(PARTS, "load", takes_flag);
    for (slot, &id) in (0..).zip(functions) {
        let signature = module.funcs.get(id).ty();
        let (parameters, results) = module.types.params_results(signature);
        let (parameters, results) = (parameters.to_vec(), results.to_vec());
        let arguments: Vec<_> = parameters.iter().map(|&kind| module.locals.add(kind)).collect();
        let mut stub = FunctionBuilder::new(&mut module.types, &parameters, &results);
        let mut body = stub.func_body();
        let is_export = module.exports.get_exported_func(id).is_some();
        body.i32_const(slot).table_get(slots).ref_is_null();
        body.if_else(None, |missing| _ = missing.i32_const(is_export.into()).call(load), |_| {});
        for &argument in &arguments {
            body.local_get(argument);
        }
        body.i32_const(slot).call_indirect(signature, slots);
        module.funcs.get_mut(id).kind = FunctionKind::Local(stub.local_func(arguments));
    }
}

/// Gives the names under which `first` must export the functions. Small ones are copied, so that they can be inlined.
fn import_functions(second: &mut Module, first: &Module, deferred: &[FunctionId]) -> Vec<(String, FunctionId)> {
    const MOST_COPIED: u64 = 60;
    // Both modules were read from the same bytes, so a function has the same index in each.
    let twins: Vec<_> = second.funcs.iter().map(|function| function.id()).collect();
    let mut shared = Vec::new();
    for (id, function) in first.funcs.iter_local() {
        let twin = second.funcs.get_mut(twins[id.index()]);
        if function.size() > MOST_COPIED && !deferred.contains(&twin.id()) {
            let name = format!("f{}", id.index());
            let import = second.imports.add(PARTS, &name, twin.id());
            twin.kind = FunctionKind::Import(ImportedFunction { import, ty: twin.ty() });
            shared.push((name, id));
        }
    }
    shared
}

/// Where the deferred functions are in Rust's own table. The second part puts them back, so that calls skip the stubs.
fn table_entries(module: &Module, wanted: &[FunctionId]) -> Vec<(TableId, i32, FunctionId)> {
    let mut entries = Vec::new();
    for segment in module.elements.iter() {
        if let ElementKind::Active { table, offset: ConstExpr::Value(Value::I32(start)) } = segment.kind
            && let ElementItems::Functions(functions) = &segment.items
        {
            let places = (start..).zip(functions).filter(|(_, function)| wanted.contains(function));
            entries.extend(places.map(|(index, &function)| (table, index, function)));
        }
    }
    entries
}

fn export_state(module: &mut Module) {
    for memory in module.memories.iter() {
        module.exports.add(&format!("memory{}", memory.id().index()), memory.id());
    }
    for table in module.tables.iter() {
        module.exports.add(&format!("table{}", table.id().index()), table.id());
    }
    for global in module.globals.iter() {
        module.exports.add(&format!("global{}", global.id().index()), global.id());
    }
}

/// Takes over what `export_state` offers, and leaves its contents alone.
fn import_state(module: &mut Module) {
    module.start = None;
    for id in module.exports.iter().map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(id);
    }
    for id in module.data.iter().map(|segment| segment.id()).collect::<Vec<_>>() {
        module.data.delete(id);
    }
    for id in module.elements.iter().map(|segment| segment.id()).collect::<Vec<_>>() {
        module.elements.delete(id);
    }
    for memory in module.memories.iter_mut() {
        memory.data_segments.clear();
        memory.import = Some(module.imports.add(PARTS, &format!("memory{}", memory.id().index()), memory.id()));
    }
    for table in module.tables.iter_mut() {
        table.elem_segments.clear();
        table.import = Some(module.imports.add(PARTS, &format!("table{}", table.id().index()), table.id()));
    }
    for id in module.globals.iter().map(|global| global.id()).collect::<Vec<_>>() {
        module.globals.get_mut(id).kind =
            GlobalKind::Import(module.imports.add(PARTS, &format!("global{}", id.index()), id));
    }
}
