//! Usage: bindgen MODULE.wasm FOLDER

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let (module, folder) =
        arguments.next().zip(arguments.next()).ok_or("give a module and a folder")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).remove_name_section(true);
    // The page compiles the module itself, once, and hands it to each worker.
    Ok(bindgen.omit_default_module_path(true).generate(folder)?)
}
