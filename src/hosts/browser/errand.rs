//! Requests to the page's script, for the things that only a browser can do.

#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

/// What an [`Errand`] asks for.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
#[derive(Clone, Copy, Debug)]
pub enum ErrandKind {
    /// Offer a file as a download.
    Download,
    /// Put text on the clipboard.
    Copy,
    /// Put a recovery file in the browser's storage.
    Keep,
    /// Remove a recovery file from the browser's storage.
    Forget,
}

/// One request to the page's script. It is a struct with a kind, because wasm-bindgen cannot export
/// an enum that has fields.
#[cfg_attr(target_family = "wasm", wasm_bindgen(getter_with_clone))]
pub struct Errand {
    pub kind: ErrandKind,
    /// The name of the file. It is empty for `Copy`.
    pub name: String,
    /// The contents of the file, or the text to copy. It is empty for `Forget`.
    pub bytes: Vec<u8>,
}

impl Errand {
    pub fn download(name: String, bytes: Vec<u8>) -> Self {
        Self {
            kind: ErrandKind::Download,
            name,
            bytes,
        }
    }

    pub fn copy(text: String) -> Self {
        Self {
            kind: ErrandKind::Copy,
            name: String::new(),
            bytes: text.into(),
        }
    }

    pub fn keep(name: String, bytes: Vec<u8>) -> Self {
        Self {
            kind: ErrandKind::Keep,
            name,
            bytes,
        }
    }

    pub fn forget(name: String) -> Self {
        Self {
            kind: ErrandKind::Forget,
            name,
            bytes: Vec::new(),
        }
    }
}
