//! Numbers wasm-bindgen's imports. Each of its names ends in a hash, which gzip cannot shrink, and
//! which a reader would download twice.

use walrus::Module;

/// Returns each old name with its new one.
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
