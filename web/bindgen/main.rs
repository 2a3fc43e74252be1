//! `bindgen <wasm file> <folder> <name>`. The wasm-bindgen command would also compile a web server and a test runner.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [wasm, folder, name] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen <wasm file> <folder> <name>".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name(name).web(true)?.remove_name_section(true).omit_default_module_path(false);
    Ok(bindgen.generate(folder)?)
}
