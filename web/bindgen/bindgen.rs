//! `wasm-bindgen --target web`, without the test runner and web server that make that program slow to compile.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [module, folder] = &std::env::args_os().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE.wasm FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true);
    Ok(bindgen.generate(folder)?)
}
