//! Numbers the imports. A reader would download each name twice, in the wasm and in the script,
//! and wasm-bindgen's end in a hash that gzip cannot shrink.

use walrus::Module;

/// For wasm-bindgen's. Returns each old name with its new one.
pub fn shorten(module: &mut Module) -> Vec<(String, String)> {
    let hashed = module.imports.iter_mut().filter(|import| import.name.starts_with("__wbg_"));
    let rename = |(index, import): (usize, &mut walrus::Import)| {
        let new = format!("__wbg_{index}");
        (std::mem::replace(&mut import.name, new.clone()), new)
    };
    hashed.enumerate().map(rename).collect()
}

pub fn rename_in(glue: String, names: &[(String, String)]) -> String {
    names.iter().fold(glue, |glue, (old, new)| glue.replace(old, new))
}

/// For miniquad's. Returns the old names, each at its number, and one to a line.
pub fn number_env(module: &mut Module) -> String {
    let imports = module.imports.iter_mut().filter(|import| import.module == "env").enumerate();
    let rename = |(index, import): (usize, &mut walrus::Import)| {
        std::mem::replace(&mut import.name, index.to_string()) + "\n"
    };
    imports.map(rename).collect()
}
