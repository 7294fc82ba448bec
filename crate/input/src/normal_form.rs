//! Unicode's normal forms. Their tables weigh 60 kB, and a wasm module's host already has them.

/// Each letter and its accents become one character, where Unicode has one.
#[cfg(target_family = "wasm")]
pub fn composed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

/// Each accent becomes a character of its own.
#[cfg(target_family = "wasm")]
pub fn decomposed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFD").into()
}

#[cfg(not(target_family = "wasm"))]
pub fn composed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

#[cfg(not(target_family = "wasm"))]
pub fn decomposed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfd(text).collect()
}
