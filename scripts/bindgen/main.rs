//! Writes a wasm file's JavaScript glue and types, and the file itself without its panic messages:
//! `vivarium-bindgen INPUT.wasm OUTPUT_FOLDER`.

mod panics;

use std::path::PathBuf;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [input, output] = &arguments[..] else { return Err("expected a file and a folder".into()) };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(output)?;
    let wasm = output.join("vivarium_bg.wasm");
    let mut module = walrus::Module::from_file(&wasm)?;
    panics::strip(&mut module);
    walrus::passes::gc::run(&mut module);
    Ok(module.emit_wasm_file(wasm)?)
}
