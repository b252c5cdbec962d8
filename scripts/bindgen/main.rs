//! Writes the JavaScript glue and types for a wasm file, and the file itself both whole and in two parts:
//! `vivarium-bindgen INPUT.wasm DEFERRED.txt OUTPUT_FOLDER`.

mod panics;
mod split;

use std::fs;
use std::path::PathBuf;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The glue's own ways to start take no further imports, and keep theirs private.
const MORE_GLUE: [(&str, &str); 2] = [
    ("vivarium.js", "export { __wbg_get_imports as glueImports, __wbg_finalize_init as connectGlue };\n"),
    (
        "vivarium.d.ts",
        "export function glueImports(): WebAssembly.Imports;\nexport function connectGlue(instance: WebAssembly.Instance): void;\n",
    ),
];

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [input, deferred, output] = &arguments[..] else { return Err("expected two files and a folder".into()) };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(output)?;
    for (file, addition) in MORE_GLUE {
        fs::write(output.join(file), fs::read_to_string(output.join(file))? + addition)?;
    }
    let mut module = walrus::Module::from_file(output.join("vivarium_bg.wasm"))?;
    panics::strip(&mut module);
    walrus::passes::gc::run(&mut module);
    let whole = module.emit_wasm();
    let [first, second] = split::split(&whole, &fs::read_to_string(deferred)?)?;
    fs::write(output.join("vivarium_bg.wasm"), whole)?;
    fs::write(output.join("first.wasm"), first)?;
    Ok(fs::write(output.join("second.wasm"), second)?)
}
