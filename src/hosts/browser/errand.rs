//! What only the browser can do, and the page's script is asked to.

#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
#[derive(Clone, Copy, Debug)]
pub enum ErrandKind {
    Download,
    /// Put text on the clipboard.
    Copy,
    /// Put a recovery file in the storage.
    Keep,
    /// Take one out of it.
    Forget,
}

#[cfg_attr(target_family = "wasm", wasm_bindgen(getter_with_clone))]
pub struct Errand {
    pub kind: ErrandKind,
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Errand {
    pub fn new(kind: ErrandKind, name: &str, bytes: Vec<u8>) -> Self {
        Self {
            kind,
            name: name.into(),
            bytes,
        }
    }
}
