//! Values on their way out.

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

use super::Plain;

pub trait Response: Serialize + Plain {}

impl<T: Serialize + Plain> Response for T {}

/// Maps become plain objects, and `None` becomes `null`, so that every result can be written as JSON.
const SERIALIZER: Serializer = Serializer::json_compatible();

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&SERIALIZER).expect("a response has only text for keys")
}

/// Declares a response of several parts.
macro_rules! response {
    ($item:item) => {
        #[derive(Clone, serde::Serialize)]
        #[cfg_attr(feature = "types", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    };
}

pub(crate) use response;
