//! Writes a wasm file's JavaScript glue and types, and the file itself without its panic messages:
//! `vivarium-bindgen INPUT.wasm OUTPUT_FOLDER`. Given `OUTPUT.xz` instead of a folder, it only packs the file.

mod panics;

use lzma_rust2::{XzOptions, XzWriter};
use std::fs::File;
use std::path::{Path, PathBuf};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [input, output] = &arguments[..] else { return Err("expected a file and a folder".into()) };
    if output.extension().is_some_and(|extension| extension == "xz") {
        // The window need only hold the file, and the page must set aside as much to unpack it.
        let mut options = XzOptions::with_preset(6);
        options.lzma_options.dict_size = 1 << 20;
        // Code has no alignment, and a byte says much about the next.
        (options.lzma_options.pb, options.lzma_options.lc) = (0, 4);
        options.set_check_sum_type(lzma_rust2::CheckType::Crc32);
        let mut packed = XzWriter::new(File::create(output)?, options)?;
        std::io::copy(&mut File::open(input)?, &mut packed)?;
        return Ok(packed.finish().map(drop)?);
    }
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
    shorten_imports(&mut module, &output.join("vivarium.js"))?;
    Ok(module.emit_wasm_file(wasm)?)
}

/// The glue's functions have a hash in their names, which cannot be packed. A number does as well.
fn shorten_imports(module: &mut walrus::Module, glue: &Path) -> Result<()> {
    let mut script = std::fs::read_to_string(glue)?;
    for (number, import) in module.imports.iter_mut().enumerate() {
        let long = std::mem::replace(&mut import.name, format!("i{number}"));
        script = script.replace(&format!(" {long}: "), &format!(" {}: ", import.name));
    }
    Ok(std::fs::write(glue, script)?)
}
