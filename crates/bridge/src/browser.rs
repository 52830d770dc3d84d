//! What every game asks of the browser.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on the page's clock. `std::time` panics in wasm.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;

    #[wasm_bindgen(typescript_type = "URLSearchParams")]
    pub type Query;

    #[wasm_bindgen(method)]
    pub fn get(query: &Query, name: &str) -> Option<String>;
}
