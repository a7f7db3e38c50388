//! Writes the JavaScript module for a WebAssembly file, as `wasm-bindgen --target web` does.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else { bail!("usage: bindgen FILE.wasm FOLDER") };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .demangle(false)
        .remove_name_section(true)
        .omit_default_module_path(false)
        .generate(folder)
}
