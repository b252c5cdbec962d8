//! Writes the JavaScript glue and types for a wasm file: `vivarium-bindgen INPUT.wasm OUTPUT_FOLDER`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let (input, output) = arguments.next().zip(arguments.next()).ok_or("expected a wasm file and an output folder")?;
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(output)?;
    Ok(())
}
